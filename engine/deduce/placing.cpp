#include "placing.hpp"

#include "cluemill/deduce/propagate.hpp"
#include "model/twins.hpp"

namespace cluemill {
namespace {

bool gets_stuck(State& state, int option, bool follow) {
  const std::size_t point = state.trail().size();
  state.choose(option);
  if (follow) follow_singles(state, point);
  const bool stuck = state.dead();
  state.undo(point);
  return stuck;
}

}  // namespace

bool suits_placing(const Model& model) {
  for (int option = 0; option < model.option_count(); ++option)
    if (model.marks(option).empty()) return false;
  return !model.has_multiplicities() && !model.has_colours();
}

std::vector<int> different_options(const Workspace& workspace, const State& state, int item) {
  std::vector<int> options = state.open_options_of(item);
  if (workspace.type.identical.empty() || state.model().item(item).unseen) return options;
  const Twins twins(workspace, state.model(), state.chosen_options());
  std::erase_if(options, [&](int option) { return twins.is_spare(option); });
  return options;
}

std::optional<Step> find_placing(Workspace& workspace, State& state) {
  const Model& model = state.model();
  std::vector<bool> stuck(model.option_count());
  for (const bool follow : {false, true}) {
    workspace.budget.spend(state.open_options());
    for (int option = 0; option < model.option_count(); ++option)
      if (state.is_open(option)) stuck[option] = gets_stuck(state, option, follow);
    std::optional<Step> best;
    for (int item = 0; item < model.item_count(); ++item) {
      if (state.need(item) <= 0 || model.item(item).unseen) continue;
      Step step{.technique = follow ? "trial" : "conflict", .items = {item}};
      for (const int option : different_options(workspace, state, item))
        (stuck[option] ? step.remove : step.place).push_back(option);
      if (step.place.size() == 1 && (!best || step.remove.size() < best->remove.size()))
        best = std::move(step);
    }
    if (best) return best;
  }
  return std::nullopt;
}

}  // namespace cluemill
