// The wave score by brute force on sets of candidates: the plain twin of plugins/sudoku/fast/rate/wave.hpp.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <set>
#include <utility>
#include <vector>

#include "fast/rate/rater.hpp"
#include "geometry.hpp"

namespace plain {

using Cells = std::vector<int>;
using Move = std::pair<int, int>;  ///< A cell and a digit.
using Moves = std::set<Move>;

class Grid {
 public:
  Grid(const sudoku::Geometry& shape, sudoku::Candidates marks)
      : geometry(&shape), size(shape.size()), open(std::move(marks)), placed(shape.units().size()) {
    Moves givens;
    for (int cell = 0; cell < shape.cell_count(); ++cell)
      if (std::has_single_bit(open[cell])) givens.emplace(cell, std::countr_zero(open[cell]));
    fill(givens);
  }

  bool has(int cell, int digit) const { return (open[cell] >> digit & 1) != 0; }
  int count(int cell) const { return std::popcount(open[cell]); }
  int unit_count() const { return static_cast<int>(placed.size()); }
  bool is_box(int unit) const { return geometry->units()[unit].kind == sudoku::UnitKind::box; }
  const Cells& cells(int unit) const { return geometry->units()[unit].cells; }

  Cells places(int unit, int digit) const {
    Cells found;
    for (const int cell : cells(unit))
      if (has(cell, digit)) found.push_back(cell);
    return found;
  }

  void fill(const Moves& moves) {
    for (const auto& [cell, digit] : moves) {
      clash |= !has(cell, digit);
      open[cell] = 0;
      filled.set(cell);
      for (const int peer : geometry->peers(cell)) open[peer] &= ~(1U << digit);
      for (const int unit : geometry->units_of(cell)) placed[unit] |= 1U << digit;
    }
  }
  void strike(const Moves& moves) {
    for (const auto& [cell, digit] : moves) open[cell] &= ~(1U << digit);
  }

  int empty_count() const { return geometry->cell_count() - static_cast<int>(filled.count()); }

  bool broken() const {
    for (int cell = 0; cell < geometry->cell_count(); ++cell)
      if (!filled[cell] && open[cell] == 0) return true;
    for (int unit = 0; unit < unit_count(); ++unit) {
      sudoku::Digits possible = placed[unit];
      for (const int cell : cells(unit)) possible |= open[cell];
      if (possible != geometry->all_digits()) return true;
    }
    return clash;
  }

  const sudoku::Geometry* geometry;
  int size;
  sudoku::Candidates open;
  std::vector<sudoku::Digits> placed;
  sudoku::CellSet filled;
  bool clash = false;
};

inline Moves operator+(Moves first, const Moves& second) {
  first.insert(second.begin(), second.end());
  return first;
}

/// Strikes `digit` from the cells that see all of `cells`.
inline void strike_seeing(const Grid& grid, const Cells& cells, int digit, Moves& struck) {
  for (const int cell : grid.geometry->peers(cells[0])) {
    const auto seen = [&](int other) { return grid.geometry->sees(cell, other); };
    if (grid.has(cell, digit) && std::all_of(cells.begin(), cells.end(), seen)) struck.emplace(cell, digit);
  }
}

inline Moves locked(const Grid& grid, bool from_boxes) {
  Moves struck;
  for (int unit = 0; unit < grid.unit_count(); ++unit) {
    for (int digit = 0; digit < grid.size && grid.is_box(unit) == from_boxes; ++digit) {
      const Cells inside = grid.places(unit, digit);
      if (inside.size() < 2) continue;
      for (const int other : grid.geometry->units_of(inside[0])) {
        const Cells all = grid.places(other, digit);
        if (grid.is_box(other) == from_boxes || !std::ranges::includes(all, inside)) continue;
        for (const int cell : all)
          if (!std::ranges::binary_search(inside, cell)) struck.emplace(cell, digit);
      }
    }
  }
  return struck;
}

/// In a square table of candidates, `count` rows that use only `count` columns clear the rest of those
/// columns.
inline void hall_sets(const Grid& grid, int count, const std::function<Move(int, int)>& at, Moves& struck) {
  std::vector<unsigned> rows(grid.size);
  for (int row = 0; row < grid.size; ++row)
    for (int column = 0; column < grid.size; ++column)
      if (grid.has(at(row, column).first, at(row, column).second)) rows[row] |= 1U << column;
  const std::function<void(int, unsigned, unsigned)> extend = [&](int from, unsigned chosen, unsigned used) {
    if (std::popcount(used) > count) return;
    if (std::popcount(chosen) < count) {
      for (int row = from; row < grid.size; ++row)
        if (std::popcount(rows[row]) >= 2) extend(row + 1, chosen | 1U << row, used | rows[row]);
      return;
    }
    for (int row = 0; row < grid.size; ++row)
      for (int column = 0; column < grid.size; ++column)
        if ((chosen >> row & 1) == 0 && ((rows[row] & used) >> column & 1) != 0)
          struck.insert(at(row, column));
  };
  extend(0, 0, 0);
}

inline Moves subsets(const Grid& grid, int count) {
  Moves struck;
  for (int unit = 0; unit < grid.unit_count(); ++unit) {
    hall_sets(
        grid, count, [&](int place, int digit) { return Move(grid.cells(unit)[place], digit); }, struck);
    hall_sets(
        grid, count, [&](int digit, int place) { return Move(grid.cells(unit)[place], digit); }, struck);
  }
  return struck;
}

inline Moves fish(const Grid& grid, int count) {
  Moves struck;
  for (int digit = 0; digit < grid.size; ++digit) {
    hall_sets(
        grid, count, [&](int row, int column) { return Move(row * grid.size + column, digit); }, struck);
    hall_sets(
        grid, count, [&](int column, int row) { return Move(row * grid.size + column, digit); }, struck);
  }
  return struck;
}

inline Moves skyscrapers_and_kites(const Grid& grid) {
  struct Link {
    bool across;
    int near, far;
  };
  Moves struck;
  for (int digit = 0; digit < grid.size; ++digit) {
    std::vector<Link> links;
    for (int line = 0; line < 2 * grid.size; ++line)
      if (const Cells ends = grid.places(line, digit); ends.size() == 2)
        links.insert(links.end(),
                     {{line < grid.size, ends[0], ends[1]}, {line < grid.size, ends[1], ends[0]}});
    for (const Link& one : links) {
      for (const Link& two : links) {
        const auto crossing = [&](int cell) { return one.across ? cell % grid.size : cell / grid.size; };
        const bool joined =
            one.across == two.across
                ? crossing(one.near) == crossing(two.near) && crossing(one.far) != crossing(two.far)
                : grid.geometry->box_of(one.near) == grid.geometry->box_of(two.near);
        if (joined && std::set{one.near, one.far, two.near, two.far}.size() == 4)
          strike_seeing(grid, {one.far, two.far}, digit, struck);
      }
    }
  }
  return struck;
}

inline Moves wings(const Grid& grid) {
  Moves struck;
  for (int pivot = 0; pivot < grid.geometry->cell_count(); ++pivot) {
    Cells pairs;
    for (const int peer : grid.geometry->peers(pivot))
      if (grid.count(peer) == 2) pairs.push_back(peer);
    for (const int one : pairs) {
      for (const int two : pairs) {
        const sudoku::Digits shared = grid.open[one] & grid.open[two];
        if (!std::has_single_bit(shared)) continue;
        const int digit = std::countr_zero(shared);
        if (grid.open[pivot] == (grid.open[one] ^ grid.open[two]))
          strike_seeing(grid, {one, two}, digit, struck);
        if (grid.open[pivot] == (grid.open[one] | grid.open[two]))
          strike_seeing(grid, {one, two, pivot}, digit, struck);
      }
    }
  }
  return struck;
}

struct Singles {
  Moves in_box, in_line, naked, last;
  int line_count = 0;

  explicit Singles(const Grid& grid) {
    for (int unit = 0; unit < grid.unit_count(); ++unit) {
      for (int digit = 0; digit < grid.size; ++digit) {
        const auto holds = [&](int cell) { return grid.has(cell, digit); };
        if (std::ranges::count_if(grid.cells(unit), holds) != 1) continue;
        const Move move(*std::ranges::find_if(grid.cells(unit), holds), digit);
        (grid.is_box(unit) ? in_box : in_line).insert(move);
        line_count += grid.is_box(unit) ? 0 : 1;
        if (std::popcount(grid.placed[unit]) == grid.size - 1) last.insert(move);
      }
    }
    for (int cell = 0; cell < grid.geometry->cell_count(); ++cell)
      if (grid.count(cell) == 1) naked.emplace(cell, std::countr_zero(grid.open[cell]));
  }
};

inline double play(Grid& grid, bool by_boxes, const sudoku::rate::Weights& weights) {
  double cost = 0;
  while (!grid.broken()) {
    const Singles now(grid);
    Grid imagined = grid;
    imagined.strike(locked(grid, true));
    const Moves boxes = now.in_box + Singles(imagined).in_box;
    Moves moves = boxes + (by_boxes ? now.last : now.in_line);
    if (moves.empty()) moves = now.in_line;
    if (moves.empty()) moves = now.naked;
    if (moves.empty()) break;

    sudoku::Digits unfinished = 0;
    for (const sudoku::Digits digits : grid.open) unfinished |= digits;
    const double visible = 0.3 + weights.box * now.in_box.size() + weights.line * now.line_count +
                           weights.pointed * (boxes.size() - now.in_box.size()) +
                           weights.naked * now.naked.size();
    cost +=
        moves.size() * grid.empty_count() * std::sqrt(1.0 * std::popcount(unfinished) / grid.size) / visible;
    grid.fill(moves);
  }
  return cost;
}

inline double visibility(Grid grid, Move supposed) {
  Moves moves = {supposed};
  for (double worth = 4; worth > 0.1 && !moves.empty(); worth /= 2) {
    grid.fill(moves);
    if (grid.broken()) return worth;
    const Singles next(grid);
    moves = next.in_box + next.in_line + next.naked;
  }
  return 0;
}

inline double wave_score(const sudoku::Geometry& geometry, const sudoku::Candidates& puzzle,
                         const sudoku::rate::Weights& weights = {}) {
  Grid grid(geometry, puzzle);
  double cost = 0;
  while (true) {
    Grid other = grid;
    cost += play(other, false, weights) / 2 + play(grid, true, weights) / 2;
    if (grid.broken()) return sudoku::rate::no_ceiling;
    if (grid.empty_count() == 0) break;

    Moves candidates;
    for (int cell = 0; cell < geometry.cell_count(); ++cell)
      for (int digit = 0; digit < grid.size; ++digit)
        if (grid.has(cell, digit)) candidates.emplace(cell, digit);
    Moves struck = locked(grid, true) + locked(grid, false);
    int stage = 0;
    const auto goes_on = [&] { return struck.empty() && ++stage > 0; };
    if (goes_on()) struck = subsets(grid, 2);
    if (goes_on()) struck = subsets(grid, 3) + subsets(grid, 4);
    if (goes_on()) struck = fish(grid, 2) + fish(grid, 3) + fish(grid, 4) + skyscrapers_and_kites(grid);
    if (goes_on()) struck = wings(grid);
    if (struck.empty()) {
      double in_sight = 0;
      for (const Move& move : candidates) in_sight += visibility(grid, move);
      cost += weights.refutation * std::pow(candidates.size(), 2) / (4 + in_sight);
      break;
    }
    cost += (stage == 0 ? weights.locked : stage * weights.pattern) * std::pow(grid.empty_count(), 2);
    grid.strike(struck);
  }
  return std::round(std::log2(1 + cost) * 1e6) / 1e6;
}

}  // namespace plain
