// What the method asks of the rules: that play ends, and that ones matter only up to a point.
#pragma once

#include <map>
#include <vector>

#include "zeck/context.hpp"
#include "zeck/game.hpp"

namespace zeck {

// The largest weight, of either sign.
inline constexpr Count kMaxWeight = 1'000'000;

// The moves that are not shown to run out, given that all keep the total. If none is left, play
// ends from every position.
std::vector<Move> moves_that_may_recur(std::vector<Move> moves,
                                       const std::map<Count, Count>& weights,
                                       const Context& context);

// How much a move raises the sum of the pieces' weights. Terms without a weight weigh nothing.
Count weight_gain(const Move& move, const std::map<Count, Count>& weights);

// No move takes more than this if its pieces other than ones total at most `bound`.
Count largest_take(const Rules& rules, Count bound);

}  // namespace zeck
