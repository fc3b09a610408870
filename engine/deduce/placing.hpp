// Steps for puzzles played with pieces. Their players keep no pencil marks, so a step that only rules
// placements out would leave them where they were: each step here puts a piece down.
#pragma once

#include <optional>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

/// What find_placing() can reason about: every option writes on the board, with no colours or multiplicities.
bool suits_placing(const Model& model);

/// An item's open options, where identical pieces count as one.
std::vector<int> different_options(const Workspace& workspace, const State& state, int item);

/// The item with the fewest options of which all but one fail at once ("conflict") or, if there is none,
/// after the moves that they force ("trial"). The state is changed on the way, and restored. The step has
/// no text yet.
std::optional<Step> find_placing(Workspace& workspace, State& state);

}  // namespace cluemill
