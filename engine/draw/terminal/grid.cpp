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
#include <optional>
#include <utility>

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
  bool linked = false;   // a line crosses this wall
  bool doubled = false;  // and is a double one
  bool squared = false;  // a cell that is drawn, though it takes no entry
  bool dotted = false;
  std::string_view fill;  // what pads a black cell
  std::string_view ink;   // of a line or a fill
  std::string words;      // a sign on a wall, or the label of the cell below it
  std::string typed;      // in the middle of a wall, beside a label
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

bool is_middle(Point at) { return at.x - std::floor(at.x) == 0.5 && at.y - std::floor(at.y) == 0.5; }

/// That of a cell, or one a little inside it.
bool is_cell_square(const Shape& shape) {
  const Box box = box_around(shape.points);
  const auto fits = [](double low, double high) {
    return high - low > 0.7 && high - low <= 1 && std::abs(low + high - 2 * std::floor(low) - 1) < 1e-9;
  };
  return shape.form == Shape::polygon && shape.points.size() == 4 && fits(box.left, box.right) &&
         fits(box.top, box.bottom);
}

/// Whether the line that stands for a site's symbol runs from left to right.
bool is_level(const View& view, int cell) {
  const auto is_own = [&](const Shape& shape) { return shape.style == Shape::entry && shape.cell == cell; };
  const auto line = std::ranges::find_if(view.scene.shapes, is_own);
  return line != view.scene.shapes.end() && box_around(line->points).height() == 0;
}

/// What an edge, a link or a vertex holds, but for a line that is there already.
std::vector<Run> runs_between(const View& view, int cell) {
  const Content& content = view.cells[cell];
  if (content.symbol >= 0 && !content.drawn) return {{view.scene.looks[content.symbol].glyph, tint::answer}};
  if (content.symbol >= 0 && content.role == Content::placed)
    return {{view.has_doubles ? "*" : is_level(view, cell) ? "═" : "║", tint::placed}};
  if (content.symbol >= 0 || !view.is_step || content.wall) return {};
  if (content.has(Candidate::removed)) return {{content.second ? "≤" : "x", tint::removed}};
  return content.candidates.empty() ? std::vector<Run>{{"×", tint::faint}} : std::vector<Run>();
}

/// What a cell holds, with one character before it that is a space unless it marks the cell.
std::vector<Run> runs_of(const View& view, const Content& content) {
  const auto glyph = [&](int symbol) { return content.drawn ? "█" : view.scene.looks[symbol].glyph; };
  if (content.wall || (content.drawn && content.symbol >= 0 && content.role != Content::placed)) return {};
  if (content.symbol >= 0 && content.role == Content::placed)
    return {{"[" + glyph(content.symbol) + "]", tint::placed}};

  std::vector<Run> runs{{" ", ""}};
  if (content.focus) runs = {{"›", tint::focus}};
  if (content.has(Candidate::reason)) runs = {{"+", tint::reason}};
  if (content.symbol >= 0) {
    runs.push_back({glyph(content.symbol), content.role == Content::given ? tint::given : tint::answer});
  } else if (content.numbered) {
    runs.push_back({"·", tint::faint});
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

/// In the order in which the lattice takes them.
std::vector<const Shape*> shapes_to_show(const Scene& scene) {
  const bool typed =
      std::ranges::any_of(scene.shapes, [](const Shape& shape) { return shape.style >= Shape::typed; });
  std::vector<const Shape*> shown;
  for (const Shape& shape : scene.shapes) {
    const bool always =
        shape.style == Shape::thick || shape.style == Shape::cage || shape.style == Shape::label;
    if (!shape.points.empty() && (always || !typed)) shown.push_back(&shape);
  }
  for (const Shape& shape : scene.shapes)
    if (shape.style == Shape::typed) shown.push_back(&shape);
  return shown;
}

class Lattice {
 public:
  /// `box` holds `cells`, and has a margin of at least one cell for the texts beside them.
  Lattice(const View& view, const Box& cells, const Box& box)
      : box_(box),
        cells_{(cells.left - box.left) * 2, (cells.top - box.top) * 2, (cells.right - box.left) * 2,
               (cells.bottom - box.top) * 2},
        columns_(static_cast<int>(box.width()) * 2 + 1),
        rows_(static_cast<int>(box.height()) * 2 + 1),
        spots_(static_cast<std::size_t>(columns_) * rows_) {
    for (int cell = 0; cell < std::ssize(view.cells); ++cell) {
      const Point at = view.scene.centre(cell);
      const bool between = !is_middle(at);
      if (std::vector<Run> runs = between ? runs_between(view, cell) : runs_of(view, view.cells[cell]);
          !runs.empty())
        nearest(at).runs = std::move(runs);
      irregular_ = irregular_ || between;
      has_lines_ = has_lines_ || between;
    }
    for (const Shape* shape : shapes_to_show(view.scene))
      if (!add(view, *shape) && lost_ == nullptr) lost_ = shape;
    for (int cell = 0; cell < std::ssize(view.cells) && view.is_step; ++cell) {
      const Content& content = view.cells[cell];
      if (!content.numbered || content.wall || content.symbol >= 0) continue;
      std::string& words = nearest(view.scene.centre(cell)).words;
      if (content.has(Candidate::removed)) words.insert(0, "<") += '>';
      if (content.candidates.empty()) words.insert(0, "(") += ')';
    }
    for (Spot& here : spots_) {
      if (here.fill == "█") here.words.clear();
      if (here.squared && here.words.empty() && here.runs.empty())
        here.runs = {{" ", ""}, {"·", tint::faint}};
    }
    // Split cells are wide and unlike, so each cell needs its borders.
    for (int y = static_cast<int>(cells_.top); y <= cells_.bottom && has_splits_; ++y)
      for (int x = static_cast<int>(cells_.left) + 1 - y % 2; x <= cells_.right; x += 2)
        spot(x, y).caged = true;
  }

  /// The first of the view's shapes that it cannot show, or null.
  const Shape* lost() const { return lost_; }

  TextCanvas draw(bool numbered) const {
    const std::vector<int> widths = column_widths();
    const int margin = numbered ? digits((cells_.bottom - cells_.top) / 2) + 1 : 0;
    TextCanvas canvas;
    int row = 0;
    for (int y = 0; y < rows_; ++y) {
      if (!row_used(y) && !(irregular() && y > cells_.top && y < cells_.bottom)) continue;
      if (const int number = (y + 1 - static_cast<int>(cells_.top)) / 2;
          numbered && y % 2 == 1 && y > cells_.top && y < cells_.bottom)
        canvas.put(row, margin - 1 - digits(number), std::to_string(number), tint::faint);
      for (int x = 0, column = margin; x < columns_; column += widths[x++])
        if (widths[x] > 0) draw_spot(canvas, row, column, x, y, widths[x]);
      ++row;
    }
    if (numbered) number_columns(canvas, margin, widths);
    return canvas;
  }

 private:
  static int digits(double number) { return static_cast<int>(std::to_string(std::lround(number)).size()); }

  /// Below the grid. A cell may be too narrow for two digits, so they stand one above the other.
  void number_columns(TextCanvas& canvas, int margin, const std::vector<int>& widths) const {
    const int top = canvas.height();
    for (int x = 0, column = margin, number = 0; x < cells_.right; column += widths[x++]) {
      if (x % 2 == 0 || x < cells_.left) continue;
      const std::string text = std::to_string(++number);
      for (int digit = 0; digit < std::ssize(text); ++digit)
        canvas.put(top + digit, column + widths[x] / 2, text.substr(digit, 1), tint::faint);
    }
  }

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

  /// False where it cannot be shown.
  bool add(const View& view, const Shape& shape) {
    const Box box = box_around(shape.points);
    const Point middle{box.middle(), (box.top + box.bottom) / 2};
    if (shape.style == Shape::cell_place || shape.style == Shape::unseen_place) return true;
    if (shape.style == Shape::label && shape.cell >= 0) {
      const Point centre = view.scene.centre(shape.cell);
      labelled_ = true;
      return std::exchange(nearest({centre.x, centre.y - 0.5}).words, shape.words).empty();
    }
    if (shape.style == Shape::typed) {
      // An upright border has room for one character.
      std::string& words = is_middle(middle) ? nearest(middle).words : nearest(middle).typed;
      if (words.empty() || middle.x != std::floor(middle.x)) words += shape.words;
      has_lines_ = has_lines_ || !is_middle(middle);
      irregular_ = irregular_ || has_lines_;
      return true;
    }
    if (!shape.words.empty()) return add_words(shape, middle);
    if (shape.style == Shape::entry || shape.style == Shape::solid) return add_ink(view, shape, middle);
    if (shape.form == Shape::circle) return add_circle(shape, middle);
    if ((shape.style == Shape::given || shape.style == Shape::thin) && is_cell_square(shape)) {
      nearest(middle).squared = shape.style == Shape::thin;
      return true;
    }
    if (shape.style == Shape::reversed && is_middle(middle)) {
      nearest(middle).words = "  \\  ";
      has_splits_ = true;
      return true;
    }
    const std::size_t count = shape.points.size();
    const std::size_t sides = shape.form == Shape::polygon ? count : count - 1;
    if (shape.style == Shape::thick || shape.style == Shape::cage) {
      for (std::size_t side = 0; side < sides; ++side)
        add_wall(shape.points[side], shape.points[(side + 1) % count], shape.style == Shape::thick);
      irregular_ = irregular_ || sides > 4 || (sides == 1 && box.width() + box.height() == 1);
      has_cages_ = has_cages_ || shape.style == Shape::cage;
    }
    const auto is_corner = [](Point at) { return at.x == std::floor(at.x) && at.y == std::floor(at.y); };
    if (shape.style == Shape::cage || (shape.style == Shape::shaded && shape.cell >= 0)) return true;
    return (shape.style == Shape::thick || shape.style == Shape::thin) &&
           std::ranges::all_of(shape.points, is_corner);
  }

  bool add_words(const Shape& shape, Point at) {
    irregular_ = irregular_ || shape.style == Shape::sign || shape.form == Shape::line;
    const Point middle{std::floor(at.x) + 0.5, std::floor(at.y) + 0.5};
    // A split cell has a text on either side of its diagonal.
    if (std::string& split = nearest(middle).words;
        shape.style == Shape::reversed && split.find('\\') != split.npos) {
      const std::size_t room = std::min<std::size_t>(shape.words.size(), 2);
      split.replace(at.x < middle.x ? 2 - room : split.find('\\') + 1, room, shape.words);
      return true;
    }
    std::string& words = nearest(at).words;
    const bool ringed = words == "○" || words == "●";
    return std::exchange(words, ringed ? '(' + shape.words + ')' : shape.words).empty() || ringed;
  }

  bool add_circle(const Shape& shape, Point at) {
    constexpr double largest_dot = 0.1;
    Spot& here = nearest(at);
    if (shape.size <= largest_dot && at.x == std::floor(at.x) && at.y == std::floor(at.y))
      here.dotted = true;
    else if (here.words.empty())
      here.words = shape.style == Shape::given || shape.style == Shape::answer ? "●" : "○";
    else
      here.words = '(' + here.words + ')';
    irregular_ = irregular_ || !is_middle(at);
    return at.x * 2 == std::floor(at.x * 2) && at.y * 2 == std::floor(at.y * 2);
  }

  /// A black cell, a filled one, or a line along an edge or across one.
  bool add_ink(const View& view, const Shape& shape, Point middle) {
    Spot& here = nearest(middle);
    const bool is_entry = shape.style == Shape::entry;
    here.ink = is_entry && view.cells[shape.cell].role != Content::given ? tint::answer : tint::given;
    if (shape.form == Shape::line) return add_line(shape);
    if (!is_entry || view.cells[shape.cell].role != Content::placed) here.fill = is_entry ? "█" : "░";
    return is_middle(middle);
  }

  /// Along the borders of cells, or through their middles.
  bool add_line(const Shape& shape) {
    const Box line = box_around(shape.points);
    const bool level = line.height() == 0;
    const double across = level ? line.top : line.left;
    const bool link = across != std::floor(across);
    const auto snap = [](double offset) { return static_cast<int>(std::lround(offset * 2)); };
    const std::string_view ink = nearest({line.middle(), (line.top + line.bottom) / 2}).ink;
    for (int y = snap(line.top - box_.top); y <= snap(line.bottom - box_.top); ++y) {
      for (int x = snap(line.left - box_.left); x <= snap(line.right - box_.left); ++x) {
        if (x % 2 == y % 2) continue;
        Spot& here = spot(x, y);
        (link ? here.linked : here.thick) = true;
        here.doubled |= shape.doubled;
        here.ink = ink;
      }
    }
    return (level || line.width() == 0) && across * 2 == std::floor(across * 2);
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
    return spot.weight() > 0 || spot.dotted || !spot.fill.empty() || !spot.words.empty() ||
           !spot.typed.empty() || !spot.runs.empty();
  }
  bool row_used(int y) const {
    for (int x = 0; x < columns_; ++x)
      if (used(at(x, y))) return true;
    return false;
  }

  /// A text stands in place of the dot of an empty cell.
  static bool hides_runs(const Spot& spot) {
    return !spot.words.empty() && spot.runs.size() == 2 && spot.runs[1].text == "·";
  }

  static int text_width(const Spot& spot, int y) {
    int width = spot.words.empty() ? 0 : terminal_columns(spot.words) + (spot.fill.empty() ? y % 2 : 0);
    width += terminal_columns(spot.typed);
    for (const Run& run : spot.runs) width += hides_runs(spot) ? 0 : terminal_columns(run.text);
    return spot.fill.empty() ? width : std::max(width, 2);
  }

  std::vector<int> column_widths() const {
    std::vector<int> widths(columns_, 0);
    for (int x = columns_ - 1; x >= 0; --x) {
      const bool inside = x > cells_.left && x < cells_.right;
      if (x % 2 == 0) {
        for (int y = 0; y < rows_; ++y)
          if (used(at(x, y)) || (inside && irregular())) widths[x] = 1;
        continue;
      }
      for (int y = 0; y < rows_; ++y) {
        const Spot& here = at(x, y);
        const bool bracketed = here.runs.size() == 1;
        const int gap = y % 2 == 1 && used(here) && !bracketed && here.fill.empty() ? widths[x + 1] : 0;
        widths[x] = std::max(widths[x], text_width(here, y) + gap);
      }
      if (inside) widths[x] = std::max(widths[x], has_splits_ ? 5 : has_lines_ ? 3 : 0);
    }
    if (!has_lines_) return widths;
    // Lines look right only where all cells are as wide.
    const int first = static_cast<int>(cells_.left) + 1;
    const int widest =
        *std::max_element(widths.begin() + first, widths.begin() + static_cast<int>(cells_.right) + 1);
    for (int x = first; x < cells_.right; x += 2) widths[x] = widest;
    return widths;
  }

  std::string_view wall(const Spot& here, int x, int y) const {
    static constexpr std::array<std::string_view, 4> level{" ", "─", "━", "┅"};
    static constexpr std::array<std::string_view, 4> upright{" ", "│", "┃", "┇"};
    if (!here.fill.empty()) return here.fill;
    if (here.dotted &&
        at(x, y - 1).weight() + at(x + 1, y).weight() + at(x, y + 1).weight() + at(x - 1, y).weight() == 0)
      return "·";
    if (x % 2 == y % 2)
      return x % 2 == 1 ? " "
                        : crossing(at(x, y - 1).weight(), at(x + 1, y).weight(), at(x, y + 1).weight(),
                                   at(x - 1, y).weight());
    // A thick border that a cage reaches across is dashed.
    const int kind = has_cages_ && here.thick && !here.caged ? 3 : here.weight();
    return y % 2 == 0 ? level[kind] : upright[kind];
  }

  /// The part of the lines across walls that lies in a spot.
  void draw_links(TextCanvas& canvas, int row, int column, int x, int y, int width) const {
    const bool crossed = at(x, y).linked;
    const auto arm = [&](int right, int down) {
      const bool of_cell = x % 2 == 1 && y % 2 == 1 && at(x + right, y + down).linked;
      return of_cell || (crossed && (right != 0) == (x % 2 == 0)) ? 2 : 0;
    };
    if (arm(0, -1) + arm(1, 0) + arm(0, 1) + arm(-1, 0) == 0) return;
    const auto doubled = [&](int right, int down) {
      return arm(right, down) > 0 && (crossed ? at(x, y) : at(x + right, y + down)).doubled;
    };
    const std::string_view middle = doubled(-1, 0)   ? "═"
                                    : doubled(0, -1) ? "║"
                                                     : crossing(arm(0, -1), arm(1, 0), arm(0, 1), arm(-1, 0));
    for (int offset = 0; offset < width; ++offset) {
      const int way = offset < width / 2 ? -1 : 1;
      if (offset == width / 2 || arm(way, 0) > 0)
        canvas.put(row, column + offset,
                   offset == width / 2 ? middle
                   : doubled(way, 0)   ? "═"
                                       : "━",
                   tint::answer);
    }
  }

  void draw_spot(TextCanvas& canvas, int row, int column, int x, int y, int width) const {
    const Spot& here = at(x, y);
    for (int offset = 0; offset < width; ++offset)
      canvas.put(row, column + offset, wall(here, x, y), here.ink);
    const bool centred = x % 2 == 1 && (y % 2 == 1 || !labelled_);
    const int indent = centred ? (width - terminal_columns(here.words) + 1) / 2 : 0;
    int at_runs = column + (width - text_width(here, y) + (here.runs.size() == 1 ? 1 : 0)) / 2;
    if (!here.words.empty()) at_runs = column;
    const bool plain = here.runs.size() == 2 && (here.runs[1].text == "·" || here.runs[1].text == "-");
    if (!plain) draw_links(canvas, row, column, x, y, width);
    for (const Run& run : here.runs)
      if (!hides_runs(here)) at_runs = canvas.put(row, at_runs, run.text, run.tint);
    if (plain) draw_links(canvas, row, column, x, y, width);
    if (!here.words.empty() && !here.runs.empty() && !hides_runs(here))
      canvas.put(row, at_runs, here.words, tint::focus);
    else
      canvas.put(row, column + indent, here.words, tint::focus);
    if (!here.typed.empty())
      canvas.put(
          row,
          column + std::max((width - terminal_columns(here.typed) + 1) / 2, terminal_columns(here.words)),
          here.typed, tint::focus);
  }

  Box box_;
  Box cells_;  // on the lattice
  int columns_;
  int rows_;
  std::vector<Spot> spots_;
  bool irregular_ = false;
  bool has_cages_ = false;
  bool labelled_ = false;
  bool has_lines_ = false;
  bool has_splits_ = false;
  const Shape* lost_ = nullptr;
};

std::optional<Lattice> lattice_of(const View& view) {
  constexpr double most_cells = 100'000;
  const auto take_in = [](Box& box, Point at) {
    box.add({std::floor(at.x), std::floor(at.y)});
    box.add({std::ceil(at.x), std::ceil(at.y)});
  };
  Box cells;
  for (int cell = 0; cell < std::ssize(view.cells); ++cell) {
    const Shape& shape = view.scene.shapes[view.scene.places[cell]];
    if (shape.style != Shape::unseen_place && !is_cell_square(shape)) return std::nullopt;
    take_in(cells, view.scene.centre(cell));
  }
  Box box{cells.left - 1, cells.top - 1, cells.right + 1, cells.bottom + 1};
  for (const Shape* shape : shapes_to_show(view.scene))
    if (shape->form == Shape::text) take_in(box, shape->points[0]);
  if (box.width() * box.height() > most_cells) return std::nullopt;
  return Lattice(view, cells, box);
}

}  // namespace

TextCanvas draw_grid(const View& view) {
  const std::optional<Lattice> lattice = lattice_of(view);
  return lattice ? lattice->draw(!view.axes.empty()) : TextCanvas();
}

const Shape* lost_in_grid(const View& view) {
  const std::optional<Lattice> lattice = lattice_of(view);
  return lattice ? lattice->lost() : &view.scene.shapes[view.scene.places[0]];
}

}  // namespace cluemill::draw
