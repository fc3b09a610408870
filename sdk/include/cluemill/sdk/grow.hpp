// Random shapes for a generator to start from. Each has a 1 or a 0 for every cell.
#pragma once

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "call.hpp"
#include "grid.hpp"

namespace cluemill::sdk {

using Shape = std::vector<int>;

/// The cells with the value of this one that hang together with it by their sides, the nearest first.
inline std::vector<int> group_at(const Grid& grid, const Shape& shape, int first) {
  std::vector<int> found{first};
  found.reserve(shape.size());
  std::vector<char> seen(shape.size());
  seen[first] = 1;
  for (std::size_t next = 0; next < found.size(); ++next) {
    const int cell = found[next];
    const int column = grid.column_of(cell);
    for (const int other : {cell - grid.columns, column + 1 < grid.columns ? cell + 1 : -1,
                            cell + grid.columns, column > 0 ? cell - 1 : -1})
      if (other >= 0 && other < grid.cell_count() && shape[other] == shape[first] &&
          std::exchange(seen[other], 1) == 0)
        found.push_back(other);
  }
  return found;
}

/// Whether the cells with this value hang together by their sides.
inline bool is_connected(const Grid& grid, const Shape& shape, int value = 1) {
  const auto first = std::ranges::find(shape, value);
  return first == shape.end() || std::ssize(group_at(grid, shape, static_cast<int>(first - shape.begin()))) ==
                                     std::ranges::count(shape, value);
}

/// Gives a cell the other value, 0 or 1, unless that would cut those with `value` in two. Says whether it
/// did.
inline bool flip_keeping_connected(const Grid& grid, Shape& shape, int cell, int value) {
  shape[cell] ^= 1;
  if (is_connected(grid, shape, value)) return true;
  shape[cell] ^= 1;
  return false;
}

/// A cell that a site is in or beside.
inline int cell_near(const Grid& grid, int site) { return grid.cell_near(grid.spot(site)); }

/// A random cell within so many rows and columns of one.
inline int random_cell_near(Call& call, const Grid& grid, int cell, int reach = 1) {
  const int row = grid.row_of(cell) - reach + call.below(2 * reach + 1);
  const int column = grid.column_of(cell) - reach + call.below(2 * reach + 1);
  return grid.cell(std::clamp(row, 0, grid.rows - 1), std::clamp(column, 0, grid.columns - 1));
}

/// All the cells, in a random order.
inline std::vector<int> shuffled_cells(Call& call, const Grid& grid) {
  std::vector<int> cells = grid.all_cells();
  call.shuffle(cells);
  return cells;
}

/// The region of a random neighbour that a cell can go over to, so that its own stays in one piece; or -1.
/// `regions` has a number for each cell.
inline int region_to_join(Call& call, const Grid& grid, std::vector<int> regions, int cell) {
  const int own = regions[cell];
  const int other = regions[call.pick(grid.neighbours(cell))];
  regions[cell] = other;
  return other != own && std::ranges::count(regions, own) > 0 && is_connected(grid, regions, own) ? other
                                                                                                  : -1;
}

/// A connected shape with no hole, that nowhere touches itself at a corner. It grows in thin arms until they
/// reach everywhere; `plump`, from 0 to 100, is how readily it fills a bend.
inline Shape random_shape(Call& call, const Grid& grid, int plump = 12) {
  static constexpr std::array<Grid::Spot, 8> ring{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  Shape shape(grid.cell_count());
  std::vector<int> rim{call.below(grid.cell_count())};
  for (bool first = true; !rim.empty(); first = false) {
    std::swap(rim[call.below(static_cast<int>(rim.size()))], rim.back());
    const int cell = rim.back();
    rim.pop_back();
    if (shape[cell] != 0) continue;
    std::array<int, 8> near{};
    std::array<bool, 8> inside{};
    for (int way = 0; way < 8; ++way) {
      near[way] = grid.cell(grid.row_of(cell) + ring[way].y, grid.column_of(cell) + ring[way].x);
      inside[way] = near[way] >= 0 && shape[near[way]] != 0;
    }
    int arcs = 0;
    int sides = 0;
    for (int way = 0; way < 8; ++way) {
      arcs += inside[way] && !inside[(way + 1) % 8] ? 1 : 0;
      sides += inside[way] && way % 2 == 0 ? 1 : 0;
    }
    if (!first && (arcs != 1 || sides > 2 || (sides == 2 && call.below(100) >= plump))) continue;
    shape[cell] = 1;
    for (int way = 0; way < 8; way += 2)
      if (near[way] >= 0 && !inside[way]) rim.push_back(near[way]);
  }
  return shape;
}

/// The edges or the links of a random loop that winds over the whole grid.
inline std::vector<int> random_loop(Call& call, const Grid& grid, int plump = 12) {
  // A loop of links runs round a shape whose cells are the grid's inner vertices.
  const int inset = (grid.sites & on_links) != 0 ? 1 : 0;
  const Grid inner{grid.rows - inset, grid.columns - inset};
  const Shape shape = random_shape(call, inner, plump);
  std::vector<int> lines;
  for (const int cell : inner.cells()) {
    for (const auto [down, right] : Grid::ways) {
      const int other = inner.cell(inner.row_of(cell) + down, inner.column_of(cell) + right);
      if (shape[cell] != 0 && (other < 0 || shape[other] == 0))
        lines.push_back(
            grid.site_at(inner.middle(cell).y + inset + down, inner.middle(cell).x + inset + right));
    }
  }
  return lines;
}

/// Blots, as in a picture, that cover about `percent` of the cells.
inline Shape random_blots(Call& call, const Grid& grid, int percent) {
  // Noise with a border of its own, smoothed over 3×3 cells. A cell's own noise counts twice.
  const int width = grid.columns + 2;
  std::vector<int> noise((grid.rows + 2) * width);
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < noise.size(); ++at, bits >>= 4) {
    if (at % 16 == 0) bits = call.random();
    noise[at] = static_cast<int>(bits & 15);
  }
  Shape shape;
  shape.reserve(grid.cell_count());
  std::array<int, 10 * 15 + 1> counts{};
  for (int row = 0; row < grid.rows; ++row) {
    for (int at = (row + 1) * width + 1, end = at + grid.columns; at < end; ++at) {
      int sum = noise[at];
      for (const int near : {at - width, at, at + width})
        sum += noise[near - 1] + noise[near] + noise[near + 1];
      ++counts[shape.emplace_back(sum)];
    }
  }
  int level = 0;
  for (int wanted = grid.cell_count() * percent / 100; wanted > 0; ++level) wanted -= counts[level];
  for (int& cell : shape) cell = cell < level ? 1 : 0;
  return shape;
}

struct WallRules {
  int percent = 20;      ///< At least so many of the cells are walls.
  int shortest_run = 1;  ///< Of open cells, along a row or a column.
  int longest_run = CLUEMILL_LONGEST_SIDE;
};

/// Walls that look the same upside down, and leave the open cells connected. Empty where this try got stuck.
inline Shape random_walls(Call& call, const Grid& grid, const WallRules& rules) {
  const auto run = [&](const Shape& walls, int cell, int down, int right) {
    int length = 1;
    for (const int way : {-1, 1})
      for (int at = cell;
           (at = grid.cell(grid.row_of(at) + way * down, grid.column_of(at) + way * right)) >= 0 &&
           walls[at] == 0;)
        ++length;
    return length;
  };
  const auto open_cells = [&](const Shape& walls, auto wanted) {
    std::vector<int> found;
    for (const int cell : grid.cells())
      if (walls[cell] == 0 && (wanted(run(walls, cell, 0, 1)) || wanted(run(walls, cell, 1, 0))))
        found.push_back(cell);
    return found;
  };
  Shape walls(grid.cell_count());
  for (int failures = 0; failures < 100;) {
    std::vector<int> choices = open_cells(walls, [&](int length) { return length > rules.longest_run; });
    const auto before = std::ranges::count(walls, 1);
    if (choices.empty() && before * 100 >= grid.cell_count() * rules.percent) return walls;
    if (choices.empty()) choices = open_cells(walls, [](int) { return true; });
    // A wall takes with it the cells that it leaves in too short a run.
    Shape tried = walls;
    for (std::vector<int> added{call.pick(choices)}; !added.empty();
         added = open_cells(tried, [&](int length) { return length < rules.shortest_run; }))
      for (const int cell : added) tried[cell] = tried[grid.cell_count() - 1 - cell] = 1;
    const auto after = std::ranges::count(tried, 1);
    if (after - before <= 4 + failures / 25 && after < grid.cell_count() && is_connected(grid, tried, 0))
      walls = std::move(tried);
    else
      ++failures;
  }
  return {};
}

}  // namespace cluemill::sdk
