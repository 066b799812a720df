// A whole proof for people: stealing, strategies and small cases.
#pragma once

#include "base/system/record.hpp"
#include "faces/report/typesetter.hpp"
#include "zeck/prove.hpp"

namespace zeck {

// A proof's paragraphs, up to its conclusion.
struct ProofOutline {
  std::vector<std::string> opening;  // or all of a proof that has no claims
  std::vector<std::string> claims;   // each argument, and then each strategy
  std::vector<std::string> closing;
  // Which n, or counts of a family's letter, are left to the computer. Empty if none is.
  std::string small_cases;
  Count solved_below = 0;
};

ProofOutline outline_of(const Certificate& certificate, const Explanation& explanation,
                        const Typesetter& type = Typesetter());
// Adds the keys `explanation` and `strategies`, which are absent if there is no explanation.
void add_explanation(Record& record, const Game& game, const Explanation* explanation);
// In plain text, what follows the theorem. Markdown and LaTeX state the theorem too.
std::string to_prose(const Certificate& certificate, const Explanation& explanation,
                     TableStyle style);

}  // namespace zeck
