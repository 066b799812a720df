// The claims about who wins nacci:c,k, for two players, several, and teams.
#include <algorithm>
#include <map>

#include "base/support/text.hpp"
#include "studies/claims/cases.hpp"
#include "studies/claims/catalogue.hpp"
#include "studies/claims/findings.hpp"

namespace zeck::claims {
namespace {

Count cube(Count x) { return x * x * x; }
char stealing_winner(Count c) { return c % 2 == 1 ? 'B' : 'A'; }
Count stealing_bound(Count c) { return cube(c + 1) + c + 1; }

// The same claim for nacci:c,1 to nacci:c,last_k.
void add_cases(std::vector<Case>& cases, Count c, Count last_k, const Seats& seats, Winner winner,
               Count from, const Situation& start = {}) {
  for (Count k = 1; k <= last_k; ++k) {
    cases.push_back({{.rules = nacci(c, k), .seats = seats}, winner, from, start});
  }
}

// Judges the cases, and if all are proved gives the least n from which they all hold.
Finding prove_with_threshold(const std::vector<Case>& cases, const std::string& range,
                             const std::string& command, const Context& context) {
  const std::vector<Outcome> outcomes = prove_cases(cases, context);
  Finding finding = judge(outcomes, range, {command});
  if (finding.verdict != Verdict::kProved) return finding;
  Count from = 1;
  for (const Outcome& outcome : outcomes) from = std::max(from, outcome.theorem->from);
  add_evidence(finding, fmt::format("The least bound that serves throughout is n ≥ {}.", from));
  return finding;
}

// The cases of each game must come with their teams growing.
void add_first_failures(Finding& finding, const std::vector<Outcome>& outcomes) {
  std::map<std::string, std::string> by_game;
  for (const Outcome& outcome : outcomes) {
    if (outcome.failure) by_game.emplace(outcome.claimed.game.rules.name(), failure_prose(outcome));
  }
  if (by_game.empty()) return;
  add_evidence(finding, "Here is each game that fails, with the fewest teams that make it.");
  for (const auto& entry : by_game) finding.evidence += "\n" + entry.second;
}

Finding tribonacci_for_two(const Context& context) {
  return prove_with_threshold({{{Rules::named("tribonacci")}, 'B', 10}}, "every n",
                              "zeck prove --game tribonacci", context);
}

Finding tribonacci_for_several(const Context& context) {
  std::vector<Case> cases;
  for (int players = 3; players <= Seats::kMaxTeams; ++players) {
    cases.push_back({{.rules = Rules::named("tribonacci"), .seats = Seats::teams(players, 1)},
                     std::nullopt,
                     7});
  }
  return prove_with_threshold(cases, "every n; p = 3 to 26",
                              "zeck prove --game tribonacci --players 3..26", context);
}

std::vector<Outcome> two_player_theorems(Count last_c, Count last_k, const Context& context) {
  std::vector<Case> cases;
  for (Count c = 1; c <= last_c; ++c) {
    add_cases(cases, c, last_k, Seats(), stealing_winner(c), stealing_bound(c));
  }
  return prove_cases(cases, context);
}

Finding parity_decides(const Context& context) {
  return judge(two_player_theorems(10, 4, context), "every n; c = 1 to 10, k = 1 to 4",
               {"zeck prove --game nacci:1..10,1..4"});
}

Finding the_sharp_bound(const Context& context) {
  Finding finding =
      open_question("every n; c = 1 to 10, k = 1 to 3", {"zeck prove --game nacci:1..10,1..3"});
  const std::vector<Outcome> outcomes = two_player_theorems(10, 3, context);
  for (Count index = 0; index < std::ssize(outcomes); ++index) {
    const Count c = index / 3 + 1;
    const Count k = index % 3 + 1;
    const Count guess = k == 1 ? cube(c) + 3 * c * c - 1 : cube(c + 1) - (k == 2 ? 1 : 0);
    const std::optional<Theorem>& theorem = outcomes[index].theorem;
    if (!theorem) {
      finding.verdict = Verdict::kChecked;
      add_evidence(finding, fmt::format("No proof was found for nacci:{},{}.", c, k));
    } else if (theorem->from != guess) {
      falsify(finding, fmt::format("nacci:{},{} has the bound {}", c, k, theorem->from));
    }
  }
  if (finding.verdict == Verdict::kOpen)
    add_evidence(finding, "Each of these bounds is proved sharp, and fits its formula.");
  return finding;
}

// Three theorems for each game: who wins from the start, just before the mistake, and just after.
Finding an_early_mistake(const Context& context) {
  std::vector<Case> cases;
  std::vector<std::string> commands;
  for (Count c = 1; c <= 6; ++c) {
    const Situation after{Position().add(c + 1, c + 1), static_cast<int>((c + 1) % 2)};
    add_cases(cases, c, 4, Seats(), stealing_winner(c), stealing_bound(c));
    add_cases(cases, c, 4, Seats(), stealing_winner(c + 1), stealing_bound(c), after);
    const Situation before{Position().add(c + 1, c), static_cast<int>(c % 2)};
    add_cases(cases, c, 4, Seats(), stealing_winner(c), stealing_bound(c), before);
    commands.push_back(fmt::format("zeck prove --game nacci:{},1..4 --position \"{}\" --turn {}", c,
                                   open_position_str(after.pieces), after.seat + 1));
  }
  Finding finding = judge(prove_cases(cases, context),
                          "every n from Theorem 1.6's bound; c = 1 to 6, k = 1 to 4", commands);
  if (finding.verdict == Verdict::kProved) {
    add_evidence(finding,
                 "The winner makes yet another piece c + 1 out of ones, and the other player then "
                 "wins. That holds for k = 1 too.");
  }
  return finding;
}

Finding many_players(int extra_players, Count (*bound)(Count), const Context& context) {
  std::vector<Case> cases;
  std::vector<std::string> commands;
  for (int c = 1; c <= 5; ++c) {
    for (int players = c + extra_players; players <= c + 7; ++players) {
      add_cases(cases, c, 3, Seats::teams(players, 1), std::nullopt, bound(c));
    }
    commands.push_back(fmt::format("zeck prove --game nacci:{},1..3 --players {}..{}", c,
                                   c + extra_players, c + 7));
  }
  return judge(prove_cases(cases, context),
               fmt::format("every n; c = 1 to 5, k = 1 to 3, p = c + {} to c + 7", extra_players),
               commands);
}

Finding two_more_players(const Context& context) {
  return many_players(2, [](Count c) { return 3 * c * c + 6 * c + 3; }, context);
}

Finding three_more_players(const Context& context) {
  return many_players(3, [](Count c) { return 2 * c * c + 5 * c + 3; }, context);
}

Finding fewer_players(const Context& context) {
  const Case three{{.rules = nacci(2, 1), .seats = Seats::teams(3, 1)}, std::nullopt, 68};
  return prove_with_threshold({three}, "every n", "zeck prove --game nacci:2,1 --players 3",
                              context);
}

// That nobody wins past a bound, among some teams of d, for each c, k and d from 1, 1 and 2.
struct TeamsClaim {
  int last_c;
  int last_k;
  int last_d;
  int (*teams)(int c, int d);
  int (*bound)(int c, int d);
};

int as_in_theorem_1_9(int c, int d) { return c + d; }
int teams_bound(int c, int d) { return d * (c + 1) * (2 * c + 3); }

Finding judge_teams(const TeamsClaim& claim, const std::string& range, const Context& context) {
  std::vector<Case> cases;
  std::vector<std::string> commands;
  for (int c = 1; c <= claim.last_c; ++c) {
    commands.push_back(fmt::format("zeck prove --game nacci:{},1..{}", c, claim.last_k));
    for (int d = 2; d <= claim.last_d; ++d) {
      const int teams = claim.teams(c, d);
      add_cases(cases, c, claim.last_k, Seats::teams(teams, d), std::nullopt, claim.bound(c, d));
      commands.back() += fmt::format(" --teams {}x{}", teams, d);
    }
  }
  const auto outcomes = prove_cases(cases, context);
  Finding finding = judge(outcomes, range, commands);
  add_first_failures(finding, outcomes);
  return finding;
}

Finding teams_by_their_size(const Context& context) {
  const auto bound = [](int, int d) { return 2 * d * d + 4 * d; };
  return judge_teams({4, 3, 5, as_in_theorem_1_9, bound},
                     "every n; c = 1 to 4, k = 1 to 3, d = 2 to 5", context);
}

Finding teams_past_the_true_bound(const Context& context) {
  const auto bound = [](int c, int d) {
    return d == 2 ? 6 * (c + 1) * (c + 2) : teams_bound(c, d);
  };
  return judge_teams({2, 2, 3, as_in_theorem_1_9, bound},
                     "every n; c = 1 and 2, k = 1 and 2, d = 2 and 3, t = c + d", context);
}

Finding teams_of_any_size(const Context& context) {
  return judge_teams({2, 2, 3, [](int c, int) { return c + 3; }, teams_bound},
                     "every n; c = 1 and 2, k = 1 and 2, d = 2 and 3, t = c + 3", context);
}

// Proofs for hundreds of seats are slow, and a counterexample needs none.
Finding many_teams(const Context& context) {
  constexpr Count kSpan = 30;
  std::vector<Case> cases;
  std::vector<std::string> commands;
  for (int c = 1; c <= 4; ++c) {
    const Count bound = 3 * c * c + 15 * c + 12;
    commands.push_back(
        fmt::format("zeck solve {}..{} --game nacci:{},1..3", bound, bound + kSpan, c));
    for (int teams = std::max(2 * c, c + 3); teams * (teams - c) <= Seats::kMaxSeats; ++teams) {
      add_cases(cases, c, 3, Seats::teams(teams, teams - c), std::nullopt, bound);
      commands.back() += fmt::format(" --teams {}x{}", teams, teams - c);
    }
  }
  const auto outcomes = solve_cases(cases, kSpan, context);
  Finding finding = judge(
      outcomes,
      fmt::format("n from the bound to {} past it; c = 1 to 4, k = 1 to 3, every t up to {} seats",
                  kSpan, Seats::kMaxSeats),
      commands);
  add_first_failures(finding, outcomes);
  return finding;
}

Finding teams_of_two(const Context& context) {
  std::vector<Case> cases;
  for (int c = 1; c <= 2; ++c) {
    add_cases(cases, c, 8, Seats::teams(c + 2, 2), std::nullopt, 6 * c * c + 18 * c + 12);
  }
  return judge(
      prove_cases(cases, context), "every n; c = 1 and 2, which are all that it covers; k = 1 to 8",
      {"zeck prove --game nacci:1,1..8 --teams 3x2", "zeck prove --game nacci:2,1..8 --teams 4x2"});
}

Finding a_large_team_beats_a_pair(const Context& context) {
  std::vector<Case> cases;
  for (int players = 6; players <= 10; ++players) {
    for (const Seats& seats : Seats::alliances({players - 2, 2}))
      add_cases(cases, 1, 3, seats, 'A', 36);
  }
  return prove_with_threshold(cases, "every n; k = 1 to 3, p = 6 to 10, every seating",
                              "zeck prove --game nacci:1,1..3 --alliances 4..8v2", context);
}

Finding other_recurrences(const Context& context) {
  constexpr Count kBound = 80;
  std::vector<Case> cases;
  for (int first = 1; first <= 2; ++first) {
    for (int second = 0; second <= 2; ++second) {
      for (int third = 1; third <= 2; ++third) {
        if (first == second && second == third) continue;
        cases.push_back({{Rules::named(fmt::format("recurrence:{},{},{}", first, second, third))}});
      }
    }
  }
  std::vector<std::string> proved;
  for (const Outcome& outcome : prove_cases(cases, context, kBound)) {
    if (!outcome.theorem) continue;
    proved.push_back(fmt::format("{} ({} from {})", outcome.claimed.game.rules.name(),
                                 outcome.theorem->winner.str(), outcome.theorem->from));
  }
  Finding finding = open_question(
      fmt::format("three coefficients up to 2, not all equal, with Zeck's own moves; proofs with a "
                  "bound up to {}",
                  kBound),
      {fmt::format("zeck prove --game recurrence:1..2,0..2,1..2 --bound {} --method stealing",
                   kBound)});
  add_evidence(finding, fmt::format("It works for {}. No proof is found for the other {}.",
                                    prose_list(proved), cases.size() - proved.size()));
  return finding;
}

}  // namespace

Source generalized_game_paper() {
  return {
      "Miller, Sosis and Ye, \"Winning Strategies for Generalized Zeckendorf Game\", on nacci:c,k",
      {{"gzg-lemma-1.4", "Lemma 1.4: in tribonacci B wins for n > 9.", Verdict::kProved,
        tribonacci_for_two, "parity_names_the_winner"},
       {"gzg-thm-1.5", "Theorem 1.5: in tribonacci with p ≥ 3 players nobody wins for n ≥ 7.",
        Verdict::kProved, tribonacci_for_several, "nobody_wins_tribonacci"},
       {"gzg-thm-1.6",
        "Theorem 1.6: for n ≥ (c+1)^3 + c + 1, B wins if c is odd and A if c is even.",
        Verdict::kProved, parity_decides, "parity_names_the_winner"},
       {"gzg-sharp-bound",
        "Question: what is the sharp bound in Theorem 1.6? Zeck's guess is c^3 + 3c^2 - 1 for k = "
        "1, (c+1)^3 - 1 for k = 2 and (c+1)^3 for k = 3.",
        Verdict::kOpen, the_sharp_bound},
       {"gzg-thm-1.7",
        "Theorem 1.7: for k > 1 the winner can throw the win away as early as turn c + 1.",
        Verdict::kProved, an_early_mistake, "the_earliest_mistake"},
       {"gzg-thm-1.8", "Theorem 1.8: with p ≥ c + 2 players nobody wins for n ≥ 3c^2 + 6c + 3.",
        Verdict::kProved, two_more_players, "nobody_wins_among_many"},
       {"gzg-lemma-4.2", "Lemma 4.2: with p ≥ c + 3 players nobody wins for n ≥ 2c^2 + 5c + 3.",
        Verdict::kProved, three_more_players, "nobody_wins_among_more"},
       {"gzg-fewer-players",
        "An addition, not in the paper: fewer than c + 2 players can do too. In nacci:2,1 with "
        "three, nobody wins for n ≥ 68.",
        Verdict::kProved, fewer_players},
       {"gzg-thm-1.9",
        "Theorem 1.9: with t ≥ c + 2 teams, each of d = t - c neighbouring seats, nobody wins for "
        "n ≥ 2d^2 + 4d.",
        Verdict::kFalse, teams_by_their_size, "a_team_wins_past_the_printed_bound"},
       {"gzg-teams-bound",
        "An addition, in place of Theorem 1.9: with such teams nobody wins for n ≥ d(c+1)(2c+3) if "
        "d ≥ 3, and for n ≥ 6(c+1)(c+2) if d = 2.",
        Verdict::kProved, teams_past_the_true_bound, "nobody_wins_among_teams"},
       {"gzg-more-teams",
        "An addition: with t ≥ c + 3 teams, each of any d neighbouring seats, nobody wins for "
        "n ≥ d(c+1)(2c+3).",
        Verdict::kProved, teams_of_any_size, "nobody_wins_among_more_teams"},
       {"gzg-lemma-4.5",
        "Lemma 4.5: with such teams, t ≥ 2c and t ≥ c + 3, nobody wins for n ≥ 3c^2 + 15c + 12.",
        Verdict::kFalse, many_teams},
       {"gzg-lemma-4.6",
        "Lemma 4.6: with such teams, t ≥ 2c and t = c + 2, nobody wins for n ≥ 6c^2 + 18c + 12.",
        Verdict::kProved, teams_of_two, "nobody_wins_among_teams"},
       {"gzg-thm-1.10",
        "Theorem 1.10: with c = 1 and p ≥ 6, a team of p - 2 beats a team of 2 for n ≥ 36, however "
        "they sit.",
        Verdict::kProved, a_large_team_beats_a_pair, "a_large_team_beats_a_pair"},
       {"gzg-other-recurrences", "Question: does strategy stealing work for other recurrences?",
        Verdict::kOpen, other_recurrences}}};
}

}  // namespace zeck::claims
