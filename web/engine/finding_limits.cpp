#include "engine/finding_limits.hpp"

#include <algorithm>

#include "base/numerals/syntax.hpp"
#include "base/support/errors.hpp"
#include "base/support/memory.hpp"
#include "base/support/text.hpp"
#include "games/multisets/traits.hpp"
#include "solvers/solve/solver.hpp"
#include "zeck/lengths.hpp"

namespace zeck::page {
namespace {

constexpr Count kMaxChartSize = 2'000;
// On the empty board each n is searched afresh. This many positions take a minute or two.
constexpr double kMaxSearchedInAll = 1.2e8;
// The Bergman game is searched, so the library has no forecast of the memory for its laws.
constexpr Count kMaxBergmanLengths = 18;

// The total without the large pieces that no move will ever take, as they add no position.
Count total_in_play(const Game& game, const Position& position) {
  Count total = position.total();
  if (!has_board(game) || game.reversed || !game.rules.keeps_total()) return total;
  const auto& pieces = position.pieces();
  for (auto largest = pieces.rbegin(); largest != pieces.rend(); ++largest) {
    const std::vector<Move> moves = game.rules.moves_up_to(total);
    const auto takes_it = [&](const Move& move) { return move.take.count(largest->first) > 0; };
    if (largest->second > 1 || std::any_of(moves.begin(), moves.end(), takes_it)) break;
    total -= largest->first;
  }
  return total;
}

// The library's forecast errs low, by nearly a half at these sizes.
bool fits_by_forecast(const Game& game, Count n, Solver solver, const Context& context) {
  try {
    require_room_for_lengths(game, n, {.distribution = true, .solver = solver},
                             limited_to(context, kPageMemory / 2));
  } catch (const Error&) {
    return false;
  }
  return true;
}

// A search keeps a law at every position, which that forecast leaves out. These sizes are measured.
double bytes_of_searched_laws(const Game& game, Count n, const Context& context) {
  const auto size = static_cast<double>(n);
  return foreseen_positions(game, n, context) * (game.ordered ? 1.5 * size * size : 6 * size);
}

bool has_room_for_law(Game game, Count n, const Context& context) {
  if (game.rules.is_bergman()) return n <= kMaxBergmanLengths;
  // The same positions hold laws as long, but these are foreseen only forwards.
  if (game.rules.ends_at_numeral()) game.reversed = false;
  if (!has_page_room(game, n, context)) return false;
  if (!fits_by_forecast(game, n, Solver::kAutomatic, context)) return false;
  return fits_by_forecast(game, n, Solver::kTuned, context) ||
         bytes_of_searched_laws(game, n, context) <= kPageMemory;
}

// The solvers then speak of their budgets, and point to the program's other commands.
bool is_out_of_room(const Error& error) {
  return std::any_of(error.remedies().begin(), error.remedies().end(), [](const Remedy& remedy) {
    return remedy.subject == "memory" || remedy.subject == "prove" || remedy.subject == "simulate";
  });
}

}  // namespace

Count open_number(const Request& request, const std::string& key, std::string_view name) {
  try {
    return parse_count(request.text(key), name, 1, kMaxTotal);
  } catch (const TooLarge&) {
    fail<TooLarge>("{} is far too large for {}", quote(request.text(key)), name);
  } catch (const BadInput&) {
    fail("{} must be a whole number from 1 on, not {}", name, quote(request.text(key)));
  }
}

int seat_to_move(const Request& request, const Game& game) {
  return static_cast<int>(request.number("turn", "the seat to move", 1, game.seats.size())) - 1;
}

void require_room_from(const Game& game, const Position& position, const Context& context) {
  Game forwards = game;  // the reversed game may have no start to measure from
  forwards.reversed = false;
  const Count in_play = total_in_play(game, position);
  // Only a search can leave the idle pieces aside, and it needs far more memory than a sweep.
  const bool has_idle = in_play < position.total();
  const auto fits = [&](Count total) {
    return has_page_room(forwards, total, context) &&
           (!has_idle || solvers_for(Problem::of(game, Position::ones(total), 0,
                                                 {.solver = Solver::kPlain}, context))
                             .estimate()
                             .fits);
  };
  require_size(game, has_idle ? "a total in play of" : "a total of", std::max<Count>(in_play, 1),
               fits);
}

void require_room_for_winners(const Game& game, Count last, const Context& context) {
  require_size(game, "n =", last, [&](Count n) {
    if (n > kMaxChartSize || !has_page_room(game, n, context)) return false;
    // The positions grow at least as the square of n.
    return !game.rules.starts_empty() ||
           foreseen_positions(game, n, context) * static_cast<double>(n) / 3 <= kMaxSearchedInAll;
  });
}

void require_room_for_law(const Game& game, Count n, const Context& context) {
  try {
    require_size(game, "n =", n, [&](Count size) { return has_room_for_law(game, size, context); });
  } catch (const TooLarge& error) {
    if (game.rules.is_named() && !game.accelerated) throw;
    // Their lengths spread more widely than can be foreseen.
    fail<TooLarge>("{}, and its memory may be full before that", error.cause());
  }
}

std::string form_naming(const Remedy& remedy) {
  if (remedy.subject == "solve") return "Winners, under Explore";
  if (remedy.subject == "positions") return "the game graph";
  if (remedy.subject == "nim census") return "the census";
  if (remedy.subject == "method")
    return remedy.kind == Remedy::Kind::kOmit ? "“Only a strategy”" : "";
  if (remedy.subject != "position") return page_name(remedy);
  if (remedy.kind == Remedy::Kind::kOmit) return "the start";
  return remedy.value.empty() ? "the game graph with a start of your own,"
                              : "a start such as " + remedy.value;
}

Record in_form_words(Record (*find)(const Request&), const Request& request, const char* advice) {
  try {
    return find(request);
  } catch (const TooLarge& error) {
    if (!is_out_of_room(error)) throw TooLarge(page_message(error, form_naming));
    fail<TooLarge>({remedy::input(advice)}, "this is too large for the page's {} of memory",
                   rough_bytes(kPageMemory));
  } catch (const BadInput& error) {
    throw BadInput(page_message(error, form_naming));
  }
}

}  // namespace zeck::page
