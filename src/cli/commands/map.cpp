// `zeck map` and `zeck nim map`.
#include <ostream>

#include "cli/commands/commands.hpp"
#include "cli/game_options.hpp"
#include "cli/nim_options.hpp"
#include "cli/picture_file.hpp"
#include "report/pictures/map_text.hpp"
#include "support/errors.hpp"

namespace zeck::cli {
namespace {

constexpr Count kDefaultMapHeap = 60;

std::optional<Count> chosen_count(const Invocation& call, const std::string& option, Count least) {
  const std::optional<std::string> text = call.value(option);
  if (!text) return std::nullopt;
  return parse_count(*text, option, least, kMaxTotal);
}

std::optional<Count> chosen_map_size(const Invocation& call) {
  if (call.operands.size() > 1) fail("a map takes one number, not {}", call.operands.size());
  if (call.operands.empty()) return std::nullopt;
  return parse_count(call.operands.front(), "a map's size", 1, kMaxTotal);
}

template <typename Solve>
ExitCode draw_map(const Invocation& call, Solve solve_map) {
  if (const auto path = call.value("--output")) {
    const PictureFile file(call, *path, PictureFile::kChart);
    file.save(picture::map_svg(solve_map()));
  } else {
    call.out << picture::map_text(solve_map());
  }
  return kDone;
}

ExitCode run_nim_map(const Invocation& call) {
  const std::vector<Factor> factors = chosen_factors(call);
  if (factors.size() > 1) fail("a map takes one factor, not {}", factors.size());
  const nim::Game game{factors.front(), call.has("--misere")};
  if (!call.operands.empty() && call.has("--width"))
    fail("give the last heap or --width, not both");
  const Count heap =
      chosen_map_size(call).value_or(chosen_count(call, "--width", 1).value_or(kDefaultMapHeap));
  const Count cap = chosen_count(call, "--height", 1).value_or(heap);
  return draw_map(call, [&] { return picture::nim_map(game, heap, cap, call.context); });
}

Options map_plane_options() {
  return {{"--across", "TERM", "The term counted across (default: the smallest that is free)"},
          {"--up", "TERM", "The term counted upwards (default: the next)"},
          {"--fix", "TERM=COUNT", "Give every position this many pieces of a term", true},
          {"--turn", "K", "The seat to move (default 1)"}};
}

ExitCode run_map(const Invocation& call) {
  if (call.has("--factor")) {
    for (const Option& option : game_options() + map_plane_options()) {
      if (option.name != "--misere") call.allow_one_of({"--factor", option.name});
    }
    return run_nim_map(call);
  }
  const Game game = chosen_game(call);
  const picture::MapOptions options{.total = chosen_map_size(call),
                                    .x_term = chosen_count(call, "--across", 1),
                                    .y_term = chosen_count(call, "--up", 1),
                                    .x_last = chosen_count(call, "--width", 0),
                                    .y_last = chosen_count(call, "--height", 0),
                                    .fixed = chosen_fixed_counts(call),
                                    .seat = chosen_seat(call, game)};
  return draw_map(call, [&] { return picture::position_map(game, options, call.context); });
}

Options map_frame_options() {
  return {{"--width", "N", "The last count, or heap, across"},
          {"--height", "N", "The last count, or cap, upwards"},
          {"-o,--output", "FILE", "A .svg file (default: print the map as text)"}};
}

}  // namespace

Command map_command() {
  return {
      "map",
      "Draw the losing positions over the counts of two terms",
      "N",
      "A total, of which ones make up the rest; without it the total varies",
      game_options() + map_plane_options() +
          Options{{"--factor", "C", "Map nim with this factor instead, as zeck nim map does"}} +
          map_frame_options(),
      {"zeck map -o map.svg", "zeck map --across 1 --up 3 --fix 2=1", "zeck map 100 -o map.svg"},
      run_map};
}

Command nim_map_command() {
  return {"nim map",
          "Draw the losing positions over heap and cap",
          "HEAP",
          "The last heap (default 60)",
          factor_options() + misere_options() + map_frame_options(),
          {"zeck nim map 100 -o nim.svg", "zeck nim map 40 --factor 3 --height 12"},
          run_nim_map};
}

}  // namespace zeck::cli
