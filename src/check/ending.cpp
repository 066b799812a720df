#include "check/ending.hpp"

#include <algorithm>
#include <set>

#include "support/monitor.hpp"

namespace zeck {
namespace {

// Calls `visit(term)` for each term of which `more` has more pieces than `fewer`.
template <typename Visit>
void for_each_surplus(const Position& more, const Position& fewer, Visit visit) {
  for (const auto& [term, copies] : more.pieces()) {
    if (copies > fewer.count(term)) visit(term);
  }
}

}  // namespace

// The total is fixed, so every count is bounded. A count that the moves change one way only can
// change only so often, and an endless game must in the end do without the moves that change it.
// That leaves fewer moves, and the argument repeats. The sum of the weights is bounded too.
std::vector<Move> moves_that_may_recur(std::vector<Move> moves,
                                       const std::map<Count, Count>& weights,
                                       const Context& context) {
  Monitor monitor(context, "showing that play ends");
  for (bool shrank = true; shrank; monitor.advance(1)) {
    std::set<Count> raised;
    std::set<Count> lowered;
    for (const Move& move : moves) {
      for_each_surplus(move.give, move.take, [&](Count term) { raised.insert(term); });
      for_each_surplus(move.take, move.give, [&](Count term) { lowered.insert(term); });
    }
    shrank = 0 < std::erase_if(moves, [&](const Move& move) {
               bool one_way = false;
               for_each_surplus(move.give, move.take,
                                [&](Count term) { one_way |= !lowered.contains(term); });
               for_each_surplus(move.take, move.give,
                                [&](Count term) { one_way |= !raised.contains(term); });
               return one_way;
             });
  }
  const auto gains = [&](const Move& move) { return weight_gain(move, weights) > 0; };
  if (std::all_of(moves.begin(), moves.end(), gains)) moves.clear();
  return moves;
}

// A side has at most 10^12 pieces and a weight is at most 10^6, so nothing overflows.
Count weight_gain(const Move& move, const std::map<Count, Count>& weights) {
  const auto weigh = [&](const Position& side) {
    Count sum = 0;
    for (const auto& [term, copies] : side.pieces()) {
      if (weights.contains(term)) sum += weights.at(term) * copies;
    }
    return sum;
  };
  return weigh(move.give) - weigh(move.take);
}

// A defining sum holds at most c + 1 ones, c being the largest coefficient. So does a minimal
// non-greedy multiset, as that many ones make the second term and are not greedy by themselves.
Count largest_take(const Rules& rules, Count bound) {
  if (!rules.is_recurrence()) return kMaxTotal;
  return bound + *std::max_element(rules.coefficients().begin(), rules.coefficients().end()) + 1;
}

}  // namespace zeck
