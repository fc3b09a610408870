// Boards up to 16×16 in vectors, and the deductions on them. Compiled once for each instruction set.
//
// As on the 9×9 board, a word holds one place of every box. Here a cell has a lane of 16 bits to itself:
//
//     lanes    0  1  2  3  |  4  5  6  7  |  8  9 10 11  |  12 13 14 15
//     stack    0  1  2  3  |  0  1  2  3  |  0  1  2  3  |   0  1  2  3     (a lane without a box is zero)
//     band         0       |      1       |      2       |       3
#pragma once

namespace sudoku::large {
namespace {

using Word = std::uint16_t __attribute__((vector_size(32)));
constexpr int lane_count = 16;
constexpr Word lane_numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// Boxes of `Rows` by `Columns` cells: so there are `Rows` stacks and `Columns` bands.
template <int Rows, int Columns>
struct Board {
  static constexpr int size = Rows * Columns;
  Word cells[size];
  Word placed;  ///< The digits that have their cell, in each box.

  static constexpr bool has_box(int lane) { return lane % 4 < Rows && lane / 4 < Columns; }
  static constexpr int cell_of(int place, int lane) {
    return (lane / 4 * Rows + place / Columns) * size + lane % 4 * Columns + place % Columns;
  }
};

enum class Line { row, column };

/// The lane `steps` boxes further along a line of `length` boxes, round the edge.
constexpr int lane_after(Line line, int length, int steps, int lane) {
  const int stride = line == Line::row ? 1 : 4;
  const int position = lane / stride % 4;
  return position >= length ? lane : lane + ((position + steps) % length - position) * stride;
}

template <Line Along, int Length, int Steps, std::size_t... Lane>
[[gnu::always_inline]] inline Word turn(const Word& word, std::index_sequence<Lane...>) {
  return __builtin_shufflevector(word, word, lane_after(Along, Length, Steps, Lane)...);
}
template <Line Along, int Length, int Steps>
[[gnu::always_inline]] inline Word turn(const Word& word) {
  return turn<Along, Length, Steps>(word, std::make_index_sequence<lane_count>());
}

/// What the other boxes along the line hold, joined by `join`.
template <Line Along, int Length, class Join>
[[gnu::always_inline]] inline Word others(const Word& word, Join join) {
  const Word next = turn<Along, Length, 1>(word);
  if constexpr (Length == 3) return join(next, turn<Along, Length, 2>(word));
  return join(next, turn<Along, Length, 2>(join(word, next)));
}

[[gnu::always_inline]] inline Word unite(const Word& one, const Word& other) { return one | other; }
[[gnu::always_inline]] inline Word add(const Word& one, const Word& other) { return one + other; }
[[gnu::always_inline]] inline Word larger(const Word& one, const Word& other) {
  return one > other ? one : other;
}

[[gnu::always_inline]] inline bool any(const Word& word) {
  const auto halves = reinterpret_cast<std::uint32_t __attribute__((vector_size(32)))>(word);
  return nine::nonzero_lanes(__builtin_shufflevector(halves, halves, 0, 1, 2, 3) |
                             __builtin_shufflevector(halves, halves, 4, 5, 6, 7)) != 0;
}

template <int Rows, int Columns>
[[gnu::always_inline]] inline Word all_digits() {
  const Word has_box = (lane_numbers % 4 < std::uint16_t{Rows}) & (lane_numbers / 4 < std::uint16_t{Columns});
  return has_box & static_cast<std::uint16_t>((1 << Rows * Columns) - 1);
}

/// Locked candidates, both ways. Returns the digits that every one of the lines still has room for.
template <Line Along, int Rows, int Columns>
[[gnu::always_inline]] inline Word lock(Board<Rows, Columns>& board) {
  constexpr int lines = Along == Line::row ? Rows : Columns;  // In a box; also the boxes along a line.
  const auto line_of = [](int place) { return Along == Line::row ? place / Columns : place % Columns; };
  Word here[lines] = {};
#pragma GCC unroll 16
  for (int place = 0; place < Rows * Columns; ++place) here[line_of(place)] |= board.cells[place];

  Word elsewhere[lines];
  Word once{};
  Word twice{};
  Word claimed{};
  Word everywhere = ~Word{};
#pragma GCC unroll 4
  for (int line = 0; line < lines; ++line) {
    elsewhere[line] = others<Along, lines>(here[line], unite);
    twice |= once & here[line];
    once |= here[line];
    claimed |= ~elsewhere[line];
    everywhere &= here[line] | elsewhere[line];
  }
  Word struck[lines];
#pragma GCC unroll 4
  for (int line = 0; line < lines; ++line)
    struck[line] = others<Along, lines>(here[line] & ~twice, unite) | (claimed & elsewhere[line]);
#pragma GCC unroll 16
  for (int place = 0; place < Rows * Columns; ++place) board.cells[place] &= ~struck[line_of(place)];
  return everywhere;
}

/// Gives each digit that has one cell left in its box that cell. Returns the digits that have any.
template <int Rows, int Columns>
[[gnu::always_inline]] inline Word place_hidden_singles(Board<Rows, Columns>& board) {
  Word once{};
  Word twice{};
#pragma GCC unroll 16
  for (const Word cell : board.cells) {
    twice |= once & cell;
    once |= cell;
  }
#pragma GCC unroll 16
  for (Word& cell : board.cells) {
    const Word hidden = cell & ~twice;
    cell &= (hidden == 0) | (hidden & -hidden);  // Only the lowest of two, so that the other goes missing.
  }
  return once;
}

/// Takes the digit of each cell that has only one from the rest of its box.
/// Returns bits in the lanes where a cell is empty or a box has a digit twice.
template <int Rows, int Columns>
[[gnu::always_inline]] inline Word place_naked_singles(Board<Rows, Columns>& board) {
  Word solved[Rows * Columns];
  Word placed{};
  Word sum{};
  Word empty{};
#pragma GCC unroll 16
  for (int place = 0; place < Rows * Columns; ++place) {
    const Word cell = board.cells[place];
    empty |= cell == 0;
    solved[place] = cell & ((cell & (cell - 1)) == 0);
    placed |= solved[place];
    sum += solved[place];
  }
#pragma GCC unroll 16
  for (int place = 0; place < Rows * Columns; ++place)
    board.cells[place] = (board.cells[place] & ~placed) | solved[place];
  board.placed = placed;
  return empty | (sum ^ placed);
}

/// Deduces until a round places nothing. False on a contradiction.
template <int Rows, int Columns>
[[gnu::always_inline]] inline bool settle(Board<Rows, Columns>& board) {
  while (true) {
    const Word before = board.placed;
    Word present = lock<Line::row>(board);
    present &= lock<Line::column>(board);
    present &= place_hidden_singles(board);
    if (any((~present | place_naked_singles(board)) & all_digits<Rows, Columns>())) return false;
    if (!any(board.placed ^ before)) return true;
  }
}

}  // namespace
}  // namespace sudoku::large
