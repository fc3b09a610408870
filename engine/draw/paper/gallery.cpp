// Chooses the rows and columns of a page of figures, and paints them.
#include "gallery.hpp"

#include <cmath>
#include <numbers>

#include "cluemill/support/error.hpp"

namespace cluemill::draw {
namespace {

constexpr int most_puzzles_by_default = 6;
constexpr int most_answers = 20;
constexpr double largest_unit = 60;

struct Grid {
  int columns = 1;
  int rows = 1;
  double unit = 0;
};

/// The measures of one gallery, in points.
struct Measures {
  Extent extent;
  Font caption;
  double caption_width;  // the least that holds the longest caption
  double gap;
  double padding;  // inside a card

  double slot(double whole, int parts) const { return (whole + gap) / parts - gap; }

  /// The rows and columns that make `count` figures largest.
  Grid best_grid(int count, double width, double height) const {
    Grid best;
    for (int columns = 1; columns <= count; ++columns) {
      const int rows = (count + columns - 1) / columns;
      const double across = slot(width, columns) - 2 * padding;
      const double down = slot(height, rows) - 2 * padding - Typesetter::caption_height(caption);
      const double unit = std::min({across / extent.width, down / extent.height, largest_unit});
      if (across >= caption_width && unit > best.unit) best = {columns, rows, unit};
    }
    return best;
  }

  /// The most, up to `most`, that fill their rows at no less than `unit`; 0 where not even one does.
  int most_at(double unit, int most, double width, double height) const {
    for (int count = most; count > 0; --count) {
      const Grid grid = best_grid(count, width, height);
      if (grid.unit >= unit && grid.columns * grid.rows == count) return count;
    }
    return 0;
  }
};

Caption caption_of(const Typesetter& typesetter, const Gallery& gallery, std::size_t index) {
  const std::string number = std::to_string(gallery.first_number + index);
  if (gallery.puzzle_pages.empty())
    return typesetter.puzzle_caption(*gallery.workspace, gallery.figures[index], number);
  const int page = gallery.puzzle_pages[index];
  return {.name = number, .remark = tr("page {}", page + 1).in(typesetter.language), .link = page};
}

Measures measures_of(const Typesetter& typesetter, const Gallery& gallery) {
  const bool small = !gallery.puzzle_pages.empty();
  const Font font = typesetter.font(small ? 8.5 : 12);
  const Caption last = caption_of(typesetter, gallery, gallery.figures.size() - 1);
  const double width =
      typesetter.ruler(last.name, {font.size, true}) + typesetter.ruler(last.remark, font) + font.size;
  return {extent_of(*gallery.workspace, gallery.figures, gallery.answers), font, width,
          small || gallery.cards ? 13.0 : 22.0, gallery.cards ? 13.0 : 0.0};
}

int figures_per_page(const Paginator& paginator, const Gallery& gallery, const Measures& measures,
                     double height) {
  const Typesetter& typesetter = paginator.typesetter();
  const double least = measures.extent.least_unit(typesetter.least_text);
  const int possible = measures.most_at(least, most_per_page, paginator.width(), height);
  if (possible == 0) refuse_paper(*gallery.workspace, typesetter);
  if (gallery.per_page > 0) {
    if (measures.best_grid(gallery.per_page, paginator.width(), height).unit >= least)
      return gallery.per_page;
    throw Error(ErrorCode::bad_request,
                tr("{} puzzles of {} on a page would have text under {} points; this paper holds at most {}",
                   gallery.per_page, gallery.workspace->type.name, typesetter.least_text, possible));
  }
  const bool small = !gallery.puzzle_pages.empty();
  const bool large_print = typesetter.least_text > smallest_text;
  const double roomy =
      measures.extent.roomy_unit * (gallery.answers && !small ? 2 : 1) * (large_print ? 1.5 : 1);
  const int most = small ? most_answers : most_puzzles_by_default;
  int count = std::max(1, measures.most_at(std::max(least, roomy), most, paginator.width(), height));
  // A few figures have the page to themselves.
  const int all = static_cast<int>(gallery.figures.size());
  if (!small && !gallery.cards && all < count) count = all;
  return count;
}

Path rounded_rectangle(const Box& box, double radius, Pen pen) {
  constexpr int steps = 8;
  std::vector<Point> outline;
  for (int corner = 0; corner < 4; ++corner) {
    const Point centre{corner == 0 || corner == 3 ? box.right - radius : box.left + radius,
                       corner < 2 ? box.bottom - radius : box.top + radius};
    for (int step = 0; step <= steps; ++step) {
      const double angle = (corner + static_cast<double>(step) / steps) * std::numbers::pi / 2;
      outline.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
    }
  }
  return {{outline}, true, pen};
}

void paint_figure(Page& page, const Box& slot, const Typesetter& typesetter, const Gallery& gallery,
                  const Measures& measures, double unit, std::size_t index) {
  const Drawing drawing(view_of(*gallery.workspace, gallery.figures[index], gallery.answers));
  const Caption caption = caption_of(typesetter, gallery, index);
  const double width = gallery.cards ? slot.width() - 2 * measures.padding
                                     : std::max(measures.extent.width * unit, measures.caption_width);
  const double top = slot.top + measures.padding;
  const Box row{slot.middle() - width / 2, top, slot.middle() + width / 2,
                top + Typesetter::caption_height(measures.caption)};
  double art_top = row.bottom;
  if (gallery.cards) {
    page.emplace_back(
        rounded_rectangle(slot, 12, {.stroke = level_colour(caption.level, caption.levels), .width = 2}));
    art_top += (slot.bottom - measures.padding - row.bottom - measures.extent.height * unit) / 2;
  }
  typesetter.paint_caption(page, row, caption, measures.caption);
  drawing.paint(page, drawing.at({slot.middle() - drawing.extent().width * unit / 2, art_top}, unit,
                                 typesetter.least_text));
}

}  // namespace

Extent extent_of(Workspace& workspace, std::span<const Figure> figures, bool answers) {
  Extent extent;
  for (const Figure& figure : figures) extent.add(Drawing(view_of(workspace, figure, answers)).extent());
  return extent;
}

void refuse_paper(const Workspace& workspace, const Typesetter& typesetter) {
  const std::string& name = workspace.type.name;
  const double least = typesetter.least_text;
  if (least > smallest_text)
    throw Error(ErrorCode::bad_request, tr("{} does not fit this paper with text of {} points or more; "
                                           "choose a larger paper, or ordinary print",
                                           name, least));
  throw Error(
      ErrorCode::bad_request,
      tr("{} does not fit this paper with text of {} points or more; choose a larger paper", name, least));
}

std::vector<int> add_gallery(Paginator& paginator, const Heading& heading, const Gallery& gallery) {
  const Typesetter* typesetter = &paginator.typesetter();
  const Measures measures = measures_of(*typesetter, gallery);
  const double height = paginator.height(heading);
  const std::size_t count = figures_per_page(paginator, gallery, measures, height);
  const Grid grid = measures.best_grid(static_cast<int>(count), paginator.width(), height);

  // Spare height goes between the rows, up to a point; a card fills its share of the page.
  const double needed = Typesetter::caption_height(measures.caption) + measures.extent.height * grid.unit;
  const double share = measures.slot(height, grid.rows);
  const double slot_height = gallery.cards ? share : std::min(share, needed * 1.15);
  const double slot_width = measures.slot(paginator.width(), grid.columns);
  const double lead = gallery.cards ? 0 : (slot_height - needed) / 2;

  const auto shared = std::make_shared<const Gallery>(gallery);
  std::vector<int> pages;
  for (std::size_t first = 0; first < gallery.figures.size(); first += count) {
    const std::size_t end = std::min(first + count, gallery.figures.size());
    pages.resize(end, paginator.next_page());
    paginator.add(heading, [=](Page& page, const Box& body) {
      for (std::size_t index = first; index < end; ++index) {
        const int row = static_cast<int>(index - first) / grid.columns;
        const int column = static_cast<int>(index - first) % grid.columns;
        const double left = body.left + column * (slot_width + measures.gap);
        const double top = body.top + row * (slot_height + measures.gap) + lead;
        paint_figure(page, {left, top, left + slot_width, top + slot_height}, *typesetter, *shared, measures,
                     grid.unit, index);
      }
    });
  }
  return pages;
}

}  // namespace cluemill::draw
