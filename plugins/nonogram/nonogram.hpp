// Nonogram: the shaded cells of each row and column make runs of the lengths beside it.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace nonogram {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Nonogram : sdk::Pencil {
  static constexpr int longest = 100;

  sdk::Clues& rows = clues({.name = "row_clues", .each = sdk::Each::row, .most = longest, .lists = true});
  sdk::Clues& columns =
      clues({.name = "column_clues", .each = sdk::Each::column, .most = longest, .lists = true});
  int shaded_percent;

  explicit Nonogram(const sdk::Parameters& parameters)
      : Pencil(parameters, {.size = 15, .smallest = 1, .largest = longest}),
        shaded_percent(parameters.integer("shaded_percent", 50, 20, 80)) {}

  void state(sdk::Rules& rules) const override {
    for (int row = 0; row < grid.rows; ++row)
      rules.runs(grid.row(row), rows[row]).called(tr_later("row {1}"), row);
    for (int column = 0; column < grid.columns; ++column)
      rules.runs(grid.column(column), columns[column]).called(tr_later("column {1}"), column);
  }

  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    answer = sdk::random_blots(call, grid, shaded_percent);
    return true;
  }

  void sketch(sdk::Pen& pen) const override { pen.cells().fills().guides(5).numbers(rows).numbers(columns); }
};

}  // namespace nonogram
