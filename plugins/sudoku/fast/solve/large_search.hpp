// The search on boards up to 16×16. Compiled once for each instruction set.
#pragma once

#include "depth_first.hpp"
#include "large_board.hpp"

namespace sudoku::large {
namespace {

template <int Rows, int Columns>
[[gnu::always_inline]] inline bool is_solved(const Board<Rows, Columns>& board) {
  return !any(board.placed ^ all_digits<Rows, Columns>());
}

/// Fills the lanes of the open cells that have the fewest candidates.
template <int Size>
[[gnu::always_inline]] inline void mark_narrowest(const Word (&cells)[Size], Word (&marks)[Size]) {
  Word rest[Size];
#pragma GCC unroll 16
  for (int place = 0; place < Size; ++place) {
    rest[place] = cells[place] & (cells[place] - 1);
    rest[place] |= rest[place] == 0;  // A solved cell becomes wider than any open one.
  }
  Word found{};
  do {
#pragma GCC unroll 16
    for (int place = 0; place < Size; ++place) {
      rest[place] &= rest[place] - 1;
      marks[place] = rest[place] == 0;
      found |= marks[place];
    }
  } while (!any(found));
}

/// Of the narrowest open cells, the one that sees the most open cells, counting the narrowest ones four
/// times. Returns `place * 16 + lane`.
template <int Rows, int Columns>
[[gnu::always_inline]] inline int best_cell(const Board<Rows, Columns>& board) {
  Word narrowest[Rows * Columns];
  mark_narrowest(board.cells, narrowest);
  Word rows[Rows] = {};
  Word columns[Columns] = {};
  Word box{};
#pragma GCC unroll 16
  for (int place = 0; place < Rows * Columns; ++place) {
    const Word open = (board.cells[place] & ~board.placed) != 0;
    const Word weight = (open & 1) + (narrowest[place] & 3);
    rows[place / Columns] += weight;
    columns[place % Columns] += weight;
    box += weight;
  }
#pragma GCC unroll 4
  for (Word& row : rows) row = (others<Line::row, Rows>(row, add) + box) << 8;
#pragma GCC unroll 4
  for (Word& column : columns) column = others<Line::column, Columns>(column, add) << 8;
  Word best{};
#pragma GCC unroll 16
  for (int place = 0; place < Rows * Columns; ++place) {
    const Word key =
        rows[place / Columns] + columns[place % Columns] + static_cast<std::uint16_t>(place * lane_count);
    best = larger(best, key & narrowest[place]);
  }
  best |= lane_numbers;
  best = larger(best, others<Line::row, 4>(best, larger));
  return larger(best, others<Line::column, 4>(best, larger))[0] % 256;
}

/// Splits the board: it takes one digit of the best cell, and `untried` the cell's other digits.
template <int Rows, int Columns>
[[gnu::always_inline]] inline void guess(Board<Rows, Columns>& board, Board<Rows, Columns>& untried,
                                         const RandomBits* random) {
  const int cell = best_cell(board);
  const int place = cell / lane_count;
  const Word choices = board.cells[place];
  const Digits digits = choices[cell % lane_count];
  const Digits digit =
      random != nullptr ? random_bit(digits, __builtin_popcount(digits), (*random)()) : digits & -digits;
  const Word lane = lane_numbers == static_cast<std::uint16_t>(cell % lane_count);
  const Word taken = lane & static_cast<std::uint16_t>(digit);
  untried = board;
  untried.cells[place] ^= taken;
  // Clearing the box here saves a round.
#pragma GCC unroll 16
  for (Word& word : board.cells) word &= ~taken;
  board.cells[place] = (choices & ~lane) | taken;
  board.placed |= taken;
}

template <int Rows, int Columns>
void store(const Board<Rows, Columns>& board, std::uint8_t first, std::uint8_t* cells) {
  for (int place = 0; place < Rows * Columns; ++place)
    for (int lane = 0; lane < lane_count; ++lane)
      if (board.has_box(lane))
        cells[board.cell_of(place, lane)] = first + __builtin_ctz(board.cells[place][lane]);
}

template <int Rows, int Columns>
Tally count(const Digits* candidates, const Search& search, const RandomBits* random) {
  Board<Rows, Columns> board;
  for (int place = 0; place < board.size; ++place) {
    Word word{};
#pragma GCC unroll 16
    for (int lane = 0; lane < lane_count; ++lane)
      if (board.has_box(lane)) word[lane] = candidates[board.cell_of(place, lane)];
    board.cells[place] = word & all_digits<Rows, Columns>();
  }
  place_naked_singles(board);  // The first round finds any clash again.
  return depth_first<Rows * Rows * Columns * Columns>(board, search, random);
}

}  // namespace
}  // namespace sudoku::large
