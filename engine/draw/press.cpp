#include "press.hpp"

#include <algorithm>
#include <cmath>

#include "capacity.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "draw/paper/binding.hpp"
#include "draw/paper/sheet.hpp"
#include "draw/svg/svg.hpp"
#include "play/play.hpp"
#include "support/cancellation.hpp"

namespace cluemill {
namespace draw {
namespace {

constexpr double longest_png_side = 32'000;

/// With an answer for each puzzle that has none yet, where there is one to give and it is wanted.
std::vector<Figure> answered(Workspace& workspace, std::span<const Figure> figures, Answers answers) {
  std::vector<Figure> all(figures.begin(), figures.end());
  for (Figure& figure : all) {
    if (answers == Answers::none || figure.step || !figure.solution.empty() || workspace.board.empty())
      continue;
    workspace.budget.restart();
    const Solutions found = solve(workspace, figure.puzzle);
    if (found.count == 1 || (found.count > 1 && !workspace.type.unique))
      figure.solution = found.texts.front();
  }
  return all;
}

double most_pixels_per_point(const Paper& size, double most_pixels) {
  return std::min(std::sqrt(most_pixels / (size.width * size.height)),
                  longest_png_side / std::max(size.width, size.height));
}

}  // namespace

Press::Press(PictureFormat format, Presentation presentation)
    : format_(format), presentation_(std::move(presentation)) {
  check_title(presentation_.sheet.title);
}

Sheet Press::titled_sheet(const Workspace& workspace) const {
  Sheet sheet = presentation_.sheet;
  if (sheet.title.empty()) sheet.title = type_title(workspace.type, workspace.language);
  return sheet;
}

Typesetter Press::typesetter(const Workspace& workspace, Ruler ruler) const {
  return Typesetter::of(presentation_.sheet, workspace.language, std::move(ruler),
                        {.black_only = presentation_.black_only});
}

Ruler Press::ruler() {
  if (format_ == PictureFormat::svg) return estimate_width;
  if (!printer_) printer_ = make_printer();
  return ruler_of(*printer_);
}

/// Unasked, it keeps to what viewers open, down to the least that can be read.
double Press::pixels_per_point(const Paper& size) const {
  constexpr double most_pixels_asked = 400e6;
  constexpr double most_pixels_unasked = 60e6;
  const double asked = presentation_.dpi / inch;
  if (asked > 0) return asked <= most_pixels_per_point(size, most_pixels_asked) ? asked : 0;
  const double usual = std::min(3.0, most_pixels_per_point(size, most_pixels_unasked));
  return usual >= 1 ? usual : 0;
}

void Press::check_png_size(Workspace& workspace, std::span<const Figure> figures) const {
  const Typesetter estimating = typesetter(workspace, estimate_width);
  const auto fit = [&](std::size_t count) {
    CancelScope::check();
    return count <= most_on_one_page &&
           pixels_per_point(lay_out_picture(workspace, figures.first(count), presentation_.sheet, estimating,
                                            {.bare = presentation_.bare})
                                .paper) > 0;
  };
  if (fit(figures.size())) return;
  std::size_t most = 0;
  for (std::size_t too_many = figures.size(); most + 1 < too_many;) {
    const std::size_t middle = (most + too_many) / 2;
    (fit(middle) ? most : too_many) = middle;
  }
  if (presentation_.dpi == 0)
    throw Error(ErrorCode::over_limit,
                tr("one png holds at most {} of these, the limit; use pdf, or make several", most));
  if (most == 0)
    throw Error(ErrorCode::over_limit, tr("at {} dpi, the picture is too large for a png; lower {}",
                                          presentation_.dpi, Message::field("dpi")));
  throw Error(ErrorCode::over_limit, tr("at {} dpi, one png holds at most {} of these, the limit; lower {}",
                                        presentation_.dpi, most, Message::field("dpi")));
}

std::string Press::picture(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet,
                           int number) {
  Document document = lay_out_picture(workspace, figures, sheet, typesetter(workspace, ruler()),
                                      {presentation_.bare, number});
  document.transparent = presentation_.transparent;
  if (format_ == PictureFormat::svg) return svg_file(document);
  if (format_ == PictureFormat::pdf) return printer_->pdf(document);
  const double scale = pixels_per_point(document.paper);
  if (scale == 0) {
    check_png_size(workspace, figures);
    throw Error(ErrorCode::over_limit, tr("the picture is too large for a png; use pdf"));
  }
  return printer_->png(document, scale);
}

std::string Press::draw(Workspace& workspace, std::span<const Figure> figures) {
  if (figures.empty()) throw Error(ErrorCode::bad_request, tr("there is no puzzle to draw"));
  const bool paged = format_ == PictureFormat::pdf && !presentation_.bare;
  check_figure_count(paged ? PictureFormat::pdf : PictureFormat::svg, figures.size());
  const Sheet sheet = titled_sheet(workspace);
  const std::vector<Figure> all = answered(workspace, figures, sheet.answers);
  if (format_ == PictureFormat::html) return play_page(workspace, all, sheet);
  if (!paged) return picture(workspace, all, sheet, 0);
  const Typesetter setter = typesetter(workspace, ruler());
  return printer_->pdf(lay_out_sheet(workspace, all, sheet, presentation_.class_set, setter));
}

std::vector<std::string> Press::svg_pages(Workspace& workspace, std::span<const Figure> figures) const {
  const Sheet sheet = titled_sheet(workspace);
  const std::vector<Figure> all = answered(workspace, figures, sheet.answers);
  const Typesetter setter = typesetter(workspace, estimate_width);
  const Document document = lay_out_sheet(workspace, all, sheet, presentation_.class_set, setter);
  std::vector<std::string> pages(document.pages.size());
  for (std::size_t page = 0; page < pages.size(); ++page) pages[page] = svg_file(document, page);
  return pages;
}

Press::Apart Press::draw_apart(Workspace& workspace, const Figure& figure, int number) {
  Sheet sheet = titled_sheet(workspace);
  const std::vector<Figure> one = answered(workspace, {&figure, 1}, sheet.answers);
  const bool both = sheet.answers == Answers::at_back && !one.front().solution.empty();
  if (both) sheet.answers = Answers::none;
  Apart files{picture(workspace, one, sheet, number)};
  sheet.answers = Answers::only;
  if (both) files.answer = picture(workspace, one, sheet, number);
  return files;
}

}  // namespace draw

std::string draw_figures(Workspace& workspace, std::span<const Figure> figures, PictureFormat format,
                         const Sheet& sheet) {
  return draw::Press(format, {sheet}).draw(workspace, figures);
}

}  // namespace cluemill
