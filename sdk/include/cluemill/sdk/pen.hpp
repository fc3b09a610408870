// Drawing a pencil puzzle on its grid. Begin with cells() or dots().
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "clues.hpp"
#include "scene.hpp"

namespace cluemill::sdk {

class Pen {
 public:
  Pen(Scene& on, const Grid& grid) : scene(on), grid_(grid) {}

  /// Squares in a thick frame.
  Pen& cells() {
    if ((grid_.sites & on_cells) != 0) {
      scene.grid(grid_.rows, grid_.columns);
      return other_sites();
    }
    for (const int cell : grid_.cells()) scene.polygon(Style::thin, square(cell));
    const Point far = point({2 * grid_.rows, 2 * grid_.columns});
    scene.polygon(Style::thick, {{0, 0}, {far.x, 0}, far, {0, far.y}});
    return other_sites();
  }
  /// Only a dot at each vertex.
  Pen& dots() {
    for (const int cell : grid_.cells())
      if ((grid_.sites & on_cells) != 0) scene.polygon(Style::unseen, square(cell), {cell});
    for (const int vertex : grid_.vertices()) scene.circle(Style::given, point(grid_.corner(vertex)), 0.06);
    return other_sites();
  }

  /// A marked cell is filled in.
  Pen& fills() {
    for (const int cell : grid_.cells()) scene.polygon(Style::entry, square(cell), {cell});
    return *this;
  }
  /// A marked cell shows this: "★".
  Pen& glyph(std::string_view shown) {
    scene.glyph(0, shown);
    return *this;
  }
  /// A thick line after every so many rows and columns.
  Pen& guides(int every) {
    for (int row = every; row < grid_.rows; row += every)
      scene.line(Style::thick, {point({2 * row, 0}), point({2 * row, 2 * grid_.columns})});
    for (int column = every; column < grid_.columns; column += every)
      scene.line(Style::thick, {point({0, 2 * column}), point({2 * grid_.rows, 2 * column})});
    return *this;
  }
  /// A thick line between cells whose numbers differ.
  Pen& borders(const Clues& regions) {
    for (const int cell : grid_.cells()) {
      const auto [y, x] = grid_.middle(cell);
      if (grid_.row_of(cell) > 0 && regions.at(cell) != regions.at(cell - grid_.columns))
        scene.line(Style::thick, {point({y - 1, x - 1}), point({y - 1, x + 1})});
      if (grid_.column_of(cell) > 0 && regions.at(cell) != regions.at(cell - 1))
        scene.line(Style::thick, {point({y - 1, x - 1}), point({y + 1, x - 1})});
    }
    return *this;
  }

  /// Clues of cells stand in them. Those of rows stand on the left and those of columns above, or with
  /// `far_side` on the right and below.
  Pen& numbers(const Clues& clues, bool far_side = false) {
    for (int place = 0; place < clues.size(); ++place) {
      const std::vector<int>& list = clues.list(place);
      const int count = static_cast<int>(list.size());
      for (int index = 0; index < count; ++index) {
        const bool of_row = clues.kind().each == Each::row;
        const int beyond = of_row ? grid_.columns : grid_.rows;
        const double along = (far_side ? beyond + index : index - count) + 0.5;
        const Point at = clues.kind().each == Each::cell ? centre(place)
                         : of_row                        ? Point{along, place + 0.5}
                                                         : Point{place + 0.5, along};
        scene.text(Style::given, at, 0.62, std::to_string(list[index]));
      }
    }
    return *this;
  }
  Pen& text(int cell, std::string_view words) {
    scene.text(Style::given, centre(cell), words.size() > 2 ? 0.5 : 0.62, words);
    return *this;
  }
  /// A ring in a cell, or a black disc.
  Pen& circle(int cell, bool black = false) {
    scene.circle(black ? Style::given : Style::thick, centre(cell), 0.36);
    return *this;
  }
  /// Text on the border between two cells.
  Pen& sign(int cell, int other, std::string_view words) {
    scene.text(Style::sign, {(centre(cell).x + centre(other).x) / 2, (centre(cell).y + centre(other).y) / 2},
               0.36, words);
    return *this;
  }
  /// A black cell, perhaps with white text.
  Pen& wall(int cell, std::string_view words = "") {
    scene.polygon(Style::solid, square(cell), {(grid_.sites & on_cells) != 0 ? cell : -1});
    if (!words.empty()) scene.text(Style::reversed, centre(cell), words.size() > 2 ? 0.5 : 0.62, words);
    return *this;
  }
  /// A black cell with a diagonal, and text below and above that.
  Pen& split(int cell, std::string_view lower_left, std::string_view upper_right) {
    wall(cell);
    const auto [x, y] = centre(cell);
    scene.line(Style::reversed, {{x - 0.5, y - 0.5}, {x + 0.5, y + 0.5}});
    if (!lower_left.empty()) scene.text(Style::reversed, {x - 0.2, y + 0.24}, 0.36, lower_left);
    if (!upper_right.empty()) scene.text(Style::reversed, {x + 0.2, y - 0.22}, 0.36, upper_right);
    return *this;
  }

  Point centre(int cell) const { return point(grid_.middle(cell)); }

  Scene& scene;  ///< For any other shape. A cell is one unit wide, and the grid begins at (0, 0).

 private:
  static Point point(Grid::Spot spot) { return {spot.x / 2.0, spot.y / 2.0}; }

  std::vector<Point> square(int cell) const {
    const auto [x, y] = centre(cell);
    return {{x - 0.5, y - 0.5}, {x + 0.5, y - 0.5}, {x + 0.5, y + 0.5}, {x - 0.5, y + 0.5}};
  }

  /// The places of edges, links and vertices, and the stroke of each line.
  Pen& other_sites() {
    const double reach = (grid_.sites & on_cells) != 0 ? 0.25 : 0.5;
    for (int site = 0; site < grid_.site_count(); ++site) {
      if (grid_.is_cell(site)) continue;
      const auto [x, y] = point(grid_.spot(site));
      scene.polygon(Style::unseen, {{x - reach, y}, {x, y - reach}, {x + reach, y}, {x, y + reach}}, {site});
      if (grid_.is_line(site))
        scene.line(Style::entry, {point(grid_.ends(site)[0]), point(grid_.ends(site)[1])}, {site});
    }
    return *this;
  }

  Grid grid_;
};

}  // namespace cluemill::sdk
