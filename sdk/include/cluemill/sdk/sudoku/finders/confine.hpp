// The search behind subsets and fish: k sets whose union has only k members.
#pragma once

#include <array>
#include <cstdint>

#include "board.hpp"

namespace cluemill::sdk::sudoku::finders {

/// A set for each place, digit or line.
using Sets = std::array<std::uint32_t, max_size>;

/// The candidates of each place of a unit.
inline Sets digits_by_place(const Board& board, int unit) {
  Sets sets{};
  for (int place = 0; place < board.size(); ++place) sets[place] = board.open(board.unit(unit).cells[place]);
  return sets;
}

/// The places of each digit in a unit.
inline Sets places_by_digit(const Board& board, int unit) {
  Sets sets{};
  for (int digit = 0; digit < board.size(); ++digit) sets[digit] = board.places(unit, digit);
  return sets;
}

/// Picks `picks` of the sets, none empty, whose union with `start` has exactly `members` members.
struct Confinement {
  const Sets& sets;
  int picks;
  int members;
  std::uint32_t start = 0;

  /// Calls `visit(indexes picked, union)` for each way, until it returns true. Returns whether it did.
  template <typename Visit>
  bool any(const Visit& visit) const {
    std::uint32_t usable = 0;
    for (int index = 0; index < max_size; ++index)
      if (sets[index] != 0 && count(sets[index] | start) <= members) usable |= bit(index);
    return extend(usable, picks, 0, start, visit);
  }

 private:
  template <typename Visit>
  bool extend(std::uint32_t usable, int left, std::uint32_t picked, std::uint32_t joined,
              const Visit& visit) const {
    if (left == 0) return count(joined) == members && visit(picked, joined);
    for (const int index : Members{usable}) {
      usable &= ~bit(index);
      const std::uint32_t wider = joined | sets[index];
      if (count(wider) <= members && extend(usable, left - 1, picked | bit(index), wider, visit)) return true;
    }
    return false;
  }
};

}  // namespace cluemill::sdk::sudoku::finders
