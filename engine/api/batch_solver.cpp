#include "batch_solver.hpp"

#include "cluemill/support/error.hpp"

namespace cluemill::api {

void BatchSolver::solve(std::span<const InputPuzzle> batch) {
  answers_.clear();
  const std::size_t size = workspace_.board.blank().size();
  if (!workspace_.offers.solver || size == 0) return;
  const auto is_ours = [&](const InputPuzzle& input) {
    return input.error.empty() && input.marks.empty() &&
           (!input.type || input.type.get() == &workspace_.type);
  };
  puzzles_.clear();
  for (const InputPuzzle& input : batch)
    if (is_ours(input)) puzzles_.emplace_back(input.puzzle);
  if (puzzles_.empty()) return;
  counts_.resize(puzzles_.size());
  solutions_.resize(puzzles_.size() * size);
  // One puzzle may spoil the batch. Solving them one by one will show which.
  try {
    workspace_.offers.solver->solve_batch(puzzles_, counts_, solutions_);
  } catch (const BadPuzzle&) {
    return;
  } catch (const GaveUp&) {
    return;
  }
  answers_.resize(batch.size());
  for (std::size_t place = 0, solved = 0; place < batch.size(); ++place) {
    if (!is_ours(batch[place])) continue;
    if (counts_[solved] == 1) answers_[place] = {solutions_.data() + solved * size, size};
    ++solved;
  }
}

}  // namespace cluemill::api
