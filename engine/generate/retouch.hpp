// Makes a puzzle of a given answer, with as few changes to it as can be found.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cluemill/model/workspace.hpp"
#include "cluemill/rate/rater.hpp"

namespace cluemill {

struct Retouched {
  std::string puzzle;
  std::string solution;
  Rating rating;
  std::vector<int> changed;  ///< Cells, in order.
  std::uint64_t tries = 0;   ///< The answers that were judged.
};

/// Throws Error unless the type's sites are cells that are marked or not, and its clues derive from those.
void require_marked_cells(Workspace& workspace);

/// `marked` has 0 or 1 for each cell of the type's own board. `hardest` is a level, or -1 for any. The puzzle
/// has one solution, and depends on nothing else. Throws GaveUp, or BadPuzzle where the answer breaks a rule.
Retouched retouch(Workspace& workspace, std::span<const std::uint8_t> marked, int hardest);

}  // namespace cluemill
