// The 9×9 board in vectors, and the deductions on it. Compiled once for each instruction set.
//
// A board is nine words of 128 bits. Word 3r+c holds the cell at row r and column c of all nine boxes:
//
//     lane     0: left stack | 1: middle stack | 2: right stack | 3: zero          (32 bits each)
//     bits     29  28..20      19  18..10       9   8..0                           (within a lane)
//              g   bottom band  g  middle band  g   top band      g: a guard, zero between operations
//
// So whatever happens inside a box is plain arithmetic between words, for all boxes at once. The next box
// along a row is a lane away, and the next along a column is a field away. Wider vectors hold two or
// four boards side by side, and run the same code.
//
// The kernels_*.cpp files include the standard headers first, and after this one define `Wide`, their
// widest vector, and `nonzero_lanes`, which gives a bit for each lane of a `Word` or a `Wide`.
#pragma once

namespace sudoku::nine {
namespace {

using Word = std::uint32_t __attribute__((vector_size(16)));

constexpr int field_bits = 10;
constexpr std::uint32_t field = 0x1ff;
constexpr std::uint32_t ones = 1 | 1 << field_bits | 1 << 2 * field_bits;
constexpr std::uint32_t guards = ones << 9;
constexpr std::uint32_t fields = guards - ones;

template <class V>
struct Boards {
  V cells[9];
  V placed;  ///< The digits that have their cell, in each box.
};
using Board = Boards<Word>;

/// Moves each stack `Steps` to the left, round the edge.
template <int Steps, class V, std::size_t... Lane>
[[gnu::always_inline]] inline V turn_stacks(V word, std::index_sequence<Lane...>) {
  return __builtin_shufflevector(word, word,
                                 (Lane % 4 == 3 ? Lane : Lane / 4 * 4 + (Lane % 4 + Steps) % 3)...);
}
template <int Steps, class V>
[[gnu::always_inline]] inline V turn_stacks(V word) {
  return turn_stacks<Steps>(word, std::make_index_sequence<sizeof(V) / 4>());
}

/// Moves each band `Steps` up, round the edge. Leaves litter in bits 30 and 31.
template <int Steps, class V>
[[gnu::always_inline]] inline V turn_bands(V word) {
  return word >> Steps * field_bits | word << (3 - Steps) * field_bits;
}

/// Fills each field whose guard is set.
template <class V>
[[gnu::always_inline]] inline V fill_guarded(V word) {
  word &= guards;
  return word - (word >> 9);
}

/// Fills each field that is empty, and empties the others.
template <class V>
[[gnu::always_inline]] inline V where_empty(V word) {
  return fill_guarded(guards - word);
}

/// In a band or stack a digit takes one line in each of the three boxes, a different one in each. Given
/// where it may be in the other two boxes, this is where it may be in ours: locked candidates, both ways.
template <class V>
[[gnu::always_inline]] inline V leaves_room(const V (&next)[3], const V (&last)[3], int line) {
  const int second = (line + 1) % 3;
  const int third = (line + 2) % 3;
  return (next[second] & last[third]) | (next[third] & last[second]);
}

template <class V>
[[gnu::always_inline]] inline void lock_rows(V (&cells)[9]) {
  V next[3];
  V last[3];
#pragma GCC unroll 3
  for (int row = 0; row < 3; ++row) {
    const V digits = cells[3 * row] | cells[3 * row + 1] | cells[3 * row + 2];
    next[row] = turn_stacks<1>(digits);
    last[row] = turn_stacks<2>(digits);
  }
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) cells[place] &= leaves_room(next, last, place / 3);
}

template <class V>
[[gnu::always_inline]] inline void lock_columns(V (&cells)[9]) {
  V next[3];
  V last[3];
#pragma GCC unroll 3
  for (int column = 0; column < 3; ++column) {
    const V digits = cells[column] | cells[column + 3] | cells[column + 6];
    next[column] = turn_bands<1>(digits);
    last[column] = turn_bands<2>(digits);
  }
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) cells[place] &= leaves_room(next, last, place % 3);
}

/// Gives each digit that has one cell left in its box that cell. Returns the digits that have any.
/// After locking, a digit with one cell in a row or a column has one in a box too.
template <class V>
[[gnu::always_inline]] inline V place_hidden_singles(V (&cells)[9]) {
  V once = cells[0];
  V twice{};
#pragma GCC unroll 8
  for (int place = 1; place < 9; ++place) {
    twice |= once & cells[place];
    once |= cells[place];
  }
#pragma GCC unroll 9
  for (V& cell : cells) {
    const V hidden = cell & ~twice;
    const V negated = guards - hidden;  // Keeps only the lowest of two, so that the other goes missing.
    cell &= fill_guarded(negated) | (hidden & negated);
  }
  return once;
}

/// Takes the digit of each cell that has only one from the rest of its box.
/// Returns bits in the lanes where a cell is empty or a box has a digit twice.
template <class V>
[[gnu::always_inline]] inline V place_naked_singles(Boards<V>& board) {
  V solved[9];
  V placed{};
  V sum{};
  V borrows{};
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) {
    const V cell = board.cells[place];
    const V less = cell - ones;
    borrows |= less;
    solved[place] = cell & where_empty(cell & less);
    placed |= solved[place];
    sum += solved[place];
  }
#pragma GCC unroll 9
  for (int place = 0; place < 9; ++place) board.cells[place] = (board.cells[place] & ~placed) | solved[place];
  board.placed = placed;
  return (borrows & guards) | (sum ^ placed);
}

/// One round of every deduction. Returns bits in the lanes that show a contradiction; ignore lane 3.
template <class V>
[[gnu::always_inline]] inline V deduce(Boards<V>& board) {
  lock_rows(board.cells);
  lock_columns(board.cells);
  const V missing = place_hidden_singles(board.cells) ^ fields;
  return missing | place_naked_singles(board);
}

}  // namespace
}  // namespace sudoku::nine
