#include "scan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "cluemill/deduce/ladder.hpp"
#include "cluemill/deduce/propagate.hpp"
#include "constraints/lowering.hpp"
#include "deduce/walk.hpp"

namespace cluemill {
namespace {

enum WeightNumber {
  single_weight,
  combination_weight,
  conflict_weight,
  hall_set_weight,
  look_ahead_weight,
  trial_weight,
  stuck_weight
};

/// Plays a puzzle in waves, each of which takes all the steps of one tier at once, so that the cost does not
/// depend on how the options are numbered.
class Scanner {
 public:
  Scanner(Workspace& workspace, const Measure& request, Problem cover)
      : puzzle_(request.puzzle),
        problem_(std::move(cover)),
        state_(problem_),
        weights_(request.weights),
        budget_(workspace.budget) {
    // Where a plugin brings techniques but no score, the score must not call hard what they make easy.
    if (workspace.offers.techniques && !workspace.offers.constraints && workspace.type.score_metric == "scan")
      ladder_.emplace(workspace);
  }

  double total(double most) {
    while (!is_solved(state_) && !state_.dead() && cost_ <= most) {
      drop_stale_combinations(state_);
      if (!take_singles() && !(ladder_ ? take_rung() : take_wave()))
        return cost_ + weights_[stuck_weight] * state_.open_options();
    }
    return cost_;
  }

 private:
  bool take_wave() {
    return take(combination_weight, {.remove = unmatched_options(state_)}) ||
           take(conflict_weight, {.remove = failing_options(state_, Depth::at_once, budget_)}) ||
           take(hall_set_weight, {.remove = hall_removals()}) ||
           take(look_ahead_weight, {.remove = failing_options(state_, Depth::one_wave, budget_)}) ||
           take(trial_weight, {.remove = failing_options(state_, Depth::singles, budget_)});
  }

  bool take_rung() {
    constexpr std::array by_tier{combination_weight, conflict_weight, hall_set_weight, trial_weight};
    const int rungs = ladder_->rungs_to_tier(by_tier.size());
    const auto found =
        LadderWalk{.ladder = *ladder_, .puzzle = puzzle_, .state = state_, .rungs = rungs}.next();
    return found && take(by_tier[ladder_->technique(found->rung).tier - 1], found->step);
  }

  bool take_singles() {
    int needy = 0;
    int singles = 0;
    std::vector<int> options;
    for (int item = 0; item < state_.model().item_count(); ++item) {
      needy += state_.need(item) > 0 ? 1 : 0;
      if (!is_single(state_, item)) continue;
      ++singles;
      std::ranges::copy(state_.open_options_of(item), std::back_inserter(options));
    }
    budget_.spend(1 + needy / 16);
    int placed = 0;
    for (const int option : options) {
      if (!state_.is_open(option)) continue;
      state_.choose(option);
      ++placed;
    }
    cost_ += weights_[single_weight] * placed * needy / (singles + 1);
    return singles > 0;
  }

  std::vector<int> hall_removals() {
    std::vector<int> options;
    for (const HallSet& set : hall_sets(state_, SIZE_MAX, budget_))
      std::ranges::copy(set.remove, std::back_inserter(options));
    return options;
  }

  /// A wave costs more, the more there is to look through and the less there is to find.
  bool take(WeightNumber weight, const Step& step) {
    if (step.place.empty() && step.remove.empty()) return false;
    const int open = open_on_board();
    apply(step, state_);
    cost_ += weights_[weight] * open / std::sqrt(std::max(1, open - open_on_board()));
    return true;
  }

  int open_on_board() const {
    int open = 0;
    for (int option = 0; option < state_.model().option_count(); ++option)
      open += state_.is_open(option) && !state_.model().marks(option).empty() ? 1 : 0;
    return open;
  }

  std::string_view puzzle_;
  Problem problem_;
  State state_;
  std::span<const double> weights_;
  Budget& budget_;
  std::optional<Ladder> ladder_;
  double cost_ = 0;
};

std::optional<double> measure(Workspace& workspace, const Measure& request) {
  if (!workspace.offers.rules) return std::nullopt;
  std::optional<Problem> cover = constraints::cover_of(workspace.problem(request.puzzle), workspace.budget);
  if (!cover) return std::nullopt;
  return std::log2(1 + Scanner(workspace, request, std::move(*cover)).total(std::exp2(request.ceiling)));
}

}  // namespace

Metric scan_metric() {
  return {"scan",
          measure,
          true,
          {{"single", 1},
           {"combination", 1},
           {"conflict", 2},
           {"hall_set", 10},
           {"look_ahead", 25},
           {"trial", 50},
           {"stuck", 200}}};
}

}  // namespace cluemill
