// The game played out in full, move by move. It shares nothing with either half of the solver.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "zeck/nim.hpp"

namespace zeck::testing {

struct SmallFactor {
  int top = 2;
  int bottom = 1;

  Factor exact() const { return Factor(top, bottom); }
};

inline const std::vector<SmallFactor> kSmallFactors = {{1, 1},  {3, 2},   {2, 1},  {5, 2}, {3, 1},
                                                       {11, 3}, {43, 11}, {23, 5}, {8, 1}, {40, 1}};

class BruteForce {
 public:
  using Heaps = std::vector<std::pair<int, int>>;  // size and cap

  BruteForce(SmallFactor factor, bool misere, bool shared_cap = false)
      : factor_(factor), misere_(misere), shared_cap_(shared_cap) {}

  // The Grundy value; in misère, 0 for a loss and 1 for a win.
  int value(Heaps heaps) {
    for (auto& [size, cap] : heaps) cap = std::min(size, cap);
    if (const auto known = values_.find(heaps); known != values_.end()) return known->second;
    std::set<int> options;
    for (const auto& [move, next] : moves(heaps)) options.insert(value(next));
    int least_missing = 0;
    while (options.contains(least_missing)) ++least_missing;
    return values_[heaps] = misere_ ? options.empty() || least_missing > 0 : least_missing;
  }

  std::vector<nim::Move> winning_moves(const Heaps& heaps) {
    std::vector<nim::Move> winning;
    for (const auto& [move, next] : moves(heaps)) {
      if (value(next) == 0) winning.push_back({move.first, move.second});
    }
    return winning;
  }

 private:
  using Take = std::pair<std::size_t, int>;  // which heap, and how many

  std::vector<std::pair<Take, Heaps>> moves(const Heaps& heaps) const {
    std::vector<std::pair<Take, Heaps>> all;
    for (std::size_t index = 0; index < heaps.size(); ++index) {
      for (int take = 1; take <= heaps[index].first && take <= heaps[index].second; ++take) {
        Heaps next = heaps;
        next[index].first -= take;
        for (std::size_t other = 0; other < next.size(); ++other) {
          if (shared_cap_ || other == index)
            next[other].second = take * factor_.top / factor_.bottom;
        }
        all.emplace_back(Take{index, take}, std::move(next));
      }
    }
    return all;
  }

  SmallFactor factor_;
  bool misere_;
  bool shared_cap_;
  std::map<Heaps, int> values_;
};

}  // namespace zeck::testing
