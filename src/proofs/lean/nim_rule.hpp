// A rule of nim as Lean states it, and what Lean's `omega` can prove of it.
//
// `omega` knows only linear arithmetic, and takes each power for an unknown of its own. So it is
// given inequalities between the powers, and Zeck foresees whether those are enough.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/conditions/formula.hpp"
#include "games/conditions/polynomial.hpp"
#include "zeck/take_rule.hpp"

namespace zeck::lean {

class NimRule {
 public:
  // The rule has a theory. Throws BadInput unless each comparison is of a sum of powers of k with
  // one of powers of t.
  explicit NimRule(const nim::TakeRule& rule);

  // A proposition on t and k.
  std::string text() const { return text(test_); }
  // The theorem `rising`.
  std::string rising_theorem() const;

  // A proof that each k up to slope * t is allowed after each t from `least` on. With `false`, that
  // no k from slope * t on is. Nothing if `omega` might not find one.
  std::optional<std::string> proof_along(bool allowed, const Fraction& slope,
                                         const BigInt& least) const;

 private:
  struct Test {
    nim::Node::Kind kind = nim::Node::kSign;
    nim::Polynomial excess;  // of a comparison's left side over its right, in whole numbers
    bool is_strict = false;
    std::vector<Test> parts;  // of `and` and `or`
  };

  Test comparison(const nim::Polynomial& excess, bool is_strict);
  static std::string text(const Test& test);
  bool follows(const Test& test, bool allowed, const Fraction& slope, const BigInt& least) const;
  // That from `least` on, each power of t is so many times the one before.
  std::string growth_facts(const BigInt& least) const;
  [[noreturn]] void refuse() const;

  std::string name_;
  int degree_ = 1;
  std::vector<BigInt> bases_;  // of the powers such as 2^t
  Test test_;
};

}  // namespace zeck::lean
