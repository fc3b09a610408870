// Without CaDiCaL the other solvers take all the turns: slower on some hard problems, and as exact.
#include "search/sat.hpp"

#include "cluemill/support/error.hpp"

namespace cluemill {

bool suits_sat(const Subproblem& /*subproblem*/) { return false; }

std::unique_ptr<SatSearch> start_sat_search(const Subproblem& /*subproblem*/) {
  throw Error(ErrorCode::unsupported, tr("this build has no SAT solver"));
}

}  // namespace cluemill
