// The census of nim's losing heaps.
#include <algorithm>
#include <cmath>

#include "base/numerals/magnitude.hpp"
#include "base/support/errors.hpp"
#include "base/support/text.hpp"
#include "faces/pictures/figure.hpp"
#include "zeck/nim.hpp"
#include "zeck/picture.hpp"

namespace zeck::picture {
namespace {

constexpr double kRowHeight = 26;
constexpr double kLabelGap = 18;
constexpr std::size_t kLongestLabel = 24;
constexpr std::size_t kLongestPhoneLabel = 6;

// Empty if it is too long to stand beside its marks.
std::string rule_label(const nim::TakeRule& rule, Medium medium) {
  const std::size_t most = medium == Medium::kPhone ? kLongestPhoneLabel : kLongestLabel;
  return display_width(rule.str()) > most ? "" : rule.str();
}

double decimal_log(const BigInt& number) { return log2_of(number) * std::log10(2.0); }

std::vector<Tick> powers_of_ten(const Scale& scale) {
  std::vector<Tick> ticks = round_ticks(scale, 56);
  for (Tick& tick : ticks) {
    tick.label = scale.last < 6 ? with_commas(std::llround(std::pow(10, tick.value)))
                                : "10" + superscript(std::to_string(std::llround(tick.value)));
  }
  return ticks;
}

// Marks that would overlap are drawn as one.
std::string heap_marks(const nim::Census& census, const Scale& scale, double middle) {
  constexpr double kWidth = 1.6;
  std::string marks;
  double drawn_to = 0;
  for (const BigInt& heap : census.losing_heaps) {
    const double x = scale(decimal_log(heap));
    if (x < drawn_to) continue;
    marks += box(x - kWidth / 2, middle - 7, kWidth, 14);
    drawn_to = x + kWidth / 2;
  }
  return marks;
}

// The columns to the right of the marks: the number of losing heaps, the lag and the growth rate.
void draw_columns(Figure& figure, double y, double width, const std::vector<std::string>& cells,
                  std::string_view colour) {
  if (figure.medium() == Medium::kPhone) return;
  double x = figure.right() - 2 * width;
  for (const std::string& cell : cells) {
    figure.text({x, y}, cell, {Anchor::kEnd, colour});
    x += width;
  }
}

std::vector<std::string> census_figures(const nim::Census& census) {
  const std::string count = with_commas(census.losing_heaps.size());
  if (census.ends == true) return {count, "ends", ""};
  if (!census.recurrence || !census.recurrence->proved) return {count, "?", "?"};
  const double growth = census.recurrence->growth();
  return {count, with_commas(census.recurrence->lag),
          fmt::format("{:.{}f}", growth, growth < 1.01 ? 7 : 4)};
}

// The same as a line under the marks, where there is no room for columns.
std::string figures_in_words(const nim::Census& census) {
  const std::string count = counted(census.losing_heaps.size(), "heap");
  if (census.ends == true) return count + ", and no more";
  const std::vector<std::string> figures = census_figures(census);
  return fmt::format("{}, lag {}, growth {}", count, figures[1], figures[2]);
}

// Gives the y of its bottom.
double draw_census(Figure& figure, const nim::Census& census, const Scale& scale,
                   const std::vector<Tick>& ticks, double column, double top) {
  const std::string label = rule_label(census.rule, figure.medium());
  if (label.empty())
    top = figure.paragraph({kMargin, top + 10}, census.rule.str(), {.colour = kInk}) + 8;
  const double middle = top + kRowHeight / 2;
  for (const Tick& tick : ticks)
    figure.line({{scale(tick.value), top}, {scale(tick.value), top + kRowHeight}}, {kFaint});
  figure.text({scale(0) - kLabelGap, middle}, label, {Anchor::kEnd, kInk});
  figure.line({{scale(0), middle}, {scale(decimal_log(census.to)), middle}}, {kFaint});
  figure.fill(heap_marks(census, scale, middle), kNavy);
  draw_columns(figure, middle, column, census_figures(census), kInk);
  if (figure.medium() != Medium::kPhone) return top + kRowHeight;
  return figure.paragraph({scale(0), top + kRowHeight + 4}, figures_in_words(census),
                          {.size = 11}) +
         12;
}

}  // namespace

std::string census_svg(const std::vector<nim::Census>& censuses, Medium medium) {
  require_chart_size(censuses.size(), kMaxSeries, "factors");
  double decades = 1;
  double label_width = text_width("factor");
  double column = text_width("growth") + 14;
  bool all_proved = true;
  bool all_factors = true;
  for (const nim::Census& census : censuses) {
    decades = std::max(decades, decimal_log(census.to));
    label_width = std::max(label_width, text_width(rule_label(census.rule, medium)));
    for (const std::string& cell : census_figures(census))
      column = std::max(column, text_width(cell) + 14);
    all_factors = all_factors && !census.rule.is_condition();
    all_proved = all_proved && census.recurrence && census.recurrence->proved;
  }
  const std::string kind = all_factors ? "factor" : "rule";
  Figure figure(
      "The losing heaps of nim, by " + kind,
      fmt::format("Each mark is an opening that loses. {} H(n) = H(n − 1) + H(n − lag){}.",
                  all_factors ? "In the end" : "With a lag,",
                  all_proved ? "" : "; ? is not proved"),
      medium);
  if (medium == Medium::kPhone) column = 4;  // room for the last tick's label
  const double labels = kMargin + label_width;
  const Scale scale{0, decades, labels + kLabelGap, figure.right() - 3 * column - 8};
  const std::vector<Tick> ticks = powers_of_ten(scale);
  double y = kBelowHeading + 26;
  figure.text({labels, y - 10}, kind, {Anchor::kEnd});
  draw_columns(figure, y - 10, column, {"heaps", "lag", "growth"}, kMuted);
  for (const nim::Census& census : censuses)
    y = draw_census(figure, census, scale, ticks, column, y);
  figure.x_axis(scale, ticks, y + 4, "heap");
  return figure.svg(y + 60);
}

}  // namespace zeck::picture
