// What the form of a condition proves about it. Every test errs towards "not known".
#pragma once

#include <optional>
#include <vector>

#include "games/conditions/formula.hpp"
#include "games/conditions/polynomial.hpp"
#include "zeck/factor.hpp"

namespace zeck::nim {

class Shape {
 public:
  // It holds where the polynomial has one of the signs, which are never kPositive without
  // kNegative.
  struct Comparison {
    Polynomial difference;
    unsigned signs = 0;
    bool has_divisor = false;  // that is no plain number
  };

  // The formula must outlive the shape.
  explicit Shape(const Formula& formula);

  // Whether a take that is allowed stays so as it shrinks, and as the take before it grows from 1.
  bool never_falls() const { return never_falls(nodes_.size() - 1); }
  // The c for which it is k <= c * t, if that is at least 1.
  std::optional<Factor> factor() const;
  // See `TakeRule::allows_for_ever`.
  std::optional<bool> along(const Fraction& slope, const BigInt& offset, const BigInt& from) const {
    return along(nodes_.size() - 1, slope, offset, from);
  }
  // Nothing unless that node is a comparison of such a form.
  const std::optional<Comparison>& comparison(std::size_t node) const { return comparisons_[node]; }

 private:
  bool never_falls(std::size_t node) const;
  bool always_holds(std::size_t node) const;
  std::optional<bool> along(std::size_t node, const Fraction& slope, const BigInt& offset,
                            const BigInt& from) const;

  const std::vector<Node>& nodes_;
  std::vector<std::optional<Comparison>> comparisons_;
};

}  // namespace zeck::nim
