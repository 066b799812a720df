// Who wins a Zeckendorf game, and with which moves. Every answer is computed from the rules.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "zeck/context.hpp"
#include "zeck/game.hpp"

namespace zeck {

enum class Solver {
  kAutomatic,  ///< The fastest that the rules allow.
  kPlain,      ///< A memoised search that takes any rules.
  kTuned,      ///< A sweep of every position of the same total, many to a machine word.
};

/// Where the game on n starts: n ones, or in the reversed game the position where play ends.
Position start_position(const Game& game, Count n, const Context& context = {});

/// The winners on `first`, `first + 1`, ..., `last`.
std::vector<Winner> winners(const Game& game, Count first, Count last, const Context& context = {});

/// The outcome of every position that play can reach from a start, all kept in memory.
class Oracle {
 public:
  Oracle(const Game& game, const Position& start, const Context& context = {},
         Solver solver = Solver::kAutomatic);
  Oracle(Oracle&& other) noexcept;
  Oracle& operator=(Oracle&& other) noexcept;
  ~Oracle();

  /// The team that can force a win with `seat` to move. Any thread may call it.
  Winner winner(const Position& position, int seat) const;
  /// The same for a position given as its count of each term, in the order of `terms()`.
  Winner winner(const std::vector<Count>& counts, int seat) const;
  const std::vector<Count>& terms() const;

 private:
  struct Table;
  std::unique_ptr<Table> table_;
};

}  // namespace zeck
