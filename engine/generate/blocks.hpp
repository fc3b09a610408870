// Which pieces of a packing touch, so that a challenge can keep those that are placed together, and its holes
// too.
#pragma once

#include <functional>
#include <vector>

#include "cluemill/model/board.hpp"

namespace cluemill {

class Blocks {
 public:
  Blocks() = default;
  /// `pieces` has the cells of each.
  Blocks(const Board& board, const std::vector<std::vector<int>>& pieces);

  bool touch(int piece, int other) const { return touching_[piece][other]; }
  /// Into how many blocks the pieces fall for which `among` holds.
  int count(const std::function<bool(int)>& among) const;

 private:
  std::vector<std::vector<bool>> touching_;
};

}  // namespace cluemill
