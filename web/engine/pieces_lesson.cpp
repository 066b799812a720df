// How a Zeckendorf game starts, goes and ends.
#include <algorithm>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "engine/lesson.hpp"
#include "engine/move_kinds.hpp"
#include "engine/request.hpp"
#include "faces/report/theorem_prose.hpp"
#include "games/multisets/named_games.hpp"
#include "games/multisets/rule_book.hpp"

namespace zeck::page {
namespace {

constexpr std::size_t kTermsNamed = 7;

bool is_fibonacci(const Rules& rules) {
  return rules.ends_at_numeral() && rules.table().book.recurrence == std::vector<Count>{1, 1};
}

bool has_hole(const Rules& rules) {
  const std::vector<Pattern>& patterns = rules.table().book.patterns;
  return std::any_of(patterns.begin(), patterns.end(), std::mem_fn(&Pattern::meets_hole));
}

// A short list of one's own may start as they do by chance.
bool has_fibonacci_terms(const Rules& rules) {
  const std::vector<Count>& terms = rules.table().terms;
  return (has_hole(rules) || rules.table().book.sequence.is_endless()) &&
         terms == Rules().terms_up_to(terms.back());
}

// "F(1), F(2), … = 1, 2, 3, 5, …"
std::string terms_in_words(const Rules& rules) {
  if (rules.is_bergman()) {
    return "There is a piece b(k) for every integer k. It is worth φᵏ, where φ is the golden "
           "ratio, 1.618…";
  }
  std::vector<Count> terms = rules.terms_up_to(rules.horizon());
  const RuleBook book = book_of(rules);
  const bool goes_on = terms.size() > kTermsNamed || book.sequence.is_endless();
  terms.resize(std::min(terms.size(), kTermsNamed));
  const bool has_indices = book.recurrence.empty() && !book.sequence.name.empty();
  const std::string listed = fmt::format(
      "{}{}{}{}", has_indices ? fmt::format("{0}(1), {0}(2), … = ", book.sequence.name) : "",
      fmt::join(terms, ", "), goes_on ? ", …" : ".",
      has_hole(rules) ? " A larger piece vanishes as it is made." : "");
  if (!has_fibonacci_terms(rules)) return "Each piece is one of the terms " + listed;
  return "The pieces are Fibonacci numbers, in which each term is the sum of the two before: " +
         listed;
}

std::string start_in_words(const Game& game, const Position& start) {
  const Count n = start.total();
  if (game.rules.starts_empty())
    return fmt::format("Start with an empty board, and n = {} to place.", with_commas(n));
  std::string pieces =
      start == Position::ones(n) ? counted(n, "one") : replace_all(start.str(), " ", "+");
  if (game.rules.is_bergman()) pieces = counted(n, "piece") + " b(0)";
  if (game.reversed) {
    return fmt::format("Start from {}, where the ordinary game ends, and make its moves backwards.",
                       pieces);
  }
  if (!game.ordered)
    return fmt::format("Start with {}. In turn, swap some pieces for others.", pieces);
  return fmt::format(
      "Start with {} in a row. In turn, swap neighbours that stand in rising order for other "
      "pieces, which are put there in rising order. A move is named with the place of its first "
      "piece.",
      pieces);
}

Topic setting_out(const Game& game, const Position& start) {
  std::string text = start_in_words(game, start);
  if (!game.rules.keeps_total()) text += " Some moves change the total.";
  if (!game.rules.shares_moves()) text += " Some moves are only for the teams that they name.";
  if (game.accelerated) text += " In one turn you may make the same move several times at once.";
  return {"", text + " " + terms_in_words(game.rules)};
}

Topic finishing(const Game& game, Count total) {
  std::string text = game.rules.shares_moves() ? "Play stops when no move is left"
                                               : "Play stops when the seat to move has no move";
  if (game.rules.is_bergman()) text += ", which always leaves n written in base φ";
  // In a row, another recurrence's pieces may be kept apart.
  if (game.ordered ? is_fibonacci(game.rules) : game.rules.ends_at_numeral()) {
    const Position numeral = greedy_position(game.rules.terms_up_to(total), total);
    const std::string pieces = (numeral.piece_count() == 1 ? "the one piece " : "the pieces ") +
                               replace_all(numeral.str(), " ", "+");
    text += ", which always leaves " + (game.reversed ? counted(total, "one") : pieces);
  }
  const std::size_t teams = game.seats.team_letters().size();
  const char* fate = game.misere ? "loses" : "wins";
  text += std::ssize(game.seats.str()) == static_cast<Count>(teams)
              ? fmt::format(". Whoever moved last {}.", fate)
              : fmt::format(
                    ". The team of whoever moved last {}; seats with one letter are a team.", fate);
  if (game.seats != Seats())
    text += fmt::format(" Turns go round in the order {}.", game.seats.str());
  if (teams > 2) text += " A game is open while no team can force a win.";
  return {"The end", text};
}

// Stealing may have shown the winner, and with three teams a strategy may only block one of them.
bool has_winning_strategy(const Certificate& certificate, const Position& start, char winner) {
  const Theorem& theorem = certificate.theorem;
  const bool has_two_teams = theorem.game.seats.team_letters().size() == 2;
  if (start.total() < certificate.bound) return has_two_teams;
  return std::any_of(
      certificate.safe_sets.begin(), certificate.safe_sets.end(), [&](const SafeSet& set) {
        const bool is_winners =
            set.team_wins ? set.team == winner : has_two_teams && set.team != winner;
        const auto counts = set.counts_of(start);
        return is_winners &&
               std::any_of(set.states.begin(), set.states.end(), [&](const SafeState& state) {
                 return state.seat == theorem.start.seat && state.counts == counts;
               });
      });
}

Topic what_is_proved(const Certificate& certificate, const Position& start) {
  const Theorem& theorem = certificate.theorem;
  const Count n = start.total();
  const Winner winner = theorem.covers(n) ? theorem.winner_at(n) : std::nullopt;
  const std::string here =
      winner && has_winning_strategy(certificate, start, *winner)
          ? fmt::format("{} wins by following the strategy from the first move, whatever you do.",
                        *winner)
          : "the certificate holds no winning strategy, so nothing is promised of the computer's "
            "play.";
  return {"What is proved",
          fmt::format("{} At n = {}, {}", statement_of(theorem), with_commas(n), here)};
}

Topic zeckendorf_theorem() {
  return {"Why Zeckendorf",
          "His theorem says that every n is a sum of Fibonacci numbers, no two alike or next to "
          "each other, in just one way. That sum is where play ends."};
}

// A and B, and any other team that the rules name.
std::string seats_for(const Rules& rules) {
  return (Teams::only("AB") | Teams::only(rules.table().named_teams.named())).named();
}

std::string lesson_title(const Game& game) {
  const Rules& rules = game.rules;
  if (rules.is_bergman()) return "The Bergman game";
  if (!rules.is_named()) return "The rules of " + rules.name();
  if (rules.name() != Rules().name()) return "The game " + rules.name();
  return game.ordered ? "The ordered Zeckendorf game" : "The Zeckendorf game";
}

}  // namespace

Record pieces_lesson(const Game& game, const Position& start, const Certificate* certificate) {
  std::vector<Topic> topics{setting_out(game, start)};
  for (Topic& kind : move_kinds(game, start.total())) topics.push_back(std::move(kind));
  topics.push_back(finishing(game, start.total()));
  if (game.rules.is_named() && game.description() == Game().description()) {
    topics.push_back(zeckendorf_theorem());
    topics.push_back(
        {"Who wins",
         "B can force a win for every n ≥ 3. The proof, under Proofs, does not show how."});
  }
  if (certificate != nullptr) topics.insert(topics.begin(), what_is_proved(*certificate, start));
  return lesson_record(lesson_title(game), game.misere, topics);
}

// What the user's rules were taken to mean.
Record answer_rules(const Request& request) {
  const Game game{Rules::from_text(request.fields.at("rules"), kOwnGame)};
  std::vector<Topic> topics = move_kinds(game, 1);
  if (topics.empty()) topics.push_back({"", "There are no moves."});
  topics.insert(topics.begin(), Topic{"", terms_in_words(game.rules)});
  return {{"lesson", lesson_record(lesson_title(game), false, topics)},
          {"seats", seats_for(game.rules)},
          {"notes", list_of(game.rules.notes())}};
}

}  // namespace zeck::page
