// Figures for a terminal: square grids, beads with the pieces left, and free drawings in Braille dots.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

#include "cluemill/support/names.hpp"
#include "lettering.hpp"
#include "screen.hpp"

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

void put_cell(Screen& screen, int row, int column, const Scene& scene, const Content& content) {
  if (content.symbol >= 0) {
    const Look& look = scene.looks[content.symbol];
    const std::string_view ink = content.role == Content::given ? tint::given : tint::answer;
    screen.put(row, column, content.role == Content::placed ? "[" + look.glyph + "]" : " " + look.glyph + " ",
               look.piece() ? bead_tint(look) : std::string(ink));
  } else if (content.has(Candidate::removed)) {
    screen.put(row, column, content.focus ? "›x" : " x", tint::removed);
  } else {
    screen.put(row, column, content.focus ? "›·" : " ·", content.focus ? tint::focus : tint::faint);
  }
}

Screen draw_beads(const View& view) {
  const Scene& scene = view.scene;
  Box box;
  for (int cell = 0; cell < std::ssize(view.cells); ++cell) box.add(scene.centre(cell));
  for (const Shape& shape : scene.shapes)
    if (shape.form == Shape::text) box.add(shape.points.front());
  const auto row = [&](Point point) { return rounded(point.y - box.top); };
  const auto column = [&](Point point) { return rounded((point.x - box.left) * bead_columns); };

  Screen screen;
  int taken = 0;  // a caption wider than its layer pushes the next one along
  int taken_row = 0;
  for (const Shape& shape : scene.shapes) {
    if (shape.form != Shape::text) continue;
    const Point at = shape.points.front();
    const int start = column(at) + 1 - terminal_columns(shape.words) / 2;
    taken =
        screen.put(row(at), std::max(start, row(at) == taken_row ? taken : 0), shape.words, tint::faint) + 1;
    taken_row = row(at);
  }
  for (int cell = 0; cell < std::ssize(view.cells); ++cell)
    put_cell(screen, row(scene.centre(cell)), column(scene.centre(cell)), scene, view.cells[cell]);
  return screen;
}

Screen draw_pieces_left(const View& view, int width) {
  Screen screen;
  int top = 0;
  int left = 0;
  for (const int symbol : view.pieces_left) {
    const std::vector<Point> beads = lying_flat(view.scene.looks[symbol]);
    const int span = (rounded(box_around(beads).right) + 1) * bead_columns;
    if (left > 0 && left + span > width) {
      top = screen.height() + 1;
      left = 0;
    }
    for (const Point& bead : beads)
      put_cell(screen, top + rounded(bead.y), left + rounded(bead.x * bead_columns), view.scene, {symbol});
    left += span + bead_columns;
  }
  return screen;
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

  void put(Screen& screen, Point point, std::string_view text) const {
    const auto [x, y] = dot(point);
    screen.put(y / 4, x / 2, text);
  }

  Screen screen() const {
    Screen screen;
    for (const auto& [place, bits] : patterns_) {
      const std::string braille{'\xe2', static_cast<char>(0xa0 | bits >> 6),
                                static_cast<char>(0x80 | (bits & 0x3f))};
      screen.put(place.first, place.second, braille, tint::answer);
    }
    return screen;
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

Screen draw_free(const Scene& scene) {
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
  Screen screen = plotter.screen();
  for (const Shape& shape : scene.shapes) {
    if (only_text)
      screen.put(screen.height(), 0, shape.words);
    else if (shape.form == Shape::circle)
      plotter.put(screen, shape.points.front(), "•");
  }
  return screen;
}

/// What the marks of a step mean; only those that it has.
std::string legend(const View& view, Language language) {
  std::vector<std::string> parts;
  const auto add = [&](const Words& words, auto has) {
    if (std::ranges::any_of(view.cells, has)) parts.push_back(words.in(language));
  };
  const bool lists = view.scene.looks.size() > 1 && !view.scene.has_pieces();
  add({"[ ] placed", "[ ] 填入"}, [](const Content& cell) { return cell.role == Content::placed; });
  add({"( ) candidates", "( ) 候选"}, [&](const Content& cell) { return lists && !cell.candidates.empty(); });
  add({"x ruled out", "x 排除"}, [](const Content& cell) { return cell.has(Candidate::removed); });
  add({"- ruled out before", "- 已排除"}, [&](const Content& cell) {
    return view.scene.looks.size() == 1 && cell.symbol < 0 && cell.candidates.empty();
  });
  add({"+ the reason", "+ 依据"}, [](const Content& cell) { return cell.has(Candidate::reason); });
  add({"› look here", "› 看这里"}, [&](const Content& cell) {
    return cell.focus && !cell.has(Candidate::reason) &&
           (cell.symbol < 0 || (lists && cell.role != Content::placed));
  });
  return join(parts, "   ");
}

Screen draw_board(const View& view) {
  if (view.cells.empty()) return draw_free(view.scene);
  Screen grid = view.scene.has_pieces() ? Screen() : draw_grid(view);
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
  Screen screen = draw_board(first);
  const Screen answer = answered && style.puzzle ? draw_board(view_of(workspace, figure, true)) : Screen();

  if (first.is_step) screen.put(screen.height(), 0, legend(first, workspace.language), tint::faint);

  const bool beside = screen.width() + gap + answer.width() <= style.width;
  if (beside) screen.paste(0, screen.width() + gap, answer);
  screen.paste(screen.height() + 1, 0, draw_pieces_left(first, std::min(style.width, tray_width)));
  if (!beside) screen.paste(screen.height() + 1, 0, answer);
  return screen.text(style.colour);
}

}  // namespace cluemill
