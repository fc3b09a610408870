// Judging what a player or a file says is the answer.
#pragma once

#include <string>
#include <string_view>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

/// `cells`, followed by the puzzle's ':' and layout where it has them.
std::string with_layout_of(std::string_view puzzle, std::string_view cells);

/// Whether `answer` keeps the puzzle's givens, leaves nothing open, and obeys the rules.
bool is_answer(Workspace& workspace, std::string_view puzzle, std::string_view answer);

}  // namespace cluemill
