// Cells whose sum is known, and the ways to fill them.
#pragma once

#include <array>
#include <vector>

#include "../variant.hpp"

namespace sudoku::killer {

/// Whole rows, columns or boxes that lie side by side. Their digits add up to a known total.
struct Area {
  int first_unit = 0;
  int units = 0;
  int stride = 1;  ///< From one unit to the next: boxes may lie one below the other.
};

/// A cage, or what the cages leave over of an area.
struct Sum {
  std::vector<int> cells;
  int total = 0;
  Area area{};           ///< No units for a cage.
  bool outside = false;  ///< The cells stick out of the area, from cages that reach into it.

  bool is_cage() const { return area.units == 0; }
};

/// The deductions on sums, in the order of CageLogic::techniques().
enum Deduction { cage_sum, innie_outie, cage_pointing, cage_claiming, innie_outie_pair, innie_outie_set };

/// The most undecided cells that a deduction on innies and outies takes on. It leaves up to half as many to
/// the easier ones.
constexpr int most_undecided(int deduction) {
  return deduction == innie_outie ? 1 : deduction == innie_outie_pair ? 2 : 4;
}

/// Whether a cage has too many orders of its digits to try.
bool has_many_ways(const Sum& cage, const Candidates& candidates);

struct Ways {
  std::array<Digits, max_size> fits{};  ///< By place in the sum: the digits that some way has there.
  Digits always = ~Digits{0};           ///< The digits that every way has.
  /// Only on request: the digits, counted from 1, that the ways put in the undecided cells; each list sorted.
  std::vector<std::vector<int>> lists;
};

class Sums {
 public:
  /// `geometry` must outlive it.
  Sums(const Geometry& geometry, std::vector<Cage> cages);

  const std::vector<Sum>& cages() const { return cages_; }
  /// A cell in no cage has a negative number of its own.
  int cage_of(int cell) const { return cage_of_[cell]; }
  /// Whether two cells must differ.
  bool apart(int cell, int other) const {
    return cage_of_[cell] == cage_of_[other] || geometry_.sees(cell, other);
  }
  /// Those of few enough cells to be of use, the smallest areas first. Worked out when first asked for.
  const std::vector<Sum>& leftovers();

  /// The ways to fill a sum from the candidates, which hold all the digits `needed`. Where a cage has too
  /// many to try, some digits may be kept that do not fit.
  Ways ways(const Sum& sum, const Candidates& candidates, Digits needed = 0, bool listed = false) const;

 private:
  struct Census;
  void add_leftovers(const Census& census, Area area);

  const Geometry& geometry_;
  std::vector<Sum> cages_;
  std::vector<int> cage_of_;
  std::vector<int> uncaged_;
  std::vector<Sum> leftovers_;
  bool leftovers_known_ = false;
};

}  // namespace sudoku::killer
