// A match as the page shows it. src/play/view.ts gives the types of these records.

#include "base/support/errors.hpp"
#include "base/support/monitor.hpp"
#include "base/support/text.hpp"
#include "engine/boards.hpp"
#include "engine/lesson.hpp"
#include "engine/page_match.hpp"
#include "faces/report/game_records.hpp"
#include "faces/report/nim_records.hpp"
#include "faces/report/play_prose.hpp"

namespace zeck::page {
namespace {

// At one request, as a game of nim may have more moves than could ever be made.
constexpr int kMaxMovesPlayedOut = 10'000;

std::string title(const PageMatch& current, const Request& request) {
  if (!current.game()) return nim_title(request.nim_game());
  return fmt::format("{}, n = {}", current.game()->description(),
                     with_commas(std::get<Position>(current.start()).total()));
}

std::string why_no_move(const play::Match& match) {
  if (const std::optional<nim::Position> heaps = match.heaps()) return why_no_take(*heaps);
  if (match.arena().shares_moves()) return "No move fits the pieces that are left.";
  return fmt::format("No move of {}'s fits the pieces that are left.",
                     match.seats().team_at(match.seat()));
}

// Why play has stopped, and why that makes this winner.
std::optional<std::string> ending(play::Match& match) {
  if (!match.is_over()) return std::nullopt;
  const std::string reason = why_no_move(match);
  if (match.moves_made() == 0) {
    return fmt::format("{} With no move to start with, the game goes to {}.", reason,
                       *match.winner());
  }
  return fmt::format("{} {} moved last, and so {}.", reason,
                     match.seats().team_at(match.history()[match.moves_made() - 1].seat),
                     match.arena().is_misere() ? "loses" : "wins");
}

std::string advice(play::Match& match) {
  const Winner favourite = match.favourite();
  std::string verdict = describe_favourite(favourite) + ".";
  if (match.is_over() || favourite != match.seats().team_at(match.seat())) return verdict;
  return fmt::format("{} One way: {} {}.", verdict, *favourite, describe(match, match.best_move()));
}

std::optional<BigTurn> only_move(const play::Match& match) {
  const std::vector<Choice> choices = match.choices();
  if (choices.size() != 1) return std::nullopt;
  BigTurn least{choices.front().move};
  while (match.skips(least)) ++least.times;
  return least.times == choices.front().most ? std::optional(least) : std::nullopt;
}

bool is_persons_turn(const play::Match& match) {
  return match.player(match.seat()) == play::Player::kPerson;
}

// Until a person has a choice.
void play_it_out(PageMatch& current, const Context& context) {
  play::Match& match = current.match();
  Monitor monitor(context, "Playing it out");
  for (int made = 0; made < kMaxMovesPlayedOut && !match.is_over(); ++made) {
    const std::optional<BigTurn> forced = only_move(match);
    if (!forced && is_persons_turn(match)) return;
    current.make(forced ? *forced : match.computer_move());
    monitor.advance(1);
  }
}

void act(PageMatch& current, const Request& request) {
  play::Match& match = current.match();
  const std::string action = request.text("action");
  if (action == "make") current.make(match.read(request.text("move")));
  if (action == "computer") current.make(match.computer_move());
  if (action == "play-out") play_it_out(current, request.context);
  if (action == "undo") match.undo();
  if (action == "redo") match.redo();
}

bool can_undo(play::Match& match) {
  const std::size_t made = match.moves_made();
  const bool can = match.undo();
  match.go_to(made);
  return can;
}

}  // namespace

Record answer_play(const Request& request) {
  PageMatch& current = PageMatch::of(request);
  play::Match& match = current.match();
  act(current, request);
  std::optional<std::string> hint;
  bool has_values = false;
  try {
    if (request.flag("hints")) {
      current.require_values();
      hint = advice(match);
      has_values = true;
    }
  } catch (const TooLarge& error) {
    hint = fmt::format("There are no hints: {}.", page_cause(error));
  }
  List seats;
  for (int seat = 0; seat < match.seats().size(); ++seat) {
    seats.emplace_back(Record{{"team", match.seats().team_at(seat)},
                              {"name", seat_name(match.seats(), seat)},
                              {"player", play::player_name(match.player(seat))}});
  }
  const auto step_record = [&](const play::Step& step) {
    return Record{{"seat", step.seat}, {"text", describe(match, step.move)}};
  };
  Record view{{"title", title(current, request)},
              {"seats", seats},
              {"seat", match.seat()},
              {"history", list_of(match.history(), step_record)},
              {"moves", current.written_moves()},
              {"at", match.moves_made()},
              {"can_undo", can_undo(match)},
              {"is_forced", only_move(match).has_value()},
              {"winner", match.winner()},
              {"hint", hint},
              {"ending", ending(match)},
              {"lesson", current.lesson()},
              {"note", current.game() ? total_note({current.game()->rules}) : ""},
              {"complaint", current.complaint()}};
  append(view, current.game() ? pieces_record(current, has_values)
                              : heaps_record(current, request, has_values));
  return view;
}

Record answer_review(const Request& request) {
  PageMatch& current = PageMatch::of(request);
  play::Review review;
  try {
    current.require_values();
    review = current.match().review();
  } catch (const TooLarge& error) {
    return {{"start", fmt::format("There is no review: {}.", page_cause(error))},
            {"mistakes", List()}};
  }
  List mistakes;
  for (std::size_t index = 0; index < review.mistakes.size(); ++index) {
    mistakes.emplace_back(Record{{"step", review.mistakes[index].step},
                                 {"text", describe(current.match(), review, index)}});
  }
  return {{"start", describe_start(review)}, {"mistakes", mistakes}};
}

}  // namespace zeck::page
