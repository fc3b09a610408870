// A walk over layouts: first towards one that the level's techniques can solve, then towards its score.
#include <algorithm>
#include <utility>

#include "cluemill/deduce/ladder.hpp"
#include "cluemill/deduce/propagate.hpp"
#include "deduce/walk.hpp"
#include "methods.hpp"

namespace cluemill {
namespace {

/// Where a level allows any technique, those up to this tier still show what is in doubt.
constexpr int highest_steering_tier = 4;

/// A walk ends after so many changes that brought it no nearer. On a large board a fresh start costs far
/// more.
int most_stale_changes(int cells) { return std::clamp(cells * cells / 84, 120, 1000); }

struct Standing {
  std::string layout;
  int doubts = 0;       ///< How much is left undecided; 0 for a proper puzzle.
  std::string rival{};  ///< Shows the plugin where.
  Judgement judgement{};
  double miss = 0;

  bool hit() const { return judgement.verdict == Verdict::hit; }
  std::pair<int, double> distance() const { return {doubts, miss}; }
};

class Shaper {
 public:
  Shaper(Judge& judge, const std::string& solution)
      : judge_(judge),
        workspace_(judge.workspace()),
        layouts_(*workspace_.offers.layout),
        ladder_(workspace_),
        rungs_(judge.target().rungs > 0 ? judge.target().rungs
                                        : ladder_.rungs_to_tier(highest_steering_tier)),
        solution_(solution) {}

  std::optional<Found> run(const std::string& layout) {
    Standing now = assess(layout);
    for (int stale = 0; !now.hit(); ++stale) {
      if (stale == most_stale_changes(workspace_.board.cell_count()) || !layouts_.perturbs())
        return std::nullopt;
      const auto changed = layouts_.perturb(solution_, now.layout, now.rival);
      if (!changed || *changed == now.layout) continue;
      Standing next = assess(*changed);
      if (next.distance() < now.distance()) stale = 0;
      if (next.distance() <= now.distance()) now = std::move(next);
    }
    return Found{puzzle(now.layout), now.judgement};
  }

 private:
  std::string puzzle(const std::string& layout) const { return workspace_.board.blank() + ':' + layout; }

  Standing assess(const std::string& layout) {
    Standing standing{layout};
    const std::string draft = puzzle(layout);
    int rung = judge_.target().unique ? find_doubts(draft, standing) : -1;
    if (standing.doubts > 0 && judge_.target().rungs == 0) {
      const auto rival = judge_.rival(draft, solution_);
      if (rival) standing.rival = *rival;
      if (rival == "") {
        standing.doubts = 0;
        rung = -1;
      }
    }
    if (standing.doubts > 0) return standing;
    standing.judgement = judge_.judge_proper(draft, rung);
    // The rater's own climb has the last word: it takes no short cut, and may assume uniqueness.
    if (standing.hit() && rung >= 0) standing.judgement = judge_.judge_proper(draft);
    standing.miss = judge_.miss(standing.judgement);
    return standing;
  }

  /// Deduces what the level allows, and returns the highest rung used. What is left open steers better than a
  /// second solution does: it has a size.
  int find_doubts(const std::string& draft, Standing& standing) {
    const Problem problem = workspace_.problem(draft);
    State state(problem);
    const LadderWalk walk{.ladder = ladder_, .puzzle = draft, .state = state, .rungs = rungs_};
    const int hardest = walk.run([&](const Step& /*step*/, std::size_t point) {
      // A plugin gives its singles one call at a time.
      if (workspace_.offers.techniques) follow_singles(state, point);
      return true;
    });
    // The solver says what is wrong with a layout that its own solution breaks.
    if (state.dead()) judge_.rival(draft, solution_);
    const Board& board = workspace_.board;
    std::string rival = solution_;
    for (int option = 0; option < problem.model->option_count(); ++option) {
      if (!state.is_open(option)) continue;
      for (const auto [cell, symbol] : problem.model->marks(option)) {
        ++standing.doubts;
        if (board.symbol_at(solution_, cell) != symbol)
          rival[board.cells()[cell].position] = board.symbols()[symbol];
      }
    }
    if (rival != solution_) standing.rival = std::move(rival);
    return hardest;
  }

  Judge& judge_;
  Workspace& workspace_;
  LayoutOffer& layouts_;
  Ladder ladder_;
  int rungs_;
  const std::string& solution_;
};

}  // namespace

std::optional<Found> reshape(Judge& judge, const Draft& draft) {
  return Shaper(judge, draft.solution).run(draft.layout);
}

}  // namespace cluemill
