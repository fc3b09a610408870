// The verdict of `solve` on a puzzle, by exact search or by evolution.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "batch_solver.hpp"
#include "cluemill/evolve/evolver.hpp"
#include "cluemill/search/search.hpp"
#include "verdict.hpp"

namespace cluemill::api {

/// Throws Error unless `solver` is "auto", "dlx" or "backtrack".
SearchMethod search_method(const std::string& solver);

/// A request that has been checked against its type, with its seed settled.
struct SolvePlan {
  SolvePlan(const Workspace& workspace, Running& running, const SolveOptions& asked, bool with_trace = false);

  SolveOptions options;
  bool evolves;
  bool traced;
  std::uint64_t seed = 0;
};

/// One for each thread.
class Solving {
 public:
  Solving(Workspace& workspace, const Running& running, const SolvePlan& plan);

  /// Lets solve() answer these by their place, which is far quicker.
  void prepare(std::span<const InputPuzzle> batch);
  /// Empty unless prepare() found that the puzzle has just this one.
  std::string_view known_solution(std::size_t place_in_batch) const {
    return batch_.unique_solution(place_in_batch);
  }
  /// Fills in `result` for the puzzle that it has. Throws BadPuzzle and GaveUp.
  MaybeFault solve(Solved& result, std::string_view marks, std::size_t place_in_batch);

  /// Of the latest evolution, if the plan asks for it.
  std::vector<TracePoint> trace;

 private:
  MaybeFault search(Solved& result, std::string_view marks) const;
  MaybeFault evolve(Solved& result);

  Workspace& workspace_;
  const Running& running_;
  const SolvePlan plan_;
  const std::uint64_t most_listed_;
  BatchSolver batch_;
  std::optional<Evolver> evolver_;
};

}  // namespace cluemill::api
