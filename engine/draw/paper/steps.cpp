#include "steps.hpp"

#include <algorithm>
#include <utility>

#include "gallery.hpp"

namespace cluemill::draw {
namespace {

/// Unless it is `pencilled`, it does without the small print of candidates and of the numbers of rows and
/// columns, and tints the cells that lose a candidate.
Drawing drawing_of(Workspace& workspace, const Figure& step, bool pencilled) {
  View view = view_of(workspace, step, false);
  if (pencilled) return Drawing(std::move(view));
  view.axes.clear();
  if (view.play != Play::digits) return Drawing(std::move(view));
  for (Content& content : view.cells) {
    content.focus |= content.has(Candidate::removed) || content.has(Candidate::reason);
    content.candidates.clear();
  }
  return Drawing(std::move(view));
}

Extent extent_of_steps(Workspace& workspace, std::span<const Figure> steps, bool pencilled) {
  Extent extent;
  for (const Figure& step : steps) extent.add(drawing_of(workspace, step, pencilled).extent());
  return extent;
}

}  // namespace

std::vector<Block> step_blocks(Workspace& workspace, std::span<const Figure> steps,
                               const std::vector<std::string>& names, const Paginator& paginator,
                               double height, int rows) {
  constexpr double gap = 18;
  constexpr double largest_unit = 44;
  const Typesetter& typesetter = paginator.typesetter();
  Extent extent = extent_of_steps(workspace, steps, true);
  const bool pencilled =
      extent.largest_unit(paginator.width(), height) >= extent.least_unit(typesetter.least_text);
  if (!pencilled) extent = extent_of_steps(workspace, steps, false);
  const double least = extent.least_unit(typesetter.least_text);
  const double largest = extent.largest_unit(paginator.width(), height);
  if (largest < least) refuse_paper(workspace, typesetter);
  const double share = ((height + gap) / rows - gap - 1) / extent.height;
  double unit =
      std::clamp(std::min({share, paginator.width() * 0.62 / extent.width, largest_unit}), least, largest);

  const Font font = typesetter.font(11);
  const bool beside = paginator.width() - extent.width * unit - gap >= font.size * 10;
  // One that leaves no room for a second may as well be large.
  if (!beside && unit * extent.height > height * 0.45) {
    double words = 0;
    for (const Figure& figure : steps)
      words = std::max(
          words,
          typesetter.paragraph(figure.step ? figure.step->text : "", font, paginator.width()).height());
    unit =
        std::max(unit, std::min({largest, (height - words - 3 * font.size) / extent.height, largest_unit}));
  }
  const double indent = extent.width * unit + gap;
  const double text_width = paginator.width() - (beside ? indent : 0);

  std::vector<Block> blocks;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const Figure& figure = steps[index];
    const double tall = extent_of_steps(workspace, {&figure, 1}, pencilled).height * unit;
    const std::string reason = plain_lines(figure.step ? figure.step->text : "");
    Paragraph name = typesetter.paragraph(names[index], typesetter.font(12, true), text_width);
    if (!beside) append_kept(blocks, std::exchange(name, {}), gap);

    const std::vector<std::string_view> lines = break_lines(
        reason, [&](std::string_view line) { return typesetter.ruler(line, font) <= text_width; });
    Paragraph text{{}, font};
    while (beside && text.lines.size() < lines.size() &&
           name.height() + text.height() + text.leading() <= tall)
      text.lines.emplace_back(lines[text.lines.size()]);
    const std::string_view rest = text.lines.size() < lines.size() ? lines[text.lines.size()].data() : "";

    const auto paint = [=, &workspace, &typesetter](Page& page, const Box& box) {
      typesetter.paint(page, drawing_of(workspace, figure, pencilled), {box.left, box.top}, unit);
      name.paint(page, {box.left + indent, box.top, box.right, box.bottom});
      text.paint(page, {box.left + indent, box.top + name.height(), box.right, box.bottom});
    };
    blocks.push_back({std::max(tall, name.height()), paint, beside ? gap : 4, !rest.empty()});
    append_kept(blocks, typesetter.paragraph(rest, font, paginator.width()), 6);
    blocks.back().keep_with_next = false;
  }
  return blocks;
}

}  // namespace cluemill::draw
