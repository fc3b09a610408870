// Binairo: as many 0s as 1s in each line, never three alike in a row, and no two lines the same.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace binairo {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Binairo : sdk::Pencil {
  sdk::Clues& distinct = clues({.name = "", .each = sdk::Each::board, .most = 1});
  bool distinct_by_default;

  explicit Binairo(const sdk::Parameters& parameters)
      : Pencil(parameters, {.digits = 2, .smallest = 4, .largest = 40, .from_zero = true, .givens = "clues"}),
        distinct_by_default(parameters.flag("distinct_lines", true)) {
    // How many different lines there are of 4 cells, of 6 and of 8.
    constexpr std::array lines{6, 14, 34};
    const sdk::Grid own = grid_of("");
    require_even(own);
    const int shorter = std::min(own.rows, own.columns);
    if (distinct_by_default && shorter <= 8 && std::max(own.rows, own.columns) > lines[shorter / 2 - 2])
      throw sdk::Invalid(sdk::tr("the board is {}×{}, but only {} lines of {} cells differ", own.rows,
                                 own.columns, lines[shorter / 2 - 2], shorter));
  }

  static void require_even(const sdk::Grid& board) {
    if (board.rows % 2 != 0 || board.columns % 2 != 0)
      throw sdk::Invalid(
          sdk::tr("the board is {}×{}, but its sides must be even", board.rows, board.columns));
  }

  bool has_distinct_lines() const { return distinct.has(0) ? distinct.at(0) == 1 : distinct_by_default; }

  void state(sdk::Rules& rules) const override {
    require_even(grid);
    rules.nouns(tr_later("no ones"), tr_later("{} one"), tr_later("{} ones"), "");
    state_lines(rules, grid.rows, &sdk::Grid::row, tr_later("row {1}"));
    state_lines(rules, grid.columns, &sdk::Grid::column, tr_later("column {1}"));
  }

  void state_lines(sdk::Rules& rules, int count, std::vector<int> (sdk::Grid::*line)(int) const,
                   const char* label) const {
    const int length = grid.cell_count() / count;
    std::vector<int> all;
    for (int number = 0; number < count; ++number) {
      const std::vector<int> cells = (grid.*line)(number);
      rules.spread(cells, length / 2, 2, 2, sdk::only(2)).called(label, number);
      all.insert(all.end(), cells.begin(), cells.end());
    }
    if (has_distinct_lines()) rules.distinct_lines(all, length, length / 2, sdk::only(2)).called(label);
  }

  bool invent(sdk::Call& /*call*/, sdk::Answer& /*answer*/) override {
    distinct.set(0, distinct_by_default ? 1 : 0);
    return true;
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells();
    if (has_distinct_lines() != distinct_by_default)
      pen.note(has_distinct_lines() ? sdk::tr("Here all lines differ") : sdk::tr("Here lines may repeat"));
  }
};

}  // namespace binairo
