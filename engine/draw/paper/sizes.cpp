// Sizes of paper, by name or by measure.
#include <algorithm>
#include <array>

#include "cluemill/draw/figure.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/settings.hpp"

namespace cluemill {
namespace {

constexpr double inch = 72;
constexpr double millimetre = inch / 25.4;

struct NamedPaper {
  std::string_view name;
  Paper paper;
};

constexpr Paper metric(double width, double height) { return {width * millimetre, height * millimetre}; }

constexpr std::array<NamedPaper, 7> papers{{{"a3", metric(297, 420)},
                                            {"a4", metric(210, 297)},
                                            {"a5", metric(148, 210)},
                                            {"a6", metric(105, 148)},
                                            {"b5", metric(176, 250)},
                                            {"letter", {8.5 * inch, 11 * inch}},
                                            {"legal", {8.5 * inch, 14 * inch}}}};

/// "6x9in"
std::optional<Paper> measured_paper(std::string text) {
  double unit = 0;
  for (const auto& [suffix, size] :
       {std::pair{"in", inch}, {"mm", millimetre}, {"cm", 10 * millimetre}, {"pt", 1.0}}) {
    if (unit > 0 || !text.ends_with(suffix)) continue;
    unit = size;
    text.resize(text.size() - 2);
  }
  const std::size_t times = text.find('x');
  if (times == std::string::npos || unit == 0) return std::nullopt;
  const auto width = parse_number(text.substr(0, times));
  const auto height = parse_number(text.substr(times + 1));
  if (!width || !height) return std::nullopt;
  return Paper{*width * unit, *height * unit};
}

}  // namespace

Paper paper_named(std::string_view name) {
  std::string text = lower_case(name);
  if (const std::size_t times = text.find("×"); times != std::string::npos) text.replace(times, 2, "x");
  std::erase(text, ' ');
  const auto known = std::ranges::find(papers, text, &NamedPaper::name);
  if (known != papers.end()) return known->paper;

  const std::optional<Paper> paper = measured_paper(text == "6x9" ? "6x9in" : text);
  if (!paper)
    throw Error(ErrorCode::unknown_name,
                tr("unknown paper '{}'; give A3, A4, A5, A6, B5, Letter, Legal, or a size with its unit, "
                   "such as 6x9in or 148x210mm",
                   name));
  if (std::min(paper->width, paper->height) < 2 * inch || std::max(paper->width, paper->height) > 100 * inch)
    throw Error(ErrorCode::bad_request,
                tr("paper '{}' must be from 2 to 100 inches (51 to 2540 mm) each way", name));
  return *paper;
}

}  // namespace cluemill
