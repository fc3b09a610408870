// The page on which to play: the player of apps/web, and the data that its data.js describes.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "cluemill/draw/figure.hpp"

namespace cluemill::draw {

/// One HTML file. The sheet has a title, and there is at least one figure.
std::string play_page(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet);

/// Translations by their English.
using PlayerWords = std::map<std::string_view, std::string_view>;

/// The page's data, as JSON. With `answers` it holds the hints too, and may throw GaveUp.
std::string play_data(Workspace& workspace, std::span<const Figure* const> puzzles, bool answers,
                      const PlayerWords& words);

}  // namespace cluemill::draw
