// The rater's board for classic 9×9: one set of cells for each digit.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "nine_cells.hpp"
#include "patterns.hpp"
#include "rater.hpp"
#include "singles.hpp"

namespace sudoku::rate {

/// All that is done once a puzzle or once a standstill. NineBoard adds the waves.
class NineGrid {
 public:
  void load(Givens puzzle);
  void load(Marks puzzle);

  static int size() { return 9; }
  bool full() const { return !nine::any(empty_); }
  int empty_count() const { return nine::count(empty_); }
  int candidate_count() const;
  /// False if two filled cells clash, or a cell or a unit's digit has nowhere to go.
  bool consistent() const;

  /// Applies every instance of these rungs at once. False if none removes anything.
  bool eliminate(std::span<const Rung> rungs, Standstill& standstill);

 protected:
  /// Where each digit stands or may stand. An empty set fills the last pack.
  alignas(32) std::array<nine::Cells, 10> digits_{};
  nine::Cells empty_{};

 private:
  void describe(Patterns& patterns) const;
};

/// Works on as many digits at once as a `Pack` holds.
template <class Pack>
class NineBoard : public NineGrid {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the narrowest pack is one set
  static constexpr int width = sizeof(Pack) / sizeof(nine::Cells);
  static constexpr int pack_count = (9 + width - 1) / width;

 public:
  /// The singles on offer. They are valid until the board changes.
  template <bool thorough>
  struct Singles {
    std::array<Pack, pack_count> in_box, in_line, pointed;
    nine::Cells any_in_box, any_in_row, any_in_column, any_pointed, naked;
  };

  /// Only a `thorough` survey can be counted, or used to fill pointed singles and last cells.
  template <bool thorough>
  Singles<thorough> survey() const {
    Singles<thorough> singles;
    Pack in_box{}, in_row{}, in_column{}, pointed{}, once{}, twice{};
    for (int index = 0; index < pack_count; ++index) {
      const Pack open = pack(index) & repeated(empty_);
      const nine::Crowded crowded(open);
      in_box |= singles.in_box[index] = open & ~crowded.boxes;
      in_row |= open & ~crowded.rows;
      in_column |= open & ~crowded.columns;
      singles.in_line[index] = open & ~(crowded.rows & crowded.columns);
      twice |= once & open;
      once |= open;
      if constexpr (thorough) {
        const Pack several = open & crowded.boxes;
        const Pack left = several & ~nine::locked_out<rung_named("pointing")>(several);
        pointed |= singles.pointed[index] = left & ~nine::Crowded(left).boxes;
      }
    }
    singles.any_in_box = nine::joined(in_box);
    singles.any_in_row = nine::joined(in_row);
    singles.any_in_column = nine::joined(in_column);
    singles.any_pointed = nine::joined(pointed);
    singles.naked = nine::only_once(once, twice);
    return singles;
  }

  SingleCounts count(const Singles<true>& singles) const {
    using nine::count_by_band;
    // No count is over 162, so each gets a byte of one sum.
    const nine::Cells bands = count_by_band(singles.any_in_box) | count_by_band(singles.any_pointed) << 8 |
                              count_by_band(singles.naked) << 16 |
                              (count_by_band(singles.any_in_row) + count_by_band(singles.any_in_column))
                                  << 24;
    const std::uint32_t sum = bands[0] + bands[1] + bands[2];
    return {.in_box = static_cast<int>(sum & 0xFF),
            .in_line = static_cast<int>(sum >> 24),
            .pointed = static_cast<int>((sum >> 8) & 0xFF),
            .naked = static_cast<int>((sum >> 16) & 0xFF),
            .unfinished_digits = unfinished_digits()};
  }

  /// Fills every single of these kinds at once. False if there is none.
  template <bool thorough>
  bool fill(const Singles<thorough>& singles, SingleKinds kinds) {
    const auto if_asked = [&](SingleKinds kind) { return (kinds & kind) != 0 ? ~0U : 0U; };
    const std::uint32_t boxes = if_asked(hidden_in_box);
    const std::uint32_t lines = if_asked(hidden_in_line);
    nine::Cells forced = singles.naked & if_asked(naked);
    if (thorough && (kinds & last_in_unit) != 0) {
      const nine::Crowded crowded(empty_);
      forced |= singles.naked & ~(crowded.rows & crowded.columns & crowded.boxes);
    }
    const nine::Cells filled = forced | (singles.any_in_box & boxes) |
                               (singles.any_pointed & if_asked(pointed_in_box)) |
                               ((singles.any_in_row | singles.any_in_column) & lines);
    if (!nine::any(filled)) return false;
    for (int index = 0; index < pack_count; ++index) {
      const Pack before = pack(index);
      Pack cells =
          (before & repeated(forced)) | (singles.in_box[index] & boxes) | (singles.in_line[index] & lines);
      if constexpr (thorough) cells |= singles.pointed[index] & if_asked(pointed_in_box);
      const Pack after = (before & ~(nine::units_of(cells) | repeated(filled))) | cells;
      std::memcpy(&digits_[index * width], &after, sizeof after);
    }
    empty_ &= ~filled;
    return true;
  }

 private:
  static Pack repeated(nine::Cells cells) { return nine::repeated<Pack>(cells, nine::Lanes<Pack>()); }

  Pack pack(int index) const {
    Pack sets;
    std::memcpy(&sets, &digits_[index * width], sizeof sets);
    return sets;
  }

  int unfinished_digits() const {
    int unfinished = 0;
    Pack by_set{};
    for (int index = 0; index < pack_count; ++index) {
      const Pack in_band = (Pack{} - (pack(index) & repeated(empty_))) >> 31;
      by_set += in_band | nine::other_bands(in_band);
    }
    for (int set = 0; set < width; ++set) unfinished += static_cast<int>(by_set[4 * set]);
    return unfinished;
  }
};

}  // namespace sudoku::rate
