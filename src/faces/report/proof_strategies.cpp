#include "faces/report/proof_strategies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/support/text.hpp"
#include "faces/report/family_prose.hpp"
#include "faces/report/game_records.hpp"

namespace zeck {
namespace {

constexpr const char* kAnyCounts = "any counts";
constexpr std::size_t kWidestTable = 85;

bool has_residue(const CountSet& set, Count count) {
  return std::binary_search(set.residues.begin(), set.residues.end(), count % set.period);
}

// The same counts, from the first that has one of the residues.
CountSet shortest(CountSet set) {
  while (!set.residues.empty() && set.from > 0 && !has_residue(set, set.from)) ++set.from;
  return set;
}

std::string finite_condition(const std::string& name, const std::vector<Count>& counts) {
  if (counts.size() == 1) return fmt::format("{} = {}", name, counts[0]);
  if (!counts.empty() && counts.back() + 1 == std::ssize(counts))
    return fmt::format("{} ≤ {}", name, counts.back());
  return fmt::format("{} ∈ {{{}}}", name, number_list(counts));
}

// The ways to be in the set, of which one must hold. There are none if every count is in it.
std::vector<std::string> alternatives(const CountSet& set, const Typesetter& type) {
  const std::string name = set.term == kToPlace ? "u" : fmt::format("x{}", set.term);
  std::vector<std::string> ways;
  if (!set.listed.empty() || set.residues.empty())
    ways.push_back(type.math(finite_condition(name, set.listed)));
  if (std::ssize(set.residues) == set.period) {
    if (set.from > 0) ways.push_back(type.math(fmt::format("{} ≥ {}", name, set.from)));
  } else if (!set.residues.empty()) {
    ways.push_back(type.congruence(set.from > 0 ? fmt::format("{} ≤ {}", set.from, name) : name,
                                   set.residues, set.period));
  }
  return ways;
}

// The seat is named only if its side has another.
std::string form_text(const Seats& seats, Goal goal, const Form& form, const Typesetter& type) {
  std::vector<std::string> parts = conditions_of(form, type);
  const auto teams_seats = std::count(seats.str().begin(), seats.str().end(), goal.team);
  if ((seats.team_at(form.seat) == goal.team ? teams_seats : seats.size() - teams_seats) > 1) {
    parts.insert(parts.begin(), seat_name(seats, form.seat) + " is to move");
  }
  return parts.empty() ? kAnyCounts : join(parts, " and ");
}

std::string rule_text(const Seats& seats, Goal goal, const StrategyRule& rule,
                      const Typesetter& type) {
  const std::string when = form_text(seats, goal, rule.when, type);
  return type.move(rule.move) + (when == kAnyCounts ? "" : " if " + when);
}

// Forms have names only for a table to cite.
std::string form_name(const StrategyArgument& strategy, std::size_t form) {
  return strategy.invariant.size() == 1 ? "invariant" : fmt::format("I{}", form + 1);
}

std::vector<Record> case_rows(const Seats& seats, const StrategyArgument& strategy,
                              const Typesetter& type) {
  const bool has_conditions =
      std::any_of(strategy.cases.begin(), strategy.cases.end(),
                  [](const StrategyCase& one) { return !one.when.counts.empty(); });
  std::vector<Record> rows;
  for (const auto& [from, when, move, replies, to] : strategy.cases) {
    Record& row = rows.emplace_back(Record{{"from", from ? form_name(strategy, *from) : "start"}});
    if (has_conditions) row.push_back({"if", join(conditions_of(when, type), " and ")});
    const char* no_move = from ? "none is legal" : "";
    const auto moves = texts_of(replies, [&](const Move& reply) { return type.move(reply); });
    append(row, {{"move", move ? type.move(*move) : no_move},
                 {"reply", join(moves, ", then ")},
                 {"to", to ? form_name(strategy, *to) : "end: " + outcome_of(seats, strategy)}});
  }
  return rows;
}

bool has_table(const Seats& seats, const StrategyArgument& strategy) {
  const auto lines = split(aligned_text(case_rows(seats, strategy, Typesetter())), "\n");
  return !strategy.cases.empty() && std::all_of(lines.begin(), lines.end(), [](const auto& line) {
    return display_width(line) <= kWidestTable;
  });
}

Record form_fields(const Form& form) {
  const auto fields = [](const CountSet& set) {
    return Record{{"term", set.term == kToPlace ? Value("to place") : Value(set.term)},
                  {"listed", list_of(set.listed)},
                  {"from", set.from},
                  {"period", set.period},
                  {"residues", list_of(set.residues)}};
  };
  return {{"turn", form.seat + 1}, {"counts", list_of(form.counts, fields)}};
}

}  // namespace

std::string claim_of(const Seats& seats, const StrategyArgument& strategy, const Typesetter& type) {
  const bool is_for_all = std::ssize(strategy.residues) == strategy.period;
  return fmt::format(
      "{} for every {}{}", outcome_of(seats, strategy),
      type.math(fmt::format("n ≥ {}", strategy.bound)),
      is_for_all ? "" : " with " + type.congruence("n", strategy.residues, strategy.period));
}

std::vector<std::string> conditions_of(const Form& form, const Typesetter& type) {
  std::vector<std::string> conditions;
  for (const CountSet& set : form.counts) {
    const std::vector<std::string> ways = alternatives(shortest(set), type);
    if (!ways.empty())
      conditions.push_back(ways.size() == 1 ? ways[0] : fmt::format("({})", join(ways, " or ")));
  }
  return conditions;
}

std::vector<std::string> form_labels(const Seats& seats, const StrategyArgument& strategy) {
  std::vector<std::string> labels(strategy.invariant.size());
  if (labels.size() < 2 || !has_table(seats, strategy)) return labels;
  for (std::size_t form = 0; form < labels.size(); ++form)
    labels[form] = form_name(strategy, form) + ": ";
  return labels;
}

Record to_record(const Seats& seats, const StrategyArgument& strategy) {
  const auto rule_record = [&](const StrategyRule& rule) {
    Record record = form_fields(rule.when);
    append(record,
           {{"move", rule.move.str()}, {"text", rule_text(seats, strategy, rule, Typesetter())}});
    return record;
  };
  const auto form_record = [&](const Form& form) {
    Record record = form_fields(form);
    record.push_back({"text", form_text(seats, strategy, form, Typesetter())});
    return record;
  };
  return {{"team", strategy.team},
          {"team_wins", strategy.team_wins},
          {"bound", strategy.bound},
          {"period", strategy.period},
          {"residues", list_of(strategy.residues)},
          {"terms", list_of(strategy.terms)},
          {"rules", list_of(strategy.rules, rule_record)},
          {"invariant", list_of(strategy.invariant, form_record)},
          {"differences", strategy.lens ? lens_value(*strategy.lens) : Value(Absent())}};
}

std::string to_prose(const Seats& seats, const StrategyArgument& strategy, const Typesetter& type) {
  const Winner other = winner_by(seats, {strategy.team, !strategy.team_wins});
  const std::string opponent = other ? winner_name(other) : "the other side";
  const auto rules = texts_of(strategy.rules, [&](const StrategyRule& rule) {
    return rule_text(seats, strategy, rule, type);
  });
  std::vector<std::string> forms = form_labels(seats, strategy);
  for (std::size_t form = 0; form < forms.size(); ++form)
    forms[form] += form_text(seats, strategy, strategy.invariant[form], type);
  const auto terms = texts_of(strategy.terms, [](Count term) { return std::to_string(term); });
  const bool blocks = !winner_by(seats, strategy);
  std::string text = "Claim: " + claim_of(seats, strategy, type);
  if (rules.empty()) {
    text += fmt::format(", as {} never has to move.{}", blocks ? "the other side" : "it",
                        type.after_list());
  } else {
    text += fmt::format(", {}:{}{}", blocks ? "if the others follow the rules" : "by the rules",
                        type.numbered(rules), type.after_list());
  }
  if (forms.empty()) return text + fmt::format("The game ends before {} is to move.", opponent);
  return text + fmt::format("Invariant: with {} to move, every piece is {}, and {}", opponent,
                            prose_list(terms, "or"),
                            forms.size() == 1 ? forms[0] + "."
                                              : "one of these holds:" + type.bulleted(forms));
}

std::string cases_text(const Seats& seats, const StrategyArgument& strategy,
                       const Typesetter& type) {
  if (has_table(seats, strategy))
    return "The cases are:" + type.table(case_rows(seats, strategy, type));
  return "The cases are too many for a page, and were checked by computer.";
}

}  // namespace zeck
