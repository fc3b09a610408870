// The solvers behind search(). Each runs until it has seen every solution or the tracker stops it.
#pragma once

#include "cluemill/model/state.hpp"
#include "subproblem.hpp"
#include "tracker.hpp"

namespace cluemill {

void dancing_links(const Subproblem& subproblem, Tracker& tracker);

/// Bitsets of open options, with singles and conflicts followed at every node: few nodes, but dear ones.
void propagating_search(const Subproblem& subproblem, Tracker& tracker);
bool suits_propagation(const Subproblem& subproblem);

/// Hundreds of nodes at a time, one bit each: the fastest way to see a whole tree. Several threads are for
/// counting without a limit only.
void sliced_search(const Subproblem& subproblem, Tracker& tracker, int threads = 1);
bool suits_slices(const Subproblem& subproblem, const Tracker& tracker);

/// Leaves the state as it was where it stopped.
void backtrack(State& state, Random* random, Tracker& tracker);

/// The item that leaves the fewest ways to go on, or -1 where no option is open.
int narrowest_item(const State& state);

}  // namespace cluemill
