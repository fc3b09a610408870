// A speed kernel: what Connected finds, on a board that fits in 128 bits. Its plain twin is the search of the
// graph.
//
//   bit   0 1 2 (3)      A spare bit after each row stops a shift from running on into the next.
//         4 5 6 (7)
#pragma once

#include <bit>
#include <optional>

#include "constraints/network.hpp"

namespace cluemill::constraints {

class CellBits {
 public:
  /// Nothing unless the variables are all the cells, in their order, and few enough.
  static std::optional<CellBits> of(const Grid& grid, const std::vector<int>& variables) {
    if (grid.rows * (grid.columns + 1) > 128 || grid.columns > 60 || !grid.is_cell(0) ||
        !std::ranges::equal(variables, grid.cells()))
      return std::nullopt;
    return CellBits(grid);
  }

  bool connect(Store& store, Values values, Strength strength) const {
    Bits in = 0;
    Bits possible = 0;
    for (int row = rows_ - 1; row >= 0; --row) {
      std::uint64_t row_in = 0;
      std::uint64_t row_possible = 0;
      for (int cell = (row + 1) * (stride_ - 1) - 1; cell >= row * (stride_ - 1); --cell) {
        row_in = 2 * row_in + ((store[cell] & ~values) == 0 ? 1 : 0);
        row_possible = 2 * row_possible + ((store[cell] & values) != 0 ? 1 : 0);
      }
      in = in << stride_ | row_in;
      possible = possible << stride_ | row_possible;
    }
    if (in == 0) return true;
    const Bits reached = flood(in & -in, possible);
    if ((in & ~reached) != 0) return false;
    keep(store, possible & ~reached, ~values);
    keep(store, strength == Strength::obvious ? ways_out(in, reached & ~in) : needed(in, reached), values);
    return true;
  }

 private:
  __extension__ using Bits = unsigned __int128;

  explicit CellBits(const Grid& grid) : rows_(grid.rows), stride_(grid.columns + 1) {}

  /// The mask tells the compiler that the shift is a short one.
  Bits down(Bits cells) const { return cells << (stride_ & 63); }
  Bits up(Bits cells) const { return cells >> (stride_ & 63); }
  Bits beside(Bits cells) const { return cells << 1 | cells >> 1 | down(cells) | up(cells); }

  /// Stops early once it has all that is `wanted`.
  Bits flood(Bits cells, Bits within, Bits wanted = ~Bits{0}) const {
    // An addition carries each cell to the right end of its run.
    for (Bits before = 0; cells != before && (wanted & ~cells) != 0;) {
      before = cells;
      cells = (cells | beside(cells) | ((within + cells) ^ within)) & within;
    }
    return cells;
  }

  Bits ways_out(Bits in, Bits open) const {
    Bits found = 0;
    for (Bits rest = in; rest != 0;) {
      const Bits group = flood(rest & -rest, in);
      const Bits exits = beside(group) & open;
      found |= (exits & (exits - 1)) == 0 && group != in ? exits : 0;
      rest &= ~group;
    }
    return found;
  }

  /// The open cells without which the rest that is `reached` does not join all that is `in`.
  Bits needed(Bits in, Bits reached) const {
    // Only a cell can be that has two neighbours which its own ring of eight does not join.
    const Bits north = down(reached);
    const Bits south = up(reached);
    const Bits west = reached << 1;
    const Bits east = reached >> 1;
    const Bits one = north & ~(east & north >> 1);
    const Bits two = east & ~(south & south >> 1);
    const Bits three = south & ~(west & south << 1);
    const Bits four = west & ~(north & north << 1);
    Bits found = 0;
    for (Bits rest = ((one & two) | (three & four) | ((one | two) & (three | four))) & reached & ~in;
         rest != 0; rest &= rest - 1) {
      const Bits cell = rest & -rest;
      const Bits around = beside(cell) & reached;
      const Bits part = flood(around & -around, reached & ~cell, around);
      if ((around & ~part) != 0 &&
          (in & ~flood((in & part) != 0 ? part : in & -in, reached & ~cell, in)) != 0)
        found |= cell;
    }
    return found;
  }

  void keep(Store& store, Bits cells, Values values) const {
    for (int first = 0; cells != 0; cells >>= 64, first += 64)
      for (auto rest = static_cast<std::uint64_t>(cells); rest != 0; rest &= rest - 1) {
        const int bit = first + std::countr_zero(rest);
        store.keep(bit - bit / stride_, values);
      }
  }

  int rows_;
  int stride_;
};

}  // namespace cluemill::constraints
