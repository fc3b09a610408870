// 9×9 puzzles and their answers as text, the form in which batches are solved.
#pragma once

#include <array>

namespace sudoku::nine {

inline constexpr int cell_count = 81;

/// Row by row. '1' to '9' are givens; any other character is an empty cell.
using Text = std::array<char, cell_count>;

inline constexpr int undecided = -1;

struct Answer {
  int solution_count;  ///< 0, 1, or 2 for "at least two"; `undecided` if the guesses ran out.
  std::array<Text, 2> solutions;
};

}  // namespace sudoku::nine
