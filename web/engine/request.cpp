#include "engine/request.hpp"

#include "base/numerals/syntax.hpp"
#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "games/multisets/named_games.hpp"
#include "solvers/solve/solver.hpp"
#include "zeck/solve.hpp"

namespace zeck::page {
namespace {

// The plain search's tables fill the page's memory as they double, at 2^24 positions.
constexpr double kMaxPageSearch = 1.6e7;

Estimate forecast(const Game& game, Count n, const Context& context) {
  return solvers_for(Problem::of(game, start_position(game, n, context), 0, {}, context))
      .estimate();
}

}  // namespace

std::string Request::text(const std::string& key) const {
  const auto found = fields.find(key);
  return found == fields.end() ? "" : std::string(trim(found->second));
}

bool Request::flag(const std::string& key) const {
  const std::string value = text(key);
  if (!value.empty() && value != "0" && value != "1")
    fail("this link is damaged: its part {} must be 0 or 1, not {}", quote(key), quote(value));
  return value == "1";
}

Count Request::number(const std::string& key, std::string_view name, Count least,
                      Count most) const {
  try {
    return parse_count(text(key), name, least, most);
  } catch (const Error&) {
    fail("{} must be a whole number from {} to {}, not {}", name, least, with_commas(most),
         quote(text(key)));
  }
}

// The text is not trimmed, as blank lines count in the place of a fault.
Rules Request::rules() const {
  if (text("rules").empty()) return Rules::named(text("game"));
  return Rules::from_text(fields.at("rules"), kOwnGame);
}

Game Request::game() const {
  Game chosen{rules(),
              flag("reversed"),
              flag("accelerated"),
              flag("misere"),
              fields.contains("seats") ? Seats(text("seats")) : Seats(),
              flag("ordered")};
  chosen.validate();
  return chosen;
}

nim::Game Request::nim_game() const {
  if (!text("allow").empty())
    return nim::Game::of(nim::TakeRule::parse(text("allow")), flag("misere"));
  return {Factor::parse_as_written(text("factor")), flag("misere")};
}

double foreseen_positions(const Game& game, Count n, const Context& context) {
  const double positions = forecast(game, n, context).positions;
  if (!game.rules.starts_empty()) return positions;
  // That counts only the placings, and the black hole's game follows them.
  const Game placed{named_game("black-hole", {game.rules.table().book.empty_board})};
  return positions + forecast(placed, n, context).positions;
}

bool has_page_room(const Game& game, Count n, const Context& context) {
  if (n > (game.rules.is_bergman() ? kMaxBergmanSolved : kMaxPageSize)) return false;
  if (game.rules.starts_empty()) return foreseen_positions(game, n, context) <= kMaxPageSearch;
  const Estimate size = forecast(game, n, context);
  return size.positions <= kMaxPagePositions && size.fits;
}

void require_size(const Game& game, std::string_view name, Count size,
                  const std::function<bool(Count)>& fits) {
  if (fits(size)) return;
  Count largest = 1;
  for (Count too_large = size; too_large - largest > 1;) {
    const Count middle = (largest + too_large) / 2;
    (fits(middle) ? largest : too_large) = middle;
  }
  fail<TooLarge>("{0} {1} is too large; for {2} this page goes no further than {0} {3}", name,
                 with_commas(size), game.description(), with_commas(largest));
}

void require_page_room(const Game& game, Count n, const Context& context) {
  require_size(game, "n =", n, [&](Count size) { return has_page_room(game, size, context); });
}

std::string page_name(const Remedy& remedy) {
  if (remedy.subject == "to") return "last heap";
  if (remedy.subject == "time") return "time limit";
  if (remedy.subject == "strategy_only") return "only the winning strategy";
  if (remedy.subject == "seats") return "its letter in Seats,";
  if (remedy.subject == "players") return "a random player in place of the perfect one";
  if (remedy.subject == "depth")
    return remedy.value.empty() ? "depth" : "a depth of " + remedy.value;
  return "";
}

// Here nobody chooses a solver or sets a budget, and a move is not typed.
std::string in_page_words(std::string text) {
  for (const auto& [theirs, ours] :
       {std::pair{"the budget is", "this page has"},
        {"its memory budget of", "this page's memory of"},
        {"the memory budget", "this page's memory"},
        {"the tuned solver", "the solver"},
        {"the plain solver", "the solver"},
        {"the rules-only solver", "the search"},
        {"Grundy values, which also settle heaps with their own caps, reach",
         "several heaps are solved as far as this page's memory allows, and never beyond"},
        {"; type a move's number", ""}}) {
    text = replace_all(text, theirs, ours);
  }
  return text;
}

std::string page_cause(const Error& error) { return in_page_words(error.cause()); }

std::string page_message(const Error& error, const Naming& naming) {
  return Error(page_cause(error), error.remedies()).message(naming);
}

}  // namespace zeck::page
