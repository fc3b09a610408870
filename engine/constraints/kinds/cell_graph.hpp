// The cells of a rule as a graph, for the constraints that are about their shapes.
#pragma once

#include <array>
#include <vector>

#include "constraints/network.hpp"

namespace cluemill::constraints {

/// Cells are known by their positions among the rule's variables.
class CellGraph {
 public:
  /// Throws Error unless all the variables are cells.
  CellGraph(const Grid& grid, const std::vector<int>& cells) : beside_(cells.size()) {
    std::vector<int> position(grid.cell_count(), -1);
    for (int at = 0; at < size(); ++at) {
      demand(grid.is_cell(cells[at]), tr_later("this kind of constraint is for cells"));
      position[cells[at]] = at;
    }
    for (int at = 0; at < size(); ++at)
      for (const int cell : grid.neighbours(cells[at]))
        if (position[cell] >= 0) beside_[at].push_back(position[cell]);
  }

  int size() const { return static_cast<int>(beside_.size()); }
  const std::vector<int>& beside(int position) const { return beside_[position]; }

  /// Sets `found` to the cells that can be reached from one through those that `enter` lets in, the nearest
  /// first. It must let each in only once, and is not asked about the first.
  template <class Enter>
  void flood(int first, std::vector<int>& found, Enter enter) const {
    found.assign(1, first);
    for (std::size_t next = 0; next < found.size(); ++next)
      for (const int other : beside_[found[next]])
        if (enter(other, found[next])) found.push_back(other);
  }

 private:
  std::vector<std::vector<int>> beside_;
};

}  // namespace cluemill::constraints
