#include "faces/report/proof_records.hpp"

#include <fmt/format.h>

#include <map>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "faces/report/family_prose.hpp"
#include "faces/report/game_records.hpp"
#include "faces/report/seen_prose.hpp"
#include "faces/report/theorem_prose.hpp"
#include "faces/report/weights_prose.hpp"
#include "proofs/check/stolen_family.hpp"

namespace zeck {
namespace {

Record question_fields(const Game& game, const std::string& start, int seat, Role role) {
  Record record = game_fields(game);
  append(record, {{"position", start, role}, {"turn", seat + 1, role}});
  return record;
}

Record question_fields(const Certificate& certificate, Role role) {
  return question_fields(certificate.theorem.game, certificate.start_str(),
                         certificate.theorem.start.seat, role);
}

std::string family_subject(const Game& game, const Family& family, int seat) {
  return fmt::format("{} from {} with {} to move", game.description(), family.str(),
                     seat_name(game.seats, seat));
}

Field cases_field(const Certificate* certificate) {
  const bool has_cases = certificate != nullptr && certificate->family;
  return {"cases", has_cases ? Value(case_records(*certificate->family)) : Value(Absent()),
          Role::kDetail};
}

Value winner_value(const Certificate& certificate) {
  if (certificate.family) return "cases";
  if (!certificate.weighing) return certificate.theorem.winner.str();
  return certificate.weighing->winner ? Value("numeral") : Value(Absent());
}

Record theorem_fields(const Certificate& certificate) {
  const Theorem& theorem = certificate.theorem;
  return {{"winner", winner_value(certificate)},
          {"from", certificate.family ? Value(Absent()) : Value(theorem.from)},
          {"exceptions", by_key(theorem.exceptions, winner_name), Role::kDetail}};
}

List residue_list(const ByResidue& by_residue) {
  return list_of(by_residue, [](const std::optional<Winner>& winner) {
    return winner ? Value(winner_name(*winner)) : Value();
  });
}

// The same keys, for a result that lacks them.
Record absent(Record fields) {
  for (Field& field : fields) field.value = Absent();
  return fields;
}

// People are not shown them for one winner by stealing.
Record method_fields(const Certificate& certificate) {
  const Theorem& theorem = certificate.theorem;
  const Role role =
      certificate.safe_sets.empty() && !certificate.family ? Role::kDetail : Role::kAnswer;
  Record record{{"method", certificate.method(), role}};
  const Record residues{{"period", theorem.period(), role},
                        {"by_residue", residue_list(theorem.winner.by_residue), role}};
  append(record, certificate.is_periodic() ? residues : absent(residues));
  return record;
}

// Whether nothing is left open of the kind of theorem that it is.
bool is_whole(const Certificate& certificate) {
  if (certificate.family) return certificate.family->is_complete;
  const std::optional<Weighing>& weighing = certificate.weighing;
  return weighing ? weighing->shortest || weighing->winner : certificate.theorem.is_complete();
}

std::string statement_in(const Certificate& certificate) {
  if (certificate.family) return family_statement(*certificate.family);
  return certificate.weighing ? weights_statement(certificate) : statement_of(certificate.theorem);
}

Record conjecture_fields(const Conjecture& conjecture) {
  return {{"period", conjecture.by_residue.size()},
          {"by_residue", residue_list(conjecture.by_residue)},
          {"from", conjecture.from},
          {"seen_to", conjecture.seen_to}};
}

std::map<Count, Winner> computed_winners(const ProofAttempt& attempt) {
  std::map<Count, Winner> by_size;
  Count n = attempt.family ? 0 : attempt.start.least_n();
  for (const Winner winner : attempt.winners) by_size[n++] = winner;
  return by_size;
}

// The option that would let the search go on.
std::string limit_name(SearchEnd end) {
  if (end == SearchEnd::kBound) return "bound";
  if (end == SearchEnd::kMethod) return "method";
  return end == SearchEnd::kTime ? "time" : "memory";
}

std::string extent_of(const Certificate& certificate) {
  if (certificate.weighing) return "for every n by weights";
  std::size_t situations = 0;
  for (const Refutation& refutation : certificate.refutations) {
    situations += refutation.situations.size();
  }
  std::size_t states = 0;
  for (const SafeSet& set : certificate.safe_sets) states += set.states.size();
  std::vector<std::string> ways;
  if (!certificate.refutations.empty())
    ways.push_back("by strategy stealing over " + counted(situations, "situation"));
  if (const std::size_t sets = certificate.safe_sets.size(); sets > 0) {
    ways.push_back(fmt::format("by {} over {}",
                               sets == 1 ? "a strategy" : fmt::format("{} strategies", sets),
                               counted(states, "state")));
  }
  if (!certificate.has_small_cases()) return prose_list(ways);
  if (certificate.family) {
    const Family& family = certificate.family->family;
    const Count first = count_reaching(start_of(family, 0), certificate.bound);
    return fmt::format("for {} ≥ {} {}{}", letter_of(family), first, prose_list(ways),
                       first > 0 ? ", and below that by solving each" : "");
  }
  const bool has_small_cases = certificate.bound > certificate.theorem.start.least_n();
  return fmt::format("for {}n ≥ {} {}{}", certificate.theorem.is_complete() ? "" : "the other ",
                     certificate.bound, prose_list(ways),
                     has_small_cases ? ", and below that by solving each n" : "");
}

// What follows "no proof found".
std::string limit_met(const ProofAttempt& attempt, const Naming& naming) {
  if (!attempt.obstacle.empty()) return ": " + attempt.obstacle + ".";
  std::string tried = attempt.bound > 0 ? fmt::format(" with a bound up to {}", attempt.bound) : "";
  if (attempt.end == SearchEnd::kTime && attempt.limits.seconds)
    tried += fmt::format(" before the time limit of {:g} s", *attempt.limits.seconds);
  if (attempt.end == SearchEnd::kMemory) tried += " before the memory budget was full";
  if (attempt.end == SearchEnd::kMethod) return tried + "; no larger limit would help.";
  if (attempt.end == SearchEnd::kBound && attempt.bound == kMaxBound) {
    return tried + ", which is the limit.";
  }
  const std::string limit = naming(remedy::raise(limit_name(attempt.end)));
  return limit.empty() ? tried + "."
                       : fmt::format("{}; a larger {} searches further.", tried, limit);
}

// What the search left out, whatever its limits.
std::string left_untried(const ProofAttempt& attempt, const Naming& naming) {
  std::string text;
  if (attempt.longest_period > 0 && !attempt.partial) {
    text +=
        fmt::format("\nA strategy was sought only for periods up to {}.", attempt.longest_period);
  }
  const std::string option = naming(remedy::omit("method"));
  if (attempt.method == ProofMethod::kAny || attempt.limits.lengths || option.empty()) return text;
  const bool is_one_base =
      !attempt.family && attempt.game.rules.table().book.recurrence.size() == 1;
  if (attempt.method == ProofMethod::kWeights || is_one_base)
    return text + fmt::format("\nWithout {}, the other methods are tried too.", option);
  if (attempt.method == ProofMethod::kStrategy || !attempt.game.rules.ends_at_numeral()) {
    text += fmt::format("\nWithout {}, {} is tried too.", option,
                        attempt.method == ProofMethod::kStealing ? "a strategy" : "stealing");
  }
  return text;
}

}  // namespace

Record to_record(const ProofAttempt& attempt) {
  Record record = question_fields(
      attempt.game, attempt.family ? attempt.family->str() : start_str(attempt.game, attempt.start),
      attempt.start.seat, attempt.family ? Role::kContext : Role::kQuestion);
  const bool is_proved = attempt.certificate.has_value();
  const Certificate* best = attempt.best();
  const Value winners = by_key(computed_winners(attempt), winner_name);
  record.push_back({"proved", is_proved});
  append(record, best != nullptr ? theorem_fields(*best) : absent(theorem_fields({})));
  append(record,
         {{"bound", attempt.bound},
          {"stopped_by", is_proved ? Value(Absent()) : limit_name(attempt.end)},
          {"winners",
           is_proved || attempt.limits.lengths || (attempt.family && attempt.winners.empty())
               ? Absent()
               : winners,
           Role::kDetail}});
  append(record, best != nullptr ? method_fields(*best) : absent(method_fields({})));
  record.push_back({"conjecture",
                    attempt.conjecture ? Value(conjecture_fields(*attempt.conjecture)) : Absent(),
                    Role::kDetail});
  record.push_back(
      {"obstacle", attempt.obstacle.empty() ? Value(Absent()) : attempt.obstacle, Role::kDetail});
  record.push_back({"seen", seen_value(attempt), Role::kDetail});
  append(record, weights_fields(best, attempt.limits.lengths ? Role::kAnswer : Role::kDetail));
  record.push_back(cases_field(best));
  return record;
}

std::string to_prose(const ProofAttempt& attempt, const Naming& naming) {
  std::string text =
      (attempt.family ? family_subject(attempt.game, *attempt.family, attempt.start.seat)
                      : subject_of(attempt.game, attempt.start)) +
      ": ";
  if (const Certificate* best = attempt.best()) {
    text += fmt::format("{}\nProved {}.", statement_in(*best), extent_of(*best));
  }
  if (attempt.certificate) return text;
  const char* rest = attempt.limits.lengths ? "the shortest game" : "the rest";
  text += (attempt.partial ? fmt::format("\nFor {}, no proof found", rest) : "no proof found") +
          limit_met(attempt, naming) + left_untried(attempt, naming);
  if (attempt.family && attempt.winners.empty())
    return attempt.partial ? text : text + "\nNothing is claimed.";
  const std::map<Count, Winner> computed = computed_winners(attempt);
  const std::string letter = attempt.family ? letter_of(*attempt.family) : "n";
  if (!computed.empty()) {
    text += fmt::format("\nSolved up to {} = {}: {}.", letter, computed.rbegin()->first,
                        winners_by_team(computed));
    if (attempt.conjecture) text += "\n" + statement_of(*attempt.conjecture, letter);
  }
  const std::string seen = what_was_seen(attempt);
  if (attempt.partial) return text + seen;
  return text + seen +
         (computed.empty() && seen.empty() ? "\nNo n was solved, and nothing is claimed."
                                           : "\nNothing is claimed about larger " + letter + ".");
}

std::string full_statement(const Certificate& certificate) {
  const Theorem& theorem = certificate.theorem;
  return (certificate.family
              ? family_subject(theorem.game, certificate.family->family, theorem.start.seat)
              : subject_of(theorem.game, theorem.start)) +
         ": " + statement_in(certificate);
}

std::string valid_verdict(const Certificate& certificate) {
  return fmt::format("Valid. {}\nChecked {}.", full_statement(certificate), extent_of(certificate));
}

Record to_record(const Certificate& certificate, const CheckResult& result) {
  const Theorem& theorem = certificate.theorem;
  Record record = question_fields(certificate, Role::kContext);
  record.push_back({"valid", result.valid});
  append(record, theorem_fields(certificate));
  const Rules& rules = theorem.game.rules;
  const bool is_listed = !rules.is_named() && rules.is_list();
  append(record, {{"bound", certificate.bound},
                  {"moves", is_listed ? Value(move_list(certificate.moves)) : Value(Absent())},
                  {"fault", result.valid ? Value(Absent()) : Value(result.fault)}});
  append(record, method_fields(certificate));
  append(record, {{"proved", result.valid && is_whole(certificate),
                   is_whole(certificate) ? Role::kDetail : Role::kAnswer},
                  {"rules", rules.is_named() ? Value(Absent()) : Value(list_of(rule_lines(rules))),
                   rules.is_named() || is_listed ? Role::kDetail : Role::kAnswer}});
  append(record, weights_fields(result.valid ? &certificate : nullptr,
                                certificate.weighing ? Role::kAnswer : Role::kDetail));
  record.push_back(cases_field(result.valid ? &certificate : nullptr));
  return record;
}

Record to_record(const Certificate& certificate, const CheckResult& result, const Consequence& at) {
  const Role lengths = certificate.weighing ? Role::kAnswer : Role::kDetail;
  const auto length = [&](const std::optional<BigInt>& moves) {
    return result.valid && moves ? Value(exact(*moves)) : Value();
  };
  Record record = question_fields(certificate, Role::kQuestion);
  append(record, {{"valid", result.valid, result.valid ? Role::kDetail : Role::kAnswer},
                  {"at", at.start, Role::kIndex},
                  {"winner", result.valid && at.winner ? Value(winner_name(*at.winner)) : Value()},
                  {"move", result.valid && at.move ? Value(at.move->str()) : Value(),
                   certificate.family ? Role::kAnswer : Role::kDetail},
                  {"shortest", length(at.shortest), lengths},
                  {"longest_at_most", length(at.longest_at_most), lengths},
                  {"fault", result.valid ? Value(Absent()) : Value(result.fault),
                   result.valid ? Role::kDetail : Role::kAnswer}});
  return record;
}

std::string to_prose(const Consequence& at) {
  std::vector<std::string> facts;
  if (at.winner)
    facts.push_back(who_wins(*at.winner) + (at.move ? " by " + Typesetter().move(*at.move) : ""));
  if (at.shortest)
    facts.push_back(fmt::format("the shortest game has length {}", at.shortest->str()));
  if (at.longest_at_most) facts.push_back("no game is longer than " + at.longest_at_most->str());
  return fmt::format("At {} {}.", at.start,
                     facts.empty() ? "the theorem says nothing" : prose_list(facts));
}

// The statement of a certificate that is not valid is not repeated, lest it be quoted.
std::string to_prose(const Certificate& certificate, const CheckResult& result) {
  if (!result.valid) return fmt::format("Not valid: {}.", result.fault);
  const Theorem& theorem = certificate.theorem;
  std::string text = valid_verdict(certificate);
  if (theorem.game.rules.is_named()) return text;
  // As they were read and checked: the file's own text could mislead with its comments.
  const std::vector<std::string> lines = rule_lines(theorem.game.rules);
  return text + "\nThe rules are no named game, but the certificate's own:" +
         (lines.empty() ? " no moves" : "\n  " + join(lines, "\n  "));
}

}  // namespace zeck
