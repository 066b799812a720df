// The published claims and figures about these games, each computed afresh.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "zeck/context.hpp"

namespace zeck::claims {

enum class Verdict {
  kProved,   ///< For all n, in each of the cases listed.
  kChecked,  ///< True over a finite range; nothing is said past it.
  kFalse,    ///< There is a counterexample.
  kOpen,     ///< A conjecture or a question that the computation does not settle.
};

/// `proved`, `checked`, `false` or `open`.
std::string verdict_name(Verdict verdict);

struct Claim {
  std::string id;  ///< Such as `gzg-thm-1.9`.
  std::string source;
  std::string statement;
  Verdict recorded = Verdict::kOpen;  ///< What the computation is expected to give.
  /// The theorem of the Lean library that proves it for every parameter, or that refutes it.
  std::optional<std::string> lean;
};

/// What the computation gave.
struct Finding {
  Verdict verdict = Verdict::kChecked;
  std::string checked;   ///< The range of every parameter, or `all` if Lean proves it.
  std::string evidence;  ///< The figures that came out, if there are any.
  std::optional<std::string> counterexample;  ///< The smallest in that range, if it is false.
  std::vector<std::string> commands;          ///< Command lines that reproduce it.
};

struct Result {
  Claim claim;
  Finding finding;

  bool is_as_recorded() const { return finding.verdict == claim.recorded; }
};

/// The claims that any of the words name, in the order of their sources; with no word, all of them.
/// A word is an id or a part of one between dashes: `gzg-thm-1.9`, `1.9` or `nim`. Throws
/// `BadInput` for a word that names none. Nothing is computed.
std::vector<Claim> select(const std::vector<std::string>& words = {});

/// Computes the claim with this id, which takes a few seconds at most.
Result examine(std::string_view id, const Context& context = {});

}  // namespace zeck::claims
