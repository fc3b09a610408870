// Drawing a pencil puzzle on its grid. Begin with cells(), boxes(), dots() or spans().
#pragma once

#include <functional>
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
    return frame(0, grid_.rows, grid_.columns).other_sites();
  }
  /// Likewise, without the sites that are `absent`, and with no frame where some of those are cells.
  Pen& cells(const std::function<bool(int site)>& absent) {
    absent_ = absent;
    if ((grid_.sites & on_cells) == 0) return cells();
    for (const int cell : grid_.cells()) {
      scene.polygon(absent(cell) ? Style::unseen : Style::cell, square(cell), {cell});
      if (absent(cell)) fixed(cell);
    }
    return other_sites();
  }
  /// Squares that stand apart, with room for signs between them.
  Pen& boxes() {
    for (const int cell : grid_.cells()) {
      scene.polygon(Style::cell, square(cell, 0.36), {cell});
      scene.polygon(Style::given, square(cell, 0.36));
    }
    return other_sites();
  }
  /// A thin frame, and only the links that are stretched: `far` has the cell that each reaches, or -1. Their
  /// lines stop short of a circle() at either end.
  Pen& spans(const std::vector<int>& far) {
    const Point corner = point({2 * grid_.rows, 2 * grid_.columns});
    scene.polygon(Style::thin, {{0, 0}, {corner.x, 0}, corner, {0, corner.y}});
    for (const int link : grid_.lines()) {
      if (grid_.is_second(link)) break;
      const Point from = point(grid_.ends(link)[0]);
      const Point next = point(grid_.ends(link)[1]);
      const Point to = far[link] < 0 ? next : centre(far[link]);
      const auto along = [&](Point at, double by) {
        return Point{at.x + by * (next.x - from.x), at.y + by * (next.y - from.y)};
      };
      const auto add = [&](int site, Style style, Point place) {
        scene.polygon(Style::unseen, diamond(place, 0.28), {site});
        if (far[link] < 0) fixed(site);
        if (far[link] >= 0) scene.line(style, {along(from, 0.46), along(to, -0.46)}, {site});
      };
      add(link, Style::entry, along(from, 0.72));
      if (grid_.sites == on_double_links) add(grid_.second(link), Style::double_entry, along(to, -0.72));
    }
    return *this;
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
  /// A thick border round a rectangle of cells.
  Pen& frame(int first, int height, int width) {
    const auto [x, y] = square(first)[0];
    scene.polygon(Style::thick, {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}});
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
        const bool on_site = clues.kind().each == Each::cell && (grid_.sites & on_cells) != 0;
        scene.text(Style::given, at, 0.62, std::to_string(list[index]), {on_site ? place : -1});
      }
    }
    return *this;
  }
  Pen& text(int cell, std::string_view words) {
    scene.text(Style::given, centre(cell), words.size() > 2 ? 0.5 : 0.62, words);
    return *this;
  }
  /// A ring in a cell, or a black disc.
  Pen& circle(int cell, bool black = false, double radius = 0.36) {
    scene.circle(black ? Style::given : Style::thick, centre(cell), radius);
    return *this;
  }
  /// An inequality sign between two boxes(), pointing at the smaller.
  Pen& less(int smaller, int larger) {
    const double right = centre(larger).x - centre(smaller).x;
    const double down = centre(larger).y - centre(smaller).y;
    const auto at = [&](double along, double aside) {
      return Point{centre(smaller).x + along * right + aside * down,
                   centre(smaller).y + along * down + aside * right};
    };
    scene.figure(Style::given, {at(0.56, 0.13), at(0.44, 0), at(0.56, -0.13)}, false,
                 right > 0   ? "<"
                 : right < 0 ? ">"
                 : down > 0  ? "^"
                             : "v");
    return *this;
  }
  /// A black picture in a cell that takes no entry: its outline from the cell's middle, and a terminal's text
  /// for it.
  Pen& silhouette(int cell, std::vector<Point> outline, std::string_view words) {
    for (Point& at : outline) at = {centre(cell).x + at.x, centre(cell).y + at.y};
    scene.figure(Style::solid, outline, true, words, {(grid_.sites & on_cells) != 0 ? cell : -1});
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
  /// A site that takes no entry, but is not black.
  Pen& fixed(int site) {
    scene.circle(Style::fixed, point(grid_.spot(site)), 0.5, {site});
    return *this;
  }
  /// A few words below the board, in the reader's language.
  Pen& note(const Message& words) {
    scene.text(Style::thin, {grid_.columns / 2.0, grid_.rows + 0.5}, 0.45, scene.caption(words));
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

  std::vector<Point> square(int cell, double reach = 0.5) const {
    const auto [x, y] = centre(cell);
    return {{x - reach, y - reach}, {x + reach, y - reach}, {x + reach, y + reach}, {x - reach, y + reach}};
  }
  static std::vector<Point> diamond(Point at, double reach) {
    return {{at.x - reach, at.y}, {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}};
  }

  /// The places of edges, links and vertices, and the stroke of each line.
  Pen& other_sites() {
    const double reach = (grid_.sites & on_cells) != 0 ? 0.25 : 0.5;
    for (int site = 0; site < grid_.site_count(); ++site) {
      if (grid_.is_cell(site)) continue;
      const bool absent = absent_ && absent_(site);
      scene.polygon(Style::unseen, diamond(point(grid_.spot(site)), reach), {site});
      if (absent) fixed(site);
      if (grid_.is_line(site) && !absent)
        scene.line(grid_.is_second(site) ? Style::double_entry : Style::entry,
                   {point(grid_.ends(site)[0]), point(grid_.ends(site)[1])}, {site});
    }
    return *this;
  }

  Grid grid_;
  std::function<bool(int)> absent_;
};

}  // namespace cluemill::sdk
