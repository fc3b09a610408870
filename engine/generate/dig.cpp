#include <algorithm>
#include <cmath>

#include "methods.hpp"

namespace cluemill {
namespace {

constexpr int most_rounds = 40;
constexpr int clues_shown_again = 2;
/// With fewer clues, bisection saves little, and its probes far past the target cost the most.
constexpr int fewest_to_bisect = 16;

class Digger {
 public:
  Digger(Judge& judge, Clues& clues) : judge_(judge), clues_(clues), random_(judge.workspace().random) {
    // Stopping at the first hit would crowd the scores at the low end of the range.
    const auto [low, high] = judge.target().score;
    if (std::isfinite(low) && std::isfinite(high) && judge.target().beyond == 0)
      goal_ = low + (high - low) * 0.8 * random_.unit();
    else if (!std::isfinite(low) && judge.target().beyond == 0)
      goal_ = unbounded;
  }

  std::optional<Found> run() {
    std::vector<int> order = clues_.random_order();
    // With no goal in the score, as for a sample of all that a type can give, stop anywhere late in the
    // order.
    if (goal_ == unbounded && !std::isfinite(judge_.target().score.high) && judge_.target().level < 0 &&
        !judge_.target().left && random_.chance(0.5))
      order.resize(order.size() - random_.below(static_cast<int>(order.size()) * 2 / 3 + 1));
    hide_each(std::span(order).subspan(hide_start(order)));
    for (int round = 0; !best_ && round < most_rounds; ++round) {
      order = clues_.random_order();
      const std::vector<int> again = show_some();
      if (again.empty()) break;
      order.insert(order.end(), again.begin(), again.end());
      hide_each(order);
    }
    return std::move(best_);
  }

 private:
  bool reached() const { return best_ && best_->judgement.score >= goal_; }

  Judgement probe(Prior prior) {
    if (clues_.too_many() && !judge_.target().unique) return {Verdict::too_easy};
    if (clues_.admits_rival()) return {Verdict::too_hard};
    const Judgement judgement = judge_.judge(clues_.puzzle(), prior);
    for (const std::string& rival : judge_.rivals()) clues_.note_rival(rival);
    if (judgement.verdict == Verdict::hit && clues_.outside_bounds() == 0)
      best_ = {clues_.puzzle(), judgement};
    return judgement;
  }

  /// Hides as long a start of the order as can go, found by bisection, and returns how much is dealt with.
  std::size_t hide_start(const std::vector<int>& order) {
    const GenerateSettings& bounds = judge_.workspace().type.generate;
    if (std::ssize(order) < fewest_to_bisect || bounds.givens.low > 0 || bounds.clues.low > 0 ||
        judge_.workspace().play() == Play::pieces)
      return 0;
    const auto hide_first = [&](std::size_t count) {
      for (std::size_t i = 0; i < order.size(); ++i) clues_.show(order[i], i >= count);
    };
    std::size_t good = 0;
    std::size_t bad = order.size() + 1;
    while (bad - good > 1) {
      // Probes climb in small steps until one fails: a nearly empty board is slow to solve.
      const std::size_t stride = good == 0 ? order.size() * 2 / 5 : order.size() / 8;
      const std::size_t middle =
          bad > order.size() ? std::min(good + stride, order.size()) : (good + bad) / 2;
      hide_first(middle);
      (probe(Prior::none).verdict != Verdict::too_hard && !reached() ? good : bad) = middle;
    }
    hide_first(good);
    return std::min(bad, order.size());
  }

  void hide_each(std::span<const int> order) {
    for (const int clue : order) {
      if (reached()) return;
      if (!clues_.may_hide(clue)) continue;
      clues_.show(clue, false);
      const Judgement judgement = probe(Prior::sparse);
      if (judgement.verdict != Verdict::too_hard) continue;
      if (judgement.proper && !best_ && judge_.target().unique) ease(clue);
      clues_.show(clue, true);
    }
  }

  /// Hiding a clue has jumped over the target. Other clues may bring the draft back into it, and trying them
  /// takes no solver.
  void ease(int jumped) {
    for (const int clue : hidden_clues()) {
      if (clue == jumped) continue;
      clues_.show(clue, true);
      probe(Prior::unique);
      clues_.show(clue, false);
      if (best_) break;
    }
  }

  /// In a random order.
  std::vector<int> hidden_clues() {
    std::vector<int> hidden;
    for (int clue = 0; clue < clues_.count(); ++clue)
      if (!clues_.shown(clue)) hidden.push_back(clue);
    random_.shuffle(hidden);
    return hidden;
  }

  std::vector<int> show_some() {
    std::vector<int> hidden = hidden_clues();
    if (std::ssize(hidden) <= clues_shown_again || clues_.count() < fewest_to_bisect) return {};
    hidden.resize(clues_shown_again);
    for (const int clue : hidden) clues_.show(clue, true);
    return hidden;
  }

  Judge& judge_;
  Clues& clues_;
  Random& random_;
  double goal_ = -unbounded;
  std::optional<Found> best_;
};

}  // namespace

std::optional<Found> dig(Judge& judge, Clues& clues) { return Digger(judge, clues).run(); }

}  // namespace cluemill
