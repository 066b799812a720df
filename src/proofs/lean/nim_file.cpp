// The Lean file of the theorem for a rule of nim. Its definitions and lemmas are the library's.
#include <algorithm>

#include "base/numerals/magnitude.hpp"
#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "proofs/lean/library.hpp"
#include "proofs/lean/nim_rule.hpp"
#include "solvers/nim/theory/term_walk.hpp"
#include "zeck/nim.hpp"

namespace zeck::nim {
namespace {

constexpr const char* kNimLemmas =
#include "lean_nim_lemmas.inc"
    ;

constexpr const char* kNimFile =
    R"(-- Who wins nim with the {name}, for every heap. Written by Zeck {version}, for Lean 4.33.
-- Read down to `Claim`. The rest proves it, and Lean's kernel checks that.

{definitions}
/-- Whether a take k may follow a take t. -/
abbrev allows (t k : Nat) : Prop := {allows}

def Claim : Prop := ∃ H : Nat → Nat,
  SchwenksList allows H ∧ Solves allows H ∧
  (List.range' 1 {count}).map H = [{heaps}]{recurrence}
{proof_begins}{lemmas}
/-! ### This rule -/

{rising}
def table : List Nat := [{table}]

theorem known : ∀ j, j < table.length → losingHeap allows (j + 1) = table[j]! :=
  rising.list.begins rising (added := [{added}]) (by decide +kernel)

theorem claim : Claim := ⟨_, rising.list, rising.list.solves rising,
  (first_heaps known {count} (by decide +kernel)).trans (by decide +kernel){lag}⟩

#print axioms claim
)";

// The proof of the recurrence, if the last lag + 1 terms are enough for one.
std::optional<std::string> lag_proof(const lean::NimRule& rule, const Recurrence& law,
                                     const std::vector<BigInt>& terms) {
  if (terms.size() <= 2 * law.lag || terms.size() < law.from + law.lag - 1) return std::nullopt;
  const BigInt& least = terms[terms.size() - 1 - 2 * law.lag];
  const auto [near, far] = step_ratios(terms, law.lag, law.lag + 1);
  const auto allowed = rule.proof_along(true, near, least);
  const auto barred = rule.proof_along(false, far, least);
  if (!allowed || !barred) return std::nullopt;
  return fmt::format(
      ",\n  rising.list.recurrence rising known {} {} (least := {})\n"
      "  (p := {}) (q := {}) ({})\n  (p' := {}) (q' := {}) ({})\n  (by decide +kernel)",
      law.lag, law.from, least.str(), numerator(near).str(), denominator(near).str(), *allowed,
      numerator(far).str(), denominator(far).str(), *barred);
}

}  // namespace

std::string lean_proof(const Theorem& theorem) {
  const lean::NimRule rule(theorem.rule);
  const std::string rising = rule.rising_theorem();
  const std::optional<Recurrence>& law = theorem.recurrence;
  std::vector<BigInt> terms;
  std::vector<std::uint64_t> added;
  std::optional<std::string> lag;
  for (TermWalk walk(theorem.rule); terms.size() < theorem.losing_heaps.size() || (law && !lag);
       walk.up()) {
    if (terms.size() == kMaxLeanTerms) {
      fail<TooLarge>(
          "Lean is given up to {} losing heaps, and those do not show it the recurrence of the {}",
          kMaxLeanTerms, theorem.rule.name());
    }
    terms.push_back(walk.term());
    added.push_back(walk.index() + 1 - walk.lag());
    if (law) lag = lag_proof(rule, *law, terms);
  }
  const std::vector<std::string_view> definitions{
      "def teamAt",       "inductive CanWin",        "def MoverWins",           "inductive nim",
      "def SchwenksList", "inductive SmallestPiece", "inductive SumOfSmallest", "def Solves"};
  return fmt::format(
      fmt::runtime(kNimFile), fmt::arg("name", theorem.rule.name()),
      fmt::arg("version", ZECK_VERSION),
      fmt::arg("definitions", join(texts_of(definitions, lean::quoted), "\n")),
      fmt::arg("allows", rule.text()), fmt::arg("count", theorem.losing_heaps.size()),
      fmt::arg("heaps", join(texts_of(theorem.losing_heaps, decimal), ", ")),
      fmt::arg("recurrence", law ? fmt::format(" ∧\n  ∀ n, {} ≤ n → H n = H (n - 1) + H (n - {})",
                                               law->from, law->lag)
                                 : ""),
      fmt::arg("proof_begins", lean::kProofBegins), fmt::arg("lemmas", kNimLemmas),
      fmt::arg("rising", rising), fmt::arg("table", join(texts_of(terms, decimal), ", ")),
      fmt::arg("added", fmt::join(added, ", ")), fmt::arg("lag", lag.value_or("")));
}

}  // namespace zeck::nim
