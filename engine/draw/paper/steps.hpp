// Steps of a solution on paper, each with its reason.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "paginator.hpp"

namespace cluemill::draw {

/// Each step under its name, small enough for `rows` of them in `height` where they can then be read. A
/// reason stands beside its figure where there is room, and goes on below it.
std::vector<Block> step_blocks(Workspace& workspace, std::span<const Figure> steps,
                               const std::vector<std::string>& names, const Paginator& paginator,
                               double height, int rows);

}  // namespace cluemill::draw
