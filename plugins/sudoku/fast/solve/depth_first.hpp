// The search that the vector solvers share. Compiled once for each instruction set.
#pragma once

namespace sudoku {
namespace {

/// Counts the solutions of `board`, for which `settle`, `is_solved`, `guess` and `store` must exist.
/// Nothing is undone: a guess sets aside a copy of the board with the other choices.
template <int CellCount, class Board>
[[gnu::always_inline]] inline Tally depth_first(Board& board, const Search& search,
                                                const RandomBits* random) {
  Tally tally;
  Board untried[CellCount];  // Each open guess has placed a cell.
  int depth = 0;
  while (tally.solutions < search.limit) {
    if (settle(board)) {
      if (!is_solved(board)) {
        const bool impatient = tally.guesses == Kernels::patience && tally.solutions == 0;
        tally.gave_up = impatient || !search.allows_guess(tally);
        if (tally.gave_up) break;
        ++tally.guesses;
        guess(board, untried[depth++], random);
        continue;
      }
      ++tally.solutions;
      if (search.on_solution) {
        std::array<std::uint8_t, CellCount> digits;
        store(Board(board), std::uint8_t{0},
              digits.data());  // A copy, so that `board` may stay in registers.
        search.on_solution(digits);
      }
    }
    if (depth == 0) break;
    board = untried[--depth];
  }
  return tally;
}

}  // namespace
}  // namespace sudoku
