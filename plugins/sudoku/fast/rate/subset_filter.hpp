// Tells which units may hold a subset or a fish, by trying all units at once in vector lanes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "../isa.hpp"

namespace sudoku::rate {

/// A lane is a square table of bits: a unit's cells by digits, its digits by cells, or a digit's lines by
/// the lines that cross them. The filter only saves work: a lane that it passes may have nothing.
class SubsetFilter {
 public:
  /// Larger grids have masks too wide for a lane, and every lane passes.
  static constexpr int largest_size = 16;
  static constexpr int lanes_at_once = 16;

  /// `sources` has, lane by lane, where each of the `size` masks stands in the array given to lanes().
  SubsetFilter(int size, std::span<const int> sources, Isa isa);

  /// The masks have changed.
  void forget() { gathered_ = false; }
  /// The lanes in which `count` masks may hold only `count` bits, and another mask one of those bits. Lanes
  /// with at most `count` + `known` masks that are not empty are left out.
  std::span<const int> lanes(std::span<const std::uint32_t> masks, int count, int known);

 private:
  int size_;
  int lane_count_;
  Isa isa_;
  bool gathered_ = false;
  // By group of lanes, then mask, then lane.
  std::vector<std::uint16_t> sources_;
  std::vector<std::uint16_t> masks_;
  std::vector<int> passed_;
};

}  // namespace sudoku::rate
