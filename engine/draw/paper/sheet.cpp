#include "sheet.hpp"

#include <algorithm>
#include <utility>

#include "gallery.hpp"

namespace cluemill::draw {
namespace {

constexpr double title_size = 18;

bool has_steps(std::span<const Figure> figures) {
  return std::ranges::any_of(figures, [](const Figure& figure) { return figure.step.has_value(); });
}

void add_puzzles(Paginator& paginator, Workspace& workspace, std::span<const Figure> figures,
                 const Sheet& sheet) {
  const Typesetter& typesetter = paginator.typesetter();
  Gallery gallery{.workspace = &workspace,
                  .figures = figures,
                  .answers = sheet.answers == Answers::only,
                  .per_page = sheet.per_page};
  const std::string rules = gallery.answers ? "" : rules_for(workspace, figures, typesetter.language);
  paginator.bookmark(sheet.title);
  gallery.puzzle_pages = add_gallery(paginator, paginator.heading(sheet.title, title_size, rules), gallery);

  const auto answered = [](const Figure& figure) { return !figure.solution.empty(); };
  if (sheet.answers != Answers::at_back || std::ranges::none_of(figures, answered)) return;
  gallery.answers = true;
  gallery.per_page = 0;
  const std::string title = tr("Answers").in(typesetter.language);
  paginator.bookmark(title);
  add_gallery(paginator, paginator.heading(title, title_size, sheet.title), gallery);
}

/// A step's reason stands beside its figure where there is room, and goes on below it.
void add_steps(Paginator& paginator, Workspace& workspace, std::span<const Figure> steps,
               const Sheet& sheet) {
  constexpr double gap = 18;
  const Typesetter& typesetter = paginator.typesetter();
  const Heading heading = paginator.heading(sheet.title, title_size);
  const Extent extent = extent_of(workspace, steps, false);
  const double least = extent.least_unit(typesetter.least_text);
  const double largest =
      std::min(paginator.width() / extent.width, paginator.height(heading) / extent.height);
  if (largest < least) refuse_paper(workspace, typesetter);
  const auto unit_for = [&](int rows) {
    return ((paginator.height(heading) + gap) / rows - gap - 1) / extent.height;
  };
  int rows = sheet.per_page > 0 ? sheet.per_page : std::min(3, static_cast<int>(steps.size()));
  while (rows > 1 && unit_for(rows) < least) --rows;
  const double unit =
      std::clamp(std::min({unit_for(rows), paginator.width() * 0.64 / extent.width, 44.0}), least, largest);

  const Font font = typesetter.font(11);
  const double indent = extent.width * unit + gap;
  const bool beside = paginator.width() - indent >= font.size * 12;
  const double text_width = paginator.width() - (beside ? indent : 0);
  const std::vector<std::string> names = typesetter.step_names(workspace, steps);

  std::vector<Block> blocks;
  const auto append = [&](const Paragraph& paragraph, double space, bool keep) {
    for (Block& block : blocks_of(paragraph, space)) {
      block.keep_with_next = keep;
      blocks.push_back(std::move(block));
    }
  };
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const Figure& figure = steps[index];
    const double height = extent_of(workspace, {&figure, 1}, false).height * unit;
    Paragraph name = typesetter.paragraph(names[index], typesetter.font(12, true), text_width);
    Paragraph text = typesetter.paragraph(figure.step ? figure.step->text : "", font, text_width);
    Paragraph rest = text;
    if (!beside) append(std::exchange(name, {}), gap, true);
    const double room = beside ? std::max(0.0, height - name.height()) : 0;
    text.lines.resize(std::min(text.lines.size(), static_cast<std::size_t>(room / text.leading())));
    rest.lines.erase(rest.lines.begin(), rest.lines.begin() + std::ssize(text.lines));

    const auto paint = [=, &workspace, &figure, least_text = typesetter.least_text](Page& page,
                                                                                    const Box& box) {
      const Drawing drawing(view_of(workspace, figure, false));
      drawing.paint(page, drawing.at({box.left, box.top}, unit, least_text));
      name.paint(page, {box.left + indent, box.top, box.right, box.bottom});
      text.paint(page, {box.left + indent, box.top + name.height(), box.right, box.bottom});
    };
    blocks.push_back({std::max(height, name.height()), paint, beside ? gap : 4, !rest.lines.empty()});
    std::string remainder;
    for (const std::string& line : rest.lines) remainder += line + ' ';
    append(typesetter.paragraph(remainder, font, paginator.width()), 6, false);
  }
  paginator.flow(heading, blocks);
}

}  // namespace

Document lay_out_sheet(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet,
                       const Typesetter& typesetter) {
  return with_gutter([&](double gutter) {
    Paginator paginator(sheet.paper, typesetter, gutter, false);
    (has_steps(figures) ? add_steps : add_puzzles)(paginator, workspace, figures, sheet);
    return paginator.take(sheet.title);
  });
}

}  // namespace cluemill::draw
