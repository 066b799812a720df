// What a solver is asked.
#pragma once

#include <cstdint>
#include <vector>

#include "game/board.hpp"

namespace zeck {

struct Question {
  Counts position;
  int seat = 0;
};

struct Answers {
  std::vector<Winner> winners;  // one for each question
  // If they were asked for: the positions solved, and for the seats AB those that the mover loses.
  std::uint64_t positions = 0;
  std::uint64_t losing_positions = 0;
};

}  // namespace zeck
