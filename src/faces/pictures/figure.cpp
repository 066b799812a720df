#include "faces/pictures/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/support/errors.hpp"
#include "base/support/text.hpp"

namespace zeck::picture {
namespace {

constexpr double kFigureWidth = 720;
// A phone's figure starts at kPhoneLeft, as its margins are narrower.
constexpr double kPhoneWidth = 330;
constexpr double kPhoneLeft = kMargin - 4;
constexpr double kLegendLine = 18;
constexpr Type kTitle{.colour = kInk, .size = 16, .bold = true};

double rounded(double pixels) { return std::round(pixels * 100) / 100; }

double line_height(const Type& type) { return type.size + 4; }

std::string path_through(const std::vector<Point>& points) {
  std::string path;
  for (const Point& point : points) {
    path +=
        fmt::format("{}{:g} {:g}", path.empty() ? 'M' : 'L', rounded(point.x), rounded(point.y));
  }
  return path;
}

// The least of 1, 2, 5, 10, 20, ..., or of their tenths, that is at least `least`.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5}) {
    if (multiple * power >= least * (1 - 1e-9)) return multiple * power;
  }
  return 10 * power;
}

std::string tick_label(double value, double step) {
  if (step >= 1) return with_commas(std::llround(value));
  return fmt::format("{:.{}f}", value, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
}

}  // namespace

std::vector<Tick> round_ticks(const Scale& scale, double spacing, double least_step) {
  const double step = round_step(std::max(least_step, spacing / std::abs(scale.unit())));
  std::vector<Tick> ticks;
  auto index = static_cast<Count>(std::ceil(std::max(scale.first, 0.0) / step));
  for (; static_cast<double>(index) * step <= scale.last + step * 1e-9; ++index) {
    const double value = static_cast<double>(index) * step;
    ticks.push_back({value, tick_label(value, step)});
  }
  return ticks;
}

std::string box(double left, double top, double width, double height) {
  return fmt::format("M{:g} {:g}h{:g}v{:g}h{:g}z", rounded(left), rounded(top), rounded(width),
                     rounded(height), -rounded(width));
}

std::string polygon(const std::vector<Point>& outline) { return path_through(outline) + "z"; }

// A long heading grows upwards, so that it moves nothing else.
Figure::Figure(std::string_view title, std::string_view subtitle, Medium medium) : medium_(medium) {
  if (medium == Medium::kPhone) {
    description_ =
        fmt::format("<title>{}</title><desc>{}</desc>", markup_text(title), markup_text(subtitle));
    top_ = kBelowHeading - 4;
    return;
  }
  description_ = fmt::format("<title>{}. {}</title>", markup_text(title), markup_text(subtitle));
  const auto overflow = [&](std::string_view words, const Type& type) {
    const auto lines = static_cast<double>(lines_from(kMargin, words, type).size());
    return line_height(type) * std::max(lines - 1, 0.0);
  };
  top_ -= overflow(title, kTitle) + overflow(subtitle, {});
  const double last_line = paragraph({kMargin, top_ + 28}, title, kTitle);
  paragraph({kMargin, last_line + 22}, subtitle);
}

double Figure::right() const {
  return medium_ == Medium::kPhone ? kPhoneLeft + kPhoneWidth - 8 : kFigureWidth - kMargin;
}

void Figure::text(Point at, std::string_view words, const Type& type) {
  if (words.empty()) return;
  constexpr std::array kAnchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  const std::string turn =
      fmt::format(R"svg( transform="rotate(-90 {:g} {:g})")svg", rounded(at.x), rounded(at.y));
  body_ += fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:g}" fill="{}"{}{}{}>{}</text>)",
                       rounded(at.x), rounded(at.y + 0.35 * type.size), type.size, type.colour,
                       kAnchors.at(static_cast<std::size_t>(type.anchor)),
                       type.bold ? R"( font-weight="bold")" : "", type.upright ? turn : "",
                       markup_text(words));
  body_ += '\n';
}

std::vector<std::string> Figure::lines_from(double x, std::string_view words,
                                            const Type& type) const {
  return wrapped(words, (right() - x) / type.size);
}

double Figure::paragraph(Point at, std::string_view words, const Type& type) {
  double last = at.y;
  for (const std::string& line : lines_from(at.x, words, type)) {
    text(at, line, type);
    last = std::exchange(at.y, at.y + line_height(type));
  }
  return last;
}

void Figure::line(const std::vector<Point>& points, const Stroke& stroke) {
  body_ += fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{:g}")",
                       path_through(points), stroke.colour, stroke.width);
  if (!stroke.dashes.empty()) body_ += fmt::format(R"( stroke-dasharray="{}")", stroke.dashes);
  body_ += "/>\n";
}

void Figure::fill(std::string_view shape, std::string_view colour) {
  if (shape.empty()) return;
  body_ += fmt::format("<path d=\"{}\" fill=\"{}\"/>\n", shape, colour);
}

void Figure::dot(Point centre, double radius, std::string_view colour) {
  body_ += fmt::format("<circle cx=\"{:g}\" cy=\"{:g}\" r=\"{:g}\" fill=\"{}\"/>\n",
                       rounded(centre.x), rounded(centre.y), radius, colour);
}

void Figure::tooltip(std::string_view shape, std::string_view words) {
  body_ += fmt::format("<path d=\"{}\" fill-opacity=\"0\"><title>{}</title></path>\n", shape,
                       markup_text(words));
}

void Figure::legend(Point at, const std::vector<LegendEntry>& entries) {
  const bool is_column = medium_ == Medium::kPhone;
  if (is_column) {
    at = {kMargin, at.y - kLegendLine * static_cast<double>(std::ssize(entries) - 1)};
    top_ = std::min(top_, at.y - 12);
  }
  for (const LegendEntry& entry : entries) {
    const double width = entry.is_line ? 22 : 12;
    if (entry.is_line) {
      line({at, {at.x + width, at.y}}, {entry.colour, 2});
    } else {
      fill(box(at.x, at.y - 6, width, 12), entry.colour);
    }
    text({at.x + width + 6, at.y}, entry.label, {.colour = kInk});
    at = is_column ? Point{at.x, at.y + kLegendLine}
                   : Point{at.x + width + 20 + text_width(entry.label), at.y};
  }
}

void Figure::x_axis(const Scale& scale, const std::vector<Tick>& ticks, double y,
                    std::string_view label) {
  line({{scale.first_pixel, y}, {scale.last_pixel, y}}, {kMuted});
  for (const Tick& tick : ticks) {
    const double x = scale(tick.value);
    line({{x, y}, {x, y + 4}}, {kMuted});
    text({x, y + 15}, tick.label, {.anchor = Anchor::kMiddle, .size = 11});
  }
  text({(scale.first_pixel + scale.last_pixel) / 2, y + 36}, label, {Anchor::kMiddle, kInk});
}

void Figure::y_axis(const Scale& scale, const std::vector<Tick>& ticks, double left, double right,
                    std::string_view label) {
  for (const Tick& tick : ticks) {
    const double y = scale(tick.value);
    line({{left - 4, y}, {right, y}}, {right > left ? kFaint : kMuted});
    text({left - 8, y}, tick.label, {.anchor = Anchor::kEnd, .size = 11});
  }
  text({left - y_axis_width(ticks) + 6, (scale.first_pixel + scale.last_pixel) / 2}, label,
       {.anchor = Anchor::kMiddle, .colour = kInk, .upright = true});
}

std::string Figure::svg(double height) const {
  const bool is_narrow = medium_ == Medium::kPhone;
  const double left = is_narrow ? kPhoneLeft : 0;
  const std::string corner = top_ != 0 ? fmt::format(R"(x="{:g}" y="{:g}" )", left, top_) : "";
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" )"
      R"(viewBox="{5:g} {6:g} {0:g} {1:g}" role="img" font-family="Helvetica, Arial, sans-serif" )"
      R"(stroke-linejoin="round">)"
      "\n{2}\n<rect {7}width=\"{0:g}\" height=\"{1:g}\" fill=\"{3}\"/>\n{4}</svg>\n",
      is_narrow ? kPhoneWidth : kFigureWidth, std::ceil(height - top_), description_, kPaper, body_,
      left, top_, corner);
}

double text_width(std::string_view words) {
  return 0.58 * Type().size * static_cast<double>(display_width(words));
}

double y_axis_width(const std::vector<Tick>& ticks) {
  double widest = 0;
  for (const Tick& tick : ticks) widest = std::max(widest, text_width(tick.label));
  return widest + 30;
}

void require_chart_size(std::size_t count, std::size_t most, std::string_view what) {
  if (count == 0) fail("there are no {} to draw", what);
  if (count <= most) return;
  fail<TooLarge>("a chart shows at most {} {}, not {}; try fewer", with_commas(most), what,
                 with_commas(count));
}

}  // namespace zeck::picture
