// Single steps that a player can follow, for a type with constraints.
#pragma once

#include <optional>

#include "cluemill/model/workspace.hpp"

namespace cluemill::constraints {

/// By one of the engine's rungs, or one of the plugin's patterns.
std::optional<Step> find_step(Workspace& workspace, int rung, const State& state, bool worded);

/// Where no rung applies: tries the values of one site to the end. `has_solution` tells whether one is left
/// once an option is chosen, or else removed.
Step find_by_search(Workspace& workspace, const State& state,
                    const std::function<bool(int option, bool chosen)>& has_solution);

}  // namespace cluemill::constraints
