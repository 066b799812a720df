// The claims of the paper that introduced the game. F1, F2, F3, ... are 1, 2, 3, 5, ...
#include <algorithm>
#include <cmath>

#include "base/numerals/numeral.hpp"
#include "base/sequences/sequence.hpp"
#include "base/support/text.hpp"
#include "studies/claims/cases.hpp"
#include "studies/claims/catalogue.hpp"
#include "studies/claims/findings.hpp"
#include "studies/claims/play_checks.hpp"
#include "studies/claims/weighed.hpp"
#include "zeck/lengths.hpp"

namespace zeck::claims {
namespace {

Lengths extreme_lengths(Count n, const Context& context) {
  return lengths(Game(), n, {.moments = false}, context);
}

Count moves_by(std::string_view strategy, Count n, const Context& context) {
  const Lineup lineup{Strategy::named(strategy)};
  return std::ssize(play_out(Game(), Position::ones(n), 0, lineup, 1, context).moves);
}

// Every theorem by weights says so.
Finding play_ends_at_the_decomposition(const Context& context) {
  return by_weights([](const Weighing&) { return true; }, context);
}

Finding the_root_sum_falls(const Context&) {
  Finding finding = checked_over("every move that n ≤ 10^12 allows", {"zeck rules 10^12"});
  const std::vector<Count> terms = Rules().terms_up_to(kMaxTotal);
  const auto root_sum = [&terms](const Position& pieces) {
    double sum = 0;
    for (const auto& [term, copies] : pieces.pieces()) {
      sum += copies * std::sqrt(std::upper_bound(terms.begin(), terms.end(), term) - terms.begin());
    }
    return sum;
  };
  double least_fall = HUGE_VAL;
  for (const Move& move : Rules().moves_up_to(kMaxTotal)) {
    const double fall = root_sum(move.take) - root_sum(move.give);
    if (fall <= 0) falsify(finding, "the move " + move.str());
    least_fall = std::min(least_fall, fall);
  }
  add_evidence(finding, fmt::format("The least fall is {:.4f}.", least_fall));
  return finding;
}

Finding the_shortest_game(const Context& context) {
  const auto implies = [](const Weighing& weighing) {
    return are_given_by(weighing.shortest.value(),
                        [](Count i, const auto& term) { return term(i) - 1; });
  };
  return by_weights(implies, context);
}

Finding the_greedy_game_is_shortest(const Context& context) {
  Finding finding = checked_over(
      "n ≤ 120", {"zeck lengths 1..120 --extremes --strategy greedy", "zeck numeral 1..120"});
  try_each(finding, 1, 120, context, [](Count n, const Context& share) -> Objection {
    const Count claimed = n - sequence_numeral(Sequence::of_recurrence({1, 1}), n).count;
    const Count greedy = moves_by("greedy", n, share);
    if (greedy == claimed) return std::nullopt;
    return fmt::format("the greedy game has {} moves", greedy);
  });
  return finding;
}

// From n = 3 on, i is at least 3.
Finding the_longest_game_is_bounded(const Context& context) {
  Finding finding =
      by_weights([](const Weighing& weighing) { return weighing.factor <= 3; }, context);
  add_evidence(finding, "Its bound is 3n, and n = 1 and 2 are solved outright.");
  try_each(finding, 1, 2, context, [](Count n, const Context& share) -> Objection {
    const Count longest = extreme_lengths(n, share).longest;
    if (longest <= n * std::ssize(Rules().terms_up_to(n))) return std::nullopt;
    return fmt::format("a game has {} moves", longest);
  });
  return finding;
}

Finding both_parities_occur(const Context& context) {
  return both_parities(Game(), 4, 90, context);
}

Finding lengths_tend_to_a_gaussian(const Context& context) {
  Finding finding = open_question(
      "the whole law at n = 30, 60 and 120; 9,999 games at n = 60 and 200",
      {"zeck lengths 30 60 120 --distribution", "zeck simulate 60 200 --games 9999 --seed 1"});
  add_gaussian_evidence(finding, Game(), {30, 60, 120}, context);
  for (const Count n : {60, 200}) {
    const Moments sample = simulate(Game(), n, {.games = 9999}, context).moments;
    add_evidence(finding, fmt::format("The sample at {} has mean {:.2f} and variance {:.2f}.", n,
                                      sample.mean, sample.variance));
  }
  return finding;
}

Finding a_longest_game(const Context& context) {
  Finding finding = checked_over("n ≤ 120, and n = 200",
                                 {"zeck lengths 1..120 200 --extremes",
                                  "zeck lengths 1..120 200 --extremes --strategy longest"});
  const auto object = [](Count n, const Context& share) -> Objection {
    const Count played = moves_by("longest", n, share);
    const Count longest = extreme_lengths(n, share).longest;
    if (played == longest) return std::nullopt;
    return fmt::format("it gives {} moves, and a game has {}", played, longest);
  };
  try_each(finding, 1, 120, context, object);
  try_each(finding, 200, 200, context, object);
  compare(finding, "Moves at n = 200", moves_by("longest", 200, context), "475");
  return finding;
}

Finding the_mean_is_linear(const Context& context) {
  Finding finding =
      open_question("the law at n = 50, 100 and 150; 100 games at n = 100,000",
                    {"zeck lengths 50 100 150", "zeck simulate 1e5 --games 100 --seed 1"});
  std::vector<std::string> ratios;
  for (const Count n : {50, 100, 150}) {
    ratios.push_back(
        fmt::format("{:.4f} at {}", lengths(Game(), n, {}, context).moments->mean / n, n));
  }
  constexpr Count kLarge = 100'000;
  const Simulation sample = simulate(Game(), kLarge, {.games = 100}, context);
  add_evidence(
      finding,
      fmt::format(
          "The mean over n is {}. In the sample it is {:.4f}, with a standard error of {:.4f}.",
          prose_list(ratios), sample.moments.mean / kLarge, *sample.mean_error / kLarge));
  return finding;
}

Finding the_mean_at_200(const Context& context) {
  Finding finding = checked_over("n = 200, over every position", {"zeck lengths 200"});
  const double mean = lengths(Game(), 200, {}, context).moments->mean;
  compare(finding, "The mean", fmt::format("{:.4f}", mean), "239.3094");
  return finding;
}

Finding the_two_measures(const Context& context) {
  Finding finding = checked_over("n = 45", {"zeck lengths 45", "zeck lengths 45 --measure games"});
  const auto mean = [&context](Measure measure) {
    return fmt::format("{:.3f}", lengths(Game(), 45, {.measure = measure}, context).moments->mean);
  };
  compare(finding, "By moves", mean(Measure::kMoves), "50.883");
  compare(finding, "By games", mean(Measure::kGames), "76.289");
  return finding;
}

Finding the_second_player_wins(const Context& context) {
  const std::vector<Case> cases = {{Game(), 'B', 3}};
  Finding finding = judge(prove_cases(cases, context), "every n; also solved outright for n ≤ 250",
                          {"zeck prove", "zeck solve 3..250"});
  const Outcome solved = solve_cases(cases, 250 - 3, context).front();
  if (solved.failure) falsify(finding, failure_prose(solved));
  return finding;
}

Finding random_play_is_fair(const Context& context) {
  Finding finding =
      checked_over("n = 9 to 100: A's chance is within 0.05 of a half, and from 60 within 10^-10",
                   {"zeck lengths 9..100 --format csv"});
  const auto chance = [](Count n, const Context& share) {
    return lengths(Game(), n, {}, share).win_chance.at('A');
  };
  try_each(finding, 9, 100, context, [&chance](Count n, const Context& share) -> Objection {
    const double found = chance(n, share);
    if (std::abs(found - 0.5) <= (n < 60 ? 0.05 : 1e-10)) return std::nullopt;
    return fmt::format("A's chance is {:.12f}", found);
  });
  compare(finding, "A's chance at n = 9", fmt::format("{:.3f}", chance(9, context)), "0.482");
  return finding;
}

Finding an_explicit_strategy(const Context& context) {
  Finding finding = open_question(
      "each of Zeck's named orders of moves, against every reply, for n = 3 to 50", {});
  std::vector<std::string> fates;
  for (const std::string& name : Strategy::names()) {
    const Strategy strategy = Strategy::named(name);
    if (strategy.kind() != Strategy::Kind::kOrder) continue;
    const std::optional<Count> n = refute(Game(), 3, 50, 'B', strategy, false, context).n;
    fates.push_back(n ? fmt::format("{} at n = {}", name, *n) : name + " nowhere");
    finding.commands.push_back("zeck refute 3..50 --strategy " + name);
  }
  add_evidence(finding, "They are first beaten: " + prose_list(fates) + ".");
  return finding;
}

}  // namespace

Source zeckendorf_game_paper() {
  return {
      "Baird-Smith, Epstein, Flint and Miller, \"The Zeckendorf Game\"",
      {{"zg-thm-1.2", "Theorem 1.2: every game ends, at the Zeckendorf decomposition of n.",
        Verdict::kProved, play_ends_at_the_decomposition, "play_ends_at_the_decomposition"},
       {"zg-lemma-2.1",
        "Lemma 2.1: the sum of the square roots of the pieces' indices falls at each move.",
        Verdict::kChecked, the_root_sum_falls},
       {"zg-thm-1.3-shortest",
        "Theorem 1.3: the shortest game has n - Z(n) moves, where the decomposition has Z(n) "
        "pieces.",
        Verdict::kProved, the_shortest_game, "the_shortest_game"},
       {"zg-thm-1.3-greedy",
        "Theorem 1.3: always moving on the largest piece possible gives a shortest game.",
        Verdict::kChecked, the_greedy_game_is_shortest},
       {"zg-thm-1.3-longest",
        "Theorem 1.3: the longest game has at most i*n moves, where F(i) is the largest term up to "
        "n.",
        Verdict::kProved, the_longest_game_is_bounded, "the_longest_game"},
       {"zg-cor-2.4", "Corollary 2.4: for n > 3 there are games of odd and of even length.",
        Verdict::kChecked, both_parities_occur},
       {"zg-conj-1.4", "Conjecture 1.4: the length of a random game tends to a Gaussian.",
        Verdict::kOpen, lengths_tend_to_a_gaussian},
       {"zg-conj-1.5",
        "Conjecture 1.5, since proved by Cusenza et al.: a longest game prefers 1+1->2, then the "
        "smallest split, then the smallest combine.",
        Verdict::kChecked, a_longest_game},
       {"zg-conj-1.6",
        "Conjecture 1.6: the mean length is linear, about 1.2n. Later bounds make it of linear "
        "order; the constant is open.",
        Verdict::kOpen, the_mean_is_linear},
       {"zg-mean-at-200", "A random game on 200 lasts about 239 moves.", Verdict::kChecked,
        the_mean_at_200},
       {"zg-measures",
        "A caution, not in the paper: the mean length depends on whether each legal move or each "
        "whole game is equally likely.",
        Verdict::kChecked, the_two_measures},
       {"zg-thm-1.7", "Theorem 1.7: B wins for n > 2.", Verdict::kProved, the_second_player_wins},
       {"zg-random-winner", "Remark: under random play each player wins roughly half the time.",
        Verdict::kChecked, random_play_is_fair},
       {"zg-strategy", "Question: what is an explicit winning strategy for B?", Verdict::kOpen,
        an_explicit_strategy}}};
}

}  // namespace zeck::claims
