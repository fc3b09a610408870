// Singles on a list of empty cells, for any geometry.
#include "list_board.hpp"

#include <algorithm>

namespace sudoku::rate {
namespace {

Digits if_single(Digits digits) { return digits & (Digits{0} - at_most<1>(digits)); }

}  // namespace

template <bool diagonals>
ListBoard<diagonals>::ListBoard(const Geometry& geometry)
    : all_digits_(geometry.all_digits()), size_(geometry.size()), segments_of_(geometry.cell_count()) {
  std::vector<int> numbers(size_ * (no_line + directions), -1);
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    Entry entry{all_digits_, 0, static_cast<std::uint16_t>(cell), {}};
    entry.units.fill(no_line);
    for (const int unit : geometry.units_of(cell)) {
      const int slot = is_box(unit) ? directions : unit < 2 * size_ ? unit / size_ : 2 + unit - 3 * size_;
      entry.units[slot] = static_cast<std::uint8_t>(unit);
    }
    for (std::uint8_t direction = 0; direction < directions; ++direction) {
      const std::uint8_t line = entry.units[direction];
      int& number = numbers[(line == no_line ? line + direction : line) * size_ + geometry.box_of(cell)];
      if (number < 0) {
        number = static_cast<int>(segments_.size());
        segments_.push_back({entry.box(), line, direction});
      }
      segments_of_[cell][direction] = static_cast<std::uint16_t>(number);
    }
    blank_.push_back(entry);
  }
  entries_.resize(blank_.size());
  filling_.resize(blank_.size());
  by_segment_.resize(segments_.size());
}

template <bool diagonals>
ListBoard<diagonals>& ListBoard<diagonals>::operator=(const ListBoard& other) {
  if (this == &other) return *this;
  std::copy_n(other.entries_.begin(), other.count_, entries_.begin());
  count_ = other.count_;
  placed_ = other.placed_;
  tallies_ = other.tallies_;
  clashes_ = other.clashes_;
  return *this;
}

template <bool diagonals>
void ListBoard<diagonals>::load(Givens puzzle) {
  start([puzzle, all = all_digits_](int cell) {
    return (Digits{1} << puzzle[cell]) >> 1 | (all & (Digits{0} - (puzzle[cell] == 0)));
  });
}

template <bool diagonals>
void ListBoard<diagonals>::load(Marks puzzle) {
  start([puzzle, all = all_digits_](int cell) { return puzzle[cell] & all; });
}

template <bool diagonals>
template <class DigitsOf>
void ListBoard<diagonals>::start(DigitsOf digits_of) {
  count_ = static_cast<int>(blank_.size());
  std::copy(blank_.begin(), blank_.end(), entries_.begin());
  for (Entry& entry : entries()) entry.digits = digits_of(entry.cell);
  placed_.fill(0);
  clashes_ = 0;
  if (!settle([](const Entry& entry) { return if_single(entry.digits); })) tally();
}

template <bool diagonals>
int ListBoard<diagonals>::candidate_count() const {
  int total = 0;
  for (const Entry& entry : entries()) total += count_bits(entry.digits);
  return total;
}

template <bool diagonals>
bool ListBoard<diagonals>::consistent() const {
  bool fine = clashes_ == 0;
  for (const Entry& entry : entries()) fine &= entry.digits != 0;
  for (int unit = 0; unit < unit_count(); ++unit)
    fine &= (placed_[unit] | tallies_[unit].once) == all_digits_;
  return fine;
}

template <bool diagonals>
SingleCounts ListBoard<diagonals>::count(Singles /*singles*/) const {
  SingleCounts counts;
  Digits unfinished = 0;
  for (int unit = 0; unit < unit_count(); ++unit) counts.in_line += count_bits(tallies_[unit].lone());
  for (int box = 2 * size_; box < 3 * size_; ++box) {
    counts.in_box += count_bits(tallies_[box].lone());
    counts.pointed += count_bits(pointed_[box].lone());
    unfinished |= tallies_[box].once;
  }
  counts.in_line -= counts.in_box;
  counts.unfinished_digits = count_bits(unfinished);
  for (const Entry& entry : entries()) counts.naked += at_most<1>(entry.digits);
  return counts;
}

template <bool diagonals>
bool ListBoard<diagonals>::fill(Singles /*singles*/, SingleKinds kinds) {
  const auto if_asked = [&](SingleKinds kind) { return (kinds & kind) != 0 ? all_digits_ : 0; };
  std::array<Digits, no_line + 1> offered;
  offered[no_line] = 0;
  const Digits in_line = if_asked(hidden_in_line);
  const Digits in_box = if_asked(hidden_in_box);
  const Digits last = if_asked(last_in_unit);
  for (int unit = 0; unit < unit_count(); ++unit) {
    const Digits asked = (is_box(unit) ? in_box : in_line) | if_single(last & ~placed_[unit]);
    offered[unit] = tallies_[unit].lone() & asked;
  }
  const auto hidden_digit = [&](const Entry& entry) {
    Digits digits = 0;
    for (const int unit : entry.units) digits |= offered[unit];
    return digits & entry.digits;
  };
  const Digits if_naked = if_asked(naked);
  if ((kinds & pointed_in_box) == 0)
    return settle(
        [&](const Entry& entry) { return hidden_digit(entry) | (if_single(entry.digits) & if_naked); });
  return settle([&](const Entry& entry) {
    return hidden_digit(entry) | (if_single(entry.digits) & if_naked) |
           (entry.pointed & pointed_[entry.box()].lone());
  });
}

/// Fills each cell for which `digit_for` gives a digit. False if there is none.
template <bool diagonals>
template <class DigitFor>
bool ListBoard<diagonals>::settle(DigitFor digit_for) {
  Entry* kept = entries_.data();
  Entry* filled = filling_.data();
  for (const Entry& entry : entries()) {
    const Digits digit = digit_for(entry);
    const Entry copy = entry;
    *kept = copy;
    *filled = copy;
    filled->digits = digit;
    filled += digit != 0;
    kept += digit == 0;
  }
  if (filled == filling_.data()) return false;
  count_ = static_cast<int>(kept - entries_.data());
  Digits clashes = 0;
  for (const Entry& entry : std::span(filling_.data(), filled)) {
    const Digits digit = entry.digits;
    clashes |= digit & (digit - 1);
    for (const int unit : entry.units) {
      clashes |= placed_[unit] & digit;
      placed_[unit] |= digit;
      if constexpr (diagonals) placed_[no_line] = 0;
    }
  }
  clashes_ |= clashes;
  tally();
  return true;
}

/// Strikes placed digits from their units' empty cells, and tallies what is left.
template <bool diagonals>
void ListBoard<diagonals>::tally() {
  std::fill_n(tallies_.begin(), unit_count(), DigitTally{});
  for (Entry& entry : entries()) {
    Digits digits = entry.digits;
    for (const int unit : entry.units) digits &= ~placed_[unit];
    for (const int unit : entry.units) tallies_[unit].add(digits);
    entry.digits = digits;
  }
}

template <bool diagonals>
void ListBoard<diagonals>::find_pointed() {
  Digits* const digits = by_segment_.data();
  std::fill(by_segment_.begin(), by_segment_.end(), 0);
  for (const Entry& entry : entries())
    for (const int segment : segments_of_[entry.cell]) digits[segment] |= entry.digits;

  // A digit points if it has several places in a box, all in one segment.
  std::array<std::array<DigitTally, directions>, max_size> spread{};
  const auto spread_of = [&](Segment segment) -> DigitTally& {
    return spread[segment.box - 2 * size_][segment.direction];
  };
  for (std::size_t index = 0; index < segments_.size(); ++index)
    spread_of(segments_[index]).add(digits[index]);
  Tallies pointing{};
  for (std::size_t index = 0; index < segments_.size(); ++index) {
    const Segment segment = segments_[index];
    digits[index] &= tallies_[segment.box].twice & ~spread_of(segment).twice;
    pointing[segment.line].add(digits[index]);
  }
  pointing[no_line] = {};

  std::fill_n(pointed_.begin() + 2 * size_, size_, DigitTally{});
  for (Entry& entry : entries()) {
    Digits left = entry.digits & tallies_[entry.box()].twice;
    for (int direction = 0; direction < directions; ++direction) {
      const DigitTally& line = pointing[entry.units[direction]];
      left &= ~(line.twice | (line.once & ~digits[segments_of_[entry.cell][direction]]));
    }
    pointed_[entry.box()].add(left);
    entry.pointed = left;
  }
}

template <bool diagonals>
bool ListBoard<diagonals>::eliminate(std::span<const Rung> rungs, Standstill& standstill) {
  Patterns& patterns = standstill.patterns;
  if (!standstill.described) {
    patterns.clear();
    for (const Entry& entry : entries()) patterns.add_empty_cell(entry.cell, entry.digits);
    patterns.described();
    standstill.described = true;
  }
  for (const Rung rung : rungs) {
    patterns.find(rung, standstill.tried);
    standstill.tried.add(rung);
  }
  if (!patterns.found()) return false;
  const std::span<Digits> candidates = patterns.candidates();
  patterns.take([&](Patterns::Removal removal) { candidates[removal.cell] &= ~removal.digits; });
  for (Entry& entry : entries()) entry.digits = candidates[entry.cell];
  tally();
  return true;
}

template class ListBoard<false>;
template class ListBoard<true>;

}  // namespace sudoku::rate
