#include "placing.hpp"

#include <algorithm>

#include "cluemill/deduce/propagate.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {
namespace {

constexpr int most_reasons = 4;

struct Failure {
  int starved = -1;  ///< The item that is left with no option, or -1 where there is no failure.
  std::vector<Forced> forced{};
};

Failure try_option(State& state, int option, bool follow) {
  Failure failure;
  const std::size_t point = state.trail().size();
  state.choose(option);
  if (follow) follow_singles(state, point, &failure.forced);
  if (state.dead()) failure.starved = starved_item(state);
  state.undo(point);
  return failure;
}

Message reason(const Workspace& workspace, const Model& model, int option, const Failure& failure) {
  const auto name = [&](int each) { return workspace.board.option_name(model, each, workspace.language); };
  const std::string starved = workspace.board.item_name(model, failure.starved, workspace.language);
  if (failure.forced.empty()) return tr("{} leaves no way for {}. ", name(option), starved);
  std::vector<Message> chain;
  chain.reserve(failure.forced.size());
  for (const Forced& move : failure.forced) chain.emplace_back(name(move.option));
  return tr("{} forces {}, which leaves no way for {}. ", name(option),
            joined(chain, tr_as("forced moves", ", then ")), starved);
}

Message word(const Workspace& workspace, const Model& model, const Step& step,
             const std::vector<Failure>& failures) {
  const int dead = static_cast<int>(step.remove.size());
  Message text = tr("There are {1} ways to fill {0}. ",
                    workspace.board.item_name(model, step.items[0], workspace.language), dead + 1);
  const int told = dead > most_reasons ? most_reasons - 1 : dead;
  for (const int option : std::span(step.remove).first(told))
    text += reason(workspace, model, option, failures[option]);
  if (told < dead) text += tr("{} more fail likewise. ", dead - told);
  return text + tr("That leaves {}.", workspace.board.option_name(model, step.place[0], workspace.language));
}

}  // namespace

bool suits_placing(const Model& model) {
  for (int option = 0; option < model.option_count(); ++option)
    if (model.marks(option).empty()) return false;
  return !model.has_multiplicities() && !model.has_colours();
}

std::optional<Step> find_placing(Workspace& workspace, State& state) {
  const Model& model = state.model();
  std::vector<Failure> failures(model.option_count());
  for (const bool follow : {false, true}) {
    workspace.budget.spend(state.open_options());
    for (int option = 0; option < model.option_count(); ++option)
      if (state.is_open(option)) failures[option] = try_option(state, option, follow);
    std::optional<Step> best;
    for (int item = 0; item < model.item_count(); ++item) {
      if (state.need(item) <= 0 || model.item(item).unseen) continue;
      Step step{.technique = follow ? "trial" : "conflict", .items = {item}};
      for (const int option : state.open_options_of(item))
        (failures[option].starved < 0 ? step.place : step.remove).push_back(option);
      if (step.place.size() == 1 && (!best || step.remove.size() < best->remove.size()))
        best = std::move(step);
    }
    if (!best) continue;
    best->text = word(workspace, model, *best, failures).in(workspace.language);
    return best;
  }
  return std::nullopt;
}

}  // namespace cluemill
