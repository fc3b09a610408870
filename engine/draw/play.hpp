// The page on which to play: the player of apps/web, and the data that its data.js describes.
#pragma once

#include <span>
#include <string>

#include "cluemill/draw/figure.hpp"

namespace cluemill::draw {

/// One HTML file. The sheet has a title, and there is at least one figure.
std::string play_page(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet);

}  // namespace cluemill::draw
