#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "clay.hpp"
#include "cluemill/deduce/propagate.hpp"
#include "deduce/walk.hpp"

namespace cluemill {
namespace {

/// Where a level allows any technique, those up to this tier still show what is in doubt.
constexpr int highest_steering_tier = 4;
/// A plugin's climb is quick, but does not tell how much is left open. It is relied on for so many fresh
/// starts.
constexpr std::uint64_t most_quick_starts = 50;

class CoverClay final : public Clay {
 public:
  CoverClay(Judge& judge, const Draft& draft)
      : judge_(judge),
        workspace_(judge.workspace()),
        layouts_(*workspace_.offers.layout),
        ladder_(workspace_),
        rungs_(judge.target().rungs > 0 ? judge.target().rungs
                                        : ladder_.rungs_to_tier(highest_steering_tier)),
        solution_(draft.solution),
        now_{draft.layout} {
    if (judge.target().rungs > 0 && judge.work().solutions_drawn <= most_quick_starts) find_offered_rungs();
  }

  int doubts() override {
    rung_ = -1;
    if (!judge_.target().unique) return 0;
    if (const auto quick = climb()) return *quick;
    const int count = find_doubts();
    if (count == 0 || judge_.target().rungs > 0) return count;
    const auto rival = judge_.rival(puzzle(), solution_);
    if (rival) now_.rival = *rival;
    if (rival != "") return count;
    rung_ = -1;
    return 0;
  }

  Judgement judgement() override {
    const Judgement quick = judge_.judge_proper(puzzle(), rung_);
    // The rater's own climb has the last word: it takes no short cut, and may assume uniqueness.
    return quick.verdict == Verdict::hit && rung_ >= 0 && offered_.empty() ? judge_.judge_proper(puzzle())
                                                                           : quick;
  }

  std::string puzzle() override { return workspace_.board.blank() + ':' + now_.layout; }

  /// On a large board a fresh start costs far more.
  int patience() const override {
    const int cells = workspace_.board.cell_count();
    return layouts_.perturbs() ? std::clamp(cells * cells / 84, 120, 1000) : 0;
  }

  bool change() override {
    auto changed = layouts_.perturb(solution_, kept_.layout, kept_.rival);
    if (!changed || *changed == kept_.layout) return false;
    now_ = {std::move(*changed)};
    return true;
  }

  void keep() override { kept_ = now_; }
  void take_back() override { now_ = kept_; }

 private:
  struct Shape {
    std::string layout;
    std::string rival{};  // shows the plugin where the doubts are
  };

  void find_offered_rungs() {
    if (!workspace_.offers.techniques) return;
    const std::vector<Technique>& offered = workspace_.offers.techniques->techniques();
    for (int rung = 0; rung < rungs_ && rung < ladder_.size(); ++rung) {
      const auto found = std::ranges::find(offered, ladder_.technique(rung).name, &Technique::name);
      if (found != offered.end()) offered_.push_back(static_cast<int>(found - offered.begin()));
    }
    if (std::ssize(offered_) < rungs_) offered_.clear();
  }

  /// The doubts by the plugin's short cut, which builds no model: 0, or 1 with every cell in doubt.
  std::optional<int> climb() {
    if (offered_.empty()) return std::nullopt;
    judge_.count_try();
    const std::optional<int> rung = workspace_.offers.techniques->climb(puzzle(), offered_);
    if (!rung) {
      offered_.clear();
      return std::nullopt;
    }
    rung_ = *rung;
    if (rung_ < rungs_) return 0;
    const Board& board = workspace_.board;
    now_.rival = solution_;
    for (int cell = 0; cell < board.cell_count(); ++cell)
      now_.rival[board.cells()[cell].position] =
          board.symbols()[(board.symbol_at(solution_, cell) + 1) % board.symbols().size()];
    return 1;
  }

  /// Deduces what the level allows. What is left open steers better than a second solution does: it has a
  /// size.
  int find_doubts() {
    const std::string draft = puzzle();
    const Problem problem = workspace_.problem(draft);
    State state(problem);
    const LadderWalk walk{.ladder = ladder_, .puzzle = draft, .state = state, .rungs = rungs_};
    rung_ = walk.run([&](const Step& /*step*/, std::size_t point) {
      // A plugin gives its singles one call at a time.
      if (workspace_.offers.techniques) follow_singles(state, point);
      return true;
    });
    // The solver says what is wrong with a layout that its own solution breaks.
    if (state.dead()) judge_.rival(draft, solution_);
    const Board& board = workspace_.board;
    std::string rival = solution_;
    int count = 0;
    for (int option = 0; option < problem.model->option_count(); ++option) {
      if (!state.is_open(option)) continue;
      for (const auto [cell, symbol] : problem.model->marks(option)) {
        ++count;
        if (board.symbol_at(solution_, cell) != symbol)
          rival[board.cells()[cell].position] = board.symbols()[symbol];
      }
    }
    if (rival != solution_) now_.rival = std::move(rival);
    return count;
  }

  Judge& judge_;
  Workspace& workspace_;
  LayoutOffer& layouts_;
  Ladder ladder_;
  int rungs_;
  std::vector<int> offered_;  // the rungs by the plugin's numbers, while its climb is in use
  const std::string& solution_;
  Shape now_;
  Shape kept_;
  int rung_ = -1;  // the highest that the doubts took, if they tell
};

}  // namespace

std::unique_ptr<Clay> clay_of(Judge& judge, const Draft& draft) {
  return std::make_unique<CoverClay>(judge, draft);
}

}  // namespace cluemill
