// A cover problem as clauses for a SAT solver, whose learning copes where plain search blows up.
// sat/ has CaDiCaL; no_sat/ stands in where the build leaves it out.
#pragma once

#include <memory>

#include "subproblem.hpp"
#include "tracker.hpp"

namespace cluemill {

class SatSearch {
 public:
  virtual ~SatSearch() = default;

  /// Reports the solutions of earlier calls again, and then goes on from where the last one stopped.
  virtual void resume(Tracker& tracker) = 0;
};

/// Whether this build has a SAT solver, and the clauses are few enough.
bool suits_sat(const Subproblem& subproblem);

/// The subproblem must outlive the search. Throws Error where this build has no SAT solver.
std::unique_ptr<SatSearch> start_sat_search(const Subproblem& subproblem);

}  // namespace cluemill
