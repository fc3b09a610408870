// Plots of numbers, as SVG.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string>
#include <vector>

namespace cluemill {

struct Series {
  enum class Style {
    line,
    dots,
    cloud,      ///< Small translucent dots, for many points.
    intervals,  ///< Points in threes: one end, the estimate, the other end.
  };
  struct Point {
    double x;
    double y;
  };

  std::string name;  ///< For the legend; empty for no entry.
  Style style = Style::line;
  std::vector<Point> points{};  ///< Those that are not finite are left out.
};

struct Chart {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<Series> series{};
  /// If there are any, they name y = 0, 1, … in place of numbers.
  std::vector<std::string> y_names{};
};

/// One picture with the charts side by side. Texts may hold anything.
std::string chart_svg(const std::vector<Chart>& charts);

}  // namespace cluemill
