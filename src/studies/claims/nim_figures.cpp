// The published figures of Fibonacci nim and its family.
#include <algorithm>

#include "base/support/text.hpp"
#include "studies/claims/catalogue.hpp"
#include "studies/claims/findings.hpp"
#include "zeck/nim.hpp"

namespace zeck::claims {
namespace {

constexpr const char* kCensusCommand = "zeck nim census --factor 1..8 --to 20000";
constexpr const char* kRulesCensusCommand =
    "zeck nim census --factor 1..8 --to 20000 --method rules";

std::vector<nim::Census> eight_censuses(const Context& context,
                                        nim::Method method = nim::Method::kTheory) {
  std::vector<nim::Census> all;
  for (int c = 1; c <= 8; ++c) all.push_back(nim::census(Factor(c), {20'000, method}, context));
  return all;
}

template <typename Items, typename Figure>
std::string series(const Items& items, const Figure& figure) {
  const auto write = [&](const auto& item) { return fmt::format("{}", figure(item)); };
  return join(texts_of(items, write), ", ");
}

std::string takes_by_rules(const nim::Heap& heap, const Context& context) {
  return series(nim::solve({}, heap, {.method = nim::Method::kRules}, context).winning_moves,
                [](const nim::Move& move) { return move.take.str(); });
}

nim::Verification verified(Finding& finding, const nim::Game& game, std::uint32_t to,
                           const Context& context) {
  nim::Verification result = nim::verify(game, to, context);
  if (result.first_disagreement) {
    falsify(finding, fmt::format("heap {} at factor {}", result.first_disagreement->str(),
                                 game.factor.str()));
  }
  return result;
}

std::uint64_t pairs_of_eight_factors(Finding& finding, bool misere, const Context& context) {
  std::uint64_t pairs = 0;
  for (int c = 1; c <= 8; ++c) pairs += verified(finding, {Factor(c), misere}, 220, context).pairs;
  return pairs;
}

Finding theory_and_rules_agree(const Context& context) {
  Finding finding = checked_over("c = 2; cap ≤ heap ≤ 300", {"zeck nim verify --to 300"});
  const nim::Verification result = verified(finding, {}, 300, context);
  compare(finding, "Pairs", with_commas(result.pairs), "45,150");
  compare(finding, "Reachable", with_commas(result.reachable_pairs), "15,250");
  compare(finding, "Losing openings from heap 2", result.losing_openings, "11");
  compare(finding, "Winning", result.to - 1 - result.losing_openings, "288");
  return finding;
}

Finding openings_to_300() {
  return checked_over("c = 2; heaps 2 to 300", {"zeck nim openings --to 300"});
}

Finding rules_of_thumb(const Context& context) {
  Finding finding = openings_to_300();
  const nim::Openings scores = nim::score_openings(Factor(), 300, context);
  compare(finding, "Wins",
          series(scores.rules,
                 [](const nim::OpeningRule& rule) {
                   return fmt::format("{} {}", rule.name, rule.wins);
                 }),
          "smallest_piece 288, leave_losing_heap 247, one 114, all_but_one 0, half 0, third 0, "
          "largest_piece 0");
  const std::vector<std::uint32_t> least = nim::least_winning_caps({}, 300, context);
  try_each(finding, 2, 300, context, [&least](Count n, const Context& share) -> Objection {
    if ((least[n] == 1) == (nim::numeral(Factor(), n, 1, share).pieces.back() == 1))
      return std::nullopt;
    return "the numeral does not tell whether a take of 1 wins";
  });
  return finding;
}

Finding the_least_take(const Context& context) {
  Finding finding = openings_to_300();
  const nim::Openings scores = nim::score_openings(Factor(), 300, context);
  const auto [share_heap, share_take] = *scores.largest_share;
  compare(finding, "Mean", scores.mean_take->str(), "1075/288");
  compare(finding, "Largest share", fmt::format("{} of {}", share_take, share_heap), "2 of 7");
  compare(finding, "Largest",
          fmt::format("{} of {}", scores.largest_take->take, scores.largest_take->heap),
          "55 of 199");
  return finding;
}

Finding several_openings(const Context& context) {
  Finding finding = openings_to_300();
  finding.commands.insert(finding.commands.end(), {"zeck nim solve 72", "zeck nim solve 300"});
  compare(finding, "Such heaps",
          nim::score_openings(Factor(), 300, context).heaps_with_several_takes, "218");
  compare(finding, "From 72", takes_by_rules(nim::Heap::opening(72), context), "1, 4, 17");
  compare(finding, "From 300", takes_by_rules(nim::Heap::opening(300), context), "1, 12, 67");
  return finding;
}

Finding the_lags(const Context& context) {
  Finding finding =
      checked_over("c = 1 to 8; every term by Schwenk's theorem, and heaps to 20,000 by the rules",
                   {kCensusCommand, kRulesCensusCommand});
  const std::vector<nim::Census> proved = eight_censuses(context);
  const std::vector<nim::Census> seen = eight_censuses(context, nim::Method::kRules);
  const auto is_final = [](const nim::Census& census) { return census.recurrence->proved; };
  if (std::all_of(proved.begin(), proved.end(), is_final)) finding.verdict = Verdict::kProved;
  for (std::size_t index = 0; index < seen.size(); ++index) {
    if (seen[index].losing_heaps == proved[index].losing_heaps) continue;
    falsify(finding, fmt::format("c = {}: the rules give other losing heaps", index + 1));
  }
  compare(finding, "Lags", series(proved, [](const auto& one) { return one.recurrence->lag; }),
          "1, 2, 4, 6, 8, 11, 14, 17");
  compare(finding, "Losing heaps to 20,000",
          series(seen, [](const auto& one) { return one.losing_heaps.size(); }),
          "15, 21, 30, 37, 44, 53, 61, 68");
  compare(finding, "Growth at c = 2, 3, 4, 5 and 8",
          series(std::vector{2, 3, 4, 5, 8},
                 [&proved](int c) {
                   return fmt::format("{:.4f}", proved[c - 1].recurrence->growth());
                 }),
          "1.6180, 1.3803, 1.2852, 1.2321, 1.1339");
  return finding;
}

Finding the_guess_at_the_lag(const Context& context) {
  Finding finding = checked_over("c = 2 to 8", {kCensusCommand});
  const std::vector<nim::Census> all = eight_censuses(context);
  for (std::uint64_t c = 2; c <= all.size(); ++c) {
    const std::uint64_t lag = all[c - 1].recurrence->lag;
    if (lag != 2 * (c - 1)) falsify(finding, fmt::format("c = {} has lag {}", c, lag));
  }
  return finding;
}

Finding where_the_recurrence_starts(const Context& context) {
  Finding finding = checked_over("c = 8", {"zeck nim census --factor 8"});
  const std::uint64_t from = nim::census(Factor(8), {}, context).recurrence->from;
  if (from != 31)
    falsify(finding, fmt::format("counting terms from 1, it starts at term {}", from));
  return finding;
}

Finding losses_get_rarer(const Context& context) {
  Finding finding = checked_over("c = 1 to 8; heaps to 20,000", {kCensusCommand});
  const std::vector<nim::Census> all = eight_censuses(context);
  const auto losses = [&all](std::size_t c) { return all[c - 1].losing_heaps.size(); };
  for (std::size_t c = 2; c <= all.size(); ++c) {
    if (losses(c) < losses(c - 1)) continue;
    falsify(finding, fmt::format("c = {} has {} losing heaps, and c = {} has {}", c - 1,
                                 losses(c - 1), c, losses(c)));
  }
  add_evidence(finding, fmt::format("At c = 8 there are {}.", losses(8)));
  return finding;
}

// Counts the sums of losing heaps that go on from `sum`, each piece exceeding c times the last.
void count_separated_sums(const nim::Census& census, const BigInt& last, const BigInt& sum,
                          std::vector<int>& ways) {
  for (const BigInt& piece : census.losing_heaps) {
    if (sum + piece >= ways.size()) return;
    if (census.factor.allows(last, piece)) continue;
    ++ways[(sum + piece).convert_to<std::size_t>()];
    count_separated_sums(census, piece, sum + piece, ways);
  }
}

Finding separation(const Context& context) {
  constexpr int kLast = 2000;
  Finding finding = checked_over("c = 1 to 8; gaps to heap 20,000, and numerals to 2,000",
                                 {kRulesCensusCommand, "zeck numeral 1..2000 --factor 1..8"});
  const std::vector<nim::Census> all = eight_censuses(context, nim::Method::kRules);
  compare(finding, "Least gaps", series(all, [](const auto& one) { return *one.least_gap; }),
          "1, 2, 3, 4, 5, 6, 7, 8");
  for (const nim::Census& census : all) {
    std::vector<int> ways(kLast + 1);
    count_separated_sums(census, 0, 0, ways);
    nim::Solver solver({census.factor}, context);
    for (int n = 1; n <= kLast; ++n) {
      const std::vector<BigInt> pieces = solver.numeral(n).pieces;
      const auto too_close = [&census](const BigInt& large, const BigInt& small) {
        return census.factor.allows(small, large);
      };
      if (ways[n] == 1 &&
          std::adjacent_find(pieces.begin(), pieces.end(), too_close) == pieces.end())
        continue;
      falsify(finding, fmt::format("{} at c = {}", n, census.factor.str()));
    }
  }
  return finding;
}

Finding the_move_rule(const Context& context) {
  Finding finding =
      checked_over("c = 1 to 8; cap ≤ heap ≤ 220", {"zeck nim verify --factor 1..8 --to 220"});
  compare(finding, "Pairs", with_commas(pairs_of_eight_factors(finding, false, context)),
          "194,480");
  return finding;
}

Finding misere_spares_a_counter(const Context& context) {
  Finding finding = checked_over("c = 1 to 8; cap ≤ heap ≤ 220",
                                 {"zeck nim verify --factor 1..8 --to 220 --misere"});
  pairs_of_eight_factors(finding, true, context);
  return finding;
}

Finding the_cutoffs(const Context& context) {
  Finding finding = checked_over("c = 1 to 10, by Schwenk's theorem", {"zeck nim cutoffs --to 10"});
  compare(finding, "To 5",
          series(nim::cutoffs(Factor(1), Factor(5), context),
                 [](const auto& one) { return one.factor.str(); }),
          "1, 2, 5/2, 3, 7/2, 11/3, 43/11, 4, 13/3, 31/7, 9/2, 14/3, 33/7, 5");
  compare(finding, "Their number to 10", nim::cutoffs(Factor(1), Factor(10), context).size(), "74");
  return finding;
}

Finding grundy_values(const Context& context) {
  Finding finding = checked_over("c = 2; heaps 10 and 40, under every cap",
                                 {"zeck nim solve 40 --grundy", "zeck nim solve 10 --grundy"});
  const auto profile = [&context](int size) {
    return *nim::solve({}, nim::Heap::opening(size), {.grundy = true}, context).profile;
  };
  const nim::GrundyProfile forty = profile(40);
  compare(finding, "Caps that heap 40 can have after a move", forty.caps_after_move, "20");
  compare(finding, "Its values", series(forty.values_after_move, [](auto value) { return value; }),
          "1, 4, 9");
  compare(finding, "Heap 10",
          series(profile(10).steps,
                 [](nim::GrundyStep step) {
                   return fmt::format("{} from cap {}", step.value, step.cap);
                 }),
          "0 from cap 0, 2 from cap 2, 5 from cap 8");
  return finding;
}

Finding puzzles(const Context& context) {
  Finding finding =
      checked_over("these positions", {"zeck nim solve 1000", "zeck nim solve 31:18",
                                       "zeck nim solve 10^8 --factor 10^5",
                                       "zeck nim solve 6 6 6 --cap 1", "zeck nim solve 6:1"});
  compare(finding, "Heap 1000", takes_by_rules(nim::Heap::opening(1000), context), "13");
  compare(finding, "Heap 31 with cap 18", takes_by_rules({31, 18}, context), "2, 10");
  const nim::Solution large =
      nim::solve({Factor(100'000)}, nim::Heap::opening(100'000'000), {}, context);
  compare(finding, "Heap 10^8 at c = 10^5", large.least_winning_cap->str(), "912");
  const auto sixes = [&context](std::size_t count) {
    const nim::Position position{std::vector(count, nim::Heap{6, 1}), true};
    return nim::solve({}, position, {}, context).mover_wins ? "won" : "lost";
  };
  compare(finding, "Heaps 6, 6 and 6 sharing cap 1", sixes(3), "lost");
  compare(finding, "6 alone", sixes(1), "won");
  return finding;
}

}  // namespace

Source nim_figures() {
  return {"Fibonacci nim with factor c: Schwenk's theory, a published census, and puzzles",
          {{"nim-theory",
            "The mover wins exactly if the smallest piece of the heap's Zeckendorf numeral is "
            "within the cap.",
            Verdict::kChecked, theory_and_rules_agree},
           {"nim-openings",
            "Of the rules of thumb for the opening, only taking the smallest piece wins every heap "
            "that can be won. Taking 1 wins where the numeral contains 1.",
            Verdict::kChecked, rules_of_thumb},
           {"nim-least-take",
            "Up to heap 300 the least winning take has mean 1075/288, and is at most 55 and at "
            "most 2/7 of the heap.",
            Verdict::kChecked, the_least_take},
           {"nim-several-openings", "Up to heap 300, 218 heaps have several winning openings.",
            Verdict::kChecked, several_openings},
           {"nim-census",
            "The losing heaps come to obey H(n) = H(n-1) + H(n-j), with the published lags j.",
            Verdict::kProved, the_lags},
           {"nim-lag-guess", "A guess: from c = 2 on, the lag is 2(c - 1).", Verdict::kFalse,
            the_guess_at_the_lag},
           {"nim-recurrence-start", "At c = 8 the recurrence starts at term 31.", Verdict::kFalse,
            where_the_recurrence_starts},
           {"nim-rarer-losses", "A larger factor makes losing heaps rarer.", Verdict::kFalse,
            losses_get_rarer},
           {"nim-separation",
            "The least gap of index between two pieces of a numeral is c, which is not the lag. A "
            "numeral is the only sum in which each piece exceeds c times the next smaller.",
            Verdict::kChecked, separation},
           {"nim-move-rule",
            "The winning takes are the sums s of the smallest pieces for which the next piece "
            "exceeds c*s, or none is left.",
            Verdict::kProved, the_move_rule, "schwenks_theorem"},
           {"nim-misere", "In misère, a heap plays as the normal game's heap of one less.",
            Verdict::kChecked, misere_spares_a_counter},
           {"nim-cutoffs", "The losing heaps change at 74 factors from 1 to 10.", Verdict::kChecked,
            the_cutoffs},
           {"nim-grundy", "A heap's Grundy value depends on its cap.", Verdict::kChecked,
            grundy_values},
           {"nim-puzzles", "The known answers to some puzzles.", Verdict::kChecked, puzzles}}};
}

}  // namespace zeck::claims
