#include "binding.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace cluemill::draw {
namespace {

constexpr int fewest_pages = 24;
/// In inches. A4 counts as 8.27 × 11.69.
constexpr double rounding = 0.01;

struct Trim {
  double width;  // in inches
  double height;
  std::array<int, 3> most_pages;  // by Stock
};

int most_pages(double width, double height, Stock stock) {
  static constexpr std::array usual{828, 776, 828};
  static constexpr std::array<Trim, 5> others{{{8.25, 6, {800, 750, 800}},
                                               {8.25, 8.25, {800, 750, 800}},
                                               {8.5, 8.5, {590, 550, 590}},
                                               {8.5, 11, {590, 550, 590}},
                                               {8.27, 11.69, {780, 730, 590}}}};
  const auto trim = std::ranges::find_if(others, [&](const Trim& one) {
    return std::abs(one.width - width) < rounding && std::abs(one.height - height) < rounding;
  });
  return (trim == others.end() ? usual : trim->most_pages)[static_cast<int>(stock)];
}

}  // namespace

std::vector<std::string> stock_names() { return {"white", "cream", "colour"}; }

double least_gutter(int pages) {
  static constexpr std::array longest{150, 300, 500, 700};
  const auto steps = std::ranges::count_if(longest, [&](int most) { return pages > most; });
  return (0.375 + 0.125 * static_cast<double>(steps)) * inch;
}

double spine_width(int pages, Stock stock) {
  static constexpr std::array inches_a_page{0.002252, 0.0025, 0.002347};
  return pages * inches_a_page[static_cast<int>(stock)] * inch;
}

std::vector<Message> binding_faults(const Paper& trim, int pages, Stock stock) {
  const double width = trim.width / inch;
  const double height = trim.height / inch;
  const auto outside = [](double side, double least, double most) {
    return side < least - rounding || side > most + rounding;
  };
  std::vector<Message> faults;
  if (outside(width, 4, 8.5) || outside(height, 6, 11.69))
    faults.push_back(tr(
        "the paper is {} × {} in; print-on-demand services trim to a width of 4 to 8.5 in, and a height of "
        "6 to 11.69",
        std::round(width * 100) / 100, std::round(height * 100) / 100));
  if (const int most = most_pages(width, height, stock); pages < fewest_pages || pages > most)
    faults.push_back(tr("the book has {} pages; print-on-demand services bind {} to {} of this paper", pages,
                        fewest_pages, most));
  return faults;
}

}  // namespace cluemill::draw
