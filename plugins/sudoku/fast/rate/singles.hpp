// What the rater's boards have in common: the kinds of single, and how many are on offer.
#pragma once

#include <cstdint>

namespace sudoku::rate {

/// A set of kinds of single, as bits.
using SingleKinds = unsigned;
inline constexpr SingleKinds hidden_in_box = 1;
inline constexpr SingleKinds hidden_in_line = 2;  ///< A row, a column or a diagonal.
inline constexpr SingleKinds naked = 4;
inline constexpr SingleKinds last_in_unit = 8;
/// A digit's one place in a box once every pointing on offer is taken into account, in the head.
inline constexpr SingleKinds pointed_in_box = 16;
inline constexpr SingleKinds hidden = hidden_in_box | hidden_in_line;

/// A cell counts once for each way in which it is a single.
struct SingleCounts {
  int in_box = 0;
  int in_line = 0;
  int pointed = 0;  ///< Beyond those in `in_box`.
  int naked = 0;
  int unfinished_digits = 0;
};

/// Unlike std::popcount, this stays inline where the processor's instruction may not be assumed.
constexpr int count_bits(std::uint32_t bits) {
  bits -= (bits >> 1) & 0x55555555U;
  bits = (bits & 0x33333333U) + ((bits >> 2) & 0x33333333U);
  return static_cast<int>((((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24);
}

template <int limit>
constexpr bool at_most(std::uint32_t bits) {
  for (int step = 0; step < limit; ++step) bits &= bits - 1;
  return bits == 0;
}

template <int count>
constexpr bool exactly(std::uint32_t bits) {
  for (int step = 1; step < count; ++step) bits &= bits - 1;
  return (bits != 0) & at_most<1>(bits);
}

}  // namespace sudoku::rate
