// What is left of a problem once its clues are applied, numbered afresh. The solvers work on this.
#pragma once

#include <span>
#include <vector>

#include "cluemill/model/state.hpp"
#include "cluemill/support/random.hpp"

namespace cluemill {

struct Subproblem {
  /// How many more options an item must get, and how many it may get.
  struct Demand {
    int need;
    int room;
  };

  /// The state must not be dead. With `random`, the options come in random order.
  Subproblem(const State& state, Random* random);

  int item_count() const { return static_cast<int>(items.size()); }
  int option_count() const { return static_cast<int>(origins.size()); }
  int colour_count() const { return static_cast<int>(colour_items.size()) - 1; }
  std::span<const Use> uses_of(int option) const {
    return {uses.data() + starts[option], uses.data() + starts[option + 1]};
  }

  std::vector<Demand> items;  ///< Primary ones first.
  int primaries = 0;
  std::vector<Use> uses;              ///< Colours are numbered from 1, and no two items share one.
  std::vector<int> colour_items{-1};  ///< By colour.
  std::vector<int> starts;
  std::vector<int> origins;  ///< Each option's number in the model.
  std::vector<int> given;    ///< The options already chosen, by their numbers in the model.
  bool exact = true;         ///< Every primary item needs exactly one more option.
};

}  // namespace cluemill
