// Steps from a position, which is a puzzle with the player's entries and marks, and the position after them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

enum class Until : std::uint8_t {
  change,     ///< One step, which places or rules out something on the board.
  placement,  ///< Such steps, until one places something.
  end
};

struct Advice {
  std::vector<Step> steps;
  // The position after them. It has marks where the player had some, or the entries alone say less.
  std::string puzzle;
  std::string marks;
};

/// The position must have a solution.
Advice advise(Workspace& workspace, std::string_view puzzle, std::string_view marks, Until until);

/// The player's position with the givens of the puzzle as printed. Pencil marks that came as its layout
/// become marks. Throws BadPuzzle where it is no position of that puzzle.
void set_on_printed(Workspace& workspace, std::string_view printed, std::string& puzzle, std::string& marks);

}  // namespace cluemill
