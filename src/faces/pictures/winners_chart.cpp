// Who wins against n. Each winner has a lane, so that the place of a mark says whose it is.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/support/text.hpp"
#include "faces/pictures/figure.hpp"
#include "faces/report/game_records.hpp"
#include "zeck/picture.hpp"

namespace zeck::picture {
namespace {

constexpr double kLaneHeight = 18;
constexpr double kLanesLeft = kMargin + 52;
// A lone game's range is folded into rows of this length, while that takes few rows.
constexpr Count kRowLength = 100;
constexpr Count kPhoneRowLength = 25;
constexpr Count kMostRows = 10;

// The teams, then nobody, if that ever happens.
std::vector<Winner> lanes_of(const WinnerSeries& series) {
  const std::string teams = series.game.seats.team_letters();
  std::vector<Winner> lanes(teams.begin(), teams.end());
  const auto is_open = [](const auto& entry) { return !entry.second; };
  if (std::any_of(series.winners.begin(), series.winners.end(), is_open)) lanes.emplace_back();
  return lanes;
}

std::string series_name(const WinnerSeries& series) {
  const std::string game = series.game.description() + opening_clause(series.opening);
  return series.seat == 0 ? game : fmt::format("{} when seat {} starts", game, series.seat + 1);
}

std::string lane_name(Winner lane) { return lane ? winner_name(lane) : "nobody"; }

std::string_view lane_colour(Winner lane, std::size_t index) {
  constexpr std::array<std::string_view, 4> kColours{kRust, kNavy, "#2a8a6e", "#8c4f9e"};
  return lane ? kColours.at(index % kColours.size()) : kMuted;
}

// "Of 200 values of n, A wins 64 and B wins 136."
std::string tally_of(const WinnerSeries& series) {
  std::vector<std::string> parts;
  for (const Winner lane : lanes_of(series)) {
    const auto wins = std::count_if(series.winners.begin(), series.winners.end(),
                                    [lane](const auto& entry) { return entry.second == lane; });
    if (wins > 0) parts.push_back(fmt::format("{} wins {}", lane_name(lane), with_commas(wins)));
  }
  return fmt::format("Of {} of n, {}.", counted(series.winners.size(), "value"), prose_list(parts));
}

// A box for each n that `shows` accepts. Neighbours merge if they are too narrow to tell apart.
template <typename Shows>
std::string lane_boxes(const std::map<Count, Winner>& winners, const Scale& scale, double top,
                       Shows shows) {
  const double gap = scale.unit() >= 4 ? 1 : 0;
  const auto end = winners.upper_bound(static_cast<Count>(scale.last));
  std::string boxes;
  for (auto entry = winners.lower_bound(static_cast<Count>(scale.first + 1)); entry != end;) {
    const Count first = entry->first;
    if (!shows(entry++->second)) continue;
    Count length = 1;
    for (; gap == 0 && entry != end && entry->first == first + length; ++entry, ++length) {
      if (!shows(entry->second)) break;
    }
    const double width = std::max(scale.unit() * static_cast<double>(length) - gap, 0.3);
    boxes += box(scale(static_cast<double>(first) - 0.5) + gap / 2, top, width, kLaneHeight - 3);
  }
  return boxes;
}

void add_tooltips(Figure& figure, const std::map<Count, Winner>& winners, const Scale& scale,
                  double top, double bottom) {
  const auto end = winners.upper_bound(static_cast<Count>(scale.last));
  for (auto entry = winners.lower_bound(static_cast<Count>(scale.first + 1)); entry != end;
       ++entry) {
    const std::string column =
        box(scale(static_cast<double>(entry->first) - 0.5), top, scale.unit(), bottom - top);
    figure.tooltip(column, fmt::format("n = {}: {}", entry->first, who_wins(entry->second)));
  }
}

// The length of a lone game's rows.
Count row_length(Count span, Medium medium) {
  const bool is_narrow = medium == Medium::kPhone;
  for (Count length = is_narrow ? kPhoneRowLength : kRowLength; span > length * 3 / 2;
       length *= 2) {
    if (span <= length * kMostRows) return length;
    if (!is_narrow) break;
  }
  return span;
}

// Draws the n from `first` to `last`, of a row that has room for `length`. Gives the axis's height.
double draw_row(Figure& figure, const WinnerSeries& series, Count first, Count last, Count length,
                double top, bool names_axis) {
  const double share = static_cast<double>(last - first + 1) / static_cast<double>(length);
  const Scale scale{static_cast<double>(first) - 0.5, static_cast<double>(last) + 0.5, kLanesLeft,
                    kLanesLeft + share * (figure.right() - 8 - kLanesLeft)};
  const std::vector<Winner> lanes = lanes_of(series);
  const double first_top = top;
  for (std::size_t index = 0; index < lanes.size(); ++index, top += kLaneHeight) {
    const Winner lane = lanes[index];
    figure.text({kLanesLeft - 8, top + 7.5}, lane_name(lane), {Anchor::kEnd, kInk});
    figure.fill(lane_boxes(series.winners, scale, top, [](Winner) { return true; }), kFaint);
    figure.fill(lane_boxes(series.winners, scale, top, [lane](Winner won) { return won == lane; }),
                lane_colour(lane, index));
  }
  if (figure.medium() != Medium::kPrint)
    add_tooltips(figure, series.winners, scale, first_top, top);
  const double spacing = text_width(with_commas(last)) + 24;
  figure.x_axis(scale, round_ticks(scale, spacing), top + 1, names_axis ? "n" : "");
  return top + 1;
}

}  // namespace

std::string winners_svg(const std::vector<WinnerSeries>& series, Medium medium) {
  require_chart_size(series.size(), kMaxSeries, "games");
  Count first = kMaxTotal;
  Count last = 0;
  std::size_t points = 0;
  for (const WinnerSeries& one : series) {
    require_chart_size(one.winners.size(), kMaxPoints, "values of n");
    require_chart_size(points += one.winners.size(), kMaxPoints, "values of n");
    first = std::min(first, one.winners.begin()->first);
    last = std::max(last, one.winners.rbegin()->first);
  }
  const Count span = last - first + 1;
  const bool alone = series.size() == 1;
  const Count length = alone ? row_length(span, medium) : span;

  Figure figure(alone ? "Who wins " + series_name(series.front()) : "Who wins",
                alone ? tally_of(series.front()) : "A mark in a team's lane is an n that it wins.",
                medium);
  double top = kBelowHeading + 4;
  for (const WinnerSeries& one : series) {
    if (!alone) {
      const Type name{.colour = kInk, .bold = true};
      top = figure.paragraph({kLanesLeft, top + 6}, series_name(one), name) + 14;
    }
    for (Count start = first; start <= last; start += length) {
      const Count end = std::min(last, start + length - 1);
      top = draw_row(figure, one, start, end, length, top, end == last && &one == &series.back());
      top += 38;
    }
  }
  return figure.svg(top + 18);
}

}  // namespace zeck::picture
