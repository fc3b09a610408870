#include "page.hpp"

#include <cmath>
#include <numbers>

namespace cluemill::draw {

Path rounded_rectangle(const Box& box, double radius, Pen pen) {
  constexpr int steps = 8;
  std::vector<Point> outline;
  for (int corner = 0; corner < 4; ++corner) {
    const Point centre{corner == 0 || corner == 3 ? box.right - radius : box.left + radius,
                       corner < 2 ? box.bottom - radius : box.top + radius};
    for (int step = 0; step <= steps; ++step) {
      const double angle = (corner + static_cast<double>(step) / steps) * std::numbers::pi / 2;
      outline.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
    }
  }
  return {{outline}, true, pen};
}

}  // namespace cluemill::draw
