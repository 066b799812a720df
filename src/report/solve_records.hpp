// Solutions, estimates and listed positions, as records and as prose.
#pragma once

#include <string>
#include <vector>

#include "report/record.hpp"
#include "zeck/solve.hpp"

namespace zeck {

Record to_record(const Solution& solution);
std::string to_prose(const Solution& solution);

Record to_record(const Estimate& estimate);
std::string to_prose(const Estimate& estimate);

// With a key for each term: `count_1`, `count_2`, and so on.
Record to_record(const PositionRow& row, const std::vector<Count>& terms, char mover);

std::string solver_name(Solver solver);
// Reads `auto`, `plain` or `tuned`.
Solver parse_solver(const std::string& name);

}  // namespace zeck
