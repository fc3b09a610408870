// The player picks one of the items in sight that have the fewest options, and tries those in random order.
// docs/packing.md has the formula.
#include "effort.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <unordered_map>

#include "cluemill/model/state.hpp"
#include "cluemill/support/error.hpp"
#include "constraints/lowering.hpp"
#include "model/twins.hpp"

namespace cluemill {
namespace {

constexpr std::size_t most_positions = 200'000;
/// Forced moves can be made in any order, so n of them at once lead to 2^n positions.
constexpr std::size_t most_forced = 12;
constexpr int most_depth = 5000;
constexpr int most_plays = 1000;
constexpr std::uint64_t enough_tries = 200'000;

class Player {
 public:
  Player(const Problem& problem, Budget& budget, double ceiling)
      : state_(problem), model_(*problem.model), budget_(budget), ceiling_(ceiling) {}

  /// Exact where the positions are few enough, and otherwise the mean of seeded plays.
  double effort() {
    const double exact = explore(0, 0).effort;
    if (!swamped_) return exact;
    int plays = 0;
    for (; plays < most_plays && tries_ < enough_tries; ++plays) play(0);
    return static_cast<double>(tries_) / plays;
  }

 private:
  struct Outlook {
    double effort = 0;
    bool live = false;  ///< It can be completed.
  };

  /// The needy items with the fewest options. Unseen ones count only once no other is left.
  std::vector<int> tied_items() const {
    std::vector<int> tied;
    std::pair least(true, std::numeric_limits<int>::max());
    for (int item = 0; item < model_.item_count(); ++item) {
      const std::pair rank(model_.item(item).unseen, state_.open_count(item) - state_.need(item));
      if (state_.need(item) <= 0 || rank > least) continue;
      if (rank < least) tied.clear();
      least = rank;
      tied.push_back(item);
    }
    if (least.second < 0) tied.clear();
    return tied;
  }

  /// Sums to the same for all sets of options that leave the same problem: those that use the same items,
  /// unless an item may be used again.
  std::uint64_t key_of(int option) const {
    std::uint64_t key = model_.has_multiplicities() ? mix(~static_cast<std::uint64_t>(option)) : 0;
    for (const auto [item, colour] : model_.uses(option))
      key += mix((static_cast<std::uint64_t>(colour) << 32) + item + 1);
    return key;
  }

  bool has_many_forced(const std::vector<int>& tied) const {
    if (tied.size() <= most_forced || state_.open_count(tied[0]) > state_.need(tied[0])) return false;
    std::set<int> forced;
    for (const int item : tied) forced.insert(state_.open_options_of(item)[0]);
    return forced.size() > most_forced;
  }

  /// Searches as the player would, counting the tries, and says whether it found a solution.
  bool play(int depth) {
    if (state_.covered()) return true;
    const std::vector<int> tied = tied_items();
    if (tied.empty()) return false;
    if (depth > most_depth) throw GaveUp(tr("too many moves are left for the effort metric; try another"));
    std::vector<int> options = state_.open_options_of(random_.pick(tied));
    random_.shuffle(options);
    return std::ranges::any_of(options, [&](int option) {
      budget_.spend(1);
      ++tries_;
      const std::size_t point = state_.trail().size();
      state_.choose(option);
      const bool solved = play(depth + 1);
      state_.undo(point);
      return solved;
    });
  }

  Outlook explore(std::uint64_t key, int depth) {
    if (swamped_ || state_.covered()) return {0, true};
    const std::vector<int> tied = tied_items();
    if (tied.empty()) return {};
    swamped_ = memo_.size() >= most_positions || depth > most_depth || has_many_forced(tied);
    if (swamped_) return {};
    Outlook outlook;
    for (const int item : tied) {
      const Outlook tried = try_item(item, key, depth);
      // Toward a solution, forced moves all get made and in any order, so one order stands for all.
      if (tried.live && state_.open_count(item) == state_.need(item)) return memo_[key] = tried;
      outlook = {outlook.effort + tried.effort, tried.live};
      if (swamped_ || (depth == 0 && outlook.effort / tied.size() > ceiling_)) break;
    }
    outlook.effort /= tied.size();
    return memo_[key] = outlook;
  }

  Outlook try_item(int item, std::uint64_t key, int depth) {
    double dead_sum = 0;
    double live_sum = 0;
    int live = 0;
    for (const int option : state_.open_options_of(item)) {
      const Outlook child = after(option, key + key_of(option), depth + 1);
      (child.live ? live_sum : dead_sum) += 1 + child.effort;
      live += child.live ? 1 : 0;
    }
    return {dead_sum / (live + 1) + (live > 0 ? live_sum / live : 0), live > 0};
  }

  Outlook after(int option, std::uint64_t key, int depth) {
    budget_.spend(1);
    if (const auto known = memo_.find(key); known != memo_.end()) return known->second;
    const std::size_t point = state_.trail().size();
    state_.choose(option);
    const Outlook outlook = explore(key, depth);
    state_.undo(point);
    return outlook;
  }

  State state_;
  const Model& model_;
  Budget& budget_;
  double ceiling_;
  std::unordered_map<std::uint64_t, Outlook> memo_;
  bool swamped_ = false;  // the exact value is out of reach
  Random random_;
  std::uint64_t tries_ = 0;
};

std::optional<double> effort(Workspace& workspace, const Measure& request) {
  if (!workspace.offers.rules) return std::nullopt;
  const Problem problem = workspace.problem(request.puzzle);
  const std::optional<Problem> cover = constraints::cover_of(
      Twins(workspace, *problem.model, problem.forced).merged(problem), workspace.budget);
  if (!cover) return std::nullopt;
  return Player(*cover, workspace.budget, request.ceiling).effort();
}

}  // namespace

Metric effort_metric() { return {"effort", effort}; }

}  // namespace cluemill
