// What one line of a grid holds.
#pragma once

#include <cstdint>
#include <string_view>

#include "spelling.hpp"

namespace sudoku::formats {

struct Row {
  std::uint64_t line = 0;
  Cells cells{};
  /// A spreadsheet's row of separators alone: a row with no givens, or just the margin.
  bool hollow = false;
  /// Where it is all dashes or stars, which: it is a row if the grid has those for blanks, or else a rule.
  char doubt = 0;
};

/// Whether the line is a horizontal part of a frame, and cannot be a row.
bool is_rule(std::string_view line, int size);

Row read_row(const Spelling& spelling, std::uint64_t number, std::string_view line);

/// Whether a row is no more than the numbers or letters of the columns.
bool is_header(const Row& row);

/// The cells of a whole grid, without row labels and margins. Throws sdk::Invalid, with `line` set to the row
/// at fault.
Cells cells_of_grid(std::span<const Row> rows, std::uint64_t& line);

}  // namespace sudoku::formats
