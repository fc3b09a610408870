#include "sums.hpp"

#include <algorithm>
#include <iterator>

#include "../techniques/step.hpp"

namespace sudoku::killer {
namespace {

using techniques::bit;
using techniques::Members;

constexpr int most_leftover_cells = 6;
constexpr double most_tries = 100'000;

void note(Ways& ways, std::vector<int> digits) {
  std::ranges::sort(digits);
  const auto at = std::ranges::lower_bound(ways.lists, digits);
  if (at == ways.lists.end() || *at != digits) ways.lists.insert(at, std::move(digits));
}

/// Tries every digit in every cell.
struct Filler {
  int count;
  Digits needed;
  bool listed;
  std::array<Digits, max_size> open{};
  std::array<std::uint32_t, max_size> apart{};  // the earlier places that must hold another digit
  std::array<int, max_size> digits{};
  Ways ways{};

  void fill(int place, int left, Digits used) {
    if (place == count) return take(used);
    Digits choices = open[place];
    for (const int earlier : Members{apart[place]}) choices &= ~bit(digits[earlier]);
    if (left <= max_size) choices &= place == count - 1 ? bit(left) >> 1 : bit(left) - 1;
    if (left > max_size && place == count - 1) return;
    for (const int digit : Members{choices}) {
      digits[place] = digit;
      fill(place + 1, left - digit - 1, used | bit(digit));
    }
  }

  void take(Digits used) {
    if ((needed & ~used) != 0) return;
    ways.always &= used;
    for (int place = 0; place < count; ++place) ways.fits[place] |= bit(digits[place]);
    if (!listed) return;
    std::vector<int> undecided;
    for (int place = 0; place < count; ++place)
      if (!techniques::exactly_one(open[place])) undecided.push_back(digits[place] + 1);
    note(ways, std::move(undecided));
  }

  /// For a long cage: tries only the sets of digits, and not their orders.
  void fill_by_sets(int total) {
    Digits all = 0;
    Digits decided = 0;
    for (int place = 0; place < count; ++place) {
      all |= open[place];
      if (techniques::exactly_one(open[place])) decided |= open[place];
    }
    for (Digits set = all; set != 0; set = (set - 1) & all) {
      if (techniques::count(set) != count || ((needed | decided) & ~set) != 0) continue;
      int sum = 0;
      for (const int digit : Members{set}) sum += digit + 1;
      if (sum != total) continue;
      ways.always &= set;
      for (int place = 0; place < count; ++place) ways.fits[place] |= open[place] & set;
      std::vector<int> undecided;
      for (const int digit : Members{listed ? set & ~decided : 0}) undecided.push_back(digit + 1);
      if (listed) note(ways, std::move(undecided));
    }
  }
};

}  // namespace

bool has_many_ways(const Sum& cage, const Candidates& candidates) {
  double tries = 1;
  for (std::size_t place = 0; place + 1 < cage.cells.size(); ++place)
    tries *= techniques::count(candidates[cage.cells[place]]);
  return tries > most_tries;
}

Sums::Sums(const Geometry& geometry, std::vector<Cage> cages)
    : geometry_(geometry), cage_of_(geometry.cell_count(), -1) {
  cages_.reserve(cages.size());
  for (Cage& cage : cages) {
    for (const int cell : cage.cells) cage_of_[cell] = static_cast<int>(cages_.size());
    cages_.push_back({std::move(cage.cells), cage.sum});
  }
  for (int cell = 0; cell < geometry.cell_count(); ++cell)
    if (cage_of_[cell] < 0) cage_of_[uncaged_.emplace_back(cell)] = -1 - cell;
}

/// Numbers by cage, in rows that the compiler can add up by vector.
struct Sums::Census {
  using Row = std::array<std::int16_t, largest_with_layout * largest_with_layout>;

  Row lengths{};
  Row totals{};
  std::vector<Row> held;  // by unit: the cells that it has of each cage
};

const std::vector<Sum>& Sums::leftovers() {
  if (leftovers_known_ || cages_.empty()) return leftovers_;
  leftovers_known_ = true;
  Census census{.held = std::vector<Census::Row>(geometry_.units().size())};
  for (std::size_t number = 0; number < cages_.size(); ++number) {
    census.lengths[number] = static_cast<std::int16_t>(cages_[number].cells.size());
    census.totals[number] = static_cast<std::int16_t>(cages_[number].total);
    for (const int cell : cages_[number].cells)
      for (const int unit : geometry_.units_of(cell)) ++census.held[unit][number];
  }
  leftovers_.reserve(2 * census.held.size());
  const int size = geometry_.size();
  const int across = geometry_.box_rows();  // boxes in a band
  for (int units = 1; units <= size / 2; ++units) {
    for (int box = 0; box < size && units <= 2; ++box) {
      if (box % across + units <= across) add_leftovers(census, {2 * size + box, units});
      if (units == 2 && box + across < size) add_leftovers(census, {2 * size + box, units, across});
    }
    for (int first = 0; first + units <= size; ++first) {
      add_leftovers(census, {first, units});
      add_leftovers(census, {size + first, units});
    }
  }
  return leftovers_;
}

void Sums::add_leftovers(const Census& census, Area area) {
  const int size = geometry_.size();
  const int cages = static_cast<int>(cages_.size());
  const int padded = (cages + 7) / 8 * 8;
  Census::Row held = census.held[area.first_unit];
  for (int unit = 1; unit < area.units; ++unit)
    for (int cage = 0; cage < padded; ++cage)
      held[cage] += census.held[area.first_unit + unit * area.stride][cage];
  // The cells and totals of the cages that lie wholly inside the area, and of those that reach into it.
  std::int16_t inner_cells = 0;
  std::int16_t inner_total = 0;
  std::int16_t outer_cells = 0;
  std::int16_t outer_total = 0;
  for (int cage = 0; cage < padded; ++cage) {
    const std::int16_t inner = held[cage] == census.lengths[cage] ? -1 : 0;
    const std::int16_t outer = held[cage] > 0 ? -1 : 0;
    inner_cells += census.lengths[cage] & inner;
    inner_total += census.totals[cage] & inner;
    outer_cells += census.lengths[cage] & outer;
    outer_total += census.totals[cage] & outer;
  }
  const int total = area.units * size * (size + 1) / 2;
  const auto inside = [&](int cell) {
    const int unit = geometry_.units_of(cell)[area.first_unit / size];
    for (int each = 0; each < area.units; ++each)
      if (unit == area.first_unit + each * area.stride) return true;
    return false;
  };
  for (const bool outside : {false, true}) {
    const int length = outside ? outer_cells - area.units * size : area.units * size - inner_cells;
    if (length == 0 || length > most_leftover_cells || (outside && std::ranges::any_of(uncaged_, inside)))
      continue;
    Sum& sum =
        leftovers_.emplace_back(Sum{{}, outside ? outer_total - total : total - inner_total, area, outside});
    sum.cells.reserve(length);
    for (int cage = 0; cage < cages; ++cage)
      if (held[cage] > 0 && held[cage] < census.lengths[cage])
        for (const int cell : cages_[cage].cells)
          if (inside(cell) != outside) sum.cells.push_back(cell);
    std::ranges::copy_if(uncaged_, std::back_inserter(sum.cells), inside);
    std::ranges::sort(sum.cells);
  }
}

Ways Sums::ways(const Sum& sum, const Candidates& candidates, Digits needed, bool listed) const {
  Filler filler{static_cast<int>(sum.cells.size()), needed, listed};
  for (int place = 0; place < filler.count; ++place) {
    const int cell = sum.cells[place];
    filler.open[place] = candidates[cell];
    for (int earlier = 0; earlier < place; ++earlier)
      if (apart(cell, sum.cells[earlier])) filler.apart[place] |= bit(earlier);
  }
  if (sum.is_cage() && has_many_ways(sum, candidates))
    filler.fill_by_sets(sum.total);
  else if (sum.total > 0)
    filler.fill(0, sum.total, 0);
  return std::move(filler.ways);
}

}  // namespace sudoku::killer
