// Hitori: shade cells so that no number is twice in a line. They never touch, and the rest hang together.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace hitori {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Hitori : sdk::Pencil {
  static constexpr std::array patterns{sdk::pattern("sandwich", tr_later("Sandwich"), 1),
                                       sdk::pattern("pair", tr_later("Pair"), 1)};

  sdk::Clues& number = clues({.name = "clues", .least = 1, .most = 99});

  explicit Hitori(const sdk::Parameters& parameters)
      : Pencil(parameters, {.size = 8, .smallest = 3, .largest = 50}) {}

  void state(sdk::Rules& rules) const override {
    for (int row = 0; row < grid.rows; ++row)
      state_line(rules, grid.row(row), tr_later("{clue} in row {1}"), row);
    for (int column = 0; column < grid.columns; ++column)
      state_line(rules, grid.column(column), tr_later("{clue} in column {1}"), column);
    rules.connected(grid.all_cells(), sdk::unmarked).called(tr_later("the white area"));
  }

  void state_line(sdk::Rules& rules, const std::vector<int>& line, const char* label, int index) const {
    const int step = line[1] - line[0];
    std::vector<int> alike;
    for (const int cell : line) {
      if (cell != line.back())
        rules.count({cell, cell + step}, sdk::at_most(1))
            .called("{cell}", cell)
            .because(tr_later("shaded cells do not touch"), tr_later("{} touches another shaded cell"));
      alike.clear();
      for (const int other : line)
        if (number.at(other) == number.at(cell)) alike.push_back(other);
      if (alike.size() < 2 || !number.has(cell)) continue;
      const std::string shown = number.token(cell);
      if (cell == alike[0])
        rules.count(alike, sdk::at_most(1), sdk::unmarked)
            .called(label, index)
            .shown(shown)
            .because(tr_later("one {} stays white already"), tr_later("more than one {} stays white"));
      if (std::ranges::count(alike, cell + 2 * step) > 0)
        rules.count({cell + step}, 0)
            .called("{cell}", cell + step)
            .shown(shown)
            .in_pattern(0)
            .because(tr_later("{} is sandwiched between two {clue}s, one of which is shaded"));
      if (std::ranges::count(alike, cell + step) == 0 || alike.size() == 2) continue;
      std::erase_if(alike, [&](int other) { return other == cell || other == cell + step; });
      rules.count(alike, 0, sdk::unmarked)
          .called("{cell}", cell)
          .shown(shown)
          .in_pattern(1)
          .because(tr_later("one of the pair of {clue}s at {} stays white"));
    }
  }

  /// The numbers of the other white cells in a cell's row and column.
  std::vector<int> seen_from(const sdk::Answer& answer, int cell) const {
    std::vector<int> seen;
    seen.reserve(grid.rows + grid.columns);
    for (const sdk::Grid::Spot way : sdk::Grid::ways)
      for (int other = cell; (other = grid.beside(other, way)) >= 0;)
        if (answer[other] == 0) seen.push_back(number.at(other));
    return seen;
  }

  /// A white cell takes a number that it does not see, and a shaded one a number that it does.
  void renumber(sdk::Call& call, const sdk::Answer& answer, int cell) {
    const std::vector<int> seen = seen_from(answer, cell);
    int value = answer[cell] == 1 ? call.pick(seen) : 0;
    while (value == 0 || (answer[cell] == 0 && std::ranges::count(seen, value) > 0))
      value = 1 + call.below(std::max(grid.rows, grid.columns));
    number.set(cell, value);
  }

  /// No further cell can be shaded, since that would be a second answer.
  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    const std::vector<int> order = sdk::shuffled_cells(call, grid);
    for (const int cell : order)
      if (std::ranges::none_of(grid.neighbours(cell), [&](int other) { return answer[other] == 1; }))
        sdk::flip_keeping_connected(grid, answer, cell, 0);
    const int side = std::max(grid.rows, grid.columns);
    const std::vector<int> shifts = sdk::shuffled_cells(call, {1, side});
    const std::vector<int> places = sdk::shuffled_cells(call, {1, side});
    const std::vector<int> labels = sdk::shuffled_cells(call, {1, side});
    for (const int cell : order)
      number.set(cell, 1 + labels[(shifts[grid.row_of(cell)] + places[grid.column_of(cell)]) % side]);
    for (const int shaded : {0, 1})
      for (const int cell : order)
        if (answer[cell] == shaded) renumber(call, answer, cell);
    return true;
  }

  bool vary(sdk::Call& call, sdk::Answer& answer, int site) override {
    int cell = site;
    for (int tries = 0; tries < 10 && answer[cell] == 0; ++tries)
      cell = sdk::random_cell_near(call, grid, site);
    if (answer[cell] == 0) return false;
    const int before = number.at(cell);
    renumber(call, answer, cell);
    return number.at(cell) != before;
  }

  void sketch(sdk::Pen& pen) const override { pen.cells().fills().numbers(number); }
};

}  // namespace hitori
