// The findings of the explore screens: a picture or a title, and some lines of text.
#include <algorithm>
#include <set>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "engine/finding.hpp"
#include "engine/finding_limits.hpp"
#include "faces/report/length_records.hpp"
#include "faces/report/nim_records.hpp"
#include "faces/report/theorem_prose.hpp"
#include "faces/survey/survey.hpp"
#include "zeck/notation.hpp"
#include "zeck/picture.hpp"

namespace zeck::page {
namespace {

constexpr Count kMaxPageMapSide = 300;
constexpr Count kMaxCensusHeap = 1'000'000'000'000;
constexpr int kMaxCensusFactor = 100;
constexpr int kFactorsCompared = 8;
constexpr Count kMaxTreeDepth = 100;
// This takes minutes, and the library's own limit would take hours.
constexpr Count kMaxCheckedHeap = 50'000;

Record map_finding(const picture::Map& map) {
  const auto count = [&](picture::Cell cell) -> std::size_t {
    return std::count(map.cells.begin(), map.cells.end(), cell);
  };
  return {{"chart",
           chart_record([&](picture::Medium medium) { return picture::map_svg(map, medium); })},
          {"text",
           fmt::format("The mover loses {} of these {}, each solved from the rules.",
                       with_commas(count(picture::Cell::kMoverLoses)),
                       counted(map.cells.size() - count(picture::Cell::kNoPosition), "position"))}};
}

Count map_side(const Request& request, const std::string& key, std::string_view name) {
  const Count side = open_number(request, key, name);
  if (side <= kMaxPageMapSide) return side;
  fail<TooLarge>("a map counts at most {} pieces of a term, and fewer if their total is too large",
                 kMaxPageMapSide);
}

// A whole graph is refused for its own size long before its game is too large to solve.
Position tree_start(const Request& request, const Game& game, bool is_whole) {
  if (request.text("position").empty()) {
    const Count n = open_number(request, "n", "n");
    const bool solves_for_start = game.reversed && !game.rules.ends_at_numeral();
    if (!is_whole || solves_for_start) require_page_room(game, n, request.context);
    return start_position(game, n, request.context);
  }
  Position start = introduced("in the position, ",
                              [&] { return parse_position(request.text("position"), game); });
  if (!is_whole) require_room_from(game, start, request.context);
  return start;
}

}  // namespace

Record answer_winners(const Request& request) {
  picture::WinnerSeries series{request.game(), {}};
  const Count last = open_number(request, "n", "n");
  require_room_for_winners(series.game, last, request.context);
  Count n = 0;
  std::string table = "n,winner\n";
  for (const Winner winner : winners(series.game, 1, last, request.context)) {
    series.winners[++n] = winner;
    table += fmt::format("{},{}\n", n, winner_name(winner));
  }
  const auto draw = [&](picture::Medium medium) { return picture::winners_svg({series}, medium); };
  return {
      {"chart", chart_record(draw)},
      {"text",
       fmt::format("Each n from 1 to {} was solved from the rules. Nothing is claimed beyond.\n{}.",
                   last, replace_all(winners_by_team(series.winners), "; ", ";\n"))},
      {"files", List(1, file_record("Save as CSV", "zeck-winners.csv", table))}};
}

Record answer_map(const Request& request) {
  const Game game = request.game();
  picture::kMaps.require(game, {remedy::run("positions")});
  picture::MapOptions options{.x_last = map_side(request, "x_last", "the most pieces across"),
                              .y_last = map_side(request, "y_last", "the most pieces up"),
                              .fixed = introduced("in the fixed pieces, ", [&] {
                                return parse_position(request.text("fixed"), game.rules).pieces();
                              })};
  if (!request.text("x").empty()) options.x_term = open_number(request, "x", "the term across");
  if (!request.text("y").empty()) options.y_term = open_number(request, "y", "the term up");
  require_room_from(game, picture::far_corner(game, options), request.context);
  return map_finding(picture::position_map(game, options, request.context));
}

Record answer_tree(const Request& request) {
  const Game game = request.game();
  picture::TreeOptions options{request.flag("strategy")};
  if (!request.text("depth").empty())
    options.depth = request.number("depth", "the depth", 1, kMaxTreeDepth);
  const Position start = tree_start(request, game, !options.strategy_only && !options.depth);
  const picture::GraphParts graph =
      picture::tree_graph(game, start, seat_to_move(request, game), options, request.context)
          .parts();
  return {
      {"title", graph.title},
      {"subtitle", graph.subtitle + "."},
      {"graph", graph_record(graph)},
      {"text", "The game was solved from the rules. A raised number counts the pieces of a term."}};
}

Record answer_nim_map(const Request& request) {
  const nim::Game game = request.nim_game();
  const Count heap = request.number("to", "the largest heap", 1, kMaxPageMapSide);
  const Count cap = request.number("cap", "the largest cap", 1, kMaxPageMapSide);
  return map_finding(picture::nim_map(game, heap, cap, request.context));
}

Record answer_lengths(const Request& request) {
  const Game game = request.game();
  const PlayStart start{open_number(request, "n", "n")};
  const LengthOptions options{.distribution = true};
  require_room_for_law(game, start.n, request.context);
  Lengths result = lengths(game, start.n, options, request.context);
  const Record chart = chart_record([&](picture::Medium medium) {
    return picture::law_svg(heading_of(game, &start, options), result.distribution, medium);
  });
  result.distribution.clear();  // the picture says it better than a table
  return {{"chart", chart}, {"text", to_prose(game, start, options, result)}};
}

// The chosen rule stands among the first whole factors.
Record answer_census(const Request& request) {
  const nim::TakeRule rule = request.nim_game().rule();
  if (rule.factor() && Factor(kMaxCensusFactor) < *rule.factor())
    fail<TooLarge>("the census on this page takes factors up to {}", kMaxCensusFactor);
  const Count most = rule.has_theory() ? kMaxCensusHeap : nim::kMaxTabledHeap;
  const nim::CensusOptions options{request.number("to", "the last heap", 1, most)};
  const nim::Census chosen = nim::census(rule, options, request.context);
  std::vector<nim::Census> censuses;
  std::set<Factor> factors;
  for (int whole = 1; whole <= kFactorsCompared; ++whole) factors.emplace(whole);
  if (rule.is_condition()) {
    censuses.push_back(chosen);
  } else {
    factors.insert(chosen.factor);
  }
  for (const Factor& factor : factors) {
    const bool is_chosen = !rule.is_condition() && factor == chosen.factor;
    censuses.push_back(is_chosen ? chosen : nim::census(factor, options, request.context));
  }
  const auto draw = [&](picture::Medium medium) { return picture::census_svg(censuses, medium); };
  return {{"chart", chart_record(draw)}, {"text", describe(chosen, form_naming)}};
}

Record answer_verify(const Request& request) {
  const auto to =
      static_cast<std::uint32_t>(request.number("to", "the last heap", 2, kMaxCheckedHeap));
  const nim::Verification result = nim::verify(request.nim_game(), to, request.context);
  const std::string title = result.disagreements == 0
                                ? "They agree on all " + counted(result.pairs, "position")
                                : "They disagree on " + counted(result.disagreements, "position");
  return {{"title", title},
          {"text", describe(result) + "\nThis is a check of that range, and no proof beyond it."}};
}

}  // namespace zeck::page
