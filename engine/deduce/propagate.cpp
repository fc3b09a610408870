#include "cluemill/deduce/propagate.hpp"

#include <algorithm>

#include "propagator.hpp"

namespace cluemill {

bool is_solved(const State& state) {
  if (state.open_options() == 0) return state.covered();
  for (int option = 0; option < state.model().option_count(); ++option)
    if (state.is_open(option) && !state.model().marks(option).empty()) return false;
  return !state.dead();
}

int starved_item(const State& state) {
  for (int item = 0; item < state.model().item_count(); ++item)
    if (state.open_count(item) < state.need(item)) return item;
  return -1;
}

void follow_singles(State& state, std::size_t point, std::vector<Forced>* forced) {
  if (forced == nullptr) return Propagator(state).follow(point, SIZE_MAX, nullptr);
  Trace trace{std::move(*forced), std::vector<int>(state.model().option_count())};
  Propagator(state).follow(point, SIZE_MAX, &trace);
  *forced = std::move(trace.forced);
}

void drop_stale_combinations(State& state) { Combinations(state.model()).drop_stale(state); }

std::vector<int> unmatched_options(const State& state) {
  const Combinations combinations(state.model());
  std::vector<int> options;
  for (const auto& clue : combinations.clues()) combinations.add_unmatched(state, clue, options);
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  return options;
}

void suppose(State& state, int option, Depth depth, Budget& budget) {
  Propagator(state).suppose(option, depth, budget);
}

bool fails(State& state, int option, Depth depth, Budget& budget) {
  return Propagator(state).starved_by(option, depth, budget) >= 0;
}

std::vector<int> failing_options(State& state, Depth depth, Budget& budget) {
  const Model& model = state.model();
  Propagator propagator(state);
  std::vector<int> failing;
  // What a harmless supposition forces is harmless too, and need not be tried.
  std::vector<bool> harmless(model.option_count());
  const std::size_t point = state.trail().size();
  for (int option = 0; option < model.option_count(); ++option) {
    if (!state.is_open(option) || harmless[option]) continue;
    // A player supposes only what can be written down.
    if (model.marks(option).empty() && (depth != Depth::at_once || is_combination(model, option))) continue;
    propagator.suppose(option, depth, budget);
    if (state.dead())
      failing.push_back(option);
    else if (depth >= Depth::singles)
      for (std::size_t i = point; i < state.trail().size(); ++i)
        if (state.is_chosen(state.trail()[i])) harmless[state.trail()[i]] = true;
    state.undo(point);
  }
  return failing;
}

}  // namespace cluemill
