#include "faces/report/proof_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/support/text.hpp"
#include "faces/report/family_prose.hpp"
#include "faces/report/game_prose.hpp"
#include "faces/report/proof_lemmas.hpp"
#include "faces/report/proof_steps.hpp"
#include "faces/report/proof_strategies.hpp"
#include "faces/report/theorem_prose.hpp"
#include "faces/report/weights_prose.hpp"

namespace zeck {
namespace {

std::string theorem_text(const Certificate& certificate, const Typesetter& type) {
  const Theorem& theorem = certificate.theorem;
  const std::optional<FamilyTheorem>& family = certificate.family;
  const std::string game =
      family ? game_statement(theorem.game, family->family, theorem.start.seat, type)
             : game_statement(theorem.game, theorem.start, type);
  if (certificate.weighing) return game + "\n" + weights_statement(certificate, type);
  const bool has_rivals = theorem.game.seats.team_letters().size() > 2;
  const bool lists_exceptions = theorem.period() == 1 && !theorem.exceptions.empty();
  return fmt::format("{}\n{}\n{}{}", game,
                     has_rivals
                         ? "A team wins if it can force a win against all the others together."
                         : "Suppose that both sides play as well as they can.",
                     family ? family_statement(*family, type) : statement_of(theorem, type),
                     lists_exceptions ? " There is no other exception." : "");
}

bool has_rules(const Explanation& explanation) {
  return std::any_of(explanation.strategies.begin(), explanation.strategies.end(),
                     [](const StrategyArgument& strategy) { return !strategy.lens; });
}

// What the claims take for granted.
std::string notation_of(const Game& game, const Explanation& explanation, const Typesetter& type) {
  const std::vector<Argument>& arguments = explanation.arguments;
  std::vector<std::string> sentences;
  const Family* family =
      arguments.empty() || !arguments[0].family ? nullptr : &*arguments[0].family;
  if (!arguments.empty()) {
    sentences.emplace_back("In a position, an exponent counts the copies of a piece.");
    if (family == nullptr && !type.is_latex() &&
        !std::all_of(arguments.begin(), arguments.end(), loses_total))
      sentences.push_back(type.text("1^* stands for the ones that make up the rest of n."));
    sentences.push_back(
        fmt::format("At every {} of a claim, there are enough {} for the moves to be as stated.",
                    type.math(family == nullptr ? "n" : letter_of(*family)),
                    family == nullptr ? "ones" : "pieces"));
  }
  if (family == nullptr && std::any_of(arguments.begin(), arguments.end(), loses_total)) {
    sentences.push_back(fmt::format(
        "Some moves lose total, so the pieces may add up to less than {}.", type.math("n")));
  }
  if (!explanation.strategies.empty()) {
    sentences.push_back(fmt::format(
        "{} counts the 1s, {} the 2s, and so on.{}", type.math("x1"), type.math("x2"),
        has_rules(explanation) ? " Play by the first rule that applies and is legal." : ""));
  }
  if (game.rules.starts_empty()) {
    sentences.push_back(fmt::format("{} is what is left to place, and the move {} places a 1.",
                                    type.math("u"), type.math("->1")));
  }
  if (game.seats.team_letters().size() > 2) {
    sentences.emplace_back("A team fails if the others together can keep it from moving last.");
  }
  return join(sentences, "\n");
}

std::string strategy_text(const Seats& seats, const StrategyArgument& strategy,
                          const Typesetter& type) {
  if (!strategy.lens)
    return to_prose(seats, strategy, type) + type.after_list() + cases_text(seats, strategy, type);
  return fmt::format(
      "Claim: {}.\n{}\n{}", claim_of(seats, strategy, type), lens_argument(*strategy.lens, type),
      type.paragraph({fmt::format("The certificate lists a set of {} that holds these starts, "
                                  "and a computer checked that it is safe.",
                                  counted(strategy.states, "state")),
                      "Play ends, so it comes to an end that is as claimed."}));
}

void add_small_cases(ProofOutline& outline, const Certificate& certificate,
                     const Explanation& explanation, const Typesetter& type) {
  const std::optional<FamilyTheorem>& family = certificate.family;
  Count bound = 0;
  for (const Argument& argument : explanation.arguments) bound = std::max(bound, argument.bound);
  for (const StrategyArgument& strategy : explanation.strategies)
    bound = std::max(bound, strategy.bound);
  if (bound <= (family ? 0 : certificate.theorem.start.least_n())) return;
  outline.solved_below = bound;
  outline.small_cases = fmt::format(
      "Each {} was solved by computer, by a search of its whole game.",
      type.math(fmt::format("{} < {}", family ? letter_of(family->family) : "n", bound)));
}

std::string proof_body(const Certificate& certificate, const Explanation& explanation,
                       const Typesetter& type) {
  const ProofOutline outline = outline_of(certificate, explanation, type);
  std::vector<std::string> paragraphs;
  for (const auto& part : {outline.opening, outline.claims, outline.closing})
    paragraphs.insert(paragraphs.end(), part.begin(), part.end());
  if (certificate.has_small_cases()) {
    paragraphs.push_back(
        outline.small_cases + (outline.small_cases.empty() ? "" : "\n") +
        "This proves the theorem" +
        (certificate.family ? "." : ": " + statement_of(certificate.theorem, type)));
  }
  return join(paragraphs, "\n\n");
}

}  // namespace

ProofOutline outline_of(const Certificate& certificate, const Explanation& explanation,
                        const Typesetter& type) {
  if (certificate.weighing) return {{weights_proof(certificate, type)}};
  const Game& game = certificate.theorem.game;
  const auto& [arguments, strategies, ending] = explanation;
  ProofOutline outline;
  if (ending) outline.opening.push_back(ending_lemma(game, *ending, type));
  if (!certificate.has_small_cases()) {
    outline.opening.push_back(family_proof(certificate, type));
    return outline;
  }
  if (!arguments.empty()) outline.opening.push_back(stealing_lemma(game, type));
  outline.opening.push_back(notation_of(game, explanation, type));
  for (const Argument& argument : arguments)
    outline.claims.push_back(to_prose(game, argument, type));
  for (const StrategyArgument& strategy : strategies)
    outline.claims.push_back(strategy_text(game.seats, strategy, type));
  if (has_rules(explanation)) {
    outline.closing.push_back(type.paragraph(
        {"The cases cover the start and each move of an opponent, wherever it is legal.",
         "In each, the rules lead to the invariant or to an end that is as claimed.",
         "Play ends, so it comes to such an end."}));
  }
  add_small_cases(outline, certificate, explanation, type);
  return outline;
}

void add_explanation(Record& record, const Game& game, const Explanation* explanation) {
  Value arguments = Absent();
  Value strategies = Absent();
  if (explanation != nullptr) {
    arguments =
        list_of(explanation->arguments, [&](const Argument& one) { return to_record(game, one); });
    strategies = list_of(explanation->strategies,
                         [&](const StrategyArgument& one) { return to_record(game.seats, one); });
  }
  record.push_back({"explanation", arguments, Role::kDetail});
  record.push_back({"strategies", strategies, Role::kDetail});
}

std::string to_prose(const Certificate& certificate, const Explanation& explanation,
                     TableStyle style) {
  const Typesetter type(style);
  std::string body = proof_body(certificate, explanation, type);
  if (type.is_plain()) return body;
  const std::string theorem = theorem_text(certificate, type);
  if (!type.is_latex()) return fmt::format("**Theorem.** {}\n\n**Proof.** {}", theorem, body);
  return fmt::format(
      "% The preamble needs \\usepackage{{amsmath,amsthm}} and "
      "\\newtheorem{{theorem}}{{Theorem}}.\n"
      "\\begin{{theorem}}\n{}\n\\end{{theorem}}\n\\begin{{proof}}\n{}\n\\end{{proof}}",
      theorem, body);
}

std::string proof_text(const Certificate& certificate, const Explanation& explanation,
                       TextFormat format) {
  if (format != TextFormat::kText) {
    return to_prose(certificate, explanation,
                    format == TextFormat::kLatex ? TableStyle::kLatex : TableStyle::kMarkdown) +
           "\n";
  }
  return theorem_text(certificate, Typesetter()) + "\n\n" +
         to_prose(certificate, explanation, TableStyle::kAligned) + "\n";
}

}  // namespace zeck
