#include "propagator.hpp"

namespace cluemill {

void Propagator::drop_stale(std::size_t point) {
  if (combinations_.clues().empty()) return;
  for (const std::size_t end = state_.trail().size(); point < end; ++point)
    if (!state_.is_chosen(state_.trail()[point])) combinations_.drop_stale(state_, state_.trail()[point]);
}

void Propagator::choose(int option, Trace* trace) {
  const std::size_t point = state_.trail().size();
  state_.choose(option);
  if (!state_.dead()) drop_stale(point);
  if (trace == nullptr) return;
  for (const int closed : std::span(state_.trail()).subspan(point)) trace->cause[closed] = option;
}

// In waves, so that how far one wave gets does not depend on how the options are numbered.
void Propagator::follow(std::size_t point, std::size_t end, Trace* trace) {
  const Model& model = state_.model();
  while (point < std::min(end, state_.trail().size()) && !state_.dead()) {
    singles_.clear();
    for (; point < state_.trail().size(); ++point)
      for (const Use use : model.uses(state_.trail()[point]))
        if (is_single(state_, use.item)) singles_.push_back(use.item);
    for (const int item : singles_) {
      if (state_.need(item) <= 0) continue;
      for (const int option : model.options_of(item)) {
        if (!state_.is_open(option)) continue;
        choose(option, trace);
        if (trace != nullptr) trace->forced.push_back({option, item});
        if (state_.dead()) return;
      }
    }
  }
}

void Propagator::suppose(int option, Depth depth, Budget& budget, Trace* trace) {
  const std::size_t start = state_.trail().size();
  if (trace != nullptr) *trace = {{}, std::vector<int>(state_.model().option_count(), -1)};
  choose(option, trace);
  if (depth != Depth::at_once)
    follow(start, depth == Depth::one_wave ? state_.trail().size() : SIZE_MAX, trace);
  budget.spend(1 + (state_.trail().size() - start) / 16);
  if (depth == Depth::conflicts) remove_conflicts(budget);
}

void Propagator::remove_conflicts(Budget& budget) {
  const int options = state_.model().option_count();
  for (int other = 0, quiet = 0; quiet < options && !state_.dead(); other = (other + 1) % options, ++quiet) {
    if (!state_.is_open(other)) continue;
    const std::size_t point = state_.trail().size();
    suppose(other, Depth::at_once, budget);
    const bool failed = state_.dead();
    state_.undo(point);
    if (!failed) continue;
    state_.remove(other);
    drop_stale(point);
    follow(point, SIZE_MAX, nullptr);
    quiet = 0;
  }
}

int Propagator::starved_by(int option, Depth depth, Budget& budget) {
  const std::size_t point = state_.trail().size();
  suppose(option, depth, budget);
  const int item = state_.dead() ? starved_item(state_) : -1;
  state_.undo(point);
  return item;
}

}  // namespace cluemill
