// Dots: a Latin square in which a dot between two cells means that their digits differ by one.
#include <cluemill/sdk/pencil.hpp>

namespace sdk = cluemill::sdk;

struct Dots : sdk::Pencil {
  // A 1 where a cell has a dot on that side.
  sdk::Clues& right = clues({.name = "right", .least = 1, .most = 1, .erasable = true});
  sdk::Clues& below = clues({.name = "below", .least = 1, .most = 1, .erasable = true});

  explicit Dots(const sdk::Parameters& parameters)
      : Pencil(parameters, {.digits = sdk::as_many_as_columns, .size = 6, .smallest = 4, .largest = 9}) {}

  void state(sdk::Rules& rules) const override {
    rules.latin_square();
    const auto pairs = [&](sdk::Rows& rows) {
      for (int digit = 1; digit < grid.digits; ++digit) {
        rows.add({digit, digit + 1, 1});
        rows.add({digit + 1, digit, 1});
      }
    };
    for (const int cell : grid.cells()) {
      if (grid.column_of(cell) + 1 < grid.columns)
        rules.table({cell, cell + 1}, grid.digits, pairs, right[cell])
            .called(sdk::tr_later("the dot right of {cell}"), cell);
      if (grid.row_of(cell) + 1 < grid.rows)
        rules.table({cell, cell + grid.columns}, grid.digits, pairs, below[cell])
            .called(sdk::tr_later("the dot below {cell}"), cell);
    }
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells();
    for (const int cell : grid.cells()) {
      if (right.has(cell)) pen.sign(cell, cell + 1, "o");
      if (below.has(cell)) pen.sign(cell, cell + grid.columns, "o");
    }
  }
};

CLUEMILL_PENCIL(Dots)
