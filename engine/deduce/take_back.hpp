// What a player who has gone wrong must undo.
#pragma once

#include <string>
#include <string_view>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

inline constexpr std::string_view take_back_technique = "take-back";

struct TakeBack {
  Step step;  ///< `remove` has the entries, and `restore` what the marks wrongly rule out.
  // The position after it.
  std::string puzzle;
  std::string marks;
};

/// The fewest entries to lift, none of them a given of `printed`, and then the fewest marks to mend, so that
/// the position can be finished. `puzzle` must have all those givens. Throws BadPuzzle if `printed` has no
/// solution.
TakeBack take_back(Workspace& workspace, std::string_view printed, std::string_view puzzle,
                   std::string_view marks);

}  // namespace cluemill
