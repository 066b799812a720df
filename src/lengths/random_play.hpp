// Random games at a few nanoseconds a move. The legal moves are a bit mask, kept up to date without
// a branch: a table gives the moves that each count blocks, and a move changes only a few counts.
// The places are dealt into layers so that no move needs two of one layer. A layer's places then
// block disjoint sets of moves, and one of those sets can be swapped for another by exclusive or.
//
// For the same dice it plays the same game as `Players::play`.
#pragma once

#include <functional>

#include "game/board.hpp"
#include "lengths/dice.hpp"

namespace zeck {

// Plays a game and gives its length. It calls `pause` after each `kMovesPerPause` moves.
using GamePlayer = std::function<Count(Dice dice, const std::function<void()>& pause)>;
inline constexpr Count kMovesPerPause = 1 << 16;

// Empty for a game that the tables do not suit. Play must be known to end. Each thread needs a
// copy of its own.
GamePlayer fast_random_player(const Board& board, const Counts& start);

}  // namespace zeck
