// A rectangle of cells, and the numbers of its sites: see cluemill_grid.
//
// Cells, their sides and their corners all lie on a lattice twice as fine as the cells:
//
//   x = 0 1 2 3 4
//       + - + - +   y = 0
//       | 0 | 1 |   y = 1
#pragma once

#include <algorithm>
#include <array>
#include <ranges>
#include <string>
#include <vector>

#include "abi/grid.h"
#include "board.hpp"

namespace cluemill::sdk {

inline constexpr unsigned on_cells = CLUEMILL_SITES_CELLS;
inline constexpr unsigned on_edges = CLUEMILL_SITES_EDGES;
inline constexpr unsigned on_links = CLUEMILL_SITES_LINKS;
inline constexpr unsigned on_double_links = on_links | CLUEMILL_SITES_SECOND_LINKS;
inline constexpr unsigned on_vertices = CLUEMILL_SITES_VERTICES;

/// Cells and vertices count from 0, row by row. Where cells are sites, a cell's number is its site's.
struct Grid {
  struct Spot {
    int y;
    int x;
  };

  int rows = 0;
  int columns = 0;
  unsigned sites = on_cells;
  int digits = 0;
  bool from_zero = false;

  friend bool operator==(const Grid&, const Grid&) = default;

  int cell_count() const { return rows * columns; }
  int vertex_count() const { return (rows + 1) * (columns + 1); }
  int site_count() const { return first_vertex() + ((sites & on_vertices) != 0 ? vertex_count() : 0); }
  auto cells() const { return std::views::iota(0, cell_count()); }
  auto vertices() const { return std::views::iota(0, vertex_count()); }

  /// The character of each value from 1.
  std::string symbols() const {
    if (digits == 0) return "*";
    return from_zero ? '0' + sdk::digits(digits - 1) : sdk::digits(digits);
  }
  /// The number that a value is written as.
  int digit(int value) const { return from_zero ? value - 1 : value; }

  int row_of(int cell) const { return cell / columns; }
  int column_of(int cell) const { return cell % columns; }
  /// -1 outside the grid.
  int cell(int row, int column) const {
    return row < 0 || column < 0 || row >= rows || column >= columns ? -1 : row * columns + column;
  }
  /// "r5c2"
  std::string name(int cell) const {
    return 'r' + std::to_string(row_of(cell) + 1) + 'c' + std::to_string(column_of(cell) + 1);
  }

  std::vector<int> all_cells() const { return series(0, cell_count(), 1); }
  std::vector<int> row(int number) const { return series(number * columns, columns, 1); }
  std::vector<int> column(int number) const { return series(number, rows, columns); }
  /// The cells after one, by steps of so many rows down and columns right, up to the border.
  std::vector<int> ray(int from, int down, int right) const {
    return ray(from, down, right, [](int /*cell*/) { return false; });
  }
  /// Likewise, but only up to the first at which `stops(cell)`, and without that.
  template <class Stops>
  std::vector<int> ray(int from, int down, int right, Stops stops) const {
    std::vector<int> found;
    for (int row = row_of(from) + down, column = column_of(from) + right;
         cell(row, column) >= 0 && !stops(cell(row, column)); row += down, column += right) {
      if (found.empty()) found.reserve(std::max(rows, columns));
      found.push_back(cell(row, column));
    }
    return found;
  }
  /// The cells of a rectangle that begins at one, row by row; none where it does not fit on the board.
  std::vector<int> block(int first, int height, int width) const {
    if (cell(row_of(first) + height - 1, column_of(first) + width - 1) < 0) return {};
    std::vector<int> found(static_cast<std::size_t>(height) * width);
    for (int at = 0; at < height * width; ++at) found[at] = first + at / width * columns + at % width;
    return found;
  }
  /// The cell so many rows down and columns right of one; -1 outside the grid.
  int beside(int from, Spot way) const { return cell(row_of(from) + way.y, column_of(from) + way.x); }
  /// The cells above, right of, below and left of one, as far as there are any.
  std::vector<int> neighbours(int of) const {
    std::vector<int> found;
    found.reserve(4);
    const Spot own{row_of(of), column_of(of)};
    for (const auto [down, right] : ways)
      if (const int other = cell(own.y + down, own.x + right); other >= 0) found.push_back(other);
    return found;
  }

  /// All the edges, or all the links.
  std::vector<int> lines() const { return series(first_line(), first_vertex() - first_line(), 1); }
  /// The edges or links at the top, right, bottom and left of a cell, as far as there are any.
  std::vector<int> around(int cell) const { return lines_at(middle(cell)); }
  /// The edge or link on one side of a cell, or so many further on that way; -1 where there is none.
  int side(int of, Spot way, int further = 0) const {
    return site_at(middle(of).y + (2 * further + 1) * way.y, middle(of).x + (2 * further + 1) * way.x);
  }
  /// The edges that meet at a vertex, in the same order.
  std::vector<int> meeting(int vertex) const { return lines_at(corner(vertex)); }

  /// The site that makes a link a double one.
  int second(int link) const { return link + link_count(); }
  bool is_second(int site) const {
    return (sites & on_links) != 0 && is_line(site) && site >= first_line() + link_count();
  }
  /// The cell that a spot is named after: the one below it and to its right, or the nearest to that.
  int cell_near(Spot at) const { return cell(std::min(at.y / 2, rows - 1), std::min(at.x / 2, columns - 1)); }

  Spot middle(int cell) const { return {2 * row_of(cell) + 1, 2 * column_of(cell) + 1}; }
  Spot corner(int vertex) const { return {vertex / (columns + 1) * 2, vertex % (columns + 1) * 2}; }

  /// -1 where there is none.
  int site_at(int y, int x) const {
    if (y < 0 || x < 0 || y > 2 * rows || x > 2 * columns) return -1;
    if (y % 2 == 1 && x % 2 == 1) return (sites & on_cells) != 0 ? y / 2 * columns + x / 2 : -1;
    if (y % 2 == x % 2)
      return (sites & on_vertices) != 0 ? first_vertex() + y / 2 * (columns + 1) + x / 2 : -1;
    if ((sites & on_edges) != 0)
      return first_line() + (y % 2 == 0 ? y / 2 * columns : level_lines() + y / 2 * (columns + 1)) + x / 2;
    if ((sites & on_links) == 0 || y == 0 || x == 0 || y == 2 * rows || x == 2 * columns) return -1;
    return first_line() +
           (x % 2 == 0 ? y / 2 * (columns - 1) + x / 2 - 1 : level_lines() + (y / 2 - 1) * columns + x / 2);
  }

  Spot spot(int site) const {
    if (site < first_line()) return middle(site);
    if (site >= first_vertex()) return corner(site - first_vertex());
    if (is_second(site)) site -= link_count();
    const bool level = site - first_line() < level_lines();
    const int number = site - first_line() - (level ? 0 : level_lines());
    if ((sites & on_edges) != 0)
      return level ? Spot{number / columns * 2, number % columns * 2 + 1}
                   : Spot{number / (columns + 1) * 2 + 1, number % (columns + 1) * 2};
    return level ? Spot{number / (columns - 1) * 2 + 1, number % (columns - 1) * 2 + 2}
                 : Spot{number / columns * 2 + 2, number % columns * 2 + 1};
  }

  bool is_cell(int site) const { return site < first_line(); }
  bool is_line(int site) const { return site >= first_line() && site < first_vertex(); }
  /// Of an edge or a link.
  std::array<Spot, 2> ends(int line) const {
    const auto [y, x] = spot(line);
    if (y % 2 == ((sites & on_edges) != 0 ? 0 : 1)) return {{{y, x - 1}, {y, x + 1}}};
    return {{{y - 1, x}, {y + 1, x}}};
  }

  /// Up, right, down and left.
  static constexpr std::array<Spot, 4> ways{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

 private:
  int first_line() const { return (sites & on_cells) != 0 ? cell_count() : 0; }
  int level_lines() const { return (sites & on_edges) != 0 ? (rows + 1) * columns : rows * (columns - 1); }
  int link_count() const { return level_lines() + (rows - 1) * columns; }
  int first_vertex() const {
    if ((sites & on_edges) != 0) return first_line() + level_lines() + rows * (columns + 1);
    return first_line() + ((sites & on_links) != 0 ? link_count() : 0) +
           ((sites & CLUEMILL_SITES_SECOND_LINKS) != 0 ? link_count() : 0);
  }

  std::vector<int> lines_at(Spot at) const {
    std::vector<int> found;
    found.reserve(4);
    for (const auto [down, right] : ways)
      if (const int line = site_at(at.y + down, at.x + right); line >= 0) found.push_back(line);
    return found;
  }

  static std::vector<int> series(int first, int count, int step) {
    std::vector<int> all(count);
    for (int index = 0; index < count; ++index) all[index] = first + index * step;
    return all;
  }
};

}  // namespace cluemill::sdk
