// Sends figures to the medium that a format asks for.
#include "cluemill/draw/figure.hpp"

#include "capacity.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "draw/layout/picture.hpp"
#include "draw/paper/printer.hpp"
#include "draw/paper/sheet.hpp"
#include "draw/svg/svg.hpp"
#include "play.hpp"
#include "support/cancellation.hpp"

namespace cluemill {
namespace {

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

}  // namespace

std::string draw_figures(Workspace& workspace, std::span<const Figure> figures, PictureFormat format,
                         const Sheet& sheet) {
  using namespace draw;
  if (figures.empty()) throw Error(ErrorCode::bad_request, tr("there is no puzzle to draw"));
  check_figure_count(format, figures.size());
  check_title(sheet.title);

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
  if (pixels_per_point(picture.paper) < 1) check_png_size(workspace, all, titled);
  std::string png = printer->png(picture, pixels_per_point(picture.paper));
  CancelScope::check();  // Cairo cannot be stopped, and takes seconds over a large picture.
  return png;
}

}  // namespace cluemill
