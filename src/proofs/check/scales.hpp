// Weighs all of a game's infinitely many moves, by trying a few. docs/soundness.md, "Weights".
#pragma once

#include "games/multisets/rule_book.hpp"
#include "games/multisets/traits.hpp"
#include "zeck/weights.hpp"

namespace zeck {

// Seats and misère change no length.
inline constexpr Algorithm kWeights{"a proof by weights", kMultisets | kSameMoves | kForwards |
                                                              kOneMoveATurn | kUnconditional |
                                                              kKeepsTotal | kLinearCounts};

// The game as patterns. Throws Fault unless its terms and moves are of a kind that can be weighed.
RuleBook weighable_book(const Game& game);

// The weights as a sequence of their own. Throws Fault if they are too few, or one is negative.
Sequence weight_sequence(const Sequence& terms, const TermWeights& weights);

// Some numbers. If `order` is not 0 they go on for ever, by the rule of the terms, which has that
// order, plus something linear. So their second differences follow that rule exactly.
struct Series {
  std::vector<BigInt> values;
  std::size_t order = 0;

  // Each is true only if that is shown for every value, the endless ones too.
  bool is_at_least(Count least) const;
  bool is_at_most(Count most) const;
  bool is_always(Count value) const { return is_at_least(value) && is_at_most(value); }
  bool is_one_modulo(Count modulus) const;
};

class Scales {
 public:
  // A pattern's moves from its first i, as far as they are tried.
  struct Run {
    Pattern pattern;
    std::vector<IndexedMove> moves;
  };

  // For weights that list at most so many first values. Throws Fault if too many need trying.
  Scales(const RuleBook& book, Count listed);
  Scales(const RuleBook& book, const Weighing& weighing);

  const Sequence& sequence() const { return sequence_; }
  // Every move on the first `depth()` terms is tried, and no other.
  Count depth() const { return std::ssize(terms_); }
  const std::vector<Run>& runs() const { return runs_; }
  const std::vector<BigInt>& terms() const { return terms_; }
  // `2+2 -> 1+3`, or a pattern with its range.
  std::string line_of(const Run& run) const;
  std::vector<BigInt> values_of(const TermWeights& weights) const;

  // What each move of a run adds to the sum of these values.
  Series gains(const Run& run, const std::vector<BigInt>& values) const;
  // `terms` times each term, less `times` its value.
  Series surplus(const BigInt& terms, const BigInt& times, const std::vector<BigInt>& values) const;
  // From each term to the next.
  Series steps() const;

 private:
  Sequence sequence_;
  std::vector<BigInt> terms_;
  std::vector<Run> runs_;
};

}  // namespace zeck
