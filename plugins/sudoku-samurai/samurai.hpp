// Samurai Sudoku: five Sudoku grids, of which the middle one shares a corner box with each of the others.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace samurai {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Samurai : sdk::Pencil {
  struct Part {
    int top, left;
    const char *row, *column;
  };

  static constexpr int side = 21;
  static constexpr std::array<Part, 5> parts{{
      {0, 0, tr_later("row {1} (top left grid)"), tr_later("column {1} (top left grid)")},
      {0, 12, tr_later("row {1} (top right grid)"), tr_later("column {1} (top right grid)")},
      {6, 6, tr_later("row {1} (middle grid)"), tr_later("column {1} (middle grid)")},
      {12, 0, tr_later("row {1} (bottom left grid)"), tr_later("column {1} (bottom left grid)")},
      {12, 12, tr_later("row {1} (bottom right grid)"), tr_later("column {1} (bottom right grid)")},
  }};

  explicit Samurai(const sdk::Parameters& parameters)
      : Pencil(parameters,
               {.digits = 9, .size = side, .smallest = side, .largest = side, .givens = "clues"}) {}

  bool is_outside(int cell) const {
    const auto within = [](int at, int first) { return at >= first && at < first + 9; };
    return std::ranges::none_of(parts, [&](const Part& part) {
      return within(grid.row_of(cell), part.top) && within(grid.column_of(cell), part.left);
    });
  }
  bool starts_box(int cell) const {
    return grid.row_of(cell) % 3 == 0 && grid.column_of(cell) % 3 == 0 && !is_outside(cell);
  }

  void state(sdk::Rules& rules) const override {
    for (const int cell : grid.cells())
      if (is_outside(cell)) rules.wall(cell);
    for (const int cell : grid.cells())
      if (starts_box(cell))
        rules.all_different(grid.block(cell, 3, 3)).called(tr_later("the box at {cell}"), cell);
    for (const auto [top, left, row, column] : parts) {
      for (int line = 0; line < 9; ++line) {
        rules.all_different(grid.block(grid.cell(top + line, left), 1, 9)).called(row, top + line);
        rules.all_different(grid.block(grid.cell(top, left + line), 9, 1)).called(column, left + line);
      }
    }
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells([&](int cell) { return is_outside(cell); });
    for (const int cell : grid.cells())
      if (starts_box(cell)) pen.frame(cell, 3, 3);
  }

  std::string answer_token(const sdk::Answer& answer, int cell) const override {
    return is_outside(cell) ? "#" : Pencil::answer_token(answer, cell);
  }
};

}  // namespace samurai
