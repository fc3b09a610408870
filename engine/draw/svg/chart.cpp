// Axes, ticks, a legend and four kinds of series.
#include "cluemill/draw/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <limits>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/escape.hpp"

namespace cluemill {
namespace {

constexpr int panel_width = 520;
constexpr int panel_height = 420;
constexpr double left = 100;
constexpr double right = 500;
constexpr double top = 64;
constexpr double bottom = 364;

/// Okabe and Ito's palette, which colour-blind readers can tell apart.
constexpr std::array colours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"};

std::string markup(std::string_view text) {
  const std::string plain = harmless(text);
  std::string escaped;
  for (std::string_view rest = plain; !rest.empty();) {
    const Character character = first_character(rest);
    if (character.code == '<' || character.code == '>' || character.code == '&')
      escaped += fmt::format("&#{};", static_cast<int>(character.code));
    else if (character.code != 0xFFFE && character.code != 0xFFFF)  // XML has no way to write these two.
      escaped += rest.substr(0, character.size);
    rest.remove_prefix(character.size);
  }
  return escaped;
}

bool finite(Series::Point point) { return std::isfinite(point.x) && std::isfinite(point.y); }

struct Axis {
  double low = 0;
  double high = 1;
  std::vector<std::pair<double, std::string>> ticks{};

  double place(double value, double from, double to) const {
    return from + (value - low) / (high - low) * (to - from);
  }
};

/// Round numbers that span the values of one coordinate.
Axis number_axis(const Chart& chart, double Series::Point::* coordinate) {
  double least = std::numeric_limits<double>::max();
  double most = -least;
  for (const Series& series : chart.series) {
    for (const Series::Point point : series.points) {
      if (!finite(point)) continue;
      least = std::min(least, point.*coordinate);
      most = std::max(most, point.*coordinate);
    }
  }
  if (least > most) least = most = 0;
  const double span = most - least;
  const double rough = (span > std::abs(most) * 1e-9 ? span : std::max(1.0, std::abs(most))) / 6;
  if (!std::isnormal(rough)) return {};
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
  const double first = std::floor(least / step);
  const int steps = std::max(1, static_cast<int>(std::ceil(most / step) - first));
  Axis axis{first * step, (first + steps) * step};
  for (int tick = 0; tick <= steps; ++tick)
    axis.ticks.emplace_back((first + tick) * step, fmt::format("{:g}", (first + tick) * step + 0.0));
  return axis;
}

Axis name_axis(const std::vector<std::string>& names) {
  Axis axis{-0.5, names.size() - 0.5};
  for (const std::string& name : names) axis.ticks.emplace_back(axis.ticks.size(), name);
  return axis;
}

class Panel {
 public:
  Panel(const Chart& chart, std::string& out)
      : chart_(chart),
        out_(out),
        x_axis_(number_axis(chart, &Series::Point::x)),
        y_axis_(chart.y_names.empty() ? number_axis(chart, &Series::Point::y) : name_axis(chart.y_names)) {}

  void draw() {
    draw_frame();
    double legend_x = left;
    for (std::size_t index = 0; index < chart_.series.size(); ++index) {
      const Series& series = chart_.series[index];
      add("<g fill=\"{0}\" stroke=\"{0}\" stroke-width=\"0\">\n", colours[index % colours.size()]);
      draw_series(series);
      if (!series.name.empty()) {
        dot(legend_x + 4, top - 16, 4);
        add("<text x=\"{:.1f}\" y=\"{}\">{}</text>\n", legend_x + 12, top - 12, markup(series.name));
        legend_x += 30 + 6.5 * series.name.size();
      }
      add("</g>\n");
    }
  }

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Values>(values)...);
  }
  double x_of(double value) const { return x_axis_.place(value, left, right); }
  double y_of(double value) const { return y_axis_.place(value, bottom, top); }

  void dot(double x, double y, double radius) {
    add("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\"/>\n", x, y, radius);
  }
  void text(double x, double y, std::string_view attributes, std::string_view words) {
    add("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", x, y, attributes, markup(words));
  }

  void draw_frame() {
    constexpr std::string_view centred = R"(text-anchor="middle")";
    text((left + right) / 2, 24, R"(text-anchor="middle" font-size="15" font-weight="bold")", chart_.title);
    text((left + right) / 2, bottom + 40, centred, chart_.x_label);
    text(-(top + bottom) / 2, 22, R"svg(text-anchor="middle" transform="rotate(-90)")svg", chart_.y_label);
    for (const auto& [value, name] : x_axis_.ticks) {
      add("<path d=\"M{:.1f} {}V{}\" stroke=\"#ddd\"/>\n", x_of(value), top, bottom);
      text(x_of(value), bottom + 18, centred, name);
    }
    for (const auto& [value, name] : y_axis_.ticks) {
      add("<path d=\"M{} {:.1f}H{}\" stroke=\"#ddd\"/>\n", left, y_of(value), right);
      text(left - 8, y_of(value) + 4, R"(text-anchor="end")", name);
    }
  }

  void draw_line(const std::vector<Series::Point>& points) {
    add("<polyline fill=\"none\" stroke-width=\"1.8\" points=\"");
    for (const Series::Point point : points)
      if (finite(point)) add("{:.1f},{:.1f} ", x_of(point.x), y_of(point.y));
    add("\"/>\n");
  }

  void draw_series(const Series& series) {
    const std::vector<Series::Point>& points = series.points;
    if (series.style == Series::Style::line) return draw_line(points);
    if (series.style == Series::Style::intervals) {
      for (std::size_t index = 0; index + 2 < points.size(); index += 3) {
        draw_line({points[index], points[index + 2]});
        if (finite(points[index + 1])) dot(x_of(points[index + 1].x), y_of(points[index + 1].y), 3);
      }
      return;
    }
    const bool cloud = series.style == Series::Style::cloud;
    add("<g fill-opacity=\"{}\">\n", cloud ? 0.35 : 1);
    for (const Series::Point point : points)
      if (finite(point)) dot(x_of(point.x), y_of(point.y), cloud ? 2 : 3.5);
    add("</g>\n");
  }

  const Chart& chart_;
  std::string& out_;
  Axis x_axis_;
  Axis y_axis_;
};

}  // namespace

std::string chart_svg(const std::vector<Chart>& charts) {
  std::string out = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" "
      "font-family=\"sans-serif\" font-size=\"12\">\n<rect width=\"{0}\" height=\"{1}\" fill=\"white\"/>\n",
      panel_width * charts.size(), panel_height);
  for (std::size_t index = 0; index < charts.size(); ++index) {
    out += fmt::format("<g transform=\"translate({} 0)\">\n", panel_width * index);
    Panel(charts[index], out).draw();
    out += "</g>\n";
  }
  return out + "</svg>\n";
}

}  // namespace cluemill
