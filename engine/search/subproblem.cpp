#include "subproblem.hpp"

#include <algorithm>
#include <bit>

#include "cluemill/support/limits.hpp"

namespace cluemill {
namespace {

/// Gives each pair of an item and a colour a number of its own.
void number_colours(Subproblem& subproblem) {
  std::vector<int> table(std::bit_ceil(2 * subproblem.uses.size()));
  std::vector<int> old_colours{0};
  for (auto& [item, colour] : subproblem.uses) {
    if (colour == 0) continue;
    for (std::uint64_t slot = mix(std::uint64_t{limits::items} * colour + item);; ++slot) {
      int& number = table[slot & (table.size() - 1)];
      if (number == 0) {
        number = subproblem.colour_count() + 1;
        subproblem.colour_items.push_back(item);
        old_colours.push_back(colour);
      }
      if (subproblem.colour_items[number] != item || old_colours[number] != colour) continue;
      colour = number;
      break;
    }
  }
}

}  // namespace

Subproblem::Subproblem(const State& state, Random* random) : given(state.chosen_options()) {
  const Model& model = state.model();
  std::vector<int> renumbered(model.item_count(), -1);
  items.reserve(model.item_count());
  int use_count = 0;
  for (const bool secondary : {false, true}) {
    for (int item = 0; item < model.item_count(); ++item) {
      // A secondary item constrains nothing once its colour is settled, or when one option is left to use it.
      if (model.item(item).secondary != secondary || state.room(item) <= 0) continue;
      if (state.open_count(item) < (secondary ? 2 : 1)) continue;
      renumbered[item] = item_count();
      items.push_back({std::max(state.need(item), 0), state.room(item)});
      use_count += state.open_count(item);
      exact &= secondary || (state.need(item) == 1 && state.room(item) == 1);
    }
    if (!secondary) primaries = item_count();
  }

  origins.reserve(state.open_options());
  for (int option = 0; option < model.option_count(); ++option)
    if (state.is_open(option)) origins.push_back(option);
  if (random != nullptr) random->shuffle(origins);

  uses.reserve(use_count);
  starts.reserve(origins.size() + 1);
  starts.push_back(0);
  for (const int option : origins) {
    for (const auto [item, colour] : model.uses(option)) {
      if (renumbered[item] < 0) continue;
      uses.push_back({renumbered[item], colour});
    }
    starts.push_back(static_cast<int>(uses.size()));
  }
  if (model.has_colours()) number_colours(*this);
}

}  // namespace cluemill
