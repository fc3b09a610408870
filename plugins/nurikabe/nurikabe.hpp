// Nurikabe: each number is the size of an island. The sea round them hangs together, and has no 2×2 pool.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace nurikabe {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Nurikabe : sdk::Pencil {
  /// A board has no more than one island of a single cell for so many cells.
  static constexpr int cells_a_single = 50;

  sdk::Clues& size = clues({.name = "clues", .least = 1, .most = 999});
  int largest_island;

  explicit Nurikabe(const sdk::Parameters& parameters)
      : Pencil(parameters, {.size = 8, .smallest = 3}),
        largest_island(parameters.integer("largest_island", 7, 4, 20)) {}

  void state(sdk::Rules& rules) const override {
    rules.leave(tr_later("leave {} white"));
    for (const int cell : grid.cells())
      if (size.has(cell)) rules.wall(cell);
    rules.regions(grid.all_cells(), size.all(0), sdk::unmarked).called(tr_later("the island at {cell}"));
    rules.connected(grid.all_cells()).called(tr_later("the sea"));
    for (const int cell : grid.cells())
      if (const std::vector<int> block = grid.block(cell, 2, 2); !block.empty())
        rules.count(block, sdk::at_least(1), sdk::unmarked)
            .called(tr_later("the 2×2 block at {cell}"), cell)
            .because(tr_later("{} must not be a pool"), tr_later("{} is a pool"));
  }

  int island_size(const sdk::Answer& sea, int cell) const {
    return static_cast<int>(sdk::group_at(grid, sea, cell).size());
  }

  /// Turns a cell of the sea into land, if its island then has one of these sizes.
  bool raise(sdk::Answer& sea, int cell, int least, int most) const {
    if (sea[cell] == 0) return false;
    sea[cell] = 0;
    const int grown = island_size(sea, cell);
    sea[cell] = 1;
    return grown >= least && grown <= most && sdk::flip_keeping_connected(grid, sea, cell, 1);
  }

  /// Raises a cell in each pool. False where one is left.
  bool drain(sdk::Call& call, sdk::Answer& sea, int most) const {
    bool drained = true;
    for (const int corner : sdk::shuffled_cells(call, grid)) {
      std::vector<int> block = grid.block(corner, 2, 2);
      if (block.empty() || std::ranges::any_of(block, [&](int cell) { return sea[cell] == 0; })) continue;
      call.spend(grid.cell_count() / 16);
      call.shuffle(block);
      const auto raise_one = [&](int least) {
        return std::ranges::any_of(block, [&](int cell) { return raise(sea, cell, least, most); });
      };
      drained &= raise_one(2) || raise_one(1);
    }
    return drained;
  }

  /// Lets single cells grow, and gives each island one number, if it can in the same cell as before.
  bool number_islands(sdk::Call& call, sdk::Answer& sea) {
    int singles = 0;
    for (const int cell : grid.cells()) {
      if (sea[cell] == 1 || island_size(sea, cell) > 1) continue;
      std::vector<int> beside = grid.neighbours(cell);
      call.shuffle(beside);
      singles += std::ranges::any_of(beside, [&](int other) { return raise(sea, other, 2, largest_island); })
                     ? 0
                     : 1;
    }
    sdk::Shape done = sea;
    for (const int cell : grid.cells()) {
      if (sea[cell] == 1) size.erase(cell);
      if (done[cell] == 1) continue;
      const std::vector<int> island = sdk::group_at(grid, sea, cell);
      int home = call.pick(island);
      for (const int each : island) {
        home = size.has(each) ? each : home;
        size.erase(each);
        done[each] = 1;
      }
      size.set(home, static_cast<int>(island.size()));
    }
    return singles <= grid.cell_count() / cells_a_single;
  }

  bool invent(sdk::Call& call, sdk::Answer& sea) override {
    sea.assign(sea.size(), 1);
    return (drain(call, sea, largest_island / 2 + 1) || drain(call, sea, largest_island)) &&
           number_islands(call, sea);
  }

  /// Moves a number within its island, or the coast by a cell.
  bool vary(sdk::Call& call, sdk::Answer& sea, int site) override {
    const int cell = sdk::random_cell_near(call, grid, site);
    if (sea[cell] == 0 && call.below(2) == 0) {
      for (const int each : sdk::group_at(grid, sea, cell)) size.erase(each);
    } else if (sea[cell] == 1 ? !raise(sea, cell, 2, largest_island)
                              : !sdk::flip_keeping_connected(grid, sea, cell, 1)) {
      return false;
    }
    return drain(call, sea, largest_island) && number_islands(call, sea);
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells().fills().numbers(size);
    for (const int cell : grid.cells())
      if (size.has(cell)) pen.fixed(cell);
  }
};

}  // namespace nurikabe
