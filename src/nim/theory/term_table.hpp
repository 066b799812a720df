// The losing heaps, stored for quick numerals.
//
// Each term d serves as the step between terms until they pass c * d, so the terms form one
// arithmetic run for each d. A table of runs up to n is only as long as the terms up to n / c.
#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "nim/theory/term_walk.hpp"
#include "numerals/magnitude.hpp"
#include "support/monitor.hpp"
#include "zeck/factor.hpp"

namespace zeck::nim {

// The largest heap for a TermTable<std::uint64_t>, which must also hold twice that.
inline constexpr std::uint64_t kMaxWordHeap = INT64_MAX;

template <typename Integer>
class TermTable {
 public:
  explicit TermTable(Factor factor) : factor_(std::move(factor)) {}

  static double estimated_runs(const Factor& factor, double bits) {
    return estimated_terms(factor, bits - std::log2(factor.approximate())) + 2;
  }

  static double estimated_bytes(const Factor& factor, double bits) {
    const double run = kIsWord ? sizeof(Run) : 2 * integer_bytes(bits / 2);
    return 2 * run * estimated_runs(factor, bits);  // a vector holds two copies as it grows
  }

  bool covers(const Integer& n) const { return n < runs_.back().start; }

  void extend(const Integer& n, const Context& context) {
    constexpr std::size_t kBatch = 1 << 14;
    Monitor monitor(context, "Listing the losing heaps", estimated_runs(factor_, log2_of(n)));
    while (!covers(n)) {
      add_run();
      if (runs_.size() % kBatch == 0) monitor.advance(kBatch);
    }
  }

  // The greedy numeral, descending, of a number that the table covers.
  void write_numeral(Integer n, std::vector<Integer>& pieces) const {
    pieces.clear();
    const auto starts_above = [](const Integer& rest, const Run& run) { return rest < run.start; };
    auto above = std::upper_bound(runs_.begin(), runs_.end(), n, starts_above);
    while (n > 0) {
      // The next piece is most often a few runs down.
      for (int tries = 0; tries < 8 && n < above[-1].start; ++tries) --above;
      if (n < above[-1].start) above = std::upper_bound(runs_.begin(), above, n, starts_above);
      const Run& run = above[-1];
      Integer rest = n - run.start;
      if (rest >= run.step) rest %= run.step;
      pieces.push_back(n - rest);
      n = std::move(rest);
    }
  }

 private:
  static constexpr bool kIsWord = std::is_same_v<Integer, std::uint64_t>;

  struct Run {
    Integer start;
    Integer step;
  };

  void add_run() {
    const Run& last = runs_.back();
    Integer reach;
    if constexpr (kIsWord) {
      reach = factor_.cap_within(last.step, kMaxWordHeap);
    } else {
      reach = factor_.cap_after(last.step);
    }
    while (step_run_ + 1 < runs_.size() && runs_[step_run_ + 1].start <= last.step) ++step_run_;
    runs_.push_back(
        {reach - (reach - last.start) % last.step + last.step, last.step + runs_[step_run_].step});
  }

  Factor factor_;
  std::vector<Run> runs_{Run{1, 1}};
  std::size_t step_run_ = 0;  // the run in which the last step lies, as a term
};

}  // namespace zeck::nim
