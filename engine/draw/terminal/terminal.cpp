// Figures for a terminal: square grids, beads with the pieces left, and free drawings in Braille dots.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

#include "cluemill/support/message.hpp"
#include "cluemill/support/names.hpp"
#include "draw/layout/lettering.hpp"
#include "text_canvas.hpp"

namespace cluemill {
namespace draw {
namespace {

constexpr int bead_columns = 3;

int rounded(double value) { return static_cast<int>(std::lround(value)); }

/// The nearest of the 256 colours that every terminal has, as a background, with letters that show on it.
std::string bead_tint(const Look& look) {
  const auto step = [&](int shift) {
    const int value = static_cast<int>(look.colour >> shift & 0xff);
    return value < 48 ? 0 : std::max(1, (value - 35) / 40);
  };
  return fmt::format("38;5;{};48;5;{}", is_dark(look.colour) ? 231 : 16,
                     16 + 36 * step(16) + 6 * step(8) + step(0));
}

void put_cell(TextCanvas& canvas, int row, int column, const Scene& scene, const Content& content) {
  if (content.symbol >= 0) {
    const Look& look = scene.looks[content.symbol];
    const std::string_view ink = content.role == Content::given ? tint::given : tint::answer;
    canvas.put(row, column, content.role == Content::placed ? "[" + look.glyph + "]" : " " + look.glyph + " ",
               look.piece() ? bead_tint(look) : std::string(ink));
  } else if (content.has(Candidate::removed)) {
    canvas.put(row, column, content.focus ? "›x" : " x", tint::removed);
  } else {
    canvas.put(row, column, content.focus ? "›·" : " ·", content.focus ? tint::focus : tint::faint);
  }
}

TextCanvas draw_beads(const View& view) {
  const Scene& scene = view.scene;
  Box box;
  for (int cell = 0; cell < std::ssize(view.cells); ++cell) box.add(scene.centre(cell));
  for (const Shape& shape : scene.shapes)
    if (shape.form == Shape::text) box.add(shape.points.front());
  for (const Shape& number : view.axes) box.add(number.points.front());
  const auto row = [&](Point point) { return rounded(point.y - box.top); };
  const auto column = [&](Point point) { return rounded((point.x - box.left) * bead_columns); };

  TextCanvas canvas;
  int taken = 0;  // a caption wider than its layer pushes the next one along
  int taken_row = 0;
  for (const Shape& shape : scene.shapes) {
    if (shape.form != Shape::text) continue;
    const Point at = shape.points.front();
    const int start = column(at) + 1 - terminal_columns(shape.words) / 2;
    taken =
        canvas.put(row(at), std::max(start, row(at) == taken_row ? taken : 0), shape.words, tint::faint) + 1;
    taken_row = row(at);
  }
  for (const Shape& number : view.axes)
    canvas.put(row(number.points.front()), column(number.points.front()) + 2 - terminal_columns(number.words),
               number.words, tint::faint);
  for (int cell = 0; cell < std::ssize(view.cells); ++cell)
    put_cell(canvas, row(scene.centre(cell)), column(scene.centre(cell)), scene, view.cells[cell]);
  return canvas;
}

TextCanvas draw_pieces_left(const View& view, int width) {
  TextCanvas canvas;
  int top = 0;
  int left = 0;
  for (const int symbol : view.pieces_left) {
    const std::vector<Point> beads = lying_flat(view.scene.looks[symbol]);
    const int span = (rounded(box_around(beads).right) + 1) * bead_columns;
    if (left > 0 && left + span > width) {
      top = canvas.height() + 1;
      left = 0;
    }
    for (const Point& bead : beads)
      put_cell(canvas, top + rounded(bead.y), left + rounded(bead.x * bead_columns), view.scene, {symbol});
    left += span + bead_columns;
  }
  return canvas;
}

/// Lines in Braille, which has two dots across and four down in each character.
class Plotter {
 public:
  explicit Plotter(const Box& box)
      : box_(box), scale_(dots_across / std::max({box.width(), box.height(), 1e-9})) {}

  void line(Point from, Point to) {
    const int steps = rounded(std::hypot(to.x - from.x, to.y - from.y) * scale_) + 1;
    for (int step = 0; step <= steps; ++step) {
      const auto [x, y] =
          dot({from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps});
      static constexpr std::array<std::array<int, 2>, 4> bits{{{1, 8}, {2, 16}, {4, 32}, {64, 128}}};
      patterns_[{y / 4, x / 2}] |= bits[y % 4][x % 2];
    }
  }

  void put(TextCanvas& canvas, Point point, std::string_view text) const {
    const auto [x, y] = dot(point);
    canvas.put(y / 4, x / 2, text);
  }

  TextCanvas canvas() const {
    TextCanvas canvas;
    for (const auto& [place, bits] : patterns_) {
      const std::string braille{'\xe2', static_cast<char>(0xa0 | bits >> 6),
                                static_cast<char>(0x80 | (bits & 0x3f))};
      canvas.put(place.first, place.second, braille, tint::answer);
    }
    return canvas;
  }

 private:
  static constexpr double dots_across = 87;

  std::pair<int, int> dot(Point point) const {
    return {rounded((point.x - box_.left) * scale_), rounded((point.y - box_.top) * scale_)};
  }

  Box box_;
  double scale_;
  std::map<std::pair<int, int>, int> patterns_;
};

TextCanvas draw_free(const Scene& scene) {
  Box box;
  for (const Shape& shape : scene.shapes)
    for (const Point& point : shape.points) box.add(point);
  Plotter plotter(box);
  bool only_text = true;
  for (const Shape& shape : scene.shapes) {
    only_text = only_text && shape.form == Shape::text;
    if (shape.form != Shape::line && shape.form != Shape::polygon) continue;
    for (std::size_t next = 1; next < shape.points.size(); ++next)
      plotter.line(shape.points[next - 1], shape.points[next]);
    if (shape.form == Shape::polygon) plotter.line(shape.points.back(), shape.points.front());
  }
  TextCanvas canvas = plotter.canvas();
  for (const Shape& shape : scene.shapes) {
    if (only_text)
      canvas.put(canvas.height(), 0, shape.words);
    else if (shape.form == Shape::circle)
      plotter.put(canvas, shape.points.front(), "•");
  }
  return canvas;
}

/// What the marks of a step mean; only those that it has.
std::string legend(const View& view, Language language) {
  std::vector<std::string> parts;
  const auto add = [&](const Message& words, auto has) {
    if (std::ranges::any_of(view.cells, has)) parts.push_back(words.in(language));
  };
  const bool lists = view.play == Play::digits;
  const auto is_line = [&](const Content& cell) {
    return cell.drawn &&
           view.scene.shapes[view.scene.places[&cell - view.cells.data()]].style == Shape::unseen_place;
  };
  const auto was_ruled_out = [&](const Content& cell) {
    return view.play == Play::shading && cell.symbol < 0 && cell.candidates.empty() && !cell.wall;
  };
  add(tr("[ ] placed"), [&](const Content& cell) { return cell.role == Content::placed && !is_line(cell); });
  add(tr("{} drawn", view.has_doubles ? "*" : "═ ║"),
      [&](const Content& cell) { return cell.role == Content::placed && is_line(cell); });
  add(tr("( ) candidates"), [&](const Content& cell) { return lists && !cell.candidates.empty(); });
  add(tr("x ruled out"),
      [](const Content& cell) { return cell.has(Candidate::removed) && !cell.numbered && !cell.second; });
  add(tr("≤ no second line"),
      [](const Content& cell) { return cell.has(Candidate::removed) && cell.second; });
  add(tr("< > stays white"),
      [](const Content& cell) { return cell.has(Candidate::removed) && cell.numbered; });
  add(tr("( ) known to be white"), [&](const Content& cell) { return was_ruled_out(cell) && cell.numbered; });
  add(tr("- ruled out before"),
      [&](const Content& cell) { return was_ruled_out(cell) && !is_line(cell) && !cell.numbered; });
  add(tr("× no line"), [&](const Content& cell) { return was_ruled_out(cell) && is_line(cell); });
  add(tr("+ the reason"), [](const Content& cell) { return cell.has(Candidate::reason); });
  add(tr("› look here"), [&](const Content& cell) {
    return cell.focus && !cell.numbered && !cell.has(Candidate::reason) && !is_line(cell) &&
           (cell.symbol < 0 || (lists && cell.role != Content::placed));
  });
  return join(parts, "   ");
}

TextCanvas draw_board(const View& view) {
  if (view.cells.empty()) return draw_free(view.scene);
  TextCanvas grid = view.play == Play::pieces ? TextCanvas() : draw_grid(view);
  return grid.height() > 0 ? grid : draw_beads(view);
}

}  // namespace
}  // namespace draw

std::string draw_text(Workspace& workspace, const Figure& figure, const TextStyle& style) {
  using namespace draw;
  constexpr int gap = 4;
  constexpr int tray_width = 72;
  const bool answered = !figure.solution.empty();
  const View first = view_of(workspace, figure, answered && !style.puzzle);
  TextCanvas canvas = draw_board(first);
  const TextCanvas answer =
      answered && style.puzzle ? draw_board(view_of(workspace, figure, true)) : TextCanvas();

  if (first.is_step) canvas.put(canvas.height(), 0, legend(first, workspace.language), tint::faint);

  const bool beside = canvas.width() + gap + answer.width() <= style.width;
  if (beside) canvas.paste(0, canvas.width() + gap, answer);
  canvas.paste(canvas.height() + 1, 0, draw_pieces_left(first, std::min(style.width, tray_width)));
  if (!beside) canvas.paste(canvas.height() + 1, 0, answer);
  for (const Shape& shape : first.scene.shapes)
    if (shape.style == Shape::key) canvas.put(canvas.height(), 0, shape.words, tint::focus);
  return canvas.text(style.colour);
}

}  // namespace cluemill
