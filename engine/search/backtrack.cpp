// Plain backtracking over a State: get a move, do it, undo it. The twin that the other solvers are held to.
#include <algorithm>
#include <limits>
#include <vector>

#include "solvers.hpp"

namespace cluemill {
namespace {

/// An open option of the narrowest item, or -1 where none is open.
int next_move(const State& state, Random* random) {
  const int item = narrowest_item(state);
  if (item < 0) return -1;
  int skip = random != nullptr ? random->below(state.open_count(item)) : 0;
  return *std::ranges::find_if(state.model().options_of(item),
                               [&](int option) { return state.is_open(option) && skip-- == 0; });
}

}  // namespace

int narrowest_item(const State& state) {
  const Model& model = state.model();
  int best = -1;
  int least = std::numeric_limits<int>::max();
  for (int item = 0; item < model.item_count() && least > 0; ++item) {
    if (state.open_count(item) == 0 || model.item(item).secondary) continue;
    const int spare = state.open_count(item) - std::max(state.need(item), 0);
    if (spare < least) {
      least = spare;
      best = item;
    }
  }
  return best;
}

void backtrack(State& state, Random* random, Tracker& tracker) {
  std::vector<std::size_t> points;  // where on the trail each move stands
  while (true) {
    if (!state.dead()) {
      if (const int move = next_move(state, random); move >= 0) {
        if (!tracker.count_nodes()) return;
        points.push_back(state.trail().size());
        state.choose(move);
        continue;
      }
      if (!(tracker.wants_solutions() ? tracker.report(state.chosen_options()) : tracker.add(1))) return;
    }
    if (points.empty()) return;
    const int move = state.trail()[points.back()];
    state.undo(points.back());
    points.pop_back();
    state.remove(move);
  }
}

}  // namespace cluemill
