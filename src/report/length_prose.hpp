// The results about lengths and strategies, for people. No text ends with a newline.
#pragma once

#include <string>

#include "report/length_records.hpp"

namespace zeck {

// "fibonacci on 200"
std::string play_subject(const Game& game, const PlayStart& start);
// ", with A playing perfect and B playing random", or nothing for random play.
std::string lineup_clause(const Game& game, const Lineup& lineup);

// A line for each move, with the position that it leaves.
std::string to_prose(const Game& game, const Playout& playout);

std::string to_prose(const Game& game, const PlayStart& start, const LengthOptions& options,
                     const Lengths& result);
std::string to_prose(const LengthSlopes& slopes);

std::string to_prose(const Game& game, const PlayStart& start, const SimulationOptions& options,
                     const Simulation& result);
std::string histogram_prose(const Simulation& result);

std::string to_prose(const Game& game, const Challenge& challenge, const RangeTrial& result);
std::string to_prose(const Game& game, const PlayStart& start, const Challenge& challenge,
                     const Trial& result);

}  // namespace zeck
