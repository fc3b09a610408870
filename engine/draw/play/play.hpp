// The page on which to play: the player of apps/web/player, and the data that its data.js describes.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cluemill/draw/figure.hpp"

namespace cluemill::draw {

/// One HTML file. The sheet has a title, and there is at least one figure.
std::string play_page(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet);

/// What the data holds besides the puzzles; each includes the one before.
enum class Stored : std::uint8_t { nothing, answers, steps };

/// The `Data`, as JSON. May throw GaveUp.
std::string play_data(Workspace& workspace, std::span<const Figure* const> puzzles, Stored stored);

/// The `Verdict`, as JSON, on entries and marks that have all the givens of `printed`. May throw GaveUp.
std::string play_verdict(Workspace& workspace, std::string_view printed, const std::string& entries,
                         std::string_view marks, bool steps);

}  // namespace cluemill::draw
