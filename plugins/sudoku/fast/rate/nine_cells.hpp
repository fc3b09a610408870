// Sets of cells of a classic 9×9, and what a digit's set says about rows, columns and boxes.
//
// A set is four 32-bit lanes. Lanes 0 to 2 are the bands, top to bottom; lane 3 stays empty.
//
//   bit   31 30 |  29   | 28 ... 20 |  19   | 18 ... 10  |   9   | 8 ... 0
//         unused  guard   third row   guard   second row   guard   first row, first column lowest
//
// The guard bits are clear in a set. They catch carries, so that one subtraction works on nine rows.
// A pack is one set, or two side by side, and the templates treat each of its sets on its own.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "../../techniques/ladder.hpp"
#include "targets.hpp"

namespace sudoku::rate::nine {

using Cells = std::uint32_t __attribute__((vector_size(16)));
using TwoSets = std::uint32_t __attribute__((vector_size(32)));

inline constexpr std::uint32_t first_row = 0x1FF;
inline constexpr std::uint32_t first_column = 1 | 1 << 10 | 1 << 20;
inline constexpr std::uint32_t whole_band = first_row * first_column;
inline constexpr std::uint32_t guards = first_column << 9;
inline constexpr std::uint32_t box_corners = 0111;
inline constexpr Cells everywhere = {whole_band, whole_band, whole_band, 0};

inline bool any(Cells cells) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(cells);
  return (halves[0] | halves[1]) != 0;
}

/// The number of cells in each band.
inline Cells count_by_band(Cells cells) {
  cells -= (cells >> 1) & 0x55555555U;
  cells = (cells & 0x33333333U) + ((cells >> 2) & 0x33333333U);
  cells = (cells + (cells >> 4)) & 0x0F0F0F0FU;
  cells += cells >> 8;
  return (cells + (cells >> 16)) & 0xFFU;
}

inline int count(Cells cells) {
  const Cells counts = count_by_band(cells);
  return static_cast<int>(counts[0] + counts[1] + counts[2]);
}

template <class Pack>
using Lanes = std::make_index_sequence<sizeof(Pack) / 4>;

template <class Pack, std::size_t... lane>
Pack repeated(Cells cells, std::index_sequence<lane...> /*lanes*/) {
  return __builtin_shufflevector(cells, cells, (lane % 4)...);
}

template <std::size_t start, class Pack, std::size_t... lane>
auto slice(const Pack& pack, std::index_sequence<lane...> /*lanes*/) {
  return __builtin_shufflevector(pack, pack, (start + lane)...);
}

template <int which, class Pack>
auto half(const Pack& pack) {
  return slice<which * sizeof(Pack) / 8>(pack, std::make_index_sequence<sizeof(Pack) / 8>());
}

/// The cells that are in any set of the pack.
template <class Pack>
Cells joined(const Pack& pack) {
  if constexpr (sizeof(Pack) == sizeof(Cells))
    return pack;
  else
    return joined(half<0>(pack) | half<1>(pack));
}

/// The cells that are in exactly one set of `once`, and in none of `twice`.
template <class Pack>
Cells only_once(const Pack& once, const Pack& twice) {
  if constexpr (sizeof(Pack) == sizeof(Cells))
    return once & ~twice;
  else
    return only_once(half<0>(once) | half<1>(once),
                     half<0>(twice) | half<1>(twice) | (half<0>(once) & half<1>(once)));
}

template <std::size_t steps, class Pack, std::size_t... lane>
Pack turn_bands(const Pack& cells, std::index_sequence<lane...> /*lanes*/) {
  return __builtin_shufflevector(cells, cells,
                                 (lane % 4 == 3 ? lane : lane / 4 * 4 + (lane % 4 + steps) % 3)...);
}

/// For each band, the union of the other two.
template <class Pack>
Pack other_bands(const Pack& cells) {
  return turn_bands<1>(cells, Lanes<Pack>()) | turn_bands<2>(cells, Lanes<Pack>());
}

/// For each row, the union of the other two in its band.
template <class Pack>
Pack other_rows(const Pack& cells) {
  return (cells >> 10 | cells >> 20 | cells << 10 | cells << 20) & whole_band;
}

/// For the first column of each box, the union of those of the band's other two boxes.
template <class Pack>
Pack other_boxes(const Pack& corners) {
  constexpr std::uint32_t left = first_column;
  constexpr std::uint32_t right = first_column << 6;
  return ((corners >> 3 | corners << 3) & (box_corners * first_column)) | ((corners >> 6) & left) |
         ((corners << 6) & right);
}

/// For each column in a band's first row, the union of the other two in its box.
template <class Pack>
Pack other_columns(const Pack& columns) {
  return ((columns >> 1) & 0333U) | ((columns << 1) & 0666U) | ((columns >> 2) & 0111U) |
         ((columns << 2) & 0444U);
}

/// Copies the first row of each band to the other two.
template <class Pack>
Pack down_the_band(const Pack& row) {
  return row | row << 10 | row << 20;
}

/// Copies the first column of each box to the other two.
template <class Pack>
Pack across_the_box(const Pack& corners) {
  return (corners << 3) - corners;
}

/// In each band's first row, the columns that hold a cell within that band.
template <class Pack>
Pack columns_in_band(const Pack& cells) {
  return (cells | cells >> 10 | cells >> 20) & first_row;
}

/// Widens a result of columns_in_band() to whole boxes.
template <class Pack>
Pack boxes_of_columns(const Pack& columns) {
  return across_the_box((columns | columns >> 1 | columns >> 2) & box_corners);
}

/// The whole of every row that holds one of the cells.
template <class Pack>
Pack rows_of(const Pack& cells) {
  const Pack carries = (cells + whole_band) & guards;
  return carries - (carries >> 9);
}

/// The whole of every row, column and box that holds one of the cells.
template <class Pack>
Pack units_of(const Pack& cells) {
  const Pack columns = columns_in_band(cells);
  return rows_of(cells) | down_the_band(boxes_of_columns(columns) | other_bands(columns));
}

/// The whole of every row, of every column and of every box that holds two or more of the cells.
template <class Pack>
struct Crowded {
  Pack rows, columns, boxes;

  explicit Crowded(const Pack& cells) {
    rows = rows_of(cells & ((cells | guards) - first_column));
    const Pack once = columns_in_band(cells);
    const Pack twice = ((cells & (cells >> 10)) | ((cells | cells >> 10) & (cells >> 20))) & first_row;
    const Pack with_next = twice | (once & turn_bands<1>(once, Lanes<Pack>()));
    columns = down_the_band(with_next | other_bands(with_next));
    const Pack with_right = twice | (once & (once >> 1));
    const Pack in_box = with_right | with_right >> 1 | twice >> 2 | (once & (once >> 2));
    boxes = down_the_band(across_the_box(in_box & box_corners));
  }
};

/// Where a digit's locked candidates rule it out. A triad is the three cells that a line and a box share; it
/// is marked by its first cell. A lone cell counts as locked too.
template <Rung rung, class Pack>
Pack locked_out(const Pack& open) {
  const Pack across = (open | open >> 1 | open >> 2) & (box_corners * first_column);
  const Pack down = columns_in_band(open);
  if constexpr (rung == rung_named("pointing"))
    return across_the_box(other_boxes(across & ~other_rows(across))) |
           down_the_band(other_bands(down & ~other_columns(down)));
  else
    return across_the_box(other_rows(across & ~other_boxes(across))) |
           down_the_band(other_columns(down & ~other_bands(down)));
}

}  // namespace sudoku::rate::nine
