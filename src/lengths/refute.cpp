// A strategy is beaten exactly if play can reach an end where its team has lost. A breadth-first
// search meets the nearest such end first.
#include <algorithm>

#include "lengths/play_graph.hpp"
#include "support/errors.hpp"
#include "support/memory.hpp"
#include "support/monitor.hpp"
#include "zeck/solve.hpp"
#include "zeck/strategy.hpp"

namespace zeck {
namespace {

bool can_force_win(const Game& game, Count n, char team, const Context& context) {
  return winners(game, n, n, context).front() == team;
}

// A small budget bounds the time that this remark can cost.
std::optional<bool> can_force_win_if_quick(const Game& game, Count n, char team, Context context) {
  constexpr std::uint64_t kQuickBytes = kProgramBytes + 8'000'000;
  context.memory = std::min(memory_budget(context), kQuickBytes);
  try {
    return can_force_win(game, n, team, context);
  } catch (const TooLarge&) {
    return std::nullopt;
  }
}

}  // namespace

Trial try_strategy(const Game& game, const Position& start, int seat, char team,
                   const Strategy& strategy, const Context& context) {
  const Players players(game, start, seat, {Strategy(), {{team, strategy}}}, context);
  PlayGraph graph(players, context);
  std::vector<PlayGraph::Id> path;
  graph.search([&](PlayGraph::Id state, int mover, std::span<const PlayGraph::Id> children) {
    if (children.empty() && game.winner_at_end(mover) != team) path.push_back(state);
    return path.empty();
  });
  if (path.empty()) return {std::nullopt, graph.size()};
  while (path.back() != PlayGraph::kStart) path.push_back(graph.parent(path.back()));
  std::reverse(path.begin(), path.end());
  return {players.written_out(graph.turns_along(path), context), graph.size()};
}

RangeTrial refute(const Game& game, Count first, Count last, char team, const Strategy& strategy,
                  bool only_winnable, const Context& context) {
  if (first < 1 || last < first) fail("{}..{} is no range of n", first, last);
  RangeTrial result;
  Monitor monitor(context, "trying each n");
  for (Count n = first; n <= last; ++n) {
    Trial trial = try_strategy(game, start_position(game, n, context), 0, team, strategy, context);
    result.positions += trial.positions;
    monitor.advance(1);
    if (!trial.defeat) continue;
    if (only_winnable && !can_force_win(game, n, team, context)) {
      result.skipped.push_back(n);
      continue;
    }
    result.n = n;
    result.defeat = std::move(trial.defeat);
    result.winnable = only_winnable ? true : can_force_win_if_quick(game, n, team, context);
    break;
  }
  return result;
}

}  // namespace zeck
