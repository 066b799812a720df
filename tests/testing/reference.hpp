// The files in tests/data.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "zeck/game.hpp"

namespace zeck::testing {

using Row = std::map<std::string, std::string>;

std::string data_path(const std::string& name);
// The rows of a CSV file, by the names in its first line.
std::vector<Row> reference_rows(const std::string& name);
// The game that a row's `game`, `variant` and `seats` columns name, where it has them.
Game game_of(const Row& row);

}  // namespace zeck::testing
