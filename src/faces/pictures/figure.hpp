// An SVG figure: a heading, a legend, axes and marks. Coordinates are pixels from the top left.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "faces/pictures/style.hpp"
#include "zeck/picture.hpp"

namespace zeck::picture {

inline constexpr double kMargin = 24;
// The first y that the heading leaves free.
inline constexpr double kBelowHeading = 72;

struct Point {
  double x = 0;
  double y = 0;
};

// Maps values to pixels, in a straight line.
struct Scale {
  double first = 0;
  double last = 1;
  double first_pixel = 0;
  double last_pixel = 1;

  double unit() const { return (last_pixel - first_pixel) / (last - first); }
  double operator()(double value) const { return first_pixel + (value - first) * unit(); }
};

struct Tick {
  double value = 0;
  std::string label;
};

// Round values along a scale, about `spacing` pixels or more apart, and at least `least_step`.
std::vector<Tick> round_ticks(const Scale& scale, double spacing, double least_step = 1);

struct Stroke {
  std::string_view colour = kInk;
  double width = 1;
  std::string_view dashes;
};

enum class Anchor { kStart, kMiddle, kEnd };

struct Type {
  Anchor anchor = Anchor::kStart;
  std::string_view colour = kMuted;
  double size = 12;
  bool bold = false;
  bool upright = false;  // reads from bottom to top
};

// Shapes are SVG path data, so that many of one colour add up to one compact path.
std::string box(double left, double top, double width, double height);
std::string polygon(const std::vector<Point>& outline);

struct LegendEntry {
  std::string label;
  std::string_view colour;
  bool is_line = false;
};

class Figure {
 public:
  Figure(std::string_view title, std::string_view subtitle, Medium medium = Medium::kPrint);

  Medium medium() const { return medium_; }
  // The x of the right margin.
  double right() const;

  // `at.y` is the middle of the letters.
  void text(Point at, std::string_view words, const Type& type = {});
  // The same in as many lines as reach no further than the right margin. Gives the y of the last.
  double paragraph(Point at, std::string_view words, const Type& type = {});
  void line(const std::vector<Point>& points, const Stroke& stroke);
  void fill(std::string_view shape, std::string_view colour);
  void dot(Point centre, double radius, std::string_view colour);
  // Words that show while the pointer is over this shape, which is invisible.
  void tooltip(std::string_view shape, std::string_view words);

  // One row, which starts at `at`. On a phone it is a column, which ends there.
  void legend(Point at, const std::vector<LegendEntry>& entries);
  // A line at the height `y`, with its ticks and its label below.
  void x_axis(const Scale& scale, const std::vector<Tick>& ticks, double y, std::string_view label);
  // Labels to the left of `left`, and a faint rule from there to `right` for each tick.
  void y_axis(const Scale& scale, const std::vector<Tick>& ticks, double left, double right,
              std::string_view label);

  std::string svg(double height) const;

 private:
  std::vector<std::string> lines_from(double x, std::string_view words, const Type& type) const;

  Medium medium_;
  double top_ = 0;           // nothing is drawn above it
  std::string description_;  // as SVG
  std::string body_;
};

// A generous estimate, as the reader's font is not known.
double text_width(std::string_view words);
// The room that `y_axis` takes for these ticks and a label.
double y_axis_width(const std::vector<Tick>& ticks);

// Throws BadInput for no items, and TooLarge for more than `most`. `what` is a plural.
void require_chart_size(std::size_t count, std::size_t most, std::string_view what);

}  // namespace zeck::picture
