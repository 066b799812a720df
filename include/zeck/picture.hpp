// Pictures, as text: charts and maps in SVG, graphs in Graphviz's DOT.
//
// No picture needs colour vision, and any text given to one stays text. An SVG has no script, style
// sheet or id, so a page may hold several. Past a limit, these throw `TooLarge`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "zeck/arena.hpp"
#include "zeck/context.hpp"
#include "zeck/game.hpp"

namespace zeck {
struct Argument;  // zeck/prove.hpp
struct Explanation;
struct Theorem;
namespace nim {
struct Census;  // zeck/nim.hpp
struct Game;
}  // namespace nim
}  // namespace zeck

namespace zeck::picture {

struct Heading {
  std::string title;
  std::string subtitle;
};

// ---- Charts ----

/// Where a chart or a map is shown.
enum class Medium {
  kPrint,
  kScreen,  ///< Each n of a chart of winners has a tooltip.
  kPhone,   ///< The same at 330 pixels wide. The heading is only in its `title` and `desc`.
};

/// The most games or factors in one chart, and the most values of n.
inline constexpr std::size_t kMaxSeries = 100;
inline constexpr std::size_t kMaxPoints = 100'000;

struct WinnerSeries {
  Game game;
  std::map<Count, Winner> winners;  ///< By n.
  int seat = 0;                     ///< The seat that moves first.
  std::optional<Position> opening;  ///< The pieces other than ones, if play starts from some.
};

/// Who wins against n: for each game, a lane for each team.
std::string winners_svg(const std::vector<WinnerSeries>& series, Medium medium = Medium::kPrint);

/// A law of lengths, with the Gaussian of the same mean and variance. `weights` holds each length's
/// chance, or its number of games.
std::string law_svg(const Heading& heading, const std::map<Count, double>& weights,
                    Medium medium = Medium::kPrint);

struct LengthSpread {
  Count shortest = 0;
  Count longest = 0;
  std::optional<double> mean;
  double variance = 0;
};

/// The shortest, mean and longest length against n.
std::string lengths_svg(const Heading& heading, const std::map<Count, LengthSpread>& by_n);

/// The losing heaps of each factor or rule, on a logarithmic scale.
std::string census_svg(const std::vector<nim::Census>& censuses, Medium medium = Medium::kPrint);

// ---- Maps ----

/// The most that either axis of a map may reach.
inline constexpr Count kMaxMapSide = 1'000;

enum class Cell : char { kNoPosition, kMoverWins, kMoverLoses, kNobodyWins };

struct MapAxis {
  std::string label;
  Count first = 0;
  Count last = 0;

  Count size() const { return last - first + 1; }
};

/// Outcomes over two counts. With teams, "the mover" is the mover's team.
struct Map {
  Heading heading;
  MapAxis x;
  MapAxis y;
  std::vector<Cell> cells;            ///< Row by row, from the least y.
  std::vector<std::uint32_t> values;  ///< The cells' Grundy values, or none.

  std::size_t place(Count across, Count up) const {
    return (up - y.first) * x.size() + across - x.first;
  }
  Cell at(Count across, Count up) const { return cells[place(across, up)]; }
};

struct MapOptions {
  /// With a total, ones make up the rest of it. Without, the total varies from cell to cell.
  std::optional<Count> total;
  /// The terms that are counted across and up. By default, the smallest that are free to vary.
  std::optional<Count> x_term;
  std::optional<Count> y_term;
  /// The largest counts. By default, all that the total allows, or else 40 across and 20 up.
  std::optional<Count> x_last;
  std::optional<Count> y_last;
  std::map<Count, Count> fixed;  ///< The counts of other terms. Those left out are 0.
  int seat = 0;                  ///< The seat to move.
};

/// Solves the positions of a Zeckendorf game over the counts of two terms.
Map position_map(const Game& game, const MapOptions& options = {}, const Context& context = {});
/// Solves nim, from the rules alone, for every heap and cap up to these. A cap is at most its heap.
/// Under a rule that is no cap, the last take stands in place of the cap.
Map nim_map(const nim::Game& game, Count last_heap, Count last_cap, const Context& context = {});
/// The same with Grundy values.
Map nim_grundy_map(const nim::Game& game, Count last_heap, Count last_cap,
                   const Context& context = {});

struct PairOptions {
  /// The heaps are two openings, unless they share this cap or this last take.
  std::optional<Count> cap;
  std::optional<Count> last;
  bool grundy = false;
};

/// Solves nim, from the rules alone, for every pair of heaps up to these.
Map nim_pair_map(const nim::Game& game, Count across, Count up, const PairOptions& options = {},
                 const Context& context = {});

std::string map_svg(const Map& map, Medium medium = Medium::kPrint);

// ---- Graphs ----

inline constexpr std::size_t kMaxGraphNodes = 300;
inline constexpr std::size_t kMaxGraphEdges = 1'200;

struct TreeOptions {
  bool strategy_only = false;  ///< One move at each of the winner's turns, and every reply.
  std::optional<Count> depth;  ///< Stop this many moves from the start.
};

/// The game from a position, shaded by who wins, with a winning line marked.
std::string tree_dot(const Game& game, const Position& start, int seat = 0,
                     const TreeOptions& options = {}, const Context& context = {});

/// The same for any game.
std::string tree_dot(const Arena& arena, const State& start, const TreeOptions& options = {},
                     const Context& context = {});

/// The first moves of the game for every large n, turn by turn. It starts from `pieces` and ones.
std::string opening_dot(const Game& game, Count depth, const Position& pieces = {}, int seat = 0);

/// A proof: stealing arguments on their openings, and strategies as the forms of their invariants.
std::string proof_dot(const Theorem& theorem, const Explanation& explanation);

enum class GraphFormat { kSvg, kPdf, kPng };

/// Lays a graph out by running Graphviz's `dot`, and gives the bytes of the file. Throws
/// `WriteFailed` if `dot` is missing or fails, and always in a browser.
std::string render_graph(std::string_view dot, GraphFormat format = GraphFormat::kSvg,
                         const Context& context = {});

}  // namespace zeck::picture
