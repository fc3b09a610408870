// The search of one 9×9 puzzle. Compiled once for each instruction set.
#pragma once

#include "depth_first.hpp"
#include "nine_guess.hpp"

namespace sudoku::nine {
namespace {

constexpr unsigned stack_lanes = 0b0111;

/// The cell that a word, a lane and a field stand for.
constexpr int cell_of(int place, int stack, int band) {
  return 27 * band + place / 3 * 9 + 3 * stack + place % 3;
}

/// `digits_of(cell)` gives the candidates.
template <class DigitsOf>
[[gnu::always_inline]] inline Board load(DigitsOf digits_of) {
  Board board;
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) {
    const auto lane = [&](int stack) {
      return digits_of(cell_of(place, stack, 0)) | digits_of(cell_of(place, stack, 1)) << field_bits |
             digits_of(cell_of(place, stack, 2)) << 2 * field_bits;
    };
    board.cells[place] = Word{lane(0), lane(1), lane(2), 0};
  }
  place_naked_singles(board);  // The first round finds any clash again.
  return board;
}

/// Writes a solved board, with `first` for the lowest digit.
template <class Cell>
void store(const Board& board, Cell first, Cell* cells) {
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place)
#pragma GCC unroll 9
    for (int box = 0; box < 9; ++box)
      cells[cell_of(place, box % 3, box / 3)] =
          static_cast<Cell>(first + __builtin_ctz(board.cells[place][box % 3] >> box / 3 * field_bits));
}

[[gnu::always_inline]] inline bool is_solved(const Board& board) {
  return (nonzero_lanes(board.placed ^ fields) & stack_lanes) == 0;
}

/// Deduces until a round places nothing. False on a contradiction.
[[gnu::always_inline]] inline bool settle(Board& board) {
  while (true) {
    const Word before = board.placed;
    if ((nonzero_lanes(deduce(board)) & stack_lanes) != 0) return false;
    if ((nonzero_lanes(board.placed ^ before) & stack_lanes) == 0) return true;
  }
}

Tally count(const Digits* candidates, const Search& search, const RandomBits* random) {
  Board board = load([candidates](int cell) { return candidates[cell] & field; });
  return depth_first<cell_count>(board, search, random);
}

}  // namespace
}  // namespace sudoku::nine
