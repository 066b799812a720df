#include "faces/report/nim_records.hpp"

#include <cmath>

#include "base/support/errors.hpp"

namespace zeck {
namespace {

template <typename T>
Value exact_or_null(const std::optional<T>& number) {
  return number ? Value(exact(*number)) : Value();
}

// Unlike a braced list, this moves the value, which counts when there are millions of records.
template <typename T>
void add_field(Record& record, std::string_view key, T&& value, Role role = Role::kAnswer) {
  record.push_back({std::string(key), Value(std::forward<T>(value)), role});
}

void add_position(Record& record, const nim::Position& position) {
  List sizes = list_of(position.heaps, [](const nim::Heap& heap) { return exact(heap.size); });
  List caps = list_of(position.heaps, [](const nim::Heap& heap) { return exact(heap.cap); });
  const bool alone = sizes.size() == 1;
  add_field(record, "n", alone ? sizes.front() : Absent{}, Role::kDetail);
  add_field(record, "heaps", std::move(sizes));
  add_field(record, "caps", std::move(caps));
  if (position.has_last_take()) {
    List lasts =
        list_of(position.heaps, [](const nim::Heap& heap) { return exact_or_null(heap.last); });
    add_field(record, "last", alone || position.shared_cap ? lasts.front() : Value(lasts));
  }
  add_field(record, "shared_cap", alone ? Value(Absent{}) : Value(position.shared_cap),
            Role::kQuestion);
}

// One heap has takes, and several have moves.
void add_moves(Record& record, const nim::Solution& solution, bool alone) {
  List moves = list_of(solution.winning_moves, [alone](const nim::Move& move) -> Value {
    if (alone) return exact(move.take);
    return Record{{"heap", move.heap + 1}, {"take", exact(move.take)}};
  });
  add_field(record, "least_take", !alone ? Absent{} : (moves.empty() ? Value() : moves.front()));
  add_field(record, "least_cap", alone ? exact_or_null(solution.least_winning_cap) : Absent{},
            Role::kDetail);
  add_field(record, "winning_takes", Absent{});
  add_field(record, "winning_moves", Absent{});
  record[record.size() - (alone ? 2 : 1)].value = std::move(moves);
}

void add_grundy(Record& record, const nim::Solution& solution) {
  const auto& values = solution.heap_values;
  const auto& profile = solution.profile;
  const Value absent = Absent{};
  add_field(record, "grundy", solution.grundy);
  add_field(record, "heap_values", values.size() > 1 ? list_of(values) : absent);
  const auto step_fields = [](nim::GrundyStep step) {
    return Record{{"from_cap", step.cap}, {"grundy", step.value}};
  };
  const auto add_detail = [&](std::string_view key, Value value) {
    add_field(record, key, std::move(value), Role::kDetail);
  };
  add_detail("grundy_by_cap", profile ? list_of(profile->steps, step_fields) : absent);
  add_detail("caps_after_move", profile ? profile->caps_after_move : absent);
  add_detail("grundy_after_move", profile ? list_of(profile->values_after_move) : absent);
}

Record recurrence_fields(const std::optional<nim::Recurrence>& recurrence, Role proved) {
  return {{"lag", recurrence ? Value(recurrence->lag) : Value()},
          {"recurrence_from", recurrence ? Value(recurrence->from) : Value()},
          {"proved", recurrence && recurrence->proved, proved},
          {"growth", recurrence ? Value(recurrence->growth()) : Value()}};
}

bool reads_as_another(const std::string& text, const Factor& factor) {
  try {
    return Factor::parse(text) != factor;
  } catch (const BadInput&) {
    return false;
  }
}

// A table shows ten digits. Where those end in zeros and would pass for exact, the last is raised.
double decimal_of(const Factor& factor) {
  const double last_digit = std::pow(10, std::floor(std::log10(factor.approximate())) - 9);
  const auto shown = [](double figure) { return fmt::format("{:.10g}", figure); };
  double figure = factor.approximate();
  while (reads_as_another(shown(figure), factor)) figure += last_digit;
  return figure;
}

}  // namespace

List exact_list(const std::vector<BigInt>& numbers) {
  return list_of(numbers, [](const BigInt& number) { return exact(number); });
}

Field rule_field(const nim::TakeRule& rule, Role role) {
  if (rule.is_condition()) return {"allow", rule.str(), role};
  return {"factor", Exact{rule.str()}, role};
}

Record to_record(const nim::Game& game, const nim::Position& position,
                 const nim::Solution& solution) {
  Record record;
  record.reserve(solution.grundy ? 18 : 13);
  add_position(record, position);
  // Making a rule of the factor would slow a million rows.
  game.allow ? record.push_back(rule_field(*game.allow, Role::kQuestion))
             : add_field(record, "factor", Exact{game.factor.str()}, Role::kQuestion);
  add_field(record, "misere", game.misere, Role::kQuestion);
  add_field(record, "method", nim::method_name(solution.method), Role::kContext);
  add_field(record, "mover_wins", solution.mover_wins);
  add_moves(record, solution, position.heaps.size() == 1);
  add_field(record, "cut_short", solution.more_moves, Role::kContext);
  if (solution.grundy) add_grundy(record, solution);
  return record;
}

Record to_record(const nim::Game& game, const nim::Tally& tally) {
  Record record = {rule_field(game.rule(), Role::kIndex), {"misere", game.misere, Role::kQuestion}};
  if (const auto& range = tally.range) {
    append(record, {{"from", exact(range->from), Role::kContext},
                    {"to", exact(range->to), Role::kContext},
                    {"cap", exact_or_null(range->cap), Role::kQuestion},
                    {"last", exact_or_null(range->last), Role::kQuestion}});
  }
  append(record, {{"method", nim::method_name(tally.method)},
                  {"won", exact(tally.won)},
                  {"lost", exact(tally.lost)}});
  return record;
}

Record to_record(const nim::Census& census) {
  Record record = {rule_field(census.rule, Role::kIndex),
                   {"to", exact(census.to), Role::kQuestion},
                   {"method", nim::method_name(census.method),
                    census.rule.is_condition() ? Role::kAnswer : Role::kQuestion},
                   {"count", census.losing_heaps.size()}};
  append(record, recurrence_fields(census.recurrence, Role::kAnswer));
  if (census.seen) {
    for (Field& field : record) {
      if (field.key == "recurrence_from") field.value = census.seen->from;
    }
  }
  if (census.rule.is_condition()) {
    append(record, {{"recurrence", recurrence_text(census)}, {"ends", census.ends}});
  }
  add_field(record, "terms_checked", census.recurrence ? census.recurrence->terms_checked : 0,
            Role::kDetail);
  add_field(record, "least_gap", census.least_gap);
  add_field(record, "next_cutoff", exact_or_null(census.next_cutoff), Role::kDetail);
  add_field(record, "losing_heaps", exact_list(census.losing_heaps), Role::kDetail);
  return record;
}

Record to_record(const nim::Theorem& theorem) {
  const std::optional<nim::Recurrence>& law = theorem.recurrence;
  return {rule_field(theorem.rule, Role::kIndex),
          {"method", nim::method_name(nim::Method::kTheory), Role::kQuestion},
          {"proved", true, Role::kDetail},
          {"recurrence", law ? Value(recurrence_text(*law)) : Value()},
          {"lag", law ? Value(law->lag) : Value(), Role::kDetail},
          {"recurrence_from", law ? Value(law->from) : Value()},
          {"losing_heaps", exact_list(theorem.losing_heaps)}};
}

Record to_record(const nim::Cutoff& cutoff) {
  Record record = {{"factor", Exact{cutoff.factor.str()}}, {"decimal", decimal_of(cutoff.factor)}};
  append(record, recurrence_fields(cutoff.recurrence, Role::kDetail));  // every one is proved
  return record;
}

Record to_record(const nim::Verification& verification) {
  const auto& first = verification.first_disagreement;
  return {rule_field(verification.game.rule(), Role::kIndex),
          {"misere", verification.game.misere, Role::kQuestion},
          {"to", exact(BigInt(verification.to)), Role::kContext},
          {"agree", verification.disagreements == 0},
          {"pairs", verification.pairs},
          {"reachable_pairs", verification.reachable_pairs},
          {"takes_replayed", verification.takes_replayed},
          {"winning_heaps", verification.to - 1 - verification.losing_openings},
          {"losing_heaps", verification.losing_openings},
          {"disagreements", verification.disagreements},
          {"first_disagreement", first ? Value(first->str()) : Value(), Role::kDetail}};
}

Record to_record(const nim::Openings& openings) {
  Record wins;
  Record failures;
  for (const nim::OpeningRule& rule : openings.rules) {
    wins.push_back({rule.name, rule.wins});
    failures.push_back({rule.name, exact_or_null<BigInt>(rule.first_failure)});
  }
  const auto& take = openings.largest_take;
  const auto& share = openings.largest_share;
  return {rule_field(openings.rule, Role::kIndex),
          {"to", exact(BigInt(openings.to)), Role::kQuestion},
          {"winning_heaps", openings.winning_heaps},
          {"losing_heaps", openings.losing_heaps},
          {"several_takes", openings.heaps_with_several_takes},
          {"mean_take", exact_or_null(openings.mean_take)},
          {"largest_take", take ? exact(BigInt(take->take)) : Value()},
          {"largest_take_at", take ? exact(BigInt(take->heap)) : Value()},
          {"largest_share",
           share ? exact(Fraction(BigInt(share->take), BigInt(share->heap))) : Value()},
          {"largest_share_at", share ? exact(BigInt(share->heap)) : Value()},
          {"wins", wins},
          {"first_failure", failures, Role::kDetail}};
}

Record to_record(const BigInt& n, const Numeral& numeral) {
  Record record = {{"n", exact(n)}, {"count", numeral.count}};
  add_field(record, "terms", exact_list(numeral.pieces));
  add_field(record, "digits", numeral.digits, Role::kDetail);
  return record;
}

}  // namespace zeck
