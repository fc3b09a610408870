// Locked candidates, subsets, fish, skyscrapers, kites and wings, on bit masks.
#include "patterns.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "../../techniques/ladder.hpp"
#include "singles.hpp"

namespace sudoku::rate {
namespace {

using Mask = std::uint32_t;

constexpr Mask lowest(Mask bits) { return bits & (~bits + 1); }

/// Subsets and fish are one search: `count` members whose masks together hold only `count` bits.
template <int count>
class HallSearch {
 public:
  /// `mask_of(index)` is 0 for a member that is settled.
  template <class MaskOf>
  HallSearch(int size, MaskOf mask_of) {
    for (int index = 0; index < size; ++index) {
      const Mask mask = mask_of(index);
      masks_[eligible_] = mask;
      members_[eligible_] = Mask{1} << index;
      eligible_ += int{!at_most<1>(mask)} & int{at_most<count>(mask)};
      open_ += mask != 0;
    }
  }

  /// Calls `visit(members, their bits)` for each set. Among n open members, a set of k is the same fact as
  /// one of n − k seen from the other side, so sets whose complement is at most `known` are passed over.
  template <class Visit>
  void run(int known, Visit visit) const {
    if (eligible_ >= count && open_ - count > known) extend<count>(0, 0, 0, visit);
  }

 private:
  template <int missing, class Visit>
  void extend(int from, Mask members, Mask bits, Visit& visit) const {
    for (int index = from; index + missing <= eligible_; ++index) {
      const Mask joined = bits | masks_[index];
      if (!at_most<count>(joined)) continue;
      if constexpr (missing > 1)
        extend<missing - 1>(index + 1, members | members_[index], joined, visit);
      else if (exactly<count>(joined))
        visit(members | members_[index], joined);
    }
  }

  std::array<Mask, max_size + 1> masks_;
  std::array<Mask, max_size + 1> members_;
  int eligible_ = 0;
  int open_ = 0;
};

/// The largest k such that the singles and all of a family's sets of 2 to k are in `tried`.
int known_size(RungSet tried, const std::array<Rung, 3>& family) {
  if (!tried.has(rung_named("hidden-single")) || !tried.has(rung_named("naked-single"))) return 0;
  int known = 1;
  while (known < 4 && tried.has(family[known - 1])) ++known;
  return known;
}

constexpr std::array naked_family = {rung_named("naked-pair"), rung_named("naked-triple"),
                                     rung_named("naked-quad")};
constexpr std::array hidden_family = {rung_named("hidden-pair"), rung_named("hidden-triple"),
                                      rung_named("hidden-quad")};
constexpr std::array fish_family = {rung_named("x-wing"), rung_named("swordfish"), rung_named("jellyfish")};

template <class SourceOf>
SubsetFilter make_filter(int lanes, int size, Isa isa, SourceOf source_of) {
  std::vector<int> sources;
  for (int lane = 0; lane < lanes; ++lane)
    for (int index = 0; index < size; ++index) sources.push_back(source_of(lane, index));
  return {size, sources, isa};
}

}  // namespace

Patterns::Patterns(const Geometry& geometry, Isa isa)
    : geometry_(geometry),
      size_(geometry.size()),
      unit_count_(static_cast<int>(geometry.units().size())),
      seats_(geometry.cell_count()),
      overlaps_(unit_count_ * unit_count_),
      candidates_(geometry.cell_count()),
      places_(unit_count_ * size_),
      removed_(geometry.cell_count()),
      naked_filter_(
          make_filter(unit_count_, size_, isa,
                      [&](int unit, int position) { return geometry.units()[unit].cells[position]; })),
      hidden_filter_(
          make_filter(unit_count_, size_, isa, [&](int unit, int digit) { return unit * size_ + digit; })),
      fish_filter_(make_filter(2 * size_, size_, isa, [&](int lane, int line) {
        return (lane % 2 * size_ + line) * size_ + lane / 2;
      })) {
  touched_.reserve(geometry.cell_count());
  for (int unit = 0; unit < unit_count_; ++unit) {
    Places place = 1;
    for (const int cell : geometry.units()[unit].cells) {
      unit_cells_.push_back(cell);
      seats_[cell].seats[seats_[cell].count++] = {unit, place};
      for (const int other : geometry.units_of(cell)) overlaps_[unit * unit_count_ + other] |= place;
      place <<= 1;
    }
  }
}

void Patterns::clear() {
  std::fill(candidates_.begin(), candidates_.end(), 0);
  std::fill(places_.begin(), places_.end(), 0);
}

void Patterns::add_empty_cell(int cell, Digits digits) {
  candidates_[cell] = digits;
  for (; digits != 0; digits &= digits - 1)
    for (const Seat& seat : seats_[cell]) places_[seat.unit * size_ + std::countr_zero(digits)] |= seat.place;
}

void Patterns::described() {
  for (SubsetFilter* filter : {&naked_filter_, &hidden_filter_, &fish_filter_}) filter->forget();
}

int Patterns::cell_at(int unit, Places place) const {
  return unit_cells_[unit * size_ + std::countr_zero(place)];
}

void Patterns::remove(int cell, Digits digits) {
  digits &= candidates_[cell];
  if (digits == 0) return;
  if (removed_[cell] == 0) touched_.push_back(cell);
  removed_[cell] |= digits;
}

void Patterns::remove_from(int unit, Places places, Digits digits) {
  for (; places != 0; places &= places - 1) remove(cell_at(unit, places), digits);
}

void Patterns::remove_seen_by(int digit, int first, int second, int third) {
  for (const Seat& seat : seats_[first]) {
    for (Places places = places_of(seat.unit, digit) & ~seat.place; places != 0; places &= places - 1) {
      const int cell = cell_at(seat.unit, places);
      if (geometry_.sees(second, cell) && geometry_.sees(third, cell)) remove(cell, Digits{1} << digit);
    }
  }
}

template <bool from_boxes>
void Patterns::find_locked(RungSet /*tried*/) {
  for (int unit = 0; unit < unit_count_; ++unit) {
    if (is_box(unit) != from_boxes) continue;
    for (int digit = 0; digit < size_; ++digit) {
      const Places places = places_of(unit, digit);
      if (at_most<1>(places)) continue;
      for (const Seat& seat : seats_[cell_at(unit, places)]) {
        const int other = seat.unit;
        if (is_box(other) == from_boxes || (places & ~overlaps_[unit * unit_count_ + other]) != 0) continue;
        const Places outside = places_of(other, digit) & ~overlaps_[other * unit_count_ + unit];
        remove_from(other, outside, Digits{1} << digit);
      }
    }
  }
}

template <int count>
void Patterns::find_naked(RungSet tried) {
  const int known = known_size(tried, hidden_family);
  for (const int unit : naked_filter_.lanes(candidates_, count, known)) {
    const int* cells = &unit_cells_[unit * size_];
    const HallSearch<count> search(size_, [&](int position) { return candidates_[cells[position]]; });
    search.run(known, [&](Places members, Digits digits) {
      Places holders = 0;
      for (Digits rest = digits; rest != 0; rest &= rest - 1)
        holders |= places_of(unit, std::countr_zero(rest));
      remove_from(unit, holders & ~members, digits);
    });
  }
}

template <int count>
void Patterns::find_hidden(RungSet tried) {
  const int known = known_size(tried, naked_family);
  for (const int unit : hidden_filter_.lanes(places_, count, known)) {
    const HallSearch<count> search(size_, [&](int digit) { return places_of(unit, digit); });
    search.run(known, [&](Digits members, Places places) { remove_from(unit, places, ~members); });
  }
}

template <int count>
void Patterns::find_fish(RungSet tried) {
  const int known = known_size(tried, fish_family);
  for (const int lane : fish_filter_.lanes(places_, count, known)) {
    const int digit = lane / 2;
    const int base = lane % 2 * size_;
    const int cover = size_ - base;
    const HallSearch<count> search(size_, [&](int line) { return places_of(base + line, digit); });
    search.run(known, [&](Places lines, Places crossings) {
      for (; crossings != 0; crossings &= crossings - 1) {
        const int unit = cover + std::countr_zero(crossings);
        remove_from(unit, places_of(unit, digit) & ~lines, Digits{1} << digit);
      }
    });
  }
}

namespace {

/// The lines, among those from `base` on, in which a digit has exactly two places.
Mask strong_lines(const Places* places, int size, int base, int digit) {
  Mask lines = 0;
  for (int line = 0; line < size; ++line)
    lines |= Mask{exactly<2>(places[(base + line) * size + digit])} << line;
  return lines;
}

}  // namespace

void Patterns::find_skyscrapers(RungSet /*tried*/) {
  for (int digit = 0; digit < size_; ++digit) {
    for (const int base : {0, size_}) {
      for (Mask lines = strong_lines(places_.data(), size_, base, digit); lines != 0; lines &= lines - 1) {
        const int first = base + std::countr_zero(lines);
        for (Mask rest = lines & (lines - 1); rest != 0; rest &= rest - 1) {
          const int second = base + std::countr_zero(rest);
          const Places floor = places_of(first, digit) & places_of(second, digit);
          if (!exactly<1>(floor)) continue;
          const int roof = cell_at(second, places_of(second, digit) & ~floor);
          remove_seen_by(digit, cell_at(first, places_of(first, digit) & ~floor), roof, roof);
        }
      }
    }
  }
}

void Patterns::find_kites(RungSet /*tried*/) {
  const auto ends_of = [&](int unit, int digit) {
    const Places places = places_of(unit, digit);
    return std::array{cell_at(unit, places), cell_at(unit, places & ~lowest(places))};
  };
  const auto box_of = [&](int cell) { return seats_[cell].seats[2].unit; };
  for (int digit = 0; digit < size_; ++digit) {
    const Mask columns = strong_lines(places_.data(), size_, size_, digit);
    for (Mask rows = strong_lines(places_.data(), size_, 0, digit); rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      const auto across = ends_of(row, digit);
      // A column through one of the row's two places would share that cell with it.
      for (Mask rest = columns & ~places_of(row, digit); rest != 0; rest &= rest - 1) {
        const auto down = ends_of(size_ + std::countr_zero(rest), digit);
        for (const int i : {0, 1})
          for (const int j : {0, 1})
            if (box_of(across[i]) == box_of(down[j]))
              remove_seen_by(digit, across[1 - i], down[1 - j], down[1 - j]);
      }
    }
  }
}

template <int pivot_digits>
void Patterns::find_wings(RungSet /*tried*/) {
  std::array<Places, 3 * max_size + 2> bivalue_places;
  for (int unit = 0; unit < unit_count_; ++unit) bivalue_places[unit] = 0;
  std::array<int, max_cells + 1> pivots;
  int pivot_count = 0;
  for (int cell = 0; cell < size_ * size_; ++cell) {
    pivots[pivot_count] = cell;
    pivot_count += exactly<pivot_digits>(candidates_[cell]);
    if (!exactly<2>(candidates_[cell])) continue;
    for (const Seat& seat : seats_[cell]) bivalue_places[seat.unit] |= seat.place;
  }

  for (const int pivot : std::span(pivots.data(), pivot_count)) {
    const Digits digits = candidates_[pivot];
    std::array<int, 5 * max_size + 1> wings;
    int wing_count = 0;
    for (const Seat& seat : seats_[pivot]) {
      for (Places places = bivalue_places[seat.unit]; places != 0; places &= places - 1) {
        wings[wing_count] = cell_at(seat.unit, places);
        wing_count += exactly<pivot_digits - 1>(candidates_[wings[wing_count]] & digits);
      }
    }
    for (int i = 0; i < wing_count; ++i) {
      for (int j = i + 1; j < wing_count; ++j) {
        const Digits first = candidates_[wings[i]];
        const Digits second = candidates_[wings[j]];
        const Digits shared = first & second;
        if (!exactly<1>(shared) || (first | second) != (digits | shared)) continue;
        remove_seen_by(std::countr_zero(shared), wings[i], wings[j], pivot_digits == 3 ? pivot : wings[j]);
      }
    }
  }
}

template void Patterns::find_locked<true>(RungSet);
template void Patterns::find_locked<false>(RungSet);
template void Patterns::find_naked<2>(RungSet);
template void Patterns::find_naked<3>(RungSet);
template void Patterns::find_naked<4>(RungSet);
template void Patterns::find_hidden<2>(RungSet);
template void Patterns::find_hidden<3>(RungSet);
template void Patterns::find_hidden<4>(RungSet);
template void Patterns::find_fish<2>(RungSet);
template void Patterns::find_fish<3>(RungSet);
template void Patterns::find_fish<4>(RungSet);
template void Patterns::find_wings<2>(RungSet);
template void Patterns::find_wings<3>(RungSet);

namespace {

template <Rung rung>
void find_directly(Patterns& patterns, RungSet tried) {
  constexpr techniques::FastFinder fast = fast_finder(rung);
  if constexpr (fast.kinds == 0) (patterns.*fast.find)(tried);
}

/// A switch over the table, so that each finder is called directly.
template <std::size_t... index>
void dispatch(Patterns& patterns, Rung rung, RungSet tried, std::index_sequence<index...> /*indexes*/) {
  static_cast<void>(
      ((rung == all_rungs[index] && (find_directly<all_rungs[index]>(patterns, tried), true)) || ...));
}

}  // namespace

void Patterns::find(Rung rung, RungSet tried) {
  dispatch(*this, rung, tried, std::make_index_sequence<all_rungs.size()>());
}

}  // namespace sudoku::rate
