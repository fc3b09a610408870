// Picks the solver that suits a problem. The choice rests on sizes and units of work, never on the clock.
#pragma once

#include <cstdint>
#include <string_view>

#include "subproblem.hpp"
#include "tracker.hpp"

namespace cluemill {

/// In a search for up to so many solutions, pruning counts for more than the cost of a node.
inline constexpr std::uint64_t few_solutions = 16;

/// Returns the name of the solver that gave the answer.
std::string_view search_automatically(const Subproblem& subproblem, Tracker& tracker);

}  // namespace cluemill
