// Irregular regions for an answer that is there already, so that they go with any rule of the whole grid.
// Regions hand cells of one digit round in a ring, and each still has all the digits.
#pragma once

#include <cluemill/sdk/grow.hpp>

#include "one_line.hpp"

namespace cluemill::sdk::sudoku {

/// Starts from the boxes. False where few cells could move.
inline bool bend_regions(Call& call, Puzzle& puzzle, const std::vector<int>& answer) {
  constexpr int rings_a_cell = 60;
  constexpr std::size_t longest_ring = 5;
  const Grid& grid = puzzle.grid;
  std::vector<int> regions = puzzle.regions;
  std::vector<Cells> beside;
  std::vector<Cells> holders(puzzle.size() + 1);  // by digit
  for (const int cell : grid.cells()) {
    beside.push_back(grid.neighbours(cell));
    holders[answer[cell]].push_back(cell);
  }
  const auto touching = [&](int cell, int region) {
    return std::ranges::count(beside[cell], region, [&](int other) { return regions[other]; });
  };

  // Regions can slide past each other, so it is their borders that must differ from those of the boxes.
  const auto is_bent = [&] {
    int inside_boxes = 0;
    for (const int cell : grid.cells())
      for (const int other : beside[cell])
        inside_boxes +=
            cell < other && regions[cell] != regions[other] && puzzle.box_of(cell) == puzzle.box_of(other)
                ? 1
                : 0;
    return inside_boxes * 5 >= grid.cell_count() * (puzzle.size() > 4 ? 2 : 1);
  };

  Cells ring;  // Each cell goes to the region of the next.
  for (int tries = rings_a_cell * grid.cell_count(); tries > 0; --tries) {
    ring.assign(1, call.below(grid.cell_count()));
    std::ptrdiff_t frayed = 0;
    int next = -1;
    for (; next != ring[0] && ring.size() <= longest_ring; ring.push_back(next)) {
      const int cell = ring.back();
      int taker = regions[cell];
      for (std::size_t side = 0, turn = call.below(4); side < beside[cell].size() && taker == regions[cell];
           ++side)
        taker = regions[beside[cell][(side + turn) % beside[cell].size()]];
      next = *std::ranges::find(holders[answer[cell]], taker, [&](int holder) { return regions[holder]; });
      frayed += touching(cell, regions[cell]) - touching(cell, taker);
      if (next == cell || std::find(ring.begin() + 1, ring.end(), next) != ring.end()) break;
    }
    // Often refusing what lengthens the borders keeps the regions from fraying into threads.
    if (ring.size() < 3 || ring.back() != ring[0] ||
        (frayed > 0 && call.below(3 + static_cast<int>(frayed)) > 2))
      continue;
    std::vector<int> traded = regions;
    for (std::size_t at = 1; at < ring.size(); ++at) traded[ring[at - 1]] = regions[ring[at]];
    if (!std::ranges::all_of(ring, [&](int cell) { return is_connected(grid, traded, traded[cell]); }))
      continue;
    regions = std::move(traded);
    if (!is_bent()) continue;
    set_regions(puzzle, regions);
    return true;
  }
  return false;
}

}  // namespace cluemill::sdk::sudoku
