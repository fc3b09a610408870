// The quick twin of Sums::ways: which digits fit the cells of a sum, without trying their orders.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sums.hpp"

namespace sudoku::killer {

/// Counts by a table: a processor need not have an instruction for it.
inline int count_digits(Digits digits) {
  static constexpr auto counts = [] {
    std::array<std::uint8_t, 1 << largest_with_layout> all{};
    for (std::size_t set = 1; set < all.size(); ++set) all[set] = all[set / 2] + set % 2;
    return all;
  }();
  return counts[digits];
}

/// As in Ways. `always` is known only for a cage.
struct Fit {
  std::array<Digits, largest_with_layout> fits{};
  Digits always = ~Digits{0};
};

/// The sets of different digits, by their number and their total.
class DigitSets {
 public:
  explicit DigitSets(int size);

  std::span<const Digits> of(const Sum& cage) const {
    if (cage.total >= totals_) return {};
    return sets_[cage.cells.size() * totals_ + cage.total];
  }

 private:
  int totals_;
  std::vector<std::vector<Digits>> sets_;
};

/// Over those of the cage's `sets` that hold the digits `needed`.
Fit fit_cage(const Sum& cage, std::span<const Digits> sets, const Candidates& candidates, Digits needed);
/// For innies or outies, of which at most four are undecided.
Fit fit_leftover(const Sums& sums, const Sum& sum, const Candidates& candidates);

}  // namespace sudoku::killer
