// Square cells in box characters.
//
// Borders lie on a lattice twice as fine as the cells. A place with two odd coordinates is a cell, one with
// two even ones a crossing, and any other the wall between two cells:
//
//   x = 0 1 2 3 4
//       ┏ ━ ┯ ━ ┓   y = 0
//       ┃ 5 │ · ┃   y = 1
#include <array>
#include <cmath>

#include "draw/layout/lettering.hpp"
#include "text_canvas.hpp"

namespace cluemill::draw {
namespace {

struct Run {
  std::string text;
  std::string_view tint;
};

struct Spot {
  bool thick = false;
  bool caged = false;
  std::string words;  // a sign on a wall, or the label of the cell below it
  std::vector<Run> runs;

  int weight() const { return thick ? 2 : static_cast<int>(caged); }
};

/// By the weights of the walls above, right, below and left, as digits in base 3.
std::string_view crossing(int up, int right, int down, int left) {
  constexpr std::string_view table =
      "╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
  const int index = ((up * 3 + right) * 3 + down) * 3 + left;
  return index == 0 ? " " : table.substr((index - 1) * 3, 3);
}

bool is_whole_square(const Shape& shape) {
  const Box box = box_around(shape.points);
  return shape.form == Shape::polygon && shape.points.size() == 4 && box.width() == 1 && box.height() == 1 &&
         box.left == std::floor(box.left) && box.top == std::floor(box.top);
}

/// What a cell holds, with one character before it that is a space unless it marks the cell.
std::vector<Run> runs_of(const View& view, const Content& content) {
  const auto glyph = [&](int symbol) { return view.scene.looks[symbol].glyph; };
  if (content.symbol >= 0 && content.role == Content::placed)
    return {{"[" + glyph(content.symbol) + "]", tint::placed}};

  std::vector<Run> runs{{" ", ""}};
  if (content.focus) runs = {{"›", tint::focus}};
  if (content.has(Candidate::reason)) runs = {{"+", tint::reason}};
  if (content.symbol >= 0) {
    runs.push_back({glyph(content.symbol), content.role == Content::given ? tint::given : tint::answer});
  } else if (view.is_step && view.play == Play::shading) {
    const bool removed = content.has(Candidate::removed);
    runs.push_back(
        {removed ? "x" : (content.candidates.empty() ? "-" : "·"), removed ? tint::removed : tint::faint});
  } else if (content.candidates.empty()) {
    runs.push_back({content.shaded ? "∘" : "·", tint::faint});
  } else {
    runs.push_back({"(", tint::faint});
    for (const auto [symbol, role] : content.candidates)
      if (role != Candidate::removed)
        runs.push_back({glyph(symbol), role == Candidate::reason ? tint::reason : tint::faint});
    if (content.has(Candidate::removed)) runs.push_back({runs.size() > 2 ? " x" : "x", tint::removed});
    for (const auto [symbol, role] : content.candidates)
      if (role == Candidate::removed) runs.push_back({glyph(symbol), tint::removed});
    runs.push_back({")", tint::faint});
  }
  return runs;
}

class Lattice {
 public:
  /// `box` holds the cells, and has a margin of one cell for the texts beside them.
  Lattice(const View& view, const Box& box)
      : box_(box),
        columns_(static_cast<int>(box.width()) * 2 + 1),
        rows_(static_cast<int>(box.height()) * 2 + 1),
        spots_(static_cast<std::size_t>(columns_) * rows_) {
    for (int cell = 0; cell < std::ssize(view.cells); ++cell)
      nearest(view.scene.centre(cell)).runs = runs_of(view, view.cells[cell]);
    for (const Shape& shape : view.scene.shapes) add(view.scene, shape);
  }

  TextCanvas draw() const {
    const std::vector<int> widths = column_widths();
    TextCanvas canvas;
    int row = 0;
    for (int y = 0; y < rows_; ++y) {
      if (!row_used(y) && !(irregular() && y > 2 && y < rows_ - 3)) continue;
      for (int x = 0, column = 0; x < columns_; column += widths[x++])
        if (widths[x] > 0) draw_spot(canvas, row, column, x, y, widths[x]);
      ++row;
    }
    return canvas;
  }

 private:
  const Spot& at(int x, int y) const {
    static const Spot outside;
    return x < 0 || y < 0 || x >= columns_ || y >= rows_ ? outside : spots_[y * columns_ + x];
  }
  Spot& spot(int x, int y) {
    return spots_[std::clamp(y, 0, rows_ - 1) * columns_ + std::clamp(x, 0, columns_ - 1)];
  }
  Spot& nearest(Point point) {
    return spot(static_cast<int>(std::lround((point.x - box_.left) * 2)),
                static_cast<int>(std::lround((point.y - box_.top) * 2)));
  }

  void add(const Scene& scene, const Shape& shape) {
    if (shape.points.empty()) return;
    if (shape.style == Shape::label && shape.cell >= 0) {
      const Point centre = scene.centre(shape.cell);
      nearest({centre.x, centre.y - 0.5}).words = shape.words;
      labelled_ = true;
    } else if (!shape.words.empty()) {
      const Box box = box_around(shape.points);
      nearest({box.middle(), (box.top + box.bottom) / 2}).words = shape.words;
      irregular_ = irregular_ || shape.style == Shape::sign;
    } else if (shape.style == Shape::thick || shape.style == Shape::cage) {
      const std::size_t count = shape.points.size();
      const std::size_t sides = shape.form == Shape::polygon ? count : count - 1;
      for (std::size_t side = 0; side < sides; ++side)
        add_wall(shape.points[side], shape.points[(side + 1) % count], shape.style == Shape::thick);
      irregular_ = irregular_ || sides > 4;
      has_cages_ = has_cages_ || shape.style == Shape::cage;
    }
  }

  /// Snaps a level or upright line to the borders of the cells.
  void add_wall(Point from, Point to, bool thick) {
    const Box line = box_around({from, to});
    const auto snap = [](double offset, int size) {
      return std::clamp(static_cast<int>(std::lround(offset)) * 2, 0, size - 1);
    };
    const int left = snap(line.left - box_.left, columns_);
    const int right = snap(line.right - box_.left, columns_);
    const int top = snap(line.top - box_.top, rows_);
    const int bottom = snap(line.bottom - box_.top, rows_);
    const auto mark = [&](int x, int y) { (thick ? spot(x, y).thick : spot(x, y).caged) = true; };
    for (int x = left + 1; x < right && top == bottom; x += 2) mark(x, top);
    for (int y = top + 1; y < bottom && left == right; y += 2) mark(left, y);
  }

  /// Where all borders run right across, as between boxes, the lines that have none are left out.
  bool irregular() const { return irregular_ || has_cages_ || labelled_; }
  static bool used(const Spot& spot) {
    return spot.weight() > 0 || !spot.words.empty() || !spot.runs.empty();
  }
  bool row_used(int y) const {
    for (int x = 0; x < columns_; ++x)
      if (used(at(x, y))) return true;
    return false;
  }

  static int text_width(const Spot& spot, int y) {
    int width = spot.words.empty() ? 0 : terminal_columns(spot.words) + y % 2;
    for (const Run& run : spot.runs) width += terminal_columns(run.text);
    return width;
  }

  std::vector<int> column_widths() const {
    std::vector<int> widths(columns_, 0);
    for (int x = columns_ - 1; x >= 0; --x) {
      const bool inside = x > 2 && x < columns_ - 3;
      if (x % 2 == 0) {
        for (int y = 0; y < rows_; ++y)
          if (used(at(x, y)) || (inside && irregular())) widths[x] = 1;
        continue;
      }
      for (int y = 0; y < rows_; ++y) {
        const Spot& here = at(x, y);
        const bool bracketed = here.runs.size() == 1;
        const int gap = y % 2 == 1 && used(here) && !bracketed ? widths[x + 1] : 0;
        widths[x] = std::max(widths[x], text_width(here, y) + gap);
      }
    }
    return widths;
  }

  std::string_view wall(const Spot& here, int x, int y) const {
    static constexpr std::array<std::string_view, 4> level{" ", "─", "━", "┅"};
    static constexpr std::array<std::string_view, 4> upright{" ", "│", "┃", "┇"};
    if (x % 2 == y % 2)
      return x % 2 == 1 ? " "
                        : crossing(at(x, y - 1).weight(), at(x + 1, y).weight(), at(x, y + 1).weight(),
                                   at(x - 1, y).weight());
    // A thick border that a cage reaches across is dashed.
    const int kind = has_cages_ && here.thick && !here.caged ? 3 : here.weight();
    return y % 2 == 0 ? level[kind] : upright[kind];
  }

  void draw_spot(TextCanvas& canvas, int row, int column, int x, int y, int width) const {
    const Spot& here = at(x, y);
    for (int offset = 0; offset < width; ++offset) canvas.put(row, column + offset, wall(here, x, y));
    const bool centred = x % 2 == 1 && (y % 2 == 1 || !labelled_);
    const int indent = centred ? (width - terminal_columns(here.words) + 1) / 2 : 0;
    canvas.put(row, column + indent, here.words, tint::focus);
    if (here.words.empty()) column += (width - text_width(here, y) + (here.runs.size() == 1 ? 1 : 0)) / 2;
    for (const Run& run : here.runs) column = canvas.put(row, column, run.text, run.tint);
  }

  Box box_;
  int columns_;
  int rows_;
  std::vector<Spot> spots_;
  bool irregular_ = false;
  bool has_cages_ = false;
  bool labelled_ = false;
};

}  // namespace

TextCanvas draw_grid(const View& view) {
  constexpr double most_cells = 100'000;
  Box box;
  for (const int place : view.scene.places) {
    const Shape& shape = view.scene.shapes[place];
    if (!is_whole_square(shape)) return {};
    for (const Point& corner : shape.points) box.add(corner, 1);
  }
  return box.width() * box.height() > most_cells ? TextCanvas() : Lattice(view, box).draw();
}

}  // namespace cluemill::draw
