// Chooses the rows and columns of a page of figures, and paints them.
#include "gallery.hpp"

#include <set>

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
      const double unit = std::min(extent.largest_unit(across, down), largest_unit);
      if (across >= caption_width && unit > best.unit) best = {columns, rows, unit};
    }
    return best;
  }

  double row_height(double unit) const { return Typesetter::caption_height(caption) + extent.height * unit; }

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
          gallery.cards ? 13.0
          : small       ? font.size + 11
                        : 22.0,
          gallery.cards ? 13.0 : 0.0};
}

/// Where each pupil's figures end.
std::vector<std::size_t> ends_of_sets(std::span<const Figure> figures) {
  std::vector<std::size_t> ends;
  std::set<int> levels;
  for (std::size_t index = 0; index < figures.size(); ++index) {
    if (levels.insert(figures[index].level).second) continue;
    ends.push_back(index);
    levels = {figures[index].level};
  }
  ends.push_back(figures.size());
  return ends;
}

/// As many as leave room to write, or somewhat smaller ones where those would leave much of the page empty.
int roomy_count(const Measures& measures, double least, double roomy, double width, double height) {
  constexpr double enough = 0.75;
  const auto filled = [&](int count) {
    const Grid grid = measures.best_grid(count, width, height);
    return grid.rows * (measures.row_height(grid.unit) + measures.gap) / (height + measures.gap);
  };
  const int usual =
      std::max(1, measures.most_at(std::max(least, roomy), most_puzzles_by_default, width, height));
  for (int count = usual + 1; count <= most_puzzles_by_default && filled(usual) < enough; ++count)
    if (measures.most_at(std::max(least, roomy * enough), count, width, height) == count &&
        filled(count) >= enough)
      return count;
  return usual;
}

int figures_per_page(const Paginator& paginator, const Gallery& gallery, const Measures& measures,
                     double height) {
  const Typesetter& typesetter = paginator.typesetter();
  const double least = measures.extent.least_unit(typesetter.least_text);
  const int possible = measures.most_at(least, most_per_page, paginator.width(), height);
  if (possible == 0) refuse_paper(*gallery.workspace, typesetter);
  const bool small = !gallery.puzzle_pages.empty();
  const auto fit = [&](int count) {
    return measures.best_grid(count, paginator.width(), height).unit >= least;
  };
  if (gallery.per_page > 0 && !fit(gallery.per_page))
    throw Error(ErrorCode::bad_request,
                tr(small ? tr_later("{} answers of {} on a page would have text under {} points; this paper "
                                    "holds at most {}")
                         : tr_later("{} puzzles of {} on a page would have text under {} points; this paper "
                                    "holds at most {}"),
                   gallery.per_page, gallery.workspace->type.name, typesetter.least_text, possible));
  if (gallery.class_set && !small) {
    const int set = static_cast<int>(ends_of_sets(gallery.figures).front());
    if (gallery.per_page > 0) return std::min(set, gallery.per_page);
    if (fit(set)) return set;
  }
  if (gallery.per_page > 0) return gallery.per_page;

  const double roomy =
      measures.extent.roomy_unit * (gallery.answers && !small ? 2 : 1) * (typesetter.large_print() ? 1.5 : 1);
  if (small)
    return std::max(1, measures.most_at(std::max(least, roomy), most_answers, paginator.width(), height));
  const bool may_shrink = !gallery.cards && !typesetter.large_print();
  const int count =
      roomy_count(measures, may_shrink ? least : std::max(least, roomy), roomy, paginator.width(), height);
  // A few figures have the page to themselves.
  return gallery.cards ? count : std::min(count, static_cast<int>(gallery.figures.size()));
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
  typesetter.paint(page, drawing, {slot.middle() - drawing.extent().width * unit / 2, art_top}, unit);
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
  if (typesetter.large_print())
    throw Error(ErrorCode::bad_request, tr("{} does not fit this paper with text of {} points or more; "
                                           "choose a larger paper, or ordinary print",
                                           name, least));
  throw Error(
      ErrorCode::bad_request,
      tr("{} does not fit this paper with text of {} points or more; choose a larger paper", name, least));
}

GalleryRows gallery_rows(const Gallery& gallery, const Paginator& paginator, double height) {
  const Typesetter* typesetter = &paginator.typesetter();
  const Measures measures = measures_of(*typesetter, gallery);
  const std::size_t count = figures_per_page(paginator, gallery, measures, height);
  const Grid grid = measures.best_grid(static_cast<int>(count), paginator.width(), height);
  const std::size_t columns = grid.columns;

  // Answers at the back run on. Otherwise each row has its share of the page, and a card fills it.
  const bool running = !gallery.puzzle_pages.empty() && gallery.per_page == 0;
  const double needed = measures.row_height(grid.unit);
  const double slot_height = running ? needed : measures.slot(height, grid.rows);
  const double slot_width = measures.slot(paginator.width(), grid.columns);
  const double lead = gallery.cards ? 0 : (slot_height - needed) / 2;

  const auto shared = std::make_shared<const Gallery>(gallery);
  GalleryRows rows;
  const auto add_row = [&](std::size_t first, std::size_t end, bool new_page) {
    const auto paint = [=](Page& page, const Box& row) {
      for (std::size_t index = first; index < end; ++index) {
        const double left = row.left + static_cast<double>(index - first) * (slot_width + measures.gap);
        paint_figure(page, {left, row.top + lead, left + slot_width, row.bottom}, *typesetter, *shared,
                     measures, grid.unit, index);
      }
    };
    rows.blocks.push_back({slot_height, paint, measures.gap, false, new_page});
    rows.ends.push_back(end);
  };
  std::vector<std::size_t> ends = ends_of_sets(gallery.figures);
  // In the key, a set has a row of its own only where it takes up most of one.
  if (!gallery.class_set || (running && (ends.front() > columns || 2 * ends.front() <= columns)))
    ends = {gallery.figures.size()};
  std::size_t first = 0;
  for (const std::size_t set_end : ends)
    while (first < set_end) {
      const std::size_t page_end = std::min(first + count, set_end);
      for (std::size_t row = first; row < page_end; row += columns)
        add_row(row, std::min(row + columns, page_end), row == first && !running);
      first = page_end;
    }
  return rows;
}

std::vector<int> add_gallery(Paginator& paginator, const Heading& heading, const Gallery& gallery) {
  const GalleryRows rows = gallery_rows(gallery, paginator, paginator.height(heading));
  const std::vector<int> row_pages = paginator.flow(heading, rows.blocks);
  std::vector<int> pages;
  for (std::size_t row = 0; row < row_pages.size(); ++row) pages.resize(rows.ends[row], row_pages[row]);
  return pages;
}

}  // namespace cluemill::draw
