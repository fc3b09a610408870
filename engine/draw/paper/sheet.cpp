#include "sheet.hpp"

#include <algorithm>

#include "gallery.hpp"
#include "steps.hpp"

namespace cluemill::draw {
namespace {

constexpr double title_size = 18;

bool has_steps(std::span<const Figure> figures) {
  return std::ranges::any_of(figures, [](const Figure& figure) { return figure.step.has_value(); });
}

void add_puzzles(Paginator& paginator, Workspace& workspace, std::span<const Figure> figures,
                 const Sheet& sheet, bool class_set) {
  const Typesetter& typesetter = paginator.typesetter();
  Gallery gallery{.workspace = &workspace,
                  .figures = figures,
                  .answers = sheet.answers == Answers::only,
                  .per_page = sheet.per_page,
                  .class_set = class_set};
  const std::string rules = gallery.answers ? "" : rules_for(workspace, figures, typesetter.language);
  Heading heading = paginator.heading(sheet.title, title_size, rules);
  if (class_set) heading.blanks = {tr("Name").in(typesetter.language), tr("Date").in(typesetter.language)};
  paginator.bookmark(sheet.title);
  gallery.puzzle_pages = add_gallery(paginator, heading, gallery);

  const auto answered = [](const Figure& figure) { return !figure.solution.empty(); };
  if (sheet.answers != Answers::at_back || std::ranges::none_of(figures, answered)) return;
  gallery.answers = true;
  gallery.per_page = 0;
  const std::string title =
      (class_set ? tr("Answers for the teacher") : tr("Answers")).in(typesetter.language);
  paginator.bookmark(title);
  add_gallery(paginator, paginator.heading(title, title_size, sheet.title), gallery);
}

void add_steps(Paginator& paginator, Workspace& workspace, std::span<const Figure> steps,
               const Sheet& sheet) {
  const Heading heading = paginator.heading(sheet.title, title_size);
  const int rows = sheet.per_page > 0 ? sheet.per_page : std::min(3, static_cast<int>(steps.size()));
  paginator.flow(heading, step_blocks(workspace, steps, paginator.typesetter().step_names(workspace, steps),
                                      paginator, paginator.height(heading), rows));
}

}  // namespace

Document lay_out_sheet(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet,
                       bool class_set, const Typesetter& typesetter) {
  return with_gutter([&](double gutter) {
    Paginator paginator(sheet.paper, typesetter, gutter, false);
    if (has_steps(figures))
      add_steps(paginator, workspace, figures, sheet);
    else
      add_puzzles(paginator, workspace, figures, sheet, class_set);
    return paginator.take(sheet.title);
  });
}

}  // namespace cluemill::draw
