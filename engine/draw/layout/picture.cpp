#include "picture.hpp"

#include <cmath>

namespace cluemill::draw {
namespace {

constexpr double gap = 26;
constexpr double least_width = 170;

struct Panel {
  explicit Panel(Drawing of) : drawing(std::move(of)) {}

  Drawing drawing;
  Caption caption;
  std::string text;
};

std::vector<Panel> panels_of(Workspace& workspace, std::span<const Figure> figures, Answers answers,
                             const Typesetter& typesetter, int number) {
  const std::vector<std::string> step_names = typesetter.step_names(workspace, figures);
  std::vector<Panel> panels;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    const Figure& figure = figures[index];
    const auto add = [&](bool answer) -> Panel& {
      return panels.emplace_back(Drawing(view_of(workspace, figure, answer)));
    };
    const auto name = [&](const Message& alone, const Message& numbered) {
      return (figures.size() > 1 || number > 0 ? numbered : alone).in(typesetter.language);
    };
    const std::size_t shown = number > 0 ? number : index + 1;
    const bool answered = !figure.solution.empty() && answers != Answers::none;
    if (figure.step) {
      Panel& panel = add(false);
      panel.caption.name = step_names[index];
      panel.text = figure.step->text;
      continue;
    }
    if (!answered || answers != Answers::only)
      add(false).caption = typesetter.puzzle_caption(
          workspace, figure, name(tr("Puzzle"), tr_as("caption", "Puzzle {}", shown)));
    if (answered) add(true).caption.name = name(tr("Answer"), tr_as("caption", "Answer {}", shown));
  }
  return panels;
}

}  // namespace

Document lay_out_picture(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet,
                         const Typesetter& typesetter, Framing framing) {
  const bool bare = framing.bare;
  const std::vector<Panel> panels = panels_of(workspace, figures, sheet.answers, typesetter, framing.number);
  Extent extent;
  for (const Panel& panel : panels) extent.add(panel.drawing.extent());
  if (sheet.answers == Answers::only) {
    // An answer is as large as its puzzle would be.
    const Extent puzzle = Drawing(view_of(workspace, figures.front(), false)).extent();
    extent.add({0, 0, puzzle.finest_text, puzzle.roomy_unit});
  }
  const double unit = std::max({extent.roomy_unit * 1.1, extent.least_unit(typesetter.least_text * 1.15),
                                least_width * typesetter.least_text / smallest_text / extent.width, 22.0});
  const double width = extent.width * unit;
  const double margin = bare ? unit * 0.1 : 18;

  // A puzzle and its answer stay in one row.
  const std::size_t group = panels.size() > figures.size() ? 2 : 1;
  const double square = std::sqrt(static_cast<double>(panels.size()) * extent.height / extent.width);
  const std::size_t columns =
      std::min(panels.size(), group * static_cast<std::size_t>(std::ceil(square / group)));
  const double right = margin + static_cast<double>(columns) * (width + gap) - gap;

  Page page;
  const Paragraph title =
      typesetter.paragraph(bare ? "" : sheet.title, typesetter.font(18, true), right - margin);
  title.paint(page, {margin, margin - 4, right, margin});
  double bottom = margin + title.height() + (bare ? 0 : 4) - gap;
  double top = 0;
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const Panel& panel = panels[index];
    if (index % columns == 0) top = bottom + gap;
    const double left = margin + static_cast<double>(index % columns) * (width + gap);
    const Font font = typesetter.font(12);
    const double art_top = top + (bare ? 0 : Typesetter::caption_height(font));
    const double art_bottom = art_top + panel.drawing.extent().height * unit;
    const Paragraph text = typesetter.paragraph(bare ? "" : panel.text, typesetter.font(11), width);
    if (!bare) typesetter.paint_caption(page, {left, top, left + width, art_top}, panel.caption, font);
    typesetter.paint(page, panel.drawing, {left, art_top}, unit);
    text.paint(page, {left, art_bottom + 8, left + width, art_bottom});
    bottom = std::max(bottom, art_bottom + (text.lines.empty() ? 0 : 8 + text.height()));
  }
  typesetter.finish(page);
  return {.paper = {right + margin, bottom + margin},
          .title = sheet.title,
          .pages = {[page = std::move(page)] { return page; }}};
}

}  // namespace cluemill::draw
