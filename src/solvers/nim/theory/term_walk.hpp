// The losing heaps, one at a time, up or down (A. J. Schwenk, "Take-away games", 1970):
// H(1) = 1 and H(k+1) = H(k) + H(m), where m is least for which H(k) may follow a take of H(m).
//
// Only H(m) to H(k) are held. Their number is the lag of the next step. With a factor c it never
// falls, and once lag + 1 steps in a row have the same lag it is final, as H(k) - c * H(k - lag)
// then obeys the recurrence itself and so stays positive.
#pragma once

#include <cstdint>
#include <deque>
#include <utility>
#include <vector>

#include "zeck/take_rule.hpp"

namespace zeck::nim {

// Estimates, for a number of so many bits: the terms up to it, how many a walk holds on the way,
// and the bits of the least take that it may follow.
double estimated_terms(const TakeRule& rule, double bits);
double estimated_lag(const TakeRule& rule, double bits);
double estimated_step_bits(const TakeRule& rule, double bits);

// While terms obey a recurrence, a ratio of two is a mediant of earlier such ratios. So all later
// ones stay within the extremes of the last `lag` or more.
struct StepRatios {
  Fraction most_over_step;      // of a term to the one that is added to it
  Fraction least_over_earlier;  // and to the one before that
};
// Over the last `count` terms.
StepRatios step_ratios(const std::vector<BigInt>& terms, std::size_t lag, std::size_t count);

class TermWalk {
 public:
  // The rule must have a theory, and outlive the walk.
  explicit TermWalk(const TakeRule& rule) : rule_(rule), window_{BigInt(1)} {}

  const BigInt& term() const { return window_.back(); }
  // Counting from 1.
  std::uint64_t index() const { return index_; }
  // With a factor c: the greatest term that this one exceeds c times, H(m - 1), if the last step up
  // changed it.
  const BigInt* just_outgrown() const { return outgrew_ ? &spare_ : nullptr; }

  // These four hold until the first step down.
  std::uint64_t lag() const { return window_.size(); }
  // The index of the first term that has this lag.
  std::uint64_t lag_from() const { return lag_from_; }
  bool lag_has_held() const { return index_ >= lag_from_ + lag(); }
  bool lag_is_final() const { return rule_.factor() && lag_has_held(); }

  void up();
  // Not from the first term. A walk that has gone down cannot go up again.
  void down();

 private:
  bool outgrows_first();

  const TakeRule& rule_;
  std::deque<BigInt> window_;
  // The terms that never were a step, which `down` could not work out, by the index that dropped
  // them.
  std::vector<std::pair<std::uint64_t, BigInt>> skipped_;
  std::uint64_t index_ = 1;
  std::uint64_t lag_from_ = 2;
  bool outgrew_ = false;
  BigInt spare_;  // the term last dropped, whose storage the next one takes
  BigInt left_;
  BigInt right_;
};

}  // namespace zeck::nim
