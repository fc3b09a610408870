// What a puzzle has in common with its turned, mirrored and relabelled copies.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

class Likeness {
 public:
  explicit Likeness(Workspace& workspace);

  /// The same number for all such copies. A layout is the plugin's own text, so it is known by the solution
  /// that it gives and by the groups of cells that its rules are about.
  std::uint64_t of(std::string_view puzzle, std::string_view solution);

 private:
  void fit_board();
  /// A stretched link has its mark at one end, which a flip would change. This marks all its length, and
  /// tells whether there is any.
  bool spread_links(std::string_view layout, std::string& marks);
  std::vector<std::vector<int>> groups_of(std::string_view layout);

  Workspace& workspace_;
  const bool relabels_;
  std::array<int, 2> size_{};  // the cells and rows of the latest board
  std::uint64_t shape_ = 0;    // of that board, in the way of lying that sorts first
  /// The turns and flips that make it lie so; each lists the cells as they then come.
  std::vector<std::vector<int>> images_;
};

}  // namespace cluemill
