// Solves the cells of a map.
#include "faces/survey/survey.hpp"

#include <algorithm>
#include <functional>

#include "base/support/errors.hpp"
#include "base/support/monitor.hpp"
#include "base/support/text.hpp"
#include "faces/pictures/style.hpp"
#include "faces/report/game_records.hpp"
#include "solvers/solve/solver.hpp"
#include "zeck/solve.hpp"

namespace zeck::picture {
namespace {

constexpr Count kDefaultAcross = 40;
constexpr Count kDefaultUp = 20;

// Which position stands at each point of a map.
class MapPlane {
 public:
  MapPlane(const Game& game, const MapOptions& options) : options_(options) {
    kMaps.require(game, {remedy::run("positions")});
    for (const auto& [term, copies] : options.fixed) others_.add(term, copies);
    const std::vector<Count> terms = game.rules.terms_up_to(game.rules.horizon());
    x_term_ = options.x_term ? *options.x_term : free_term(terms, options.y_term);
    y_term_ = options.y_term ? *options.y_term : free_term(terms, x_term_);
    Position named = Position().add(x_term_).add(y_term_);
    for (const auto& [term, copies] : options.fixed) named.add(term);
    require_terms(game, named);
    if (x_term_ == y_term_) fail("the two axes both count {}s; choose two terms", x_term_);
    for (const Count term : {x_term_, y_term_}) {
      if (options.fixed.contains(term)) fail("an axis counts {}s, so they cannot be fixed", term);
    }
    if (!options.total) return;
    if (x_term_ == 1 || y_term_ == 1 || options.fixed.contains(1)) {
      fail("with a total, ones make up the rest; leave out the total to count or fix them");
    }
    if (*options.total < std::max<Count>(others_.total(), 1)) {
      fail("the total must be at least 1, and hold the fixed pieces {}", others_.str());
    }
  }

  const Position& others() const { return others_; }
  MapAxis x_axis() const { return axis(x_term_, options_.x_last, kDefaultAcross); }
  MapAxis y_axis() const { return axis(y_term_, options_.y_last, kDefaultUp); }

  // Nothing if the pieces pass the total.
  std::optional<Position> at(Count across, Count up) const {
    const Count used = others_.total() + across * x_term_ + up * y_term_;
    if (used > options_.total.value_or(used)) return std::nullopt;
    const Count rest = options_.total.value_or(used) - used;
    return Position(others_).add(x_term_, across).add(y_term_, up).add(1, rest);
  }

  std::string description() const {
    std::vector<std::string> rest;
    if (!others_.empty()) rest.push_back(typeset(others_));
    if (options_.total) rest.push_back(fmt::format("ones, up to a total of {}", *options_.total));
    return rest.empty() ? "There are no other pieces" : "The other pieces are " + prose_list(rest);
  }

 private:
  Count free_term(const std::vector<Count>& terms, std::optional<Count> taken) const {
    for (const Count term : terms) {
      const bool is_rest = term == 1 && options_.total;
      if (term != taken && !is_rest && !options_.fixed.contains(term)) return term;
    }
    fail("a map needs two terms whose counts are free to vary");
  }

  MapAxis axis(Count term, std::optional<Count> last, Count usual) const {
    if (options_.total) {
      const Count most = (*options_.total - others_.total()) / term;
      last = std::min(last.value_or(most), most);
    }
    if (last.value_or(usual) < 0) fail("the largest count on an axis must be at least 0");
    if (last.value_or(usual) > kMaxMapSide) {
      fail<TooLarge>("a map counts up to {} pieces of a term, not {}; try a smaller size",
                     with_commas(kMaxMapSide), with_commas(*last));
    }
    return {fmt::format("number of {}s", term), 0, last.value_or(usual)};
  }

  const MapOptions& options_;
  Position others_;
  Count x_term_ = 0;
  Count y_term_ = 0;
};

}  // namespace

Position far_corner(const Game& game, const MapOptions& options) {
  const MapPlane plane(game, options);
  return plane.at(plane.x_axis().last, plane.y_axis().last).value();
}

Map position_map(const Game& game, const MapOptions& options, const Context& context) {
  game.seats.require_seat(options.seat);
  const MapPlane plane(game, options);
  Map map{{"Losing positions of " + game.description(), plane.description()},
          plane.x_axis(),
          plane.y_axis(),
          {}};
  map.heading.subtitle +=
      game.is_impartial() ? "." : "; " + seat_name(game.seats, options.seat) + " moves.";
  map.cells.resize(map.x.size() * map.y.size(), Cell::kNoPosition);
  const auto position_at = [&](Count index) {
    return plane.at(index % map.x.size(), index / map.x.size());
  };

  // The largest total comes first, so that what does not fit is refused at once.
  std::map<Count, std::vector<Count>, std::greater<>> cells_by_total;
  for (Count index = 0; index < std::ssize(map.cells); ++index) {
    if (const auto position = position_at(index))
      cells_by_total[position->total()].push_back(index);
  }
  Monitor monitor(context, "solving the map", static_cast<double>(cells_by_total.size()));
  const char mover = game.seats.team_at(options.seat);
  for (const auto& [total, indices] : cells_by_total) {
    // Unless the fixed pieces are most of the total, the cells reach nearly what the start does.
    const bool reach_far = game.rules.ends_at_numeral() && total > 2 * plane.others().total();
    Problem problem = Problem::of(
        game, reach_far ? start_position(game, total, context) : *position_at(indices[0]), 0, {},
        context);
    std::vector<State> questions;
    for (const Count index : indices) {
      questions.push_back({problem.board().counts_of(*position_at(index)), options.seat});
    }
    problem.starts.insert(problem.starts.end(), questions.begin(), questions.end());
    auto index = indices.begin();
    for (const Winner winner : solvers_for(problem).run()->answer(questions, nullptr).winners) {
      const Cell outcome = winner == mover ? Cell::kMoverWins : Cell::kMoverLoses;
      map.cells[*index++] = winner ? outcome : Cell::kNobodyWins;
    }
    monitor.advance(1);
  }
  return map;
}

}  // namespace zeck::picture
