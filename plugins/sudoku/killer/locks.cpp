#include "locks.hpp"

#include <algorithm>
#include <iterator>

#include "../digit_tally.hpp"

namespace sudoku::killer {

Locks::Locks(const Geometry& geometry, bool from_box) {
  for (const Unit& base : geometry.units()) {
    if ((base.kind == UnitKind::box) != from_box) continue;
    std::vector<Crossing>& crossings = by_base_.emplace_back();
    for (const Unit& cover : geometry.units()) {
      if ((cover.kind == UnitKind::box) == from_box) continue;
      Crossing crossing;
      for (const int cell : base.cells)
        (std::ranges::count(cover.cells, cell) > 0 ? crossing.shared : crossing.base_only).push_back(cell);
      if (crossing.shared.size() < 2) continue;
      std::ranges::copy_if(cover.cells, std::back_inserter(crossing.cover_only),
                           [&](int cell) { return std::ranges::count(base.cells, cell) == 0; });
      crossings.push_back(std::move(crossing));
    }
  }
}

bool Locks::strike_first(Candidates& open) const {
  const auto among = [&](const std::vector<int>& cells) {
    Digits digits = 0;
    for (const int cell : cells) digits |= open[cell];
    return digits;
  };
  for (const std::vector<Crossing>& crossings : by_base_) {
    const Crossing* first = nullptr;
    Digits first_digit = 0;
    for (const Crossing& crossing : crossings) {
      DigitTally shared;
      for (const int cell : crossing.shared) shared.add(open[cell]);
      Digits locked = shared.twice;
      if (locked != 0) locked &= ~among(crossing.base_only);
      if (locked == 0) continue;
      locked &= among(crossing.cover_only);
      const Digits digit = locked & ~(locked - 1);
      if (digit == 0 || (first != nullptr && digit >= first_digit)) continue;
      first = &crossing;
      first_digit = digit;
    }
    if (first == nullptr) continue;
    for (const int cell : first->cover_only) open[cell] &= ~first_digit;
    return true;
  }
  return false;
}

}  // namespace sudoku::killer
