// Bit-parallel suppositions on the exact cover form of a standstill.
#include "probe.hpp"

#include <algorithm>
#include <bit>

namespace sudoku::rate {
namespace {

constexpr std::uint16_t unnumbered = 0xFFFF;
constexpr std::size_t trials_at_once = 256;

template <class Option, class Visit>
void for_items(const Option& option, Visit visit) {
  for (int index = 0; index < 4; ++index) visit(option.items[index]);
  for (const std::uint16_t item : option.diagonal_items()) visit(item);
}

}  // namespace

Probe::Probe(const Geometry& geometry, Isa isa)
    : geometry_(geometry), isa_(isa), item_numbers_(geometry.units().size() * geometry.size()) {
  items_.reserve(item_numbers_.size() + geometry.cell_count());
  options_.reserve(geometry.cell_count() * geometry.size());
}

double Probe::refutations_in_sight(std::span<const Digits> candidates) {
  describe(candidates);
  double in_sight = 0;
  for (std::size_t first = 0; first < options_.size(); first += trials_at_once)
    in_sight += isa_ == Isa::baseline ? follow(first) : follow_avx2(first);
  return in_sight;
}

void Probe::describe(std::span<const Digits> candidates) {
  options_.clear();
  std::fill(item_numbers_.begin(), item_numbers_.end(), unnumbered);
  std::uint16_t item_count = 0;
  for (int cell = 0; cell < geometry_.cell_count(); ++cell) {
    if (candidates[cell] == 0) continue;
    const std::uint16_t cell_item = item_count++;
    for (Digits digits = candidates[cell]; digits != 0; digits &= digits - 1) {
      Option& option = options_.emplace_back();
      option.items[0] = cell_item;
      option.item_count = 1;
      for (const int unit : geometry_.units_of(cell)) {
        std::uint16_t& number = item_numbers_[unit * geometry_.size() + std::countr_zero(digits)];
        const bool fresh = number == unnumbered;
        number = std::min(number, item_count);
        item_count += fresh;
        option.items[option.item_count++] = number;
      }
    }
  }
  items_.resize(item_count);
}

double Probe::follow(std::size_t first_supposed) {
  for (Option& option : options_) {
    option.alive = ~Trials{};
    option.chosen = Trials{};
  }
  for (std::size_t trial = 0; trial < trials_at_once && first_supposed + trial < options_.size(); ++trial)
    options_[first_supposed + trial].chosen[trial / 64] = std::uint64_t{1} << (trial % 64);
  std::fill(items_.begin(), items_.end(), Item{});

  double in_sight = 0;
  Trials refuted{};
  for (int wave = 1; wave <= waves; ++wave) {
    const Trials earlier = refuted;
    cover_chosen(refuted);
    strike_and_tally(refuted);
    for (int word = 0; word < 4; ++word)
      in_sight += visibility(wave) * std::popcount(refuted[word] & ~earlier[word]);
  }
  return in_sight;
}

double Probe::follow_avx2(std::size_t first_supposed) { return follow(first_supposed); }

/// Chooses every option that is alone in an item. Refutes the trials in which two choices share an item.
void Probe::cover_chosen(Trials& refuted) {
  Item* const items = items_.data();
  Trials clashes{};
  for (Option& option : options_) {
    Trials alone{};
    for_items(option, [&](int item) { alone |= items[item].once & ~items[item].twice; });
    const Trials chosen = option.chosen |= alone & option.alive;
    for_items(option, [&](int item) {
      clashes |= items[item].covered & chosen;
      items[item].covered |= chosen;
    });
  }
  refuted |= clashes;
}

/// Strikes the rivals of chosen options. Refutes the trials in which an item has no option left.
void Probe::strike_and_tally(Trials& refuted) {
  Item* const items = items_.data();
  for (Item& item : items_) item.once = item.twice = Trials{};
  for (Option& option : options_) {
    Trials covered{};
    for_items(option, [&](int item) { covered |= items[item].covered; });
    const Trials alive = option.alive = option.chosen | ~covered;
    for_items(option, [&](int item) {
      items[item].twice |= items[item].once & alive;
      items[item].once |= alive;
    });
  }
  Trials served = ~Trials{};
  for (Item& item : items_) {
    served &= item.once;
    item.covered = Trials{};
  }
  refuted |= ~served;
}

}  // namespace sudoku::rate
