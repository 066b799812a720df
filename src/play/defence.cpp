#include "play/defence.hpp"

#include <utility>

#include "solve/reach.hpp"
#include "zeck/error.hpp"
#include "zeck/play.hpp"

namespace zeck::play {

// Backwards, undoing 1+1->2 spends the pieces that splits need, so it cannot come first.
Defence::Defence(const Board& board, Context context)
    : board_(board),
      context_(std::move(context)),
      slow_order_(board, Strategy::named(board.game().reversed ? "split-smallest" : "longest")) {}

Turn Defence::longest(const Counts& counts, int seat) {
  if (!searched_ || !searched_->positions().find(counts)) {
    if (!can_search(counts)) return *slow_order_.choose(counts);
    auto solver = std::make_unique<PlainSolver>(board_, context_, PlainExtras{.moves_left = true});
    solver->solve(counts);
    searched_ = std::move(solver);
  }
  Turn best;
  std::optional<std::uint32_t> most_left;
  board_.for_each_turn(counts, [&](Turn turn, const Counts& child) {
    const std::uint32_t left =
        searched_->moves_left(*searched_->positions().find(child), board_.game().seats.next(seat));
    if (most_left && left <= *most_left) return;
    best = turn;
    most_left = left;
  });
  return best;
}

bool Defence::can_search(const Counts& counts) const {
  if (least_reached(board_, board_.position_of(counts)) > kMaxDefencePositions) return false;
  Explorer explorer(board_, context_);
  try {
    explorer.explore(counts, [&](Explorer::Id, std::span<const Explorer::Id>) {
      if (explorer.positions().size() > kMaxDefencePositions) throw TooLarge("too many positions");
    });
  } catch (const TooLarge&) {
    return false;
  }
  return true;
}

}  // namespace zeck::play
