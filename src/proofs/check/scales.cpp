#include "proofs/check/scales.hpp"

#include <algorithm>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "games/multisets/recurrence_patterns.hpp"
#include "proofs/check/check.hpp"

namespace zeck {
namespace {

constexpr Count kMostTried = 200;

bool has_constant_counts(const Pattern& pattern) {
  const auto is_constant = [](const auto& piece) { return piece.second.slope == 0; };
  return std::all_of(pattern.take.begin(), pattern.take.end(), is_constant) &&
         std::all_of(pattern.give.begin(), pattern.give.end(), is_constant);
}

// Past every index that anything names, a pattern still has `order + 2` moves that are tried.
Count depth_for(const RuleBook& book, Count listed) {
  Count named = std::max<Count>(listed, std::ssize(book.sequence.first_terms));
  Count widest = 1;
  for (const Pattern& pattern : book.patterns) {
    named = std::max(named, pattern.top_fixed_index());
    const auto steps = pattern.span();
    if (!steps) continue;
    named = std::max(named, (pattern.is_endless() ? pattern.first : pattern.last) + steps->second);
    widest = std::max(widest, steps->second - steps->first);
  }
  const Count depth = named + widest + std::ssize(book.sequence.coefficients) + 2;
  if (depth > kMostTried) fail<Fault>("more than {} terms would have to be weighed", kMostTried);
  return depth;
}

Count most_listed(const Weighing& weighing) {
  const auto listed = [](const std::optional<TermWeights>& weights) {
    return weights ? std::ssize(weights->first) : 0;
  };
  return std::max({listed(weighing.longest), listed(weighing.shortest), listed(weighing.winner)});
}

}  // namespace

RuleBook weighable_book(const Game& game) {
  kWeights.require<Fault>(game);
  const Sequence& sequence = game.rules.table().book.sequence;
  const auto is_natural = [](Linear factor) { return factor.slope == 0 && factor.offset >= 0; };
  if (!sequence.is_endless() || sequence.constant != Linear() ||
      !std::all_of(sequence.coefficients.begin(), sequence.coefficients.end(), is_natural)) {
    fail<Fault>("weights need endless terms, each a sum of fixed multiples of those before it");
  }
  RuleBook book;
  try {
    book = as_patterns(game.rules);
  } catch (const Error& error) {
    fail<Fault>("{}", error.cause());
  }
  for (const Pattern& pattern : book.patterns) {
    if (pattern.is_endless() && !has_constant_counts(pattern))
      fail<Fault>("weights need counts that do not grow with i");
  }
  return book;
}

Sequence weight_sequence(const Sequence& terms, const TermWeights& weights) {
  const std::vector<BigInt>& first = weights.first;
  if (first.size() < terms.coefficients.size() || first.empty() || first.front() != 0) {
    fail<Fault>("its weights must start at 0, and list at least {}", terms.coefficients.size());
  }
  const Linear constant = limited({weights.slope, weights.offset});
  if (*std::min_element(first.begin(), first.end()) < 0 || constant.slope < 0 ||
      constant.at(std::ssize(first) + 1) < 0) {
    fail<Fault>("its weights, and what their rule adds, may not be negative");
  }
  return {"w", first, terms.coefficients, constant};
}

// The rule has no negative coefficient, so once `order` second differences in a row are 0 or more,
// all the later ones are.
bool Series::is_at_least(Count least) const {
  ZECK_ASSERT(order == 0 || values.size() >= order + 2);
  if (*std::min_element(values.begin(), values.end()) < least) return false;
  for (std::size_t at = values.size() - order; at < values.size(); ++at) {
    if (values[at] - values[at - 1] < values[at - 1] - values[at - 2]) return false;
  }
  return order == 0 || values.back() >= values[values.size() - 2];
}

bool Series::is_at_most(Count most) const {
  Series opposite = *this;
  for (BigInt& value : opposite.values) value = -value;
  return opposite.is_at_least(-most);
}

// The same argument, modulo a number.
bool Series::is_one_modulo(Count modulus) const {
  ZECK_ASSERT(order == 0 || values.size() >= order + 2);
  return std::all_of(values.begin(), values.end(),
                     [&](const BigInt& value) { return (value - 1) % modulus == 0; });
}

Scales::Scales(const RuleBook& book, Count listed)
    : sequence_(book.sequence), terms_(sequence_.terms(depth_for(book, listed))) {
  for (const Pattern& pattern : book.patterns) {
    Run& run = runs_.emplace_back(Run{pattern, {}});
    const Count last =
        pattern.is_endless() ? depth() - pattern.span().value().second : pattern.last;
    for (Count i = pattern.first; i <= last; ++i) run.moves.push_back(pattern.at(i));
  }
}

Scales::Scales(const RuleBook& book, const Weighing& weighing)
    : Scales(book, most_listed(weighing)) {}

std::string Scales::line_of(const Run& run) const {
  std::vector<Count> small;
  for (const BigInt& term : terms_) {
    if (term <= kMaxTotal) small.push_back(term.convert_to<Count>());
  }
  return single_spaced(run.pattern.str(sequence_.name, small));
}

std::vector<BigInt> Scales::values_of(const TermWeights& weights) const {
  return weight_sequence(sequence_, weights).terms(terms_.size());
}

Series Scales::gains(const Run& run, const std::vector<BigInt>& values) const {
  Series series{{}, run.pattern.is_endless() ? sequence_.coefficients.size() : 0};
  for (const IndexedMove& move : run.moves) series.values.push_back(move.gain(values));
  return series;
}

Series Scales::surplus(const BigInt& terms, const BigInt& times,
                       const std::vector<BigInt>& values) const {
  Series series{{}, sequence_.coefficients.size()};
  for (std::size_t at = 0; at < terms_.size(); ++at)
    series.values.push_back(terms * terms_[at] - times * values[at]);
  return series;
}

Series Scales::steps() const {
  Series series{{}, sequence_.coefficients.size()};
  for (std::size_t at = 1; at < terms_.size(); ++at)
    series.values.push_back(terms_[at] - terms_[at - 1]);
  return series;
}

}  // namespace zeck
