// The constraints that entries break, found without the answer.
#pragma once

#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill::constraints {

struct Breach {
  Message cause;
  std::vector<int> sites;  ///< Those of the rule that have entries or crosses.
};

/// Each rule that the puzzle's entries and clues, and the crosses among `marks`, break by themselves. Other
/// empty sites count as undecided.
std::vector<Breach> breaches(Workspace& workspace, std::string_view puzzle, std::string_view marks = "");

/// The first contradiction that the constraints meet as they follow the puzzle up, or an empty message.
Message contradiction(Workspace& workspace, std::string_view puzzle);

}  // namespace cluemill::constraints
