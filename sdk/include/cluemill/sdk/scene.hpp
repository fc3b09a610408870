// Offering a drawing. Without one of these methods the engine draws the board as a plain grid:
//
//   void draw(Scene&, std::string_view puzzle);
//   void draw(Scene&, std::string_view puzzle, std::string_view solution);
//
// Draw only what stays put; the engine fills the cells in. The contracts are those of cluemill_scene_table.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "abi/scene.h"
#include "call.hpp"
#include "regions.hpp"

namespace cluemill::sdk {

/// {x, y}
using Point = cluemill_point;

enum class Style : std::uint8_t {
  cell,
  shaded,
  thin,
  thick,
  cage,
  label,
  sign,
  given,
  answer,
  solid,
  reversed,
  unseen,
  entry,
  double_entry,
  fixed,
  pale,
  dark,
  white,
  badge,
  typed,
  key
};

/// What a shape shows; see cluemill_shape.
struct Tags {
  int cell = -1;
  int item = -1;
  int option = -1;
};

class Scene {
 public:
  Scene(const cluemill_canvas* canvas, bool chinese, const cluemill_call* call = nullptr)
      : canvas_(canvas), chinese_(chinese), call_(call) {}

  /// A caption in the language that the caller asked for.
  std::string caption(const Message& message) const { return message.in_language_of(call_); }
  bool chinese() const { return chinese_; }

  // A rectangle of square cells. Call grid() before the others of this group.

  /// The cells, numbered row by row, in a thick frame.
  void grid(int rows, int columns) {
    columns_ = columns;
    for (int cell = 0; cell < rows * columns; ++cell) polygon(Style::cell, square(cell), {cell});
    const double right = columns;
    const double bottom = rows;
    polygon(Style::thick, {{0, 0}, {right, 0}, {right, bottom}, {0, bottom}});
  }
  /// A thick border around each region.
  void borders(const Regions& regions) {
    for (int region = 0; region < regions.count(); ++region) border(regions.cells(region));
  }
  void border(const std::vector<int>& cells) { outline(Style::thick, cells, 0); }
  /// A dashed outline just inside the cells.
  void cage(const std::vector<int>& cells, Tags tags = {}) { outline(Style::cage, cells, 0.09, tags); }
  /// Small text in a cell's top left corner.
  void label(int cell, std::string_view words, int item = -1) {
    const Point at = corner(cell);
    text(Style::label, {at.x + 0.07, at.y + 0.06}, 0.27, words, {cell, item});
  }
  void shade(int cell) { polygon(Style::shaded, square(cell), {cell}); }
  /// Text on the border between two cells.
  void sign(int cell, int other, std::string_view words) {
    text(Style::sign, between(cell, other), 0.36, words);
  }
  /// An inequality sign between two cells that touch, pointing at the smaller.
  void less(int smaller, int larger) {
    const Point at = between(smaller, larger);
    const double across = (centre(larger).x - at.x) * 0.16;
    const double down = (centre(larger).y - at.y) * 0.16;
    const std::string_view sideways = across > 0 ? "<" : ">";
    const std::string_view upright = down > 0 ? "^" : "v";
    shape(CLUEMILL_FORM_LINE, Style::sign,
          {{at.x + across + down * 1.3, at.y + down + across * 1.3},
           {at.x - across, at.y - down},
           {at.x + across - down * 1.3, at.y + down - across * 1.3}},
          0, across != 0 ? sideways : upright, {});
  }
  Point centre(int cell) const { return {corner(cell).x + 0.5, corner(cell).y + 0.5}; }

  // What the cells hold.

  /// Shows a symbol as something other than its character: "★".
  void glyph(int symbol, std::string_view shown) {
    const cluemill_look look{symbol, detail::text(shown), 0, nullptr, 0};
    canvas_->look(canvas_->host, &look);
  }
  /// A round cell, for a bead. Neighbours are one unit apart.
  void hole(int cell, Point at) { circle(Style::cell, at, 0.5, {cell}); }
  /// Makes a symbol a piece of colour 0xRRGGBB; `beads` are their centres as it lies flat, from any origin.
  void piece(int symbol, std::uint32_t colour, const std::vector<Point>& beads) {
    const cluemill_look look{symbol, {}, colour, beads.data(), beads.size()};
    canvas_->look(canvas_->host, &look);
  }
  /// A pencil mark that is part of the puzzle.
  void note(int cell, int symbol) { canvas_->note(canvas_->host, cell, symbol); }

  // Any shape.

  void polygon(Style style, const std::vector<Point>& points, Tags tags = {}) {
    shape(CLUEMILL_FORM_POLYGON, style, points, 0, "", tags);
  }
  void line(Style style, const std::vector<Point>& points, Tags tags = {}) {
    shape(CLUEMILL_FORM_LINE, style, points, 0, "", tags);
  }
  /// A line in one of the styles that take a width.
  void stroke(Style style, const std::vector<Point>& points, double width) {
    shape(CLUEMILL_FORM_LINE, style, points, width, "", {});
  }
  void circle(Style style, Point at, double radius, Tags tags = {}) {
    shape(CLUEMILL_FORM_CIRCLE, style, {at}, radius, "", tags);
  }
  void text(Style style, Point at, double height, std::string_view words, Tags tags = {}) {
    shape(CLUEMILL_FORM_TEXT, style, {at}, height, words, tags);
  }
  /// A picture for which a terminal shows `words`.
  void figure(Style style, const std::vector<Point>& points, bool closed, std::string_view words,
              Tags tags = {}) {
    shape(closed ? CLUEMILL_FORM_POLYGON : CLUEMILL_FORM_LINE, style, points, 0, words, tags);
  }

 private:
  // Right, down, left, up: each is a right turn from the one before.
  static constexpr std::array<int, 4> step_x{1, 0, -1, 0};
  static constexpr std::array<int, 4> step_y{0, 1, 0, -1};

  void shape(int form, Style style, const std::vector<Point>& points, double size, std::string_view words,
             Tags tags) {
    const cluemill_shape made{form,       static_cast<int>(style), points.data(), points.size(),
                              size,       detail::text(words),     tags.cell,     tags.item,
                              tags.option};
    canvas_->shape(canvas_->host, &made);
  }

  Point corner(int cell) const {
    const int row = cell / columns_;
    return {static_cast<double>(cell % columns_), static_cast<double>(row)};
  }
  Point between(int cell, int other) const {
    return {(centre(cell).x + centre(other).x) / 2, (centre(cell).y + centre(other).y) / 2};
  }
  std::vector<Point> square(int cell) const {
    const auto [x, y] = corner(cell);
    return {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
  }

  /// The sides that part the cells from the rest, as {x, y, direction}, with the inside on the right.
  std::set<std::array<int, 3>> rim(const std::vector<int>& cells) const {
    std::set<std::array<int, 3>> sides;
    for (const int cell : cells) {
      int x = cell % columns_;
      int y = cell / columns_;
      for (int way = 0; way < 4; ++way) {
        if (sides.erase({x + step_x[way], y + step_y[way], (way + 2) % 4}) == 0) sides.insert({x, y, way});
        x += step_x[way];
        y += step_y[way];
      }
    }
    return sides;
  }

  /// Walks each loop of the rim, and moves its corners `inset` inwards.
  void outline(Style style, const std::vector<int>& cells, double inset, Tags tags = {}) {
    const auto sides = rim(cells);
    for (auto left = sides; !left.empty();) {
      std::vector<Point> corners;
      for (auto [x, y, way] = *left.begin(); left.erase({x, y, way}) != 0;) {
        x += step_x[way];
        y += step_y[way];
        int next = (way + 1) % 4;
        while (!sides.contains({x, y, next})) next = (next + 3) % 4;
        if (next != way)
          corners.push_back(
              {x - inset * (step_y[way] + step_y[next]), y + inset * (step_x[way] + step_x[next])});
        way = next;
      }
      polygon(style, corners, tags);
    }
  }

  const cluemill_canvas* canvas_;
  bool chinese_;
  const cluemill_call* call_;
  int columns_ = 1;
};

namespace detail {

template <class Family>
const cluemill_scene_table* scene_table() {
  constexpr bool with_solution =
      requires(Family family, Scene scene, std::string_view line) { family.draw(scene, line, line); };
  if constexpr (with_solution || requires { &Family::draw; }) {
    static constexpr cluemill_scene_table table{[](void* instance, const cluemill_call* call,
                                                   cluemill_text puzzle, cluemill_text solution,
                                                   const cluemill_canvas* canvas) {
      return enter<Family>(instance, call, [&](auto& family, Call& lent) {
        Scene scene(canvas, lent.chinese(), call);
        if constexpr (with_solution)
          family.draw(scene, view(puzzle), view(solution));
        else
          family.draw(scene, view(puzzle));
        return true;
      });
    }};
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
