// The arguments of `explain`, as records and as numbered steps.
#pragma once

#include <string>
#include <vector>

#include "report/record.hpp"
#include "zeck/prove.hpp"

namespace zeck {

// One step as a sentence, without its number. Other steps are cited from 1, as "(3)".
std::string step_sentence(const Game& game, const Argument& argument, const ProofStep& step);

Record to_record(const Game& game, const Argument& argument);
List to_list(const Game& game, const std::vector<Argument>& arguments);
std::string to_prose(const Game& game, const std::vector<Argument>& arguments);

}  // namespace zeck
