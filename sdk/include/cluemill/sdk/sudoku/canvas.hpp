// Drawing a variant's clues: on paper, where kinds differ by shape and not by colour, and in a terminal.
#pragma once

#include <cluemill/sdk/scene.hpp>
#include <cmath>
#include <numbers>

#include "kind.hpp"

namespace cluemill::sdk::sudoku {

using Path = std::vector<Point>;

class Canvas {
 public:
  Canvas(Scene& on, const Puzzle& of) : scene(on), puzzle(of) {}

  Point centre(int cell) const { return scene.centre(cell); }
  /// Of the cells together.
  Point middle(const Cells& cells) const {
    Point sum{};
    for (const int cell : cells) sum = {sum.x + centre(cell).x, sum.y + centre(cell).y};
    return {sum.x / static_cast<double>(cells.size()), sum.y / static_cast<double>(cells.size())};
  }
  /// So far from one point towards another, and so far to the right of that.
  static Point towards(Point from, Point to, double along, double aside = 0) {
    const double right = (to.x - from.x) / distance(from, to);
    const double down = (to.y - from.y) / distance(from, to);
    return {from.x + along * right - aside * down, from.y + along * down + aside * right};
  }
  static Path square(Point at, double reach) {
    return {{at.x - reach, at.y - reach},
            {at.x + reach, at.y - reach},
            {at.x + reach, at.y + reach},
            {at.x - reach, at.y + reach}};
  }
  /// Through the middles of the cells, less so much at either end. One cell gives a short stroke.
  Path path(const Cells& cells, double late = 0, double early = 0) const {
    Path points;
    for (const int cell : cells) points.push_back(centre(cell));
    if (points.size() == 1) return {{points[0].x - 0.2, points[0].y}, {points[0].x + 0.2, points[0].y}};
    points.front() = towards(points[0], points[1], late);
    points.back() = towards(points.back(), points.end()[-2], early);
    return points;
  }

  /// Calls `take(from, to, count)` for each leg of a path, with how many steps of about this length it has.
  template <class Take>
  static void each_leg(const Path& points, double step, Take take) {
    for (std::size_t at = 1; at < points.size(); ++at)
      take(points[at - 1], points[at],
           std::max(1, static_cast<int>(std::lround(distance(points[at - 1], points[at]) / step))));
  }
  static double distance(Point from, Point to) {
    return std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  }

  /// An outline round one cell, or round a straight row of them.
  void ring(int first, int last, double radius = 0.41) {
    constexpr int steps = 16;
    const Point one = centre(first);
    const Point other = centre(last);
    const double heading = std::atan2(other.y - one.y, other.x - one.x);
    Path points;
    for (int step = 0; step <= 2 * steps + 1; ++step) {
      const double angle = heading + std::numbers::pi * ((step > steps ? step - 1.0 : step) / steps + 0.5);
      const Point at = step > steps ? other : one;
      points.push_back({at.x + radius * std::cos(angle), at.y + radius * std::sin(angle)});
    }
    points.push_back(points.front());
    scene.stroke(Style::dark, points, fine);
  }
  void arrowhead(Point from, Point tip, double length, Style style = Style::dark) {
    scene.stroke(style,
                 {towards(tip, from, length, 0.8 * length), tip, towards(tip, from, length, -0.8 * length)},
                 fine);
  }
  /// A small number in the corner of a clue's first cell, which is still large enough at six to a page.
  void label(const Clue& clue) {
    if (clue.numbers.empty()) return;
    const auto [x, y] = centre(clue.cells[0]);
    scene.text(Style::label, {x - 0.43, y - 0.44}, 0.31, std::to_string(clue.numbers[0]), {clue.cells[0]});
  }
  /// On the border between an edge's two cells. Marks that share one stand apart.
  Point on_border(const Clue& clue) const {
    int before = 0;
    int all = 0;
    for (const Clue& other : puzzle.clues) {
      if (other.kind->facts.form != Form::edge || other.cells != clue.cells) continue;
      before += &other < &clue ? 1 : 0;
      ++all;
    }
    return towards(centre(clue.cells[0]), centre(clue.cells[1]), 0.5, 0.2 * (2 * before + 1 - all));
  }
  /// Where an outside clue stands, or so far from its first cell.
  Point outside(const Clue& clue, double away = 1) const {
    const auto [down, right] = ways[clue.numbers[1]];
    return {centre(clue.cells[0]).x - away * right, centre(clue.cells[0]).y - away * down};
  }

  // For a terminal.

  void type(Point at, std::string_view words) { scene.text(Style::typed, at, 1, words); }
  void key(const Message& words) { scene.text(Style::key, {0, 0}, 1, scene.caption(words)); }
  std::string names(const Cells& cells, std::string_view between = " ") const {
    std::string all;
    for (const int cell : cells) all.append(all.empty() ? "" : between).append(puzzle.grid.name(cell));
    return all;
  }
  /// Strokes between the cells, or arrows.
  void join(const Cells& cells, bool directed) {
    static constexpr std::array arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    static constexpr std::array strokes{"║", "╱", "═", "╲"};
    for (std::size_t at = 1; at < cells.size(); ++at)
      for (std::size_t way = 0; way < ways.size(); ++way)
        if (puzzle.grid.beside(cells[at - 1], ways[way]) == cells[at])
          type(middle({cells[at - 1], cells[at]}), directed ? arrows[way] : strokes[way % strokes.size()]);
  }
  /// A line, with a letter in each of its cells.
  void trace(const Cells& cells, std::string_view letter, bool directed = false) {
    for (const int cell : distinct(cells)) type(centre(cell), letter);
    join(cells, directed);
  }

  static constexpr double fine = 0.045;  ///< The width of a dark line.
  Scene& scene;
  const Puzzle& puzzle;
};

}  // namespace cluemill::sdk::sudoku
