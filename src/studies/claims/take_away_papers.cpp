// What is in print on take-away games in which a take limits the next.
#include "base/support/text.hpp"
#include "studies/claims/catalogue.hpp"
#include "studies/claims/findings.hpp"
#include "zeck/nim.hpp"

namespace zeck::claims {
namespace {

std::string with_rules(std::string command, const std::vector<std::string>& conditions) {
  for (const std::string& condition : conditions) command += " --allow \"" + condition + "\"";
  return command;
}

Finding fibonacci_numbers_lose(const Context& context) {
  constexpr int kLast = 100'000;
  Finding finding = checked_over("c = 2; heaps to 100,000, by the rules",
                                 {"zeck nim census --to 100000 --method rules"});
  std::vector<BigInt> numbers{1, 2};
  while (numbers.back() + numbers.end()[-2] <= kLast) {
    numbers.push_back(numbers.back() + numbers.end()[-2]);
  }
  const nim::Census census = nim::census(Factor(), {kLast, nim::Method::kRules}, context);
  if (census.losing_heaps != numbers) falsify(finding, "the rules give other losing heaps");
  add_evidence(finding, fmt::format("Losing heaps: {}.", census.losing_heaps.size()));
  return finding;
}

Finding rising_caps_have_numerals(const Context& context) {
  const std::vector<std::string> conditions{"k <= 2*t - 1", "k <= t^2 + 1", "k^2 <= 5*t^2"};
  Finding finding = checked_over(prose_list(conditions) + "; cap ≤ heap ≤ 100",
                                 {with_rules("zeck nim verify --to 100", conditions)});
  for (const std::string& condition : conditions) {
    const auto first = nim::verify(nim::Game::of(nim::TakeRule::parse(condition)), 100, context)
                           .first_disagreement;
    if (first) falsify(finding, fmt::format("heap {} under {}", first->str(), condition));
  }
  return finding;
}

std::vector<BigInt> terms_of_recurrence(const nim::TakeRule& rule, const BigInt& to) {
  std::vector<BigInt> terms{1};
  for (std::size_t m = 0;;) {
    while (m < terms.size() && !rule.allows(terms[m], terms.back())) ++m;
    if (m == terms.size() || terms.back() + terms[m] > to) return terms;
    terms.push_back(terms.back() + terms[m]);
  }
}

Finding slow_caps_end(const Context& context) {
  const std::vector<std::string> conditions{"k <= 3", "k <= t/2 + 20", "k^2 <= 100*t"};
  Finding finding = checked_over(prose_list(conditions) + "; heaps to 20,000, by the rules",
                                 {with_rules("zeck nim census", conditions)});
  for (const std::string& condition : conditions) {
    const nim::Census census = nim::census(nim::TakeRule::parse(condition), {}, context);
    if (census.losing_heaps != terms_of_recurrence(census.rule, census.to) || census.ends != true) {
      falsify(finding, "the rules give other losing heaps under " + condition);
    }
    add_evidence(finding, fmt::format("Under {} the last is {}.", condition,
                                      census.losing_heaps.back().str()));
  }
  return finding;
}

Finding opening_values_rise(const Context& context) {
  constexpr int kLast = 1000;
  Finding finding = checked_over("c = 2; heaps to 1,000", {"zeck nim solve 1..1000 --grundy"});
  nim::Solver solver({}, context);
  std::uint32_t greatest = 0;
  for (int heap = 1; heap <= kLast; ++heap) {
    const std::uint32_t value = *solver.solve(nim::Heap::opening(heap), {.grundy = true}).grundy;
    if (value != 0 && value < greatest) falsify(finding, fmt::format("heap {}", heap));
    greatest = std::max(greatest, value);
  }
  add_evidence(finding, fmt::format("They reach {}.", greatest));
  return finding;
}

Finding no_take_repeats(const Context& context) {
  constexpr int kLast = 53;
  Finding finding = checked_over(
      "heaps 0 to 53", {with_rules("zeck nim solve 0..53 --last 0 --grundy", {"k != t"})});
  nim::Solver solver(nim::Game::of(nim::TakeRule::parse("k != t")), context);
  std::vector<std::string> values;
  for (int heap = 0; heap <= kLast; ++heap) {
    values.push_back(
        std::to_string(*solver.solve(nim::Heap::after(heap, 0), {.grundy = true}).grundy));
  }
  compare(
      finding, "Values", join(values, " "),
      "0 1 1 2 3 3 2 4 5 5 6 7 7 6 4 8 9 9 8 10 11 11 12 13 13 14 15 15 16 17 17 14 18 19 16 17 "
      "18 20 10 19 20 21 21 22 23 23 24 25 25 24 26 27 27 28");
  return finding;
}

}  // namespace

Source take_away_papers() {
  return {
      "Take-away games with a memory: Whinihan; Schwenk; Epp and Ferguson; Larsson and others",
      {{"nim-whinihan", "In Fibonacci nim the opener loses exactly on the Fibonacci numbers.",
        Verdict::kProved, fibonacci_numbers_lose, "fibonacci_nim"},
       {"nim-schwenk",
        "If a take of t allows up to f(t), where f never falls and f(t) ≥ t, the greedy numeral "
        "in the losing heaps gives the winning takes.",
        Verdict::kProved, rising_caps_have_numerals, "schwenks_theorem"},
       {"nim-epp-ferguson",
        "If f never falls and f(1) ≥ 1, the losing heaps are H(j+1) = H(j) + H(m), where m is "
        "least with f(H(m)) ≥ H(j). They end if there is no such m.",
        Verdict::kChecked, slow_caps_end},
       {"nim-rising-values",
        "In Fibonacci nim the Grundy values of the openings never fall, once the Fibonacci "
        "numbers are left out.",
        Verdict::kChecked, opening_values_rise},
       {"nim-mem0",
        "If a take may not repeat the last, the heaps have the Grundy values of OEIS A131469.",
        Verdict::kChecked, no_take_repeats}}};
}

}  // namespace zeck::claims
