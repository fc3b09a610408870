// The cells of a rule as a graph, for the constraints that are about their shapes.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "constraints/network.hpp"

namespace cluemill::constraints {

/// A variable's node is its position in the rule. Where they are links, the cells at their ends follow as
/// nodes.
class CellGraph {
 public:
  /// Throws Error unless all the variables are cells, or `links_too` and all are links.
  CellGraph(const Network& network, const std::vector<int>& variables, bool links_too = false)
      : nodes_(variables.size()) {
    const Grid& grid = network.grid();
    const bool of_links =
        links_too && (grid.sites & sdk::on_links) != 0 && !variables.empty() && grid.is_line(variables[0]);
    std::vector<int> node_of(grid.cell_count(), -1);
    for (int at = 0; at < std::ssize(variables); ++at) {
      demand(of_links ? grid.is_line(variables[at]) : grid.is_cell(variables[at]),
             tr_later("this kind of constraint is for cells"));
      if (!of_links) {
        node_of[variables[at]] = at;
        continue;
      }
      for (const Grid::Spot end : network.ends(variables[at])) {
        int& node = node_of[grid.cell_near(end)];
        if (node < 0) {
          node = size();
          nodes_.emplace_back();
        }
        demand(nodes_[node].count < 4, tr_later("more than four connected links end in one cell"));
        join(at, node);
        join(node, at);
      }
    }
    for (int at = 0; at < size() && !of_links; ++at)
      for (const Grid::Spot way : Grid::ways)
        if (const int cell = grid.beside(variables[at], way); cell >= 0 && node_of[cell] >= 0)
          join(at, node_of[cell]);
  }

  int size() const { return static_cast<int>(nodes_.size()); }
  std::span<const int> beside(int node) const { return {nodes_[node].beside.data(), nodes_[node].count}; }

  /// Sets `found` to the nodes that can be reached from one through those that `enter` lets in, the nearest
  /// first. It must let each in only once, and is not asked about the first.
  template <class Enter>
  void flood(int first, std::vector<int>& found, Enter enter) const {
    found.assign(1, first);
    for (std::size_t next = 0; next < found.size(); ++next)
      for (const int other : beside(found[next]))
        if (enter(other)) found.push_back(other);
  }

 private:
  struct Node {
    std::array<int, 4> beside{};
    unsigned count = 0;
  };

  void join(int node, int other) { nodes_[node].beside[nodes_[node].count++] = other; }

  std::vector<Node> nodes_;
};

}  // namespace cluemill::constraints
