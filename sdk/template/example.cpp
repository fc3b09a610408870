// A Latin square in which equal digits never touch, not even at a corner. Change state() to make it your own.
#include <cluemill/sdk/pencil.hpp>

namespace sdk = cluemill::sdk;

struct Puzzle : sdk::Pencil {
  explicit Puzzle(const sdk::Parameters& parameters)
      : Pencil(parameters, {.digits = sdk::as_many_as_columns, .size = 7, .smallest = 5, .largest = 9}) {}

  void state(sdk::Rules& rules) const override {
    rules.latin_square();
    for (const int cell : grid.cells()) {
      const int across = grid.cell(grid.row_of(cell) + 1, grid.column_of(cell) + 1);
      if (across < 0) continue;
      rules.all_different({cell, cell + 1, across - 1, across});
      rules.called(sdk::tr_later("the 2×2 block at {cell}"), cell);
    }
  }

  void sketch(sdk::Pen& pen) const override { pen.cells(); }
};

CLUEMILL_PENCIL(Puzzle)
