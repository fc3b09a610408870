// Sends figures to the medium that a format asks for.
#include "cluemill/draw/figure.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "media.hpp"
#include "printer.hpp"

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

/// With an answer for each puzzle that has none yet, where there is one to give.
std::vector<Figure> answered(Workspace& workspace, std::span<const Figure> figures) {
  std::vector<Figure> all(figures.begin(), figures.end());
  for (Figure& figure : all) {
    if (figure.step || !figure.solution.empty() || workspace.board.empty()) continue;
    workspace.budget.restart();
    const Solutions found = solve(workspace, figure.puzzle);
    if (found.count == 1 || (found.count > 1 && !workspace.type.unique))
      figure.solution = found.texts.front();
  }
  return all;
}

/// About 200 to the inch; fewer for a picture so large that viewers would refuse it.
double pixels_per_point(const Paper& size) {
  constexpr double most_pixels = 60e6;
  constexpr double longest_side = 32'000;
  const double scale = std::min({3.0, std::sqrt(most_pixels / (size.width * size.height)),
                                 longest_side / std::max(size.width, size.height)});
  if (scale < 1) throw Error("that is too much for one png; use pdf, or ask for fewer puzzles");
  return scale;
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
    throw Error(
        fmt::format("unknown paper '{}'; give A3, A4, A5, A6, B5, Letter, Legal, or a size with its unit, "
                    "such as 6x9in or 148x210mm",
                    name));
  if (std::min(paper->width, paper->height) < 2 * inch || std::max(paper->width, paper->height) > 100 * inch)
    throw Error(fmt::format("paper '{}' must be from 2 to 100 inches (51 to 2540 mm) each way", name));
  return *paper;
}

std::string draw_figures(Workspace& workspace, std::span<const Figure> figures, PictureFormat format,
                         const Sheet& sheet) {
  using namespace draw;
  if (figures.empty()) throw Error("there is no puzzle to draw");
  if (figures.size() > most_figures)
    throw Error(
        fmt::format("one file holds at most {} figures, not {}; make several", most_figures, figures.size()));
  if (sheet.title.size() > most_title_bytes)
    throw Error(fmt::format("the title is longer than {} bytes; shorten it", most_title_bytes));

  Sheet titled = sheet;
  if (titled.title.empty()) titled.title = type_title(workspace.type, workspace.language);

  const std::vector<Figure> all = sheet.answers == Answers::none
                                      ? std::vector<Figure>(figures.begin(), figures.end())
                                      : answered(workspace, figures);
  if (format == PictureFormat::html) return play_page(workspace, all, titled);
  if (format == PictureFormat::svg)
    return svg_file(
        lay_out_picture(workspace, all, titled, Typesetter::of(sheet, workspace.language, estimate_width)));

  const std::unique_ptr<Printer> printer = make_printer();
  const Typesetter typesetter = Typesetter::of(sheet, workspace.language, ruler_of(*printer));
  if (format == PictureFormat::pdf) return printer->pdf(lay_out_sheet(workspace, all, titled, typesetter));
  const Document picture = lay_out_picture(workspace, all, titled, typesetter);
  return printer->png(picture, pixels_per_point(picture.paper));
}

}  // namespace cluemill
