// For a client with a screen, such as the studio: pages for a browser to print, steps with their pictures,
// and what the player of apps/web/player needs. Where a puzzle is at fault, these throw BadPuzzle.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/api.hpp"

namespace cluemill::api {

/// As players say them, in the order of TypeInfo::levels.
std::vector<std::string> level_titles(const Type& type, Language language);

/// The pages of write()'s PDF, each as an SVG file. They need no print module.
std::vector<std::string> svg_pages(const Type& type, std::span<const Puzzle> puzzles, const Page& page = {},
                                   const Call& call = {});

struct PicturedStep {
  std::string technique{};  ///< Its title.
  std::string text{};
  std::function<std::string()> picture{};  ///< Draws it as an SVG file.
};

/// The steps of explain(). The puzzle must have a solution.
std::vector<PicturedStep> pictured_steps(const Type& type, std::string_view puzzle, const Call& call = {});

// These two give JSON, which apps/web/player/data.js describes. Its form goes with the player of the same
// release.

/// The `Data` of one puzzle, without steps. With `answer`, the puzzle must have a solution.
std::string player_data(const Type& type, std::string_view puzzle, bool answer, const Call& call = {});
/// The `Verdict` on a position of the puzzle; with `steps`, up to the next placement.
std::string player_verdict(const Type& type, std::string_view puzzle, std::string_view position, bool steps,
                           const Call& call = {});

}  // namespace cluemill::api
