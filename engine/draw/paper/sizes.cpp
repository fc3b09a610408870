// Sizes of paper, by name or by measure.
#include "sizes.hpp"

#include <algorithm>
#include <array>

#include "binding.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/settings.hpp"

namespace cluemill {
namespace {

using draw::inch;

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
std::optional<Paper> measured_paper(const std::string& text) {
  const std::size_t times = text.find('x');
  if (times == std::string::npos) return std::nullopt;
  const auto height = draw::length_named(text.substr(times + 1));
  const auto width =
      height ? draw::length_named(text.substr(0, times) + text.substr(text.size() - 2)) : height;
  return width ? std::optional(Paper{*width, *height}) : std::nullopt;
}

}  // namespace

std::optional<double> draw::length_named(std::string_view text) {
  const std::string name = lower_case(trim(text));
  for (const auto& [suffix, size] :
       {std::pair{"in", inch}, {"mm", millimetre}, {"cm", 10 * millimetre}, {"pt", 1.0}})
    if (name.ends_with(suffix))
      if (const auto number = parse_number(trim(std::string_view(name).substr(0, name.size() - 2))))
        return *number * size;
  return std::nullopt;
}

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
