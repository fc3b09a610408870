// A rectangle of cells, and the numbers of its sites: see cluemill_grid.
//
// Cells, their sides and their corners all lie on a lattice twice as fine as the cells:
//
//   x = 0 1 2 3 4
//       + - + - +   y = 0
//       | 0 | 1 |   y = 1
#pragma once

#include <array>
#include <ranges>
#include <string>
#include <vector>

#include "abi/grid.h"

namespace cluemill::sdk {

inline constexpr unsigned on_cells = CLUEMILL_SITES_CELLS;
inline constexpr unsigned on_edges = CLUEMILL_SITES_EDGES;
inline constexpr unsigned on_links = CLUEMILL_SITES_LINKS;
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

  friend bool operator==(const Grid&, const Grid&) = default;

  int cell_count() const { return rows * columns; }
  int vertex_count() const { return (rows + 1) * (columns + 1); }
  int site_count() const { return first_vertex() + ((sites & on_vertices) != 0 ? vertex_count() : 0); }
  auto cells() const { return std::views::iota(0, cell_count()); }
  auto vertices() const { return std::views::iota(0, vertex_count()); }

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
    std::vector<int> found;
    while ((from = cell(row_of(from) + down, column_of(from) + right)) >= 0) found.push_back(from);
    return found;
  }
  /// The cells above, right of, below and left of one, as far as there are any.
  std::vector<int> neighbours(int of) const {
    std::vector<int> found;
    found.reserve(4);
    for (const auto [down, right] : ways)
      if (const int other = cell(row_of(of) + down, column_of(of) + right); other >= 0)
        found.push_back(other);
    return found;
  }

  /// All the edges, or all the links.
  std::vector<int> lines() const { return series(first_line(), first_vertex() - first_line(), 1); }
  /// The edges or links at the top, right, bottom and left of a cell, as far as there are any.
  std::vector<int> around(int cell) const { return lines_at(middle(cell)); }
  /// The edges that meet at a vertex, in the same order.
  std::vector<int> meeting(int vertex) const { return lines_at(corner(vertex)); }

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
    if (line - first_line() < level_lines()) return {{{y, x - 1}, {y, x + 1}}};
    return {{{y - 1, x}, {y + 1, x}}};
  }

  /// Up, right, down and left.
  static constexpr std::array<Spot, 4> ways{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

 private:
  int first_line() const { return (sites & on_cells) != 0 ? cell_count() : 0; }
  int level_lines() const { return (sites & on_edges) != 0 ? (rows + 1) * columns : rows * (columns - 1); }
  int first_vertex() const {
    if ((sites & on_edges) != 0) return first_line() + level_lines() + rows * (columns + 1);
    return first_line() + ((sites & on_links) != 0 ? level_lines() + (rows - 1) * columns : 0);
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
