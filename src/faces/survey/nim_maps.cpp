// Solves the cells of a map of nim, from the rules alone.
#include <algorithm>
#include <functional>

#include "base/support/errors.hpp"
#include "base/support/monitor.hpp"
#include "base/support/text.hpp"
#include "faces/report/nim_records.hpp"
#include "zeck/nim.hpp"
#include "zeck/picture.hpp"

namespace zeck::picture {
namespace {

void require_side(Count side, const char* what) {
  if (side < 1) fail("a map of nim needs a heap and a cap of at least 1");
  if (side <= kMaxMapSide) return;
  fail<TooLarge>("a map shows {} up to {}; try a smaller one", what, with_commas(kMaxMapSide));
}

// A cell's Grundy value, or else any number that is 0 just where the mover loses.
using CellValue = std::function<std::optional<std::uint32_t>(Count across, Count up)>;

// The last cell comes first, so that the table that it needs serves them all.
Map solved_map(const nim::Game& game, bool grundy, std::string subtitle, MapAxis x, MapAxis y,
               const CellValue& value_at, const Context& context) {
  const std::string title =
      fmt::format("{} of {}", grundy ? "Grundy values" : "Losing positions", nim_title(game));
  Map map{{title, std::move(subtitle)}, std::move(x), std::move(y)};
  map.cells.resize(map.x.size() * map.y.size(), Cell::kNoPosition);
  if (grundy) map.values.resize(map.cells.size());
  Monitor monitor(context, "Solving the map", static_cast<double>(map.x.size()));
  for (Count across = map.x.last; across >= map.x.first; --across) {
    for (Count up = map.y.last; up >= map.y.first; --up) {
      const std::optional<std::uint32_t> value = value_at(across, up);
      if (!value) continue;
      map.cells[map.place(across, up)] = *value == 0 ? Cell::kMoverLoses : Cell::kMoverWins;
      if (grundy) map.values[map.place(across, up)] = *value;
    }
    monitor.advance(1);
  }
  return map;
}

Map lone_heap_map(const nim::Game& game, Count last_heap, Count last_up, bool grundy,
                  const Context& context) {
  require_side(last_heap, "heaps");
  const bool is_cap = game.rule().is_cap();
  if (is_cap) last_up = std::min(last_up, last_heap);
  require_side(last_up, "takes");
  const MapAxis heaps{"heap", 1, last_heap};
  if (!is_cap) {
    const auto values = nim::values_by_last_take(game, last_heap, last_up, grundy, context);
    return solved_map(
        game, grundy, "The mover may take k counters after the last take, t, if the rule holds.",
        heaps, {"last take", 1, last_up},
        [&](Count heap, Count last) { return values[heap][last]; }, context);
  }
  std::vector<std::vector<nim::GrundyStep>> steps(last_heap + 1);
  nim::Solver solver(game, context);
  for (Count heap = last_heap; heap > 0; --heap) {
    const nim::Solution solution =
        solver.solve(nim::Heap::opening(heap), {nim::Method::kRules, 1, grundy});
    steps[heap] = grundy ? solution.profile->steps : std::vector<nim::GrundyStep>(1);
    if (grundy || !solution.least_winning_cap) continue;
    steps[heap].push_back({solution.least_winning_cap->convert_to<std::uint32_t>(), 1});
  }
  const CellValue value_at = [&](Count heap, Count cap) -> std::optional<std::uint32_t> {
    if (cap > heap) return std::nullopt;
    const auto is_within = [cap](nim::GrundyStep step) { return step.cap <= cap; };
    return std::partition_point(steps[heap].begin(), steps[heap].end(), is_within)[-1].value;
  };
  return solved_map(game, grundy, "The mover may take any number of counters up to the cap.", heaps,
                    {"cap", 1, last_up}, value_at, context);
}

}  // namespace

Map nim_map(const nim::Game& game, Count last_heap, Count last_cap, const Context& context) {
  return lone_heap_map(game, last_heap, last_cap, false, context);
}

Map nim_grundy_map(const nim::Game& game, Count last_heap, Count last_cap, const Context& context) {
  return lone_heap_map(game, last_heap, last_cap, true, context);
}

Map nim_pair_map(const nim::Game& game, Count across, Count up, const PairOptions& options,
                 const Context& context) {
  require_side(across, "heaps");
  require_side(up, "heaps");
  if (options.cap && options.last) fail("two heaps share a cap or a last take, not both");
  const bool is_shared = options.cap || options.last;
  std::string subtitle = "Each of the two heaps is an opening, and keeps its own last take.";
  if (is_shared) {
    subtitle =
        fmt::format("A take from either of two heaps limits the next. The {} is {}.",
                    options.cap ? "cap" : "last take", *(options.cap ? options.cap : options.last));
  }
  const nim::HeapRange heaps{0, 0, options.cap, options.last};
  nim::Solver solver(game, context);
  // Apart and in normal play, the two values add.
  std::vector<std::uint32_t> alone(is_shared || game.misere ? 0 : std::max(across, up) + 1);
  for (std::size_t size = alone.size(); size-- > 0;) {
    alone[size] = *solver.solve(heaps.at(size), {nim::Method::kRules, 1, true}).grundy;
  }
  const CellValue value_at = [&](Count one, Count other) -> std::uint32_t {
    if (!alone.empty()) return alone[one] ^ alone[other];
    const nim::Solution solution =
        solver.solve(nim::Position{{heaps.at(one), heaps.at(other)}, is_shared},
                     {nim::Method::kRules, 1, options.grundy});
    return solution.grundy.value_or(solution.mover_wins ? 1 : 0);
  };
  return solved_map(game, options.grundy, subtitle, {"first heap", 0, across},
                    {"second heap", 0, up}, value_at, context);
}

}  // namespace zeck::picture
