// The parts that the records of every Zeckendorf game share.
#pragma once

#include <vector>

#include "report/record.hpp"
#include "zeck/game.hpp"

namespace zeck {

// `game`, `variant`, `misere` and `seats`: what was asked.
Record game_fields(const Game& game);
List move_list(const std::vector<Move>& moves);
// `A`, or `seat 3 (A)` if the team has several seats.
std::string seat_name(const Seats& seats, int seat);

}  // namespace zeck
