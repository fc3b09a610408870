// The quick twin of techniques::pointing and claiming: the same first step, from a table of where units
// cross.
#pragma once

#include <vector>

#include "../geometry.hpp"

namespace sudoku::killer {

class Locks {
 public:
  /// Pointing starts from a box; claiming ends in one.
  Locks(const Geometry& geometry, bool from_box);

  /// False where there is no step.
  bool strike_first(Candidates& open) const;

 private:
  struct Crossing {
    std::vector<int> shared;
    std::vector<int> base_only;
    std::vector<int> cover_only;
  };

  std::vector<std::vector<Crossing>> by_base_;
};

}  // namespace sudoku::killer
