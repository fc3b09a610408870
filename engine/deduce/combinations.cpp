#include "combinations.hpp"

#include <algorithm>

namespace cluemill {
namespace {

using Colours = std::uint64_t;

/// High colours share bits, which can only hide a deduction.
Colours bit(int colour) { return Colours{1} << (colour & 63); }

bool writes(const Model& model, int option) { return !model.marks(option).empty(); }

std::vector<int> items_coloured_by_all(const Model& model, std::span<const int> options) {
  std::vector<int> items;
  for (const Use use : model.uses(options.front())) {
    const auto colours_it = [&](int option) {
      return std::ranges::any_of(model.uses(option),
                                 [&](Use other) { return other.item == use.item && other.colour != 0; });
    };
    if (use.colour != 0 && std::ranges::all_of(options, colours_it)) items.push_back(use.item);
  }
  return items;
}

Colours colours_still_written(const State& state, int item) {
  const auto options = state.model().options_of(item);
  const auto colours = state.model().colours_of(item);
  Colours found = 0;
  for (std::size_t i = 0; i < options.size(); ++i)
    if (state.statuses()[options[i]] != State::removed && writes(state.model(), options[i]))
      found |= bit(colours[i]);
  return found;
}

void remove_colours(State& state, int item, Colours lost) {
  const auto options = state.model().options_of(item);
  const auto colours = state.model().colours_of(item);
  for (std::size_t i = 0; i < options.size(); ++i)
    if ((lost & bit(colours[i])) != 0 && state.is_open(options[i])) state.remove(options[i]);
}

}  // namespace

bool is_combination(const Model& model, int option) {
  const auto uses = model.uses(option);
  return model.has_cages() && !writes(model, option) &&
         std::ranges::any_of(uses, [&](Use use) { return model.item(use.item).cage; }) &&
         std::ranges::any_of(uses, [](Use use) { return use.colour != 0; });
}

std::vector<int> spelt_out(const Model& model, int combination) {
  std::vector<int> found;
  for (const Use use : model.uses(combination)) {
    if (use.colour == 0) continue;
    const auto options = model.options_of(use.item);
    std::vector<int> alike;
    for (std::size_t i = 0; i < options.size(); ++i)
      if (model.colours_of(use.item)[i] == use.colour && writes(model, options[i]))
        alike.push_back(options[i]);
    if (alike.size() == 1 && std::ranges::find(found, alike[0]) == found.end()) found.push_back(alike[0]);
  }
  return found;
}

Combinations::Combinations(const Model& model) : model_(model) {
  if (!model.has_cages()) return;
  written_.resize(model.item_count());
  const auto written = [&](int option) { return writes(model, option); };
  for (int item = 0; item < model.item_count(); ++item) {
    const auto options = model.options_of(item);
    if (model.item(item).least == 0 || options.empty()) continue;
    std::vector<int> tied = items_coloured_by_all(model, options);
    if (tied.empty()) continue;
    if (std::ranges::all_of(options, written))
      for (const int each : tied) written_[each] = 1;
    else if (model.item(item).cage && std::ranges::none_of(options, written))
      clues_.push_back({item, std::move(tied)});
  }
}

void Combinations::drop_stale(State& state) const {
  for (int item = 0; item < std::ssize(written_); ++item)
    if (written_[item] != 0 && state.open_count(item) > 0)
      remove_colours(state, item, ~colours_still_written(state, item));
}

void Combinations::drop_stale(State& state, int removed) const {
  if (written_.empty() || !writes(model_, removed)) return;
  for (const auto [item, colour] : model_.uses(removed))
    if (written_[item] != 0 && state.room(item) > 0)
      remove_colours(state, item, bit(colour) & ~colours_still_written(state, item));
}

void Combinations::add_unmatched(const State& state, const Clue& clue, std::vector<int>& options) const {
  if (state.need(clue.item) <= 0) return;
  for (const int item : clue.tied) {
    Colours kept = 0;
    for (const int combination : model_.options_of(clue.item))
      if (state.is_open(combination))
        kept |= bit(std::ranges::find(model_.uses(combination), item, &Use::item)->colour);
    const auto users = model_.options_of(item);
    const auto colours = model_.colours_of(item);
    for (std::size_t i = 0; i < users.size(); ++i)
      if ((kept & bit(colours[i])) == 0 && state.is_open(users[i]) && writes(model_, users[i]))
        options.push_back(users[i]);
  }
}

}  // namespace cluemill
