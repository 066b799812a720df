#include "proofs/lean/nim_rule.hpp"

#include <algorithm>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "games/conditions/shape.hpp"

namespace zeck::lean {
namespace {

using nim::Node;
using nim::Polynomial;

// The terms of one sign, without it.
std::string side_text(const Polynomial& polynomial, int sign) {
  std::vector<std::string> terms;
  for (const auto& [monomial, amount] : polynomial.terms) {
    if (amount.sign() != sign) continue;
    const int power = monomial.k_power + monomial.t_power;
    std::vector<std::string> factors;
    if (power > 0) factors.emplace_back(monomial.k_power > 0 ? "k" : "t");
    if (power > 1) factors.back() += fmt::format(" ^ {}", power);
    if (monomial.base != 1) factors.push_back(monomial.base.str() + " ^ t");
    if (factors.empty() || amount != sign) factors.insert(factors.begin(), (amount * sign).str());
    terms.insert(terms.begin(), join(factors, " * "));
  }
  return terms.empty() ? "0" : join(terms, " + ");
}

// Such as the first half of `1 <= k <= 2t`. In a rule that never falls, it always holds.
bool bounds_from_below(const Polynomial& excess) { return excess.coefficient({1, 0}) < 0; }

}  // namespace

NimRule::NimRule(const nim::TakeRule& rule) : name_(rule.name()) {
  if (const auto& factor = rule.factor()) {
    const Fraction slope(factor->numerator(), factor->denominator());
    test_ = comparison(Polynomial::of(1, {1, 0}) - Polynomial::of(slope, {0, 1}), false);
    return;
  }
  const nim::Formula formula = nim::Formula::read(rule.str());
  const nim::Shape shape(formula);
  std::vector<Test> tests(formula.nodes.size());
  for (std::size_t place = 0; place < tests.size(); ++place) {
    const Node& node = formula.nodes[place];
    if (const auto& sides = shape.comparison(place)) {
      tests[place] = comparison(sides->difference, (sides->signs & nim::kZero) == 0);
    } else if (node.is_test()) {
      tests[place] = {.kind = node.kind, .parts = {tests[node.left], tests[node.right]}};
    }
  }
  test_ = tests.back();
}

void NimRule::refuse() const {
  fail(
      "Lean is given only sums of powers of k against sums of powers of t, in which the greater "
      "powers outweigh the rest; the {} is not so plain",
      name_);
}

NimRule::Test NimRule::comparison(const Polynomial& excess, bool is_strict) {
  BigInt scale = 1;
  for (const auto& [monomial, amount] : excess.terms) {
    scale = lcm(scale, denominator(amount));
    const int kinds =
        int{monomial.k_power > 0} + int{monomial.t_power > 0} + int{monomial.base != 1};
    const bool is_linear = monomial.k_power + monomial.t_power == 1 && monomial.base == 1;
    const bool is_rising =
        bounds_from_below(excess) ? is_linear : (amount > 0) == (monomial.k_power > 0);
    if (kinds > 1 || (kinds == 1 && !is_rising) || denominator(monomial.base) != 1) refuse();
    degree_ = std::max({degree_, monomial.k_power, monomial.t_power});
    if (monomial.base != 1) bases_.push_back(numerator(monomial.base));
  }
  return {.excess = excess * Polynomial::of(Fraction(scale)), .is_strict = is_strict};
}

std::string NimRule::text(const Test& test) {
  if (test.parts.empty()) {
    return fmt::format("{} {} {}", side_text(test.excess, 1), test.is_strict ? "<" : "≤",
                       side_text(test.excess, -1));
  }
  const auto bracketed = [](const Test& part) {
    return part.parts.empty() ? text(part) : "(" + text(part) + ")";
  };
  return join(texts_of(test.parts, bracketed), test.kind == Node::kAnd ? " ∧ " : " ∨ ");
}

// The growth facts give a polynomial its sign just if every step of Horner's rule at `least` has
// it.
bool NimRule::follows(const Test& test, bool allowed, const Fraction& slope,
                      const BigInt& least) const {
  if (!test.parts.empty()) {
    const bool first = follows(test.parts[0], allowed, slope, least);
    const bool second = follows(test.parts[1], allowed, slope, least);
    return (test.kind == Node::kAnd) == allowed ? first && second : first || second;
  }
  if (bounds_from_below(test.excess)) return allowed;
  Polynomial margin;
  for (const auto& [monomial, amount] : test.excess.along(slope, 0).terms) {
    if (monomial.base != 1 && !allowed) return false;
    // Of 2^t it is known only that it is at least t + 1.
    const Polynomial known = monomial.base != 1 ? Polynomial::of(1, {0, 1}) + Polynomial::of(1)
                                                : Polynomial::of(1, monomial);
    margin = margin + known * Polynomial::of(allowed ? Fraction(-amount) : amount);
  }
  Fraction sum;
  for (int power = degree_; power >= 0; --power) {
    sum = sum * least + margin.coefficient({0, power});
    if (sum < 0) return false;
  }
  return sum > 0 || test.is_strict != allowed;
}

std::string NimRule::growth_facts(const BigInt& least) const {
  std::string facts;
  for (int power = 1; power < degree_; ++power) {
    facts += fmt::format("have := power_grows large {}; ", power);
  }
  for (const BigInt& base : bases_) {
    facts += fmt::format("have := @Nat.lt_pow_self t {} (by decide); ", base.str());
  }
  return fmt::format("have large : {} ≤ t := (by omega); {}", least.str(), facts);
}

std::string NimRule::rising_theorem() const {
  constexpr int kTried = 32;
  if (!follows(test_, true, 1, kTried)) refuse();
  std::string facts;
  for (int power = 2; power <= degree_; ++power) {
    facts += fmt::format(
        "have := Nat.pow_le_pow_left later {0}; have := Nat.pow_le_pow_left less {0}; ", power);
  }
  for (const BigInt& base : bases_) {
    facts += fmt::format("have := @Nat.pow_le_pow_right {} (by decide) _ _ later; ", base.str());
  }
  return fmt::format(R"(theorem rising : Rising allows where
  again t _ := if small : t < {0} then (by decide +kernel : ∀ t < {0}, 1 ≤ t → allows t t) t small ‹_› else by
    {1}simp only [allows, Nat.reduceAdd, Nat.pow_one] at *; omega
  mono t u k l _ later _ less := by {2}simp only [allows]; omega
)",
                     kTried, growth_facts(kTried), facts);
}

std::optional<std::string> NimRule::proof_along(bool allowed, const Fraction& slope,
                                                const BigInt& least) const {
  if (!follows(test_, allowed, slope, least)) return std::nullopt;
  std::string facts = growth_facts(least);
  for (int power = 2; power <= degree_; ++power) {
    facts += fmt::format("have := Nat.pow_le_pow_left ratio {}; ", power);
  }
  return fmt::format(
      "fun t k ⟨_, _, ratio⟩ => by\n    {}"
      "simp only [allows, Nat.reduceAdd, Nat.pow_one, Nat.mul_pow, Nat.reducePow] at *; omega",
      facts);
}

}  // namespace zeck::lean
