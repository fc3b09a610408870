// Judging what a player or a file says is the answer.
#pragma once

#include <string_view>

#include "cluemill/model/workspace.hpp"

namespace cluemill::api {

/// Whether `answer` keeps the puzzle's givens, leaves nothing open, and obeys the rules.
bool is_answer(Workspace& workspace, std::string_view puzzle, std::string_view answer);

}  // namespace cluemill::api
