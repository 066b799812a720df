// Claims of later papers on the fibonacci game and its variants.
#include <algorithm>

#include "base/sequences/sequence.hpp"
#include "studies/claims/catalogue.hpp"
#include "studies/claims/family_claims.hpp"
#include "studies/claims/findings.hpp"
#include "studies/claims/weighed.hpp"
#include "zeck/lengths.hpp"

namespace zeck::claims {
namespace {

// The published winners of the reversed game (OEIS A389618), from n = 1.
constexpr std::string_view kReversedWinners =
    "BABABAABBABABBAAAABBAABAAAAAAABAABAABABAAAAAAABABAABBABBAAABBAABA"
    "BAAABAABBABAABABAABAAABBBABAAAABBAAABBAAAABBAABBBAAAAABBAABAAABB";

Finding every_length_occurs(const Context& context) {
  Finding finding = checked_over("n ≤ 90", {"zeck lengths 1..90 --by-length"});
  try_each(finding, 1, 90, context, [](Count n, const Context& share) -> Objection {
    const Lengths law = lengths(Game(), n, {.distribution = true}, share);
    for (Count length = law.shortest; length <= law.longest; ++length) {
      if (!law.distribution.contains(length)) return fmt::format("no game has {} moves", length);
    }
    return std::nullopt;
  });
  return finding;
}

Count piece_bound(Count i, const std::function<Count(Count)>& term) { return term(i + 2) - i - 2; }

Finding the_bound_by_pieces(const Context& context) {
  const auto implies = [](const Weighing& weighing) {
    return are_given_by(weighing.longest, piece_bound);
  };
  return by_weights(implies, context);
}

Finding that_bound_is_met(const Context& context) {
  Finding finding =
      checked_over("n ≤ 143", {"zeck lengths 1..143 --extremes", "zeck numeral 1..143"});
  const std::vector<Count> terms = Rules().terms_up_to(1000);
  const auto term = [&terms](Count i) { return terms[i - 1]; };
  try_each(finding, 1, 143, context, [&](Count n, const Context& share) -> Objection {
    if (!std::binary_search(terms.begin(), terms.end(), n + 1)) return std::nullopt;
    const std::vector<Count> digits = greedy_digits(terms, n);
    Count bound = 0;
    for (Count i = 1; i + 2 <= std::ssize(terms); ++i)
      bound += digits[i - 1] * piece_bound(i, term);
    const Count longest = lengths(Game(), n, {.moments = false}, share).longest;
    if (longest == bound) return std::nullopt;
    return fmt::format("the longest game has {} moves, and the sum is {}", longest, bound);
  });
  return finding;
}

Finding the_reversed_table(const Context& context) {
  Finding finding = checked_over("n ≤ 129", {"zeck solve 1..129 --variant reversed"});
  const std::vector<Winner> found =
      winners({.reversed = true}, 1, kReversedWinners.size(), context);
  for (std::size_t index = 0; index < found.size(); ++index) {
    if (found[index] == kReversedWinners[index]) continue;
    falsify(finding, fmt::format("n = {}: {} wins", index + 1, winner_name(found[index])));
  }
  return finding;
}

Finding the_reversed_family(const Context& context) {
  const auto loses = [](const std::vector<Count>& counts) {
    return counts[1] % 2 == 0 && std::min(counts[0], counts[2]) % 2 == 0;
  };
  return judge(FamilyClaim{{.reversed = true}, "1^a 2^b 3^c", loses, 2, {1, 0, -1}}, context);
}

Finding the_reversed_share(const Context& context) {
  Finding finding =
      open_question("n = 2 to 300", {"zeck solve 2..300 --variant reversed --bfile winner=A"});
  const std::vector<Winner> found = winners({.reversed = true}, 2, 300, context);
  for (const Count last : {129, 250, 300}) {
    const Count wins = std::count(found.begin(), found.begin() + last - 1, 'A');
    add_evidence(finding, fmt::format("To {} it is {}/{} = {:.3f}.", last, wins, last - 1,
                                      wins / (last - 1.0)));
  }
  return finding;
}

Finding the_accelerated_game(const Context& context) {
  Finding finding = open_question("n = 10 to 220", {"zeck solve 10..220 --variant accelerated"});
  Count n = 10;
  for (const Winner winner : winners({.accelerated = true}, n, 220, context)) {
    if (winner != 'A') falsify(finding, fmt::format("n = {}: {} wins", n, winner_name(winner)));
    ++n;
  }
  if (!finding.counterexample) add_evidence(finding, "A wins each of them.");
  return finding;
}

}  // namespace

Source later_papers() {
  return {"Later papers on the Zeckendorf game, as their abstracts and others' notes give them",
          {{"later-all-lengths", "Every length between the shortest and the longest occurs.",
            Verdict::kChecked, every_length_occurs},
           {"later-longest",
            "The longest game has at most the sum of F(i+2) - i - 2 moves over the pieces F(i) of "
            "the decomposition.",
            Verdict::kProved, the_bound_by_pieces, "the_longest_game"},
           {"later-bound-met", "The longest game meets that bound when n + 1 is a term.",
            Verdict::kChecked, that_bound_is_met},
           {"later-reversed-table",
            "The winners of the reversed game to n = 129 are those of the published table (OEIS "
            "A389618).",
            Verdict::kChecked, the_reversed_table},
           {"later-reversed-family",
            "In the reversed game, the mover loses with a ones, b twos and c threes exactly if b "
            "and the lesser of a and c are both even.",
            Verdict::kProved, the_reversed_family},
           {"later-reversed-share",
            "Conjecture: A's share of the wins in the reversed game tends to 1/φ = 0.618.",
            Verdict::kOpen, the_reversed_share},
           {"later-accelerated", "Conjecture: A wins the accelerated game for every n > 9.",
            Verdict::kOpen, the_accelerated_game}}};
}

}  // namespace zeck::claims
