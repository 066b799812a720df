#include "solvers/nim/theory/term_walk.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/conditions/gallop.hpp"

namespace zeck::nim {
namespace {

// Every heap up to c is a term; past that, each is about 1 + 1/c times the last.
double terms_of_factor(double c, double bits) {
  const double above = bits * std::numbers::ln2 - std::log(c);
  return above <= 0 ? std::exp2(bits) : (c + 0.5) * (above + 1);
}

// Near any one size, a condition acts as a factor does. Visits some sizes, by their bits, with that
// factor and the bits that they stand for.
template <typename Visit>
void for_each_scale(const TakeRule& rule, double bits, const Visit& visit) {
  constexpr double kMostFactorBits = 900;
  for (double size = 0; size < bits;) {
    const double width = std::min(1 + std::floor(size / 8), std::ceil(bits - size));
    size += width;
    const double step = std::max(estimated_step_bits(rule, size) - 0.5, 0.5);
    visit(std::exp2(std::min(size - step, kMostFactorBits)), width);
  }
}

}  // namespace

double estimated_step_bits(const TakeRule& rule, double bits) {
  if (rule.factor()) return bits - std::log2(rule.factor()->approximate());
  const auto power = static_cast<unsigned>(std::ceil(bits));
  const BigInt size = (BigInt(7) << power) / 8;  // no power of two, as ties are slow to settle
  const auto is_too_small = [&](unsigned count) {
    return !rule.allows(BigInt(1) << (count - 1), size);
  };
  return last_holding(0U, power, is_too_small);
}

double estimated_terms(const TakeRule& rule, double bits) {
  if (rule.factor()) return terms_of_factor(rule.factor()->approximate(), bits);
  double terms = 1;
  for_each_scale(rule, bits,
                 [&](double c, double width) { terms += (c + 0.5) * width * std::numbers::ln2; });
  return terms;
}

double estimated_lag(const TakeRule& rule, double bits) {
  double c = rule.factor() ? rule.factor()->approximate() : 1;
  if (!rule.factor())
    for_each_scale(rule, bits, [&](double near, double) { c = std::max(c, near); });
  return std::min(estimated_terms(rule, bits), c * std::log(c) + 2);
}

void TermWalk::up() {
  const bool is_final = lag_is_final();
  add(spare_, window_.back(), window_.front());
  window_.emplace_back().swap(spare_);
  ++index_;
  outgrew_ = is_final || outgrows_first();
  if (outgrew_) {
    spare_.swap(window_.front());
    window_.pop_front();
  } else {
    lag_from_ = index_ + 1;
  }
  while (outgrew_ && !rule_.factor() && outgrows_first()) {
    skipped_.emplace_back(index_, std::move(window_.front()));
    window_.pop_front();
    lag_from_ = index_ + 1;
  }
}

bool TermWalk::outgrows_first() {
  const std::optional<Factor>& factor = rule_.factor();
  if (!factor) return !rule_.allows(window_.front(), term());
  multiply(left_, window_.front(), factor->numerator());
  if (factor->denominator() == 1) return left_ < term();
  multiply(right_, term(), factor->denominator());
  return left_ < right_;
}

void TermWalk::down() {
  for (; !skipped_.empty() && skipped_.back().first == index_; skipped_.pop_back()) {
    window_.push_front(std::move(skipped_.back().second));
  }
  --index_;
  outgrew_ = false;
  if (window_.size() == 1) {
    window_.back() >>= 1;
    return;
  }
  // The last step is the first term of the window, or else the one before it.
  spare_.swap(window_.back());
  window_.pop_back();
  spare_ -= window_.back();
  if (spare_ != window_.front()) window_.emplace_front().swap(spare_);
}

StepRatios step_ratios(const std::vector<BigInt>& terms, std::size_t lag, std::size_t count) {
  StepRatios ratios{1, Fraction(terms.back())};
  for (std::size_t n = terms.size() - count; n < terms.size(); ++n) {
    ratios.most_over_step = std::max(ratios.most_over_step, Fraction(terms[n], terms[n + 1 - lag]));
    ratios.least_over_earlier =
        std::min(ratios.least_over_earlier, Fraction(terms[n], terms[n - lag]));
  }
  return ratios;
}

}  // namespace zeck::nim
