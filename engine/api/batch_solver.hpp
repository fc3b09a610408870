// Hands a whole batch to the plugin's solver at once, which is far quicker than one puzzle at a time.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/io/reader.hpp"
#include "cluemill/model/workspace.hpp"

namespace cluemill::api {

class BatchSolver {
 public:
  explicit BatchSolver(Workspace& workspace) : workspace_(workspace) {}

  void solve(std::span<const InputPuzzle> batch);
  /// Empty unless the puzzle at this place of the latest batch is known to have just this one solution.
  std::string_view unique_solution(std::size_t place) const {
    return place < answers_.size() ? answers_[place] : std::string_view();
  }

 private:
  Workspace& workspace_;
  std::vector<std::string_view> puzzles_;
  std::vector<int> counts_;
  std::string solutions_;
  std::vector<std::string_view> answers_;
};

}  // namespace cluemill::api
