// The cells of a puzzle and the symbols that they may hold.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cluemill::sdk {

/// See cluemill_board. A family whose puzzles are free text has no `board()` method.
struct Board {
  std::string blank;
  std::string symbols;
  int columns = 0;

  /// A rectangle, written row after row.
  static Board grid(int rows, int columns, std::string_view symbols) {
    return {std::string(static_cast<std::size_t>(rows) * columns, '.'), std::string(symbols), columns};
  }

  /// A rectangle, written with '/' between its rows.
  static Board rows(int rows, int columns, std::string_view symbols) {
    std::string blank(columns, '.');
    for (int row = 1; row < rows; ++row) blank.append(1, '/').append(columns, '.');
    return {blank, std::string(symbols), 0};
  }
};

/// The first `count` of 1 to 9; from 10 symbols up, the first `count` letters.
inline std::string digits(int count) {
  return std::string(
      std::string_view(count < 10 ? "123456789" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ").substr(0, count));
}

/// Every (row, column) of a rectangle, row by row.
inline std::vector<std::pair<int, int>> grid(int rows, int columns) {
  std::vector<std::pair<int, int>> places;
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column) places.emplace_back(row, column);
  return places;
}

}  // namespace cluemill::sdk
