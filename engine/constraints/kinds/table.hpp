// The rows that a table allows. One table serves many constraints and puzzles.
//
// A row is held as a bit for each of its values, in the layout in which the variables' sets are packed side
// by side. So `row & ~sets` tells at once whether it is still possible:
//
//   bit      8 7 6 5 | 4 3 2 1 0
//   value    3 2 1 0 | 4 3 2 1 0      the second column | the first
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "constraints/store.hpp"

namespace cluemill::constraints {

struct Table {
  static constexpr int most_words = 16;
  static constexpr int most_columns_a_word = 12;  ///< In the first.

  struct Column {
    int word;
    int shift;
    int least;  ///< The value of its lowest bit.
    Values all;
  };

  /// With `clued`, each row ends in a clue's value, which may be any number. Throws Error on a fault.
  Table(int width, std::span<const int> all, bool clued);

  std::size_t size() const { return clues.size(); }
  int value(std::size_t row, int column) const;

  bool has_clue;
  int words = 1;  ///< For each row.
  std::vector<Column> columns;
  std::array<std::uint8_t, 64> column_at{};  ///< By bit of the first word.
  std::vector<std::uint64_t> rows;           ///< In the order of their clues.
  std::vector<int> clues;                    ///< By row; 0 where there are none.
  /// Only for two columns of small values and no clue. By column and by the set that the other column has:
  /// the values that go with any of those.
  std::vector<std::uint16_t> partners;
  static constexpr int partner_sets = 1 << 10;
};

}  // namespace cluemill::constraints
