// Hitori: shade cells so that no number is twice in a line. They never touch, and the rest hang together.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace hitori {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Hitori : sdk::Pencil {
  static constexpr std::array patterns{sdk::pattern("sandwich", tr_later("Sandwich"), 1),
                                       sdk::pattern("pair", tr_later("Pair"), 1)};

  static constexpr int most = 99;

  sdk::Clues& number = clues({.name = "clues", .least = 1, .most = most});

  explicit Hitori(const sdk::Parameters& parameters)
      : Pencil(parameters, {.size = 8, .smallest = 3, .largest = 50}) {}

  void state(sdk::Rules& rules) const override {
    rules.leave(tr_later("leave {} white"));
    const std::vector<int> numbers = number.all();
    for (int row = 0; row < grid.rows; ++row)
      state_line(rules, numbers, grid.row(row), tr_later("row {1}"), row);
    for (int column = 0; column < grid.columns; ++column)
      state_line(rules, numbers, grid.column(column), tr_later("column {1}"), column);
    rules.connected(grid.all_cells(), sdk::unmarked).called(tr_later("the white area"));
  }

  void state_line(sdk::Rules& rules, const std::vector<int>& numbers, const std::vector<int>& line,
                  const char* label, int index) const {
    rules.spread(line, sdk::at_least(0), 1, 0).called(label, index);
    rules.because(tr_later("shaded cells do not touch"), tr_later("two shaded cells touch in {}"));
    const int step = line[1] - line[0];
    std::vector<int> alike;
    for (const int cell : line) {
      const auto is_alike = [&](int other) { return numbers[other] == numbers[cell]; };
      if (std::ranges::count_if(line, is_alike) < 2 || !number.has(cell)) continue;
      alike.clear();
      std::ranges::copy_if(line, std::back_inserter(alike), is_alike);
      const std::string shown = number.token(cell);
      if (cell == alike[0])
        rules.count(alike, sdk::at_most(1), sdk::unmarked)
            .called(label, index)
            .shown(shown)
            .because(tr_later("{} has a white {clue} already"),
                     tr_later("{} has more than one white {clue}"));
      if (std::ranges::count(alike, cell + 2 * step) > 0)
        rules.count({cell + step}, 0)
            .called("{cell}", cell + step)
            .shown(shown)
            .in_pattern(0)
            .because(tr_later("{} is sandwiched between two {clue}s, and at least one of those is shaded"),
                     tr_later("both {clue}s beside {} stay white"));
      if (std::ranges::count(alike, cell + step) == 0 || alike.size() == 2) continue;
      std::erase_if(alike, [&](int other) { return other == cell || other == cell + step; });
      rules.count(alike, 0, sdk::unmarked)
          .called("{cell}", cell)
          .shown(shown)
          .in_pattern(1)
          .because(tr_later("one of the pair of {clue}s at {} stays white"),
                   tr_later("the pair of {clue}s at {} must both be shaded"));
    }
  }

  /// A white cell takes a number that no other white one in its lines has, and a shaded cell one that some
  /// has: if it can, one at least `apart` cells away.
  void renumber(sdk::Call& call, const sdk::Answer& answer, int cell, int apart) {
    std::array<int, most + 1> nearest{};  // by number
    for (const sdk::Grid::Spot way : sdk::Grid::ways)
      for (int other = cell, distance = 1; (other = grid.beside(other, way)) >= 0; ++distance)
        if (int& known = nearest[number.at(other)]; answer[other] == 0 && (known == 0 || distance < known))
          known = distance;
    std::pair best{-1, 0};
    for (int value = 1; value <= std::max(grid.rows, grid.columns); ++value)
      if ((nearest[value] > 0) == (answer[cell] == 1))
        best = std::max(best, {call.below(1000) + (nearest[value] >= apart ? 1000 : 0), value});
    number.set(cell, best.second);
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
    // Sandwiches open an easy puzzle, and a hard one must do without.
    const int apart = 1 + 2 * call.below(2);
    for (const int shaded : {0, 1})
      for (const int cell : order)
        if (answer[cell] == shaded) renumber(call, answer, cell, apart);
    return true;
  }

  bool vary(sdk::Call& call, sdk::Answer& answer, int site) override {
    int cell = site;
    for (int tries = 0; tries < 10 && answer[cell] == 0; ++tries)
      cell = sdk::random_cell_near(call, grid, site);
    if (answer[cell] == 0) return false;
    const int before = number.at(cell);
    renumber(call, answer, cell, call.below(3) == 0 ? 1 : 3);
    return number.at(cell) != before;
  }

  void sketch(sdk::Pen& pen) const override { pen.cells().fills().numbers(number); }
};

}  // namespace hitori
