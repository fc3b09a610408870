// The hsolve metric: how many places a player checks, trying techniques easiest first and places at random.
#include <algorithm>
#include <cmath>

#include "cluemill/deduce/ladder.hpp"
#include "cluemill/deduce/propagate.hpp"
#include "cluemill/search/search.hpp"
#include "cluemill/support/error.hpp"
#include "deduce/walk.hpp"
#include "simple_metrics.hpp"

namespace cluemill {
namespace {

/// Which single is met first changes what is on offer next, so each run of singles is played so many times.
constexpr int plays = 16;
constexpr int highest_tier = 4;

/// The expected number of checks to meet one of `hits` among `places` in random order.
double checks_to_hit(int places, int hits) { return (places + 1.0) / (hits + 1.0); }

class Player {
 public:
  Player(Workspace& workspace, std::string_view puzzle)
      : workspace_(workspace),
        puzzle_(puzzle),
        problem_(workspace.problem(puzzle)),
        state_(problem_),
        ladder_(workspace) {}

  double checks() {
    double total = 0;
    while (true) {
      total += mean_singles();
      // With constraints, the items are not all that is to be done.
      const bool done = problem_.model->network() != nullptr ? is_solved(state_) : state_.covered();
      if (done || state_.dead()) return total;
      total += beyond_singles();
    }
  }

 private:
  /// Counts the unmet items that a player scans, and lists those that are singles.
  int scan() {
    singles_.clear();
    int places = 0;
    for (int item = 0; item < state_.model().item_count(); ++item) {
      if (state_.need(item) <= 0 || state_.model().item(item).unseen) continue;
      ++places;
      if (is_single(state_, item)) singles_.push_back(item);
    }
    workspace_.budget.spend(1 + state_.model().item_count() / 128);
    return places;
  }

  double play_singles() {
    double total = 0;
    for (int places = scan(); !singles_.empty() && !state_.dead(); places = scan()) {
      total += checks_to_hit(places, static_cast<int>(singles_.size()));
      const auto options =
          state_.model().options_of(singles_[random_.below(static_cast<int>(singles_.size()))]);
      state_.choose(*std::ranges::find_if(options, [&](int option) { return state_.is_open(option); }));
    }
    return total;
  }

  /// Every play ends at the same standstill, and the last is left there.
  double mean_singles() {
    const std::size_t start = state_.trail().size();
    double total = 0;
    for (int play = 0; play < plays; ++play) {
      state_.undo(start);
      total += play_singles();
    }
    return total / plays;
  }

  /// A pattern may start at any open option. A rung that fails has checked them all.
  double beyond_singles() {
    double total = scan();
    const int places = state_.open_options();
    const LadderWalk walk{.ladder = ladder_,
                          .puzzle = puzzle_,
                          .state = state_,
                          .rungs = ladder_.rungs_to_tier(highest_tier),
                          .unique = workspace_.type.unique};
    const auto found = walk.next();
    for (int rung = 0; rung < (found ? found->rung : walk.rungs); ++rung)
      if (ladder_.technique(rung).tier > 1) total += places;
    if (found) {
      apply(found->step, state_);
      return total + checks_to_hit(places, 1);
    }
    guess_right();
    return total;
  }

  /// Settles the item with the fewest options, as a solution does.
  void guess_right() {
    if (!std::ranges::all_of(solution_,
                             [&](int option) { return state_.is_open(option) || state_.is_chosen(option); }))
      solution_.clear();
    if (solution_.empty()) find_solution();
    int best = -1;
    int fewest = state_.open_options() + 1;
    for (const int option : solution_) {
      if (!state_.is_open(option)) continue;
      for (const Use use : state_.model().uses(option)) {
        if (state_.need(use.item) <= 0 || state_.open_count(use.item) >= fewest) continue;
        fewest = state_.open_count(use.item);
        best = option;
      }
    }
    if (best >= 0) return state_.choose(best);
    if (problem_.model->network() == nullptr) throw BadPuzzle(tr("the puzzle has no solution"));
    // No item needs anything, so the first mark that is open is settled.
    int option = 0;
    while (!state_.is_open(option)) ++option;
    std::ranges::count(solution_, option) > 0 ? state_.choose(option) : state_.remove(option);
  }

  void find_solution() {
    Problem rest{problem_.model};
    for (const int option : state_.trail())
      (state_.is_chosen(option) ? rest.forced : rest.forbidden).push_back(option);
    const auto keep = [&](std::span<const int> options) { solution_.assign(options.begin(), options.end()); };
    search(rest, {.limit = 1, .found = keep}, workspace_.budget);
  }

  Workspace& workspace_;
  std::string_view puzzle_;
  Problem problem_;
  State state_;
  Ladder ladder_;
  Random random_;
  std::vector<int> singles_;
  std::vector<int> solution_;
};

std::optional<double> measure(Workspace& workspace, const Measure& request) {
  if (!workspace.offers.rules) return std::nullopt;
  return std::round(Player(workspace, request.puzzle).checks() * 100) / 100;
}

}  // namespace

Metric hsolve_metric() { return {"hsolve", measure}; }

}  // namespace cluemill
