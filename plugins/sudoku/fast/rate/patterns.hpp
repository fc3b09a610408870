// Finds every instance of a technique beyond singles at once, on any geometry.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "../../geometry.hpp"
#include "rung.hpp"
#include "subset_filter.hpp"

namespace sudoku::rate {

/// Positions within a unit, as bits, in the order of Unit::cells.
using Places = std::uint32_t;

/// A board describes its empty cells here, asks for rungs, and takes the removals back. Finding never
/// changes the description, so the order in which instances are met cannot matter.
class Patterns {
 public:
  struct Removal {
    int cell;
    Digits digits;
  };

  Patterns(const Geometry& geometry, Isa isa);

  /// Starts a description in which every cell is filled.
  void clear();
  void add_empty_cell(int cell, Digits digits);
  /// For a board that can write the whole description faster: the candidates by cell (none if filled),
  /// and the places by unit × size + digit.
  std::span<Digits> candidates() { return candidates_; }
  std::span<Places> places() { return places_; }

  /// Ends a description.
  void described();

  /// Adds what `rung` removes. `tried` holds rungs whose removals on this description are already in, or
  /// that have none: a subset or a fish is not sought again as the complement of a smaller one.
  void find(Rung rung, RungSet tried);
  bool found() const { return !touched_.empty(); }

  /// Hands each removal to `apply`, and forgets it.
  template <class Apply>
  void take(Apply apply) {
    for (const int cell : touched_) {
      apply(Removal{cell, removed_[cell]});
      removed_[cell] = 0;
    }
    touched_.clear();
  }

  // The fast finders that techniques::ladder names. Boards reach them through find().
  template <bool from_boxes>
  void find_locked(RungSet tried);
  template <int count>
  void find_naked(RungSet tried);
  template <int count>
  void find_hidden(RungSet tried);
  template <int count>
  void find_fish(RungSet tried);
  void find_skyscrapers(RungSet tried);
  void find_kites(RungSet tried);
  template <int pivot_digits>
  void find_wings(RungSet tried);

 private:
  struct Seat {
    int unit;
    Places place;
  };
  struct Seats {
    int count = 0;
    std::array<Seat, 5> seats{};
    const Seat* begin() const { return seats.data(); }
    const Seat* end() const { return seats.data() + count; }
  };

  Places places_of(int unit, int digit) const { return places_[unit * size_ + digit]; }
  int cell_at(int unit, Places place) const;
  bool is_box(int unit) const { return unit >= 2 * size_ && unit < 3 * size_; }

  void remove(int cell, Digits digits);
  void remove_from(int unit, Places places, Digits digits);
  void remove_seen_by(int digit, int first, int second, int third);

  const Geometry& geometry_;
  int size_;
  int unit_count_;
  std::vector<int> unit_cells_;   ///< By unit × size + position.
  std::vector<Seats> seats_;      ///< By cell.
  std::vector<Places> overlaps_;  ///< By unit × unit count + other: the unit's places that lie in the other.
  std::vector<Digits> candidates_;
  std::vector<Places> places_;
  std::vector<Digits> removed_;
  std::vector<int> touched_;
  SubsetFilter naked_filter_;
  SubsetFilter hidden_filter_;
  SubsetFilter fish_filter_;  ///< A lane is 2 × digit for its rows, and one more for its columns.
};

/// What is known about one state of a board while rung after rung is tried on it.
struct Standstill {
  Patterns& patterns;
  RungSet tried{};
  bool described = false;  ///< Whether `patterns` holds this state.
};

}  // namespace sudoku::rate
