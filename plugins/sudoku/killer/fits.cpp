#include "fits.hpp"

#include <algorithm>

#include "../techniques/step.hpp"

namespace sudoku::killer {
namespace {

using techniques::bit;
using techniques::exactly_one;
using techniques::lowest;
using techniques::Members;
using Row = std::array<Digits, largest_with_layout>;

/// Keeps the digits that some matching of `count` cells with as many digits uses, and says whether there is
/// one. By Hall's theorem, a digit is lost exactly where k other cells have only k digits, and it is among
/// them.
bool match(Row& open, int count) {
  std::array<Digits, 1 << largest_with_layout> unions;
  unions[0] = 0;
  const std::uint32_t everyone = bit(count) - 1;
  for (std::uint32_t cells = 1; cells < everyone; ++cells) {
    const Digits digits = unions[cells] = unions[cells & (cells - 1)] | open[lowest(cells)];
    const int spare = count_digits(digits) - count_digits(cells);
    if (spare < 0) return false;
    if (spare == 0)
      for (const int other : Members{everyone & ~cells}) open[other] &= ~digits;
  }
  return std::all_of(open.begin(), open.begin() + count, [](Digits digits) { return digits != 0; });
}

/// The digits that make `total`, counted from 1, with one of `digits`.
Digits partners(Digits digits, int total) {
  constexpr int width = largest_with_layout;
  static constexpr auto reversed = [] {
    std::array<std::uint16_t, 1 << width> all{};
    for (std::size_t set = 1; set < all.size(); ++set) all[set] = all[set / 2] / 2 | set % 2 << (width - 1);
    return all;
  }();
  if (total < 2 || total > 2 * width) return 0;
  return static_cast<Digits>(std::uint64_t{reversed[digits]} << total >> (width + 1));
}

/// Tries the digits of all undecided cells but the last two, which are settled together.
struct Adder {
  static constexpr int most = most_undecided(innie_outie_set);
  using Open = std::array<Digits, most>;

  int count = 0;
  std::array<Open, most> apart{};  // all ones where two cells must differ
  Open fits{};

  bool add(int place, int left, const Open& open) {
    if (count == 1) return (fits[0] = left > 0 && left <= max_size ? open[0] & bit(left - 1) : 0) != 0;
    if (place + 2 >= count) return add_pair(count - 2, left, open);
    bool any = false;
    for (const int digit : Members{open[place]}) {
      Open rest = open;
      for (int other = 0; other < most; ++other) rest[other] &= ~(apart[place][other] & bit(digit));
      if (!add(place + 1, left - digit - 1, rest)) continue;
      fits[place] |= bit(digit);
      any = true;
    }
    return any;
  }

  bool add_pair(int place, int left, const Open& open) {
    Digits first = open[place] & partners(open[place + 1], left);
    if (first == 0) return false;
    if (left % 2 == 0) first &= ~(apart[place][place + 1] & bit(left / 2 - 1));
    fits[place] |= first;
    fits[place + 1] |= partners(first, left);
    return first != 0;
  }
};

}  // namespace

DigitSets::DigitSets(int size) : totals_(size * (size + 1) / 2 + 1), sets_((size + 1) * totals_) {
  for (Digits set = 1; set < bit(size); ++set) {
    int total = 0;
    for (const int digit : Members{set}) total += digit + 1;
    sets_[count_digits(set) * totals_ + total].push_back(set);
  }
}

Fit fit_cage(const Sum& cage, std::span<const Digits> sets, const Candidates& candidates, Digits needed) {
  Fit fit;
  Row open{};
  std::array<int, largest_with_layout> places{};
  int count = 0;
  Digits decided = 0;
  Digits present = 0;
  for (int place = 0; const int cell : cage.cells) {
    present |= candidates[cell];
    if (exactly_one(candidates[cell] & ~decided) && exactly_one(candidates[cell])) {
      decided |= fit.fits[place] = candidates[cell];
    } else {
      open[count] = candidates[cell];
      places[count++] = place;
    }
    ++place;
  }
  bool any = false;
  for (const Digits set : sets) {
    if (((needed | decided) & ~set) != 0 || (set & ~present) != 0) continue;
    const Digits rest = set & ~decided;
    Row kept{};
    Digits in_some = 0;
    Digits in_all = rest;
    Digits news = fit.always & ~set;
    for (int each = 0; each < count; ++each) {
      kept[each] = open[each] & rest;
      in_some |= kept[each];
      in_all &= kept[each];
      news |= kept[each] & ~fit.fits[places[each]];
    }
    if (news == 0 || in_some != rest || (in_all != rest && !match(kept, count))) continue;
    any = true;
    fit.always &= set;
    for (int each = 0; each < count; ++each) fit.fits[places[each]] |= kept[each];
  }
  return any ? fit : Fit{};
}

Fit fit_leftover(const Sums& sums, const Sum& sum, const Candidates& candidates) {
  Fit fit;
  Adder adder;
  Adder::Open open{};
  std::array<int, Adder::most> places{};
  int left = sum.total;
  for (int place = 0; const int cell : sum.cells) {
    if (exactly_one(candidates[cell])) {
      left -= lowest(fit.fits[place] = candidates[cell]) + 1;
    } else {
      open[adder.count] = candidates[cell];
      for (const int other : sum.cells)
        if (exactly_one(candidates[other]) && sums.apart(cell, other))
          open[adder.count] &= ~candidates[other];
      for (int earlier = 0; earlier < adder.count; ++earlier)
        if (sums.apart(cell, sum.cells[places[earlier]])) adder.apart[earlier][adder.count] = ~Digits{0};
      places[adder.count++] = place;
    }
    ++place;
  }
  if (!adder.add(0, left, open)) return {};
  for (int each = 0; each < adder.count; ++each) fit.fits[places[each]] = adder.fits[each];
  return fit;
}

}  // namespace sudoku::killer
