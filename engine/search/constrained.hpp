// Exact search over constraints.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "cluemill/model/state.hpp"
#include "constraints/propagation.hpp"
#include "tracker.hpp"

namespace cluemill {

struct ConstraintSearch {
  enum class Manner : std::uint8_t {
    plain,      ///< The rules alone, and the variable with the fewest values. The twin of the others.
    learning,   ///< With the patterns, and first the variables that have failed most.
    look_ahead  ///< At each node, every value is supposed first.
  };

  Manner manner = Manner::learning;
  Random* random = nullptr;  ///< Tries values in random order.
};

/// Searches from the store as it is, on which no constraint need have run yet, and leaves it anywhere.
/// `found` counts a solution with the tracker, and returns false to stop.
void search_constraints(constraints::Propagation& propagation, const ConstraintSearch& how, Tracker& tracker,
                        const std::function<bool(constraints::Answer)>& found);

/// For a state of a network's model. Returns the name of the solver.
std::string_view search_network(const State& state, const Search& request, Tracker& tracker);

}  // namespace cluemill
