#include "game/recurrence_moves.hpp"
#include "solve/plain_solver.hpp"
#include "zeck/solve.hpp"

namespace zeck {

struct Oracle::Table {
  PlainSolver plain;
};

Oracle::Oracle(const Game& game, const Position& start, const Context& context, Solver)
    : table_(new Table{PlainSolver(Board(game, start), context)}) {
  table_->plain.solve(table_->plain.board().counts_of(start));
}
Oracle::Oracle(Oracle&& other) noexcept = default;
Oracle& Oracle::operator=(Oracle&& other) noexcept = default;
Oracle::~Oracle() = default;

Winner Oracle::winner(const Position& position, int seat) const {
  return winner(table_->plain.board().counts_of(position), seat);
}
Winner Oracle::winner(const std::vector<Count>& counts, int seat) const {
  return table_->plain.winner(table_->plain.positions().find(counts).value(), seat);
}
const std::vector<Count>& Oracle::terms() const { return table_->plain.board().terms(); }

Position start_position(const Game& game, Count n, const Context&) {
  return game.reversed ? greedy_position(game.rules.terms_up_to(n), n) : Position::ones(n);
}

std::vector<Winner> winners(const Game& game, Count first, Count last, const Context& context) {
  std::vector<Winner> result;
  for (Count n = first; n <= last; ++n) {
    const Position start = start_position(game, n, context);
    result.push_back(Oracle(game, start, context).winner(start, 0));
  }
  return result;
}

}  // namespace zeck
