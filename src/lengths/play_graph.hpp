// The states that a lineup can reach, found breadth first. A state is a position and a seat.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "game/position_set.hpp"
#include "lengths/players.hpp"

namespace zeck {

class PlayGraph {
 public:
  using Id = PositionSet::Id;
  static constexpr Id kStart = 0;

  // The players and the context must outlive the graph.
  PlayGraph(const Players& players, const Context& context);

  // Tells `visit` of each state and its children, nearest first, until it returns false.
  // Throws TooLarge at the memory budget.
  void search(const std::function<bool(Id state, int seat, std::span<const Id> children)>& visit);

  std::size_t size() const { return states_.size(); }
  // The memory held, with what growing once more would briefly add.
  std::uint64_t peak_bytes() const;
  // The search must have met the state.
  Id find(Counts counts, int seat) const;
  // The state from which the search first came to this one.
  Id parent(Id state) const { return parents_[state]; }
  // The turns that lead from each state of the path to the next.
  std::vector<Turn> turns_along(const std::vector<Id>& path) const;

 private:
  // A state is stored as its counts followed by its seat.
  template <typename Visit>
  int for_each_child(Id state, Visit&& visit) const;

  const Players& players_;
  const Context& context_;
  PositionSet states_;
  std::vector<Id> parents_;
};

}  // namespace zeck
