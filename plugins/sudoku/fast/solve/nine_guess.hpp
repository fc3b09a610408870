// Where the 9×9 search guesses, and how it splits the board. Compiled once for each instruction set.
#pragma once

#include "nine_board.hpp"

namespace sudoku::nine {
namespace {

struct Cell {
  int place;
  int stack;
  int shift;  ///< Of its band's field.
};

[[gnu::always_inline]] inline Word larger(Word one, Word other) { return one > other ? one : other; }

/// Each field without its lowest digit.
[[gnu::always_inline]] inline Word without_lowest(Word word) { return word & ((word | guards) - ones); }

/// The field with the largest key. A key's low four bits are its place. No key may be zero throughout.
[[gnu::always_inline]] inline Cell largest(const Word (&keys)[9]) {
  Word top{};
  Word middle{};
  Word bottom{};
#pragma GCC unroll 9
  for (const Word key : keys) {
    top = larger(top, key << 22);
    middle = larger(middle, key << 12);
    bottom = larger(bottom, key);
  }
  constexpr std::uint32_t key_bits = 0x3ffU << 22;
  Word best =
      larger(larger(top, (middle & key_bits) | 1 * field_bits), (bottom << 2 & key_bits) | 2 * field_bits);
  best |= Word{0, 1 << 8, 2 << 8, 0};
  const std::uint32_t key = larger(best, larger(turn_stacks<1>(best), turn_stacks<2>(best)))[0];
  return {static_cast<int>(key >> 22 & 15), static_cast<int>(key >> 8 & 3), static_cast<int>(key & 31)};
}

/// The cell with the fewest candidates, among those with more than two.
[[gnu::noinline]] Cell narrowest_wide_cell(const Board& board) {
  Word rest[9];
  for (int place = 0; place < 9; ++place) rest[place] = without_lowest(board.cells[place]);
  while (true) {
    Word keys[9];
    Word any{};
    for (int place = 0; place < 9; ++place) {
      const Word fewer = without_lowest(rest[place]);
      keys[place] = where_empty(fewer) & ~where_empty(rest[place]) & (ones * (16 + place));
      any |= keys[place];
      rest[place] = fewer;
    }
    if (nonzero_lanes(any) != 0) return largest(keys);
  }
}

/// The cell with two candidates that sees the most open cells.
[[gnu::always_inline]] inline Cell best_cell(const Board& board) {
  Word pairs[9];
  Word rows[3] = {};
  Word columns[3] = {};
  Word any{};
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) {
    const Word open = board.cells[place] & ~board.placed;
    const Word is_open = (open + fields) & guards;
    const Word second = without_lowest(open);
    pairs[place] = (second + fields) & (guards - without_lowest(second)) & guards;
    any |= pairs[place];
    const Word weight = is_open >> 5;
    rows[place / 3] += weight;
    columns[place % 3] += weight;
  }
  if (nonzero_lanes(any) == 0) return narrowest_wide_cell(Board(board));
  const Word box = rows[0] + rows[1] + rows[2];
#pragma GCC unroll 3
  for (int line = 0; line < 3; ++line) {
    rows[line] = turn_stacks<1>(rows[line]) + turn_stacks<2>(rows[line]) + box;
    columns[line] = turn_bands<1>(columns[line]) + turn_bands<2>(columns[line]);
  }
  Word keys[9];
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place)
    keys[place] = (rows[place / 3] + columns[place % 3] + ones * place) & fill_guarded(pairs[place]);
  return largest(keys);
}

/// Splits the board: it takes one digit of the best cell, and `untried` the cell's other digits.
[[gnu::always_inline]] inline void guess(Board& board, Board& untried, const RandomBits* random) {
  const Cell cell = best_cell(board);
  untried = board;
  const std::uint32_t digits = untried.cells[cell.place][cell.stack] & field << cell.shift;
  const std::uint32_t digit =
      random != nullptr ? random_bit(digits, __builtin_popcount(digits), (*random)()) : digits & -digits;
  const std::uint32_t others = digits ^ digit;
  const Word lane = Word{0, 1, 2, 3} == static_cast<std::uint32_t>(cell.stack);
  const Word taken = lane & digit;
  const Word left = lane & others;
  // Clearing the box here saves each side a round.
  const Word forced = (others & (others - 1)) == 0 ? left : Word{};
  const Word chosen = untried.cells[cell.place];
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) {
    const Word here = Word{} + place == static_cast<std::uint32_t>(cell.place);
    untried.cells[place] = board.cells[place] & ~forced;
    board.cells[place] = (board.cells[place] & ~taken) ^ (here & (taken | left));
  }
  untried.cells[cell.place] = chosen ^ taken;
  untried.placed |= forced;
  board.placed |= taken;
}

}  // namespace
}  // namespace sudoku::nine
