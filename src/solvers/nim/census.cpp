#include <algorithm>
#include <cmath>

#include "base/numerals/magnitude.hpp"
#include "base/support/errors.hpp"
#include "base/support/memory.hpp"
#include "base/support/monitor.hpp"
#include "base/system/parallel.hpp"
#include "games/takeaway/position.hpp"
#include "solvers/nim/fitting.hpp"
#include "solvers/nim/rules/one_heap.hpp"
#include "solvers/nim/theory/term_walk.hpp"
#include "zeck/nim.hpp"

namespace zeck::nim {
namespace {

constexpr std::uint64_t kProofBatch = 1 << 12;
constexpr double kFarBits = 4096;         // past every factor
constexpr double kRoomyTermBytes = 1000;  // for a term of a proof, when sharing out memory

struct LagProof {
  Recurrence recurrence;
  std::optional<std::uint64_t> least_gap;
  std::optional<Fraction> next_cutoff;
};

// The least of a series of ratios. Most are settled without a long multiplication.
class LeastRatio {
 public:
  void offer(const BigInt& top, const BigInt& bottom) {
    const double rough = top.convert_to<double>() / bottom.convert_to<double>();
    if (bottom_ != 0) {
      if (std::isnormal(rough) && std::isnormal(rough_) && rough > rough_ * (1 + 1e-12)) return;
      if (top * bottom_ >= top_ * bottom) return;
    }
    top_ = top;
    bottom_ = bottom;
    rough_ = rough;
  }

  Fraction value() const { return {top_, bottom_}; }

 private:
  BigInt top_;
  BigInt bottom_;
  double rough_ = 0;
};

// Walks until the lag is final. A greater factor first changes a step where it brings H(m - 1)
// within reach of H(k); after the proof those ratios are mediants of earlier ones, so no smaller.
LagProof prove_lag(const TakeRule& factor, std::uint64_t max_terms, const Context& context) {
  Monitor monitor(context, "Proving the lag");
  LagProof proof;
  LeastRatio cutoff;
  TermWalk walk(factor);
  while (!walk.lag_is_final() && walk.index() < max_terms) {
    proof.recurrence = {walk.lag(), walk.lag_from()};
    walk.up();
    if (const BigInt* outgrown = walk.just_outgrown()) {
      cutoff.offer(walk.term(), *outgrown);
      // The gap between two pieces is the lag there or more, and the lag never falls.
      if (!proof.least_gap) proof.least_gap = walk.lag();
    }
    if (walk.index() % kProofBatch != 0) continue;
    monitor.advance(kProofBatch);
    require_memory(context, walk.lag() * integer_bytes(msb(walk.term())), "the proof of the lag",
                   "", {remedy::lower("proof_terms")});
  }
  proof.recurrence.proved = walk.lag_is_final();
  proof.recurrence.terms_checked = walk.index();
  if (proof.recurrence.proved) proof.next_cutoff = cutoff.value();
  return proof;
}

bool by_theory(const TakeRule& rule, const CensusOptions& options) {
  if (options.method == Method::kTheory) require_theory(rule, {remedy::set("method", "rules")});
  return options.method != Method::kRules && rule.has_theory();
}

// Refuses what is too large, and otherwise gives the memory needed, less that of a proof.
double census_bytes(const TakeRule& rule, const CensusOptions& options, const Context& context) {
  if (options.to < 1) fail("a census must reach at least heap 1, not {}", abridged(options.to));
  const double bits = log2_of(options.to);
  double bytes = 0;
  if (!by_theory(rule, options)) {
    check_winning_takes(Game::of(rule), options.to, context);
    const auto heaps = options.to.convert_to<double>();
    bytes = heaps * (rule.is_cap() ? sizeof(std::uint32_t) : heaps / 8);
  }
  if (rule.is_cap()) bytes += estimated_terms(rule, bits) * printed_integer_bytes(bits / 2);
  require_memory(context, bytes, "the census", "", {remedy::lower("to")});
  return bytes;
}

// The lag is final if, at the extremes of the ratios, the rule for ever lets a term follow its
// step, and never the term before its step.
bool lag_stays(const TakeRule& rule, const std::vector<BigInt>& terms, std::size_t lag) {
  const auto [most_over_step, least_over_earlier] = step_ratios(terms, lag, lag);
  const BigInt& from = terms[terms.size() - 1 - lag];
  return rule.allows_for_ever(most_over_step, 0, from) == true &&
         rule.allows_for_ever(least_over_earlier, 0, from) == false;
}

// The same as `prove_lag` for a condition, which may have no recurrence.
std::optional<Recurrence> prove_condition(const Census& census, std::uint64_t max_terms,
                                          const Context& context) {
  constexpr unsigned kMostBits = 512;
  Monitor monitor(context, "Proving the lag");
  std::vector<BigInt> terms;
  for (TermWalk walk(census.rule);; walk.up()) {
    terms.push_back(walk.term());
    const Recurrence law{walk.lag(), walk.lag_from(), true, walk.index()};
    const bool is_due = walk.lag_has_held() && (walk.index() - law.from) % law.lag == 0;
    if (is_due && lag_stays(census.rule, terms, law.lag)) return law;
    const bool is_listed = walk.index() < census.losing_heaps.size();
    if (walk.index() >= max_terms || (!is_listed && msb(walk.term()) > kMostBits)) {
      if (!walk.lag_has_held()) return std::nullopt;
      return Recurrence{law.lag, law.from, false, walk.index()};
    }
    if (walk.index() % kProofBatch != 0) continue;
    monitor.advance(kProofBatch);
    require_memory(context, 2 * terms.size() * integer_bytes(msb(walk.term())),
                   "the proof of the lag", "", {remedy::lower("proof_terms")});
  }
}

void fill_by_theory(Census& census, std::uint64_t proof_terms, const Context& context) {
  const TakeRule& rule = census.rule;
  Monitor monitor(context, "Listing the losing heaps", estimated_terms(rule, log2_of(census.to)));
  for (TermWalk walk(rule); walk.term() <= census.to; walk.up()) {
    census.losing_heaps.push_back(walk.term());
    if (walk.index() % kProofBatch == 0) monitor.advance(kProofBatch);
  }
  census.ends = false;
  // A proof needs twice the final lag in terms. Where that is hopeless, only the list is read.
  const bool hopeless = 2 * (estimated_lag(rule, kFarBits) - 2) > proof_terms;
  const std::uint64_t terms =
      std::max<std::uint64_t>(census.losing_heaps.size(), hopeless ? 0 : proof_terms);
  if (!rule.factor()) {
    fit_recurrence(census);
    census.recurrence = prove_condition(census, terms, context);
    return;
  }
  LagProof proof = prove_lag(rule, terms, context);
  if (proof.recurrence.lag > 0) census.recurrence = proof.recurrence;
  census.least_gap = proof.least_gap;
  census.next_cutoff = std::move(proof.next_cutoff);
}

// Whether the rules prove that no opening past the census loses.
template <typename Table>
bool list_ends(const Census& census, const Table& table) {
  // A losing heap that cannot follow a take of itself acts as the empty heap does. So the least
  // winning takes repeat above it, and none is larger.
  const BigInt& last = census.losing_heaps.back();
  if (census.rule.never_falls()) return !census.rule.allows(last, last);
  // Otherwise there may be a small heap that is lost after every large take.
  constexpr std::uint32_t kMostLeft = 32;
  for (std::uint32_t left = 1; left <= kMostLeft && left <= census.to; ++left) {
    std::uint32_t take = table[left];
    while (take != kNever && census.rule.allows_for_ever(0, take, census.to + 1 - left) == false) {
      take = table.next_candidate(left, take);
    }
    if (take == kNever) return true;
  }
  return false;
}

void fill_by_rules(Census& census, const Context& context) {
  const auto to = census.to.convert_to<std::uint32_t>();
  with_winning_takes(Game::of(census.rule), to, context, [&](const auto& table) {
    for (std::uint32_t heap = 1; heap <= to; ++heap) {
      if (table[heap] >= heap) census.losing_heaps.emplace_back(heap);
    }
    if (list_ends(census, table)) census.ends = true;
  });
  if (!census.ends) fit_recurrence(census);
}

}  // namespace

// Bisection on x^(lag - 1) * (x - 1) = 1, in logarithms and in x - 1, which keeps the digits.
double Recurrence::growth() const {
  double low = 0;
  double high = 1;
  for (int round = 0; round < 100; ++round) {
    const double middle = (low + high) / 2;
    ((lag - 1.0) * std::log1p(middle) + std::log(middle) < 0 ? low : high) = middle;
  }
  return 1 + high;
}

Census census(const TakeRule& rule, const CensusOptions& options, const Context& context) {
  census_bytes(rule, options, context);
  Census result{.factor = rule.factor().value_or(Factor()), .to = options.to, .rule = rule};
  if (by_theory(rule, options)) {
    fill_by_theory(result, options.proof_terms, context);
  } else {
    result.method = Method::kRules;
    fill_by_rules(result, context);
  }
  return result;
}

Theorem prove(const TakeRule& rule, std::uint64_t proof_terms, const Context& context) {
  constexpr std::uint64_t kLeastListed = 12;
  require_theory(rule, {});
  Theorem theorem{rule};
  const auto law = census(rule, {.to = 1, .proof_terms = proof_terms}, context).recurrence;
  if (law && law->proved) theorem.recurrence = law;
  const std::uint64_t listed = std::max(kLeastListed, theorem.recurrence ? law->from - 1 : 0);
  Monitor monitor(context, "Listing the losing heaps", listed);
  for (TermWalk walk(rule); walk.index() <= listed; walk.up()) {
    theorem.losing_heaps.push_back(walk.term());
    if (walk.index() % kProofBatch != 0) continue;
    monitor.advance(kProofBatch);
    require_memory(context, listed * printed_integer_bytes(msb(walk.term())), "the theorem", "",
                   {remedy::lower("proof_terms")});
  }
  return theorem;
}

void census_each(const std::vector<Factor>& factors, const CensusOptions& options,
                 const std::function<void(const Census&)>& visit, const Context& context) {
  census_of_rules({factors.begin(), factors.end()}, options, visit, context);
}

void census_of_rules(const std::vector<TakeRule>& rules, const CensusOptions& options,
                     const std::function<void(const Census&)>& visit, const Context& context) {
  double bytes = 0;
  for (const TakeRule& rule : rules) {
    const double lag = rule.has_theory() ? estimated_lag(rule, kFarBits) : 0;
    const double held = std::min<double>(lag, options.proof_terms);
    bytes = std::max(bytes, census_bytes(rule, options, context) + held * kRoomyTermBytes);
  }
  const bool fit_together = thread_count(context) * bytes <= usable_memory(context);
  const std::size_t batch = fit_together ? thread_count(context) : 1;
  Monitor monitor(context, "Taking the census", rules.size());
  Context inner = context;
  if (rules.size() > 1) inner.on_progress = [&monitor](const Progress&) { monitor.advance(0); };
  for (std::size_t first = 0; first < rules.size(); first += batch) {
    std::vector<Census> results(std::min(batch, rules.size() - first));
    parallel_in_order(
        context, results.size(),
        [&](std::size_t index) { results[index] = census(rules[first + index], options, inner); },
        [&](std::size_t index) { visit(results[index]); });
    monitor.advance(results.size());
  }
}

std::vector<Cutoff> cutoffs(const Factor& from, const Factor& to, const Context& context) {
  std::vector<Cutoff> found;
  cutoffs_each(from, to, [&](const Cutoff& cutoff) { found.push_back(cutoff); }, context);
  return found;
}

void cutoffs_each(const Factor& from, const Factor& to,
                  const std::function<void(const Cutoff&)>& visit, const Context& context) {
  if (to < from) fail("the factors from {} to {} run backwards", from.str(), to.str());
  if (Factor(kMaxCutoff) < to) {
    fail<TooLarge>("cutoffs are listed up to factor {}; a census gives the next one after any",
                   kMaxCutoff);
  }
  // The work up to a factor grows about as its cube.
  const auto work_to = [](const Factor& factor) -> std::uint64_t {
    return std::pow(factor.approximate(), 3);
  };
  Monitor monitor(context, "Finding cutoffs", work_to(to) - work_to(from));
  const Context quiet = share_of(context, 1);
  // Every whole number is a cutoff: it is the least factor at which its successor loses.
  for (Factor factor(from.numerator() / from.denominator()); !(to < factor);) {
    const LagProof proof = prove_lag(factor, UINT64_MAX, quiet);
    const Factor next(numerator(*proof.next_cutoff), denominator(*proof.next_cutoff));
    if (!(factor < from)) visit({factor, proof.recurrence});
    monitor.advance(factor < from ? 0 : work_to(std::min(next, to)) - work_to(factor));
    factor = next;
  }
}

}  // namespace zeck::nim
