// What a puzzle has in common with its turned, mirrored and relabelled copies.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

class Likeness {
 public:
  /// For the board that the workspace has now.
  explicit Likeness(Workspace& workspace);

  /// The same number for all such copies. A layout is the plugin's own text, so it is known by the solution
  /// that it gives and by the groups of cells that its rules are about.
  std::uint64_t of(std::string_view puzzle, std::string_view solution);

 private:
  std::vector<std::vector<int>> groups_of(std::string_view layout);

  Workspace& workspace_;
  const bool relabels_;
  /// The turns and flips that map the board onto itself; each gives every cell's image.
  std::vector<std::vector<int>> images_;
};

}  // namespace cluemill
