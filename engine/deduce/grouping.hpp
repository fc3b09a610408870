// Routine steps, told several at a time.
#pragma once

#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

inline constexpr std::string_view routine_technique = "routine";

/// Joins steps of tier 1 that follow each other, as many as one picture can show. Pieces have few steps, and
/// keep them.
std::vector<Step> group_routine(Workspace& workspace, const Model& model, std::vector<Step> steps);

}  // namespace cluemill
