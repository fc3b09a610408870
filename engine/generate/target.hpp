// What one batch of puzzles must be.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cluemill/generate/generate.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {

struct Target {
  std::string name;  ///< The key of its random numbers.
  Message label;     ///< The name, for any language.
  int level = -1;    ///< -1 for any.
  Range score;
  int rungs = 0;   ///< The first so many rungs must suffice; 0 for no such demand.
  int beyond = 0;  ///< The first so many must not.
  bool unique = true;
  Symmetry symmetry = Symmetry::none;
  std::optional<Range> left{};  ///< Pieces, in place of the type's bounds on givens.
  Range givens{};               ///< The level's bounds, or else the type's.
};

/// One for each level asked for. Throws Error on a request that makes no sense for the type.
std::vector<Target> targets_of(const GenerateRequest& request, Workspace& workspace, Rater& rater);

}  // namespace cluemill
