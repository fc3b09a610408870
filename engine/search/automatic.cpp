#include "automatic.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "sat.hpp"
#include "solvers.hpp"

namespace cluemill {
namespace {

constexpr std::uint64_t first_allowance = 30'000;

std::string_view search_tree(const Subproblem& subproblem, bool whole, Tracker& tracker) {
  if (whole && suits_slices(subproblem, tracker)) {
    sliced_search(subproblem, tracker);
    return "bitset";
  }
  if (suits_propagation(subproblem)) {
    propagating_search(subproblem, tracker);
    return "propagate";
  }
  dancing_links(subproblem, tracker);
  return "dlx";
}

/// No solver is best at every hard problem, so they take turns, with allowances that grow. The answer is that
/// of the first to finish, or else of the turn that found the most.
std::string_view search_in_turns(const Subproblem& subproblem, Tracker& tracker) {
  std::unique_ptr<SatSearch> sat;
  std::vector<std::vector<int>> best;
  std::string_view solver;
  for (int turn = 0;; ++turn) {
    std::vector<std::vector<int>> found;
    const Search request{
        .limit = tracker.solutions_left(),
        .work = std::min(first_allowance << std::min(turn / 3 * 2, 40), tracker.work_left()),
        .found = [&](std::span<const int> options) { found.emplace_back(options.begin(), options.end()); }};
    Tracker trial(request, tracker.budget());
    if (turn % 3 != 1) {
      solver = search_tree(subproblem, turn % 3 == 2, trial);
    } else if (sat || suits_sat(subproblem)) {
      if (!sat) sat = start_sat_search(subproblem);
      sat->resume(trial);
      solver = "sat";
    } else {
      continue;
    }
    const bool finished = !trial.stopped() || trial.solutions_left() == 0;
    if (finished || found.size() > best.size()) best = std::move(found);
    if (!tracker.absorb(trial) || finished) break;
  }
  for (const std::vector<int>& options : best) tracker.report(options);
  return solver;
}

}  // namespace

std::string_view search_automatically(const Subproblem& subproblem, Tracker& tracker) {
  const bool few = tracker.limit() <= few_solutions;
  if (!few || tracker.work_left() <= first_allowance) return search_tree(subproblem, !few, tracker);
  return search_in_turns(subproblem, tracker);
}

}  // namespace cluemill
