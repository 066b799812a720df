// Proving, and checking a certificate.
#include <stdexcept>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "engine/finding.hpp"
#include "engine/finding_limits.hpp"
#include "engine/proof_lesson.hpp"
#include "faces/report/game_records.hpp"
#include "faces/report/proof_records.hpp"
#include "faces/report/theorem_prose.hpp"
#include "games/multisets/rule_book.hpp"
#include "proofs/check/safe_set.hpp"

namespace zeck::page {
namespace {

constexpr Count kMaxProofSeconds = 600;
// A game of about this many pieces is short, but not trivial.
constexpr Count kOnesFirstPlayed = 20;

// An n at which one of the certificate's strategies wins, if the page can play by them.
std::optional<Count> n_to_play(const Certificate& certificate, const Context& context) {
  const Game& game = certificate.theorem.game;
  const Situation& start = certificate.theorem.start;
  if (!certificate.is_periodic() || !has_board(game) || !game.rules.shares_moves())
    return std::nullopt;
  const Count first = std::max(certificate.bound, start.pieces.total() + kOnesFirstPlayed);
  std::optional<Count> least;
  for (const SafeSet& set : certificate.safe_sets) {
    if (!winner_by(game.seats, set)) continue;
    const ClosedSet closed(game, set, context);
    for (Count n = first; n < least.value_or(first + certificate.theorem.period()); ++n) {
      if (certificate.theorem.covers(n) && closed.holds(start.at(n), start.seat)) least = n;
    }
  }
  return least;
}

// Stealing has shown who wins a game of few terms, where a strategy might also show how.
bool may_have_strategy(const Certificate& certificate) {
  const Game& game = certificate.theorem.game;
  return certificate.is_periodic() && certificate.safe_sets.empty() &&
         game.seats.team_letters().size() == 2 && game.rules.shares_moves() &&
         !game.rules.table().book.sequence.is_endless();
}

// What a valid certificate adds to its verdict.
Record proof_fields(const Certificate& certificate, const std::string& own_rules,
                    const Context& context) {
  Record record{{"n_to_play", n_to_play(certificate, context)}};
  try {
    const Explanation explanation = explanation_of(certificate, context);
    const std::string latex = proof_text(certificate, explanation, TextFormat::kLatex);
    append(record, {{"proof", proof_lesson(certificate, explanation, own_rules, context)},
                    {"files", List(1, file_record("Save as LaTeX", "zeck-proof.tex", latex))}});
  } catch (const TooLarge& error) {
    record.push_back(
        {"omission",
         fmt::format("The theorem stands, but its steps are not shown: {}.", page_cause(error))});
  }
  return record;
}

ProofAttempt attempt_of(const Request& request, Count seconds) {
  const Game game = request.game();
  const ProofLimits limits{
      .seconds = static_cast<double>(seconds),
      .method = request.flag("strategy") ? ProofMethod::kStrategy : ProofMethod::kAny,
      .lengths = request.flag("lengths")};
  const int seat = seat_to_move(request, game);
  const std::string start = request.text("position");
  const auto read = [&](auto parse) {
    return introduced("in the start, ", [&] { return parse(start, game.rules); });
  };
  if (is_family(start))
    return prove_family(game, read(parse_family), seat, limits, request.context);
  if (!start.empty() && !is_open_position(start)) {
    fail("the start must be an opening such as 1^* 2^2, or a family such as 1^a 3^c, not {}",
         quote(start));
  }
  return prove(game, {start.empty() ? Position() : read(parse_opening), seat}, limits,
               request.context);
}

}  // namespace

// The checker reads the very text that can be saved, and solves the small cases in its own way.
Record answer_prove(const Request& request) {
  const Count seconds = request.number("time", "the time limit", 1, kMaxProofSeconds);
  const ProofAttempt attempt = attempt_of(request, seconds);
  const std::string text = in_page_words(to_prose(attempt, [&](const Remedy& remedy) {
    return remedy.subject == "time" && seconds == kMaxProofSeconds ? "" : form_naming(remedy);
  }));
  if (attempt.best() == nullptr) return {{"title", "Not proved"}, {"text", text}};
  const std::string file = attempt.best()->str();
  const Certificate certificate = Certificate::parse(file, request.context);
  if (const CheckResult result = check(certificate, request.context); !result.valid)
    throw std::logic_error("the checker refuses the proof that was found: " + result.fault);
  Record record{{"title", attempt.certificate ? "Proved" : "Proved in part"},
                {"text", text},
                {"certificate", file},
                {"may_have_strategy", may_have_strategy(certificate)}};
  const std::string own_rules = request.text("rules").empty() ? "" : request.fields.at("rules");
  append(record, proof_fields(certificate, own_rules, request.context));
  return record;
}

Record answer_check(const Request& request) {
  const Certificate certificate = Certificate::parse(request.text("proof"), request.context);
  const CheckResult result = check(certificate, request.context);
  if (!result.valid) fail("the certificate proves nothing: {}", result.fault);
  const Rules& rules = certificate.theorem.game.rules;
  const char* warning =
      rules.is_named() ? "" : "\nThe rules are no named game, but the certificate's own.";
  Record record{{"title", "The certificate is valid"},
                {"text", valid_verdict(certificate) + warning},
                {"note", total_note({rules})}};
  if (!rules.is_named()) record.push_back({"as_read", join(rule_lines(rules), "\n")});
  append(record, proof_fields(certificate, rules.is_named() ? "" : rules.str(), request.context));
  return record;
}

}  // namespace zeck::page
