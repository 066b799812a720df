// Turns a refutation into an argument for people: forced steps from a minimal core, and a case
// split wherever they run out.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "proofs/check/refutation.hpp"
#include "proofs/check/stolen_family.hpp"
#include "proofs/groundwork/coverage.hpp"
#include "proofs/stealing/case_analysis.hpp"
#include "proofs/stealing/core.hpp"

namespace zeck {
namespace {

constexpr std::size_t kMostPremisesExplained = 20'000;

// The clauses about the situations that the refutation lists.
std::vector<Premise> listed_premises(const Region& region, const Refutation& refutation, Goal goal,
                                     SearchBudget& budget) {
  std::set<std::tuple<Position, int, Count>> listed;
  for (const Situation& situation : refutation.situations) {
    listed.emplace(situation.pieces, situation.seat, situation.lost);
  }
  std::vector<bool> is_listed(region.variable_count() + 1);
  for (int variable = 1; variable <= region.variable_count(); ++variable) {
    const Situation situation = region.situation_of(variable);
    is_listed[variable] = listed.contains({situation.pieces, situation.seat, situation.lost});
  }
  std::vector<Premise> premises = premises_against(region, goal, budget);
  std::erase_if(premises, [&](const Premise& premise) {
    return !std::all_of(premise.clause.begin(), premise.clause.end(),
                        [&](int literal) { return is_listed[std::abs(literal)]; });
  });
  return premises;
}

// One that the latest step uses, or else that step itself.
std::size_t step_about(const Argument& argument, std::size_t situation) {
  for (const std::size_t used : argument.steps.back().uses) {
    if (argument.steps[used].situation == situation) return used;
  }
  ZECK_ASSERT(argument.steps.back().situation == situation);
  return argument.steps.size() - 1;
}

// Puts inferences about variables into the terms of the game.
Argument narrated(const Region& region, Goal goal, const std::vector<Premise>& premises,
                  const std::vector<Inference>& inferences) {
  Argument argument{goal, bound_needed(region, premises)};
  std::map<int, std::size_t> indices;  // by variable
  std::set<std::pair<int, int>> noted;
  int depth = 0;
  for (const auto& [literal, premise, reason, uses] : inferences) {
    const auto [entry, is_new] = indices.emplace(std::abs(literal), indices.size());
    if (is_new) argument.situations.push_back(region.situation_of(entry->first));
    if (reason == Reason::kCase) ++depth;
    if (reason == Reason::kOtherCase) --depth;
    ProofStep& step = argument.steps.emplace_back(
        ProofStep{reason, entry->second, literal > 0, uses, std::nullopt, depth});
    if (!premise) continue;

    const auto& [ground, clause] = premises[*premise];
    step.reason = ground;
    if (ground != Reason::kGoodMove && ground != Reason::kNoGoodMove) continue;
    if (literal != clause[0])
      step.reason = ground == Reason::kGoodMove ? Reason::kAnyMove : Reason::kOnlyMove;
    const int parent = std::abs(clause[0]);
    for (const int after : std::span(clause).subspan(1)) {
      const int child = std::abs(after);
      const std::vector<Move> moves =
          region.moves_between(region.position_of(parent), region.position_of(child));
      if (noted.emplace(parent, child).second)
        argument.moves.push_back({indices.at(parent), indices.at(child), moves.at(0)});
      if (ground == Reason::kGoodMove || after == literal) step.move = moves[0];
      if (ground == Reason::kGoodMove) continue;
      const std::size_t next = step_about(argument, indices.at(child));
      for (const Move& move : moves) step.branches.push_back({move, next});
    }
  }
  return argument;
}

Argument explain_one(const Certificate& certificate, const Refutation& refutation,
                     SearchBudget& budget) {
  const Theorem theorem = by_total(certificate);
  const Goal goal{refutation.team, theorem.winner == refutation.team};
  // Strategies beside it may need a far larger bound than it does.
  const Count bound = certificate.safe_sets.empty()
                          ? certificate.bound
                          : derive_axioms(certificate, refutation, {}).hold_from;
  const Region region(theorem.game, theorem.start, bound, budget);
  const int variables = region.variable_count();
  std::vector<Premise> premises =
      trimmed_core(listed_premises(region, refutation, goal, budget), variables, budget).premises;
  if (premises.size() > kMostPremisesExplained) {
    fail<TooLarge>("the proof rests on {} facts, and at most {} are explained",
                   with_commas(premises.size()), with_commas(kMostPremisesExplained));
  }
  premises = minimal_core(premises, budget);
  Argument argument = narrated(region, goal, premises, analyse_cases(premises, variables, budget));
  if (certificate.family) {
    argument.family = certificate.family->family;
    argument.bound = count_reaching(theorem.start, argument.bound);
  }
  return argument;
}

}  // namespace

std::vector<Argument> explain(const Certificate& certificate, const Context& context) {
  SearchBudget budget(context, "explaining the proof");
  std::vector<Argument> arguments;
  require_valid(certificate, context);
  try {
    for (const Refutation& refutation : certificate.refutations) {
      arguments.push_back(explain_one(certificate, refutation, budget));
    }
  } catch (const LimitReached&) {
    ask_for_memory(context, "explaining the proof");
  }
  return arguments;
}

}  // namespace zeck
