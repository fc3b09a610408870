// Kakuro: each run of white cells holds different digits, which add up to the sum in the block before it.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace kakuro {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Kakuro : sdk::Pencil {
  sdk::Clues& block = clues({.name = "", .least = 1, .most = 1});
  sdk::Clues& down = clues({.name = "", .least = 1, .most = 45});
  sdk::Clues& across = clues({.name = "", .least = 1, .most = 45});
  sdk::WallRules walls;

  explicit Kakuro(const sdk::Parameters& parameters)
      : Pencil(parameters, {.digits = 9, .smallest = 3}),
        walls{parameters.integer("block_percent", 20, 0, 50), 2, parameters.integer("longest_run", 6, 3, 9)} {
  }

  void state(sdk::Rules& rules) const override {
    const bool empty = std::ranges::none_of(grid.cells(), [&](int cell) { return block.has(cell); });
    for (const int cell : grid.cells()) {
      if (block.has(cell)) rules.wall(cell);
      if (!block.has(cell) && on_rim(cell) && !empty)
        throw sdk::Invalid(
            sdk::tr("{} is white, but the top row and the left column must be blocks", grid.name(cell)));
    }
    for (const int cell : grid.cells()) {
      if (const std::vector<int> cells = run(cell, down); !cells.empty())
        rules.distinct_sum(cells, down[cell]).called(tr_later("the {clue} down from {cell}"), cell);
      if (const std::vector<int> cells = run(cell, across); !cells.empty())
        rules.distinct_sum(cells, across[cell]).called(tr_later("the {clue} across from {cell}"), cell);
    }
  }

  bool on_rim(int cell) const { return grid.row_of(cell) == 0 || grid.column_of(cell) == 0; }

  /// The cells that a block's sum is for. Throws Invalid on a sum that has none, and on a run that is too
  /// long.
  std::vector<int> run(int cell, const sdk::Clues& sums) const {
    const int step = &sums == &down ? 1 : 0;
    std::vector<int> cells = block.has(cell) ? grid.ray(cell, step, 1 - step) : std::vector<int>();
    cells.erase(std::ranges::find_if(cells, [&](int each) { return block.has(each); }), cells.end());
    if (cells.size() > 9 || (cells.empty() && sums.has(cell)))
      throw sdk::Invalid(
          sdk::tr("the run after {} has {} cells, but must have 1 to 9", grid.name(cell), cells.size()));
    return cells;
  }

  bool invent(sdk::Call& call, sdk::Answer& /*answer*/) override {
    const sdk::Grid inner{grid.rows - 1, grid.columns - 1};
    const sdk::Shape shape = sdk::random_walls(call, inner, walls);
    if (shape.empty()) return false;
    for (const int cell : grid.cells())
      if (const int own = inner.cell(grid.row_of(cell) - 1, grid.column_of(cell) - 1);
          own < 0 || shape[own] == 1)
        block.set(cell, 1);
    return true;
  }

  static std::string sum_text(const sdk::Clues& sums, int cell) {
    return sums.has(cell) ? std::to_string(sums.at(cell)) : "";
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells();
    for (const int cell : grid.cells()) {
      if (down.has(cell) || across.has(cell))
        pen.split(cell, sum_text(down, cell), sum_text(across, cell));
      else if (block.has(cell))
        pen.wall(cell);
    }
  }
};

}  // namespace kakuro
