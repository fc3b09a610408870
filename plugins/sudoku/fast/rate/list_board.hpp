// The rater's board for any geometry: a list of the empty cells, swept without branches once a wave.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "../../digit_tally.hpp"
#include "patterns.hpp"
#include "rater.hpp"
#include "singles.hpp"

namespace sudoku::rate {

/// NineBoard states the contract of each method. Copying onto a board of the same geometry allocates nothing.
template <bool diagonals>
class ListBoard {
 public:
  explicit ListBoard(const Geometry& geometry);
  ListBoard(const ListBoard&) = default;
  ListBoard& operator=(const ListBoard& other);

  void load(Givens puzzle);
  void load(Marks puzzle);

  int size() const { return size_; }
  bool full() const { return count_ == 0; }
  int empty_count() const { return count_; }
  int candidate_count() const;
  bool consistent() const;

  /// The board keeps the survey itself; its tallies are always up to date.
  struct Singles {};
  template <bool thorough>
  Singles survey() {
    if constexpr (thorough) find_pointed();
    return {};
  }
  SingleCounts count(Singles singles) const;
  bool fill(Singles singles, SingleKinds kinds);
  bool eliminate(std::span<const Rung> rungs, Standstill& standstill);

 private:
  /// The ways in which lines run: across, down, and along each diagonal.
  static constexpr int directions = diagonals ? 4 : 2;
  /// Stands for a diagonal that a cell is not on. Nothing is ever placed or offered there.
  static constexpr std::uint8_t no_line = 3 * max_size + 2;

  struct Entry {
    Digits digits;
    Digits pointed;  ///< The digits that pointing leaves, among those with several places in the box.
    std::uint16_t cell;
    std::array<std::uint8_t, directions + 1> units;  ///< The lines by direction, then the box.
    std::uint8_t box() const { return units[directions]; }
  };
  /// The cells that a box and a line share.
  struct Segment {
    std::uint8_t box, line, direction;
  };
  using Tallies = std::array<DigitTally, no_line + 1>;

  int unit_count() const { return 3 * size_ + (diagonals ? 2 : 0); }
  bool is_box(int unit) const { return unit >= 2 * size_ && unit < 3 * size_; }
  std::span<Entry> entries() { return {entries_.data(), static_cast<std::size_t>(count_)}; }
  std::span<const Entry> entries() const { return {entries_.data(), static_cast<std::size_t>(count_)}; }

  template <class DigitsOf>
  void start(DigitsOf digits_of);
  template <class DigitFor>
  bool settle(DigitFor digit_for);
  void tally();
  void find_pointed();

  Digits all_digits_;
  int size_;
  std::vector<Entry> blank_;  ///< Every cell, with every digit.
  std::vector<Segment> segments_;
  std::vector<std::array<std::uint16_t, directions>> segments_of_;  ///< By cell.

  std::vector<Entry> entries_;  ///< The first count_ are the empty cells.
  int count_ = 0;
  std::array<Digits, no_line + 1> placed_{};
  Tallies tallies_{};  ///< By unit, over its empty cells.
  Digits clashes_ = 0;

  std::vector<Entry> filling_;
  std::vector<Digits> by_segment_;
  Tallies pointed_{};  ///< By box, over Entry::pointed.
};

extern template class ListBoard<false>;
extern template class ListBoard<true>;

}  // namespace sudoku::rate
