// One long count, on all threads.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string_view>

#include "cluemill/search/solve.hpp"

namespace cluemill {

/// As solve() for a request that keeps no solutions. A count with a limit runs on one thread. Shards share
/// out the solutions in another way than those of solve(), so do not mix the two in one job.
Solutions count_on_threads(Workspace& workspace, std::string_view puzzle, const Solve& request, int threads);

}  // namespace cluemill
