#include "cluemill/deduce/explain.hpp"

#include <algorithm>

#include "cluemill/deduce/propagate.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "constrained/steps.hpp"
#include "constraints/source.hpp"
#include "generic.hpp"
#include "placing.hpp"
#include "walk.hpp"
#include "wording.hpp"

namespace cluemill {
namespace {

int tightest_item(const State& state) {
  const auto rank = [&](int item) {
    return std::pair(state.model().item(item).unseen, state.open_count(item) - state.need(item));
  };
  int best = -1;
  for (int item = 0; item < state.model().item_count(); ++item)
    if (state.need(item) > 0 && (best < 0 || rank(item) < rank(best))) best = item;
  return best;
}

/// Once the option is chosen, or else removed.
bool leads_to_solution(Workspace& workspace, Problem problem, const State& state, int option,
                       bool chosen = true) {
  problem.forced = state.chosen_options();
  (chosen ? problem.forced : problem.forbidden).push_back(option);
  for (const int closed : state.trail())
    if (!state.is_chosen(closed)) problem.forbidden.push_back(closed);
  return search(problem, {.limit = 1}, workspace.budget).count > 0;
}

/// Where no rung applies: tries the options of the tightest item to the end.
Step last_resort(Workspace& workspace, const Problem& problem, const State& state) {
  if (workspace.offers.constraints)
    return constraints::find_by_search(workspace, state, [&](int option, bool chosen) {
      return leads_to_solution(workspace, problem, state, option, chosen);
    });
  const Wording wording(workspace, state.model());
  const int item = tightest_item(state);
  if (item < 0) {
    Step step{"choice", wording.choice_to_stop()};
    for (int option = 0; option < state.model().option_count(); ++option)
      if (state.is_open(option)) step.remove.push_back(option);
    return step;
  }
  std::vector<int> live;
  std::vector<int> dead;
  for (const int option : state.open_options_of(item))
    (leads_to_solution(workspace, problem, state, option) ? live : dead).push_back(option);
  if (live.empty())
    throw Error(ErrorCode::bad_plugin,
                tr("a step by one of the techniques of {} lost every solution", workspace.type.name));
  if (std::ssize(live) > state.need(item))
    return {"choice", wording.choice(live[0]), {live[0]}, {}, {}, {item}};
  if (live.size() == 1) return {"search", wording.only_survivor(item, live[0], dead), live, {}, {}, {item}};
  return {"search", wording.only_survivor(item, -1, dead), dead.empty() ? live : std::vector<int>(), dead, {},
          {item}};
}

/// Options that write nothing may still be undecided, but a player has finished.
bool board_finished(const State& state) {
  for (int option = 0; option < state.model().option_count(); ++option)
    if (state.is_open(option) && !state.model().marks(option).empty()) return false;
  return true;
}

}  // namespace

std::vector<Step> explain(Workspace& workspace, std::string_view puzzle, std::size_t most) {
  const bool unique = solve(workspace, puzzle, {.keep = false}).count == 1;
  const Problem problem = workspace.problem(puzzle);
  State state(problem);
  Ladder ladder(workspace);
  const bool pieces =
      !workspace.offers.techniques && workspace.play() == Play::pieces && suits_placing(*problem.model);
  LadderWalk walk{.ladder = ladder,
                  .puzzle = puzzle,
                  .state = state,
                  .rungs = pieces ? ladder.rungs_to_tier(1) : ladder.size(),
                  .unique = unique,
                  .worded = true};
  // The deepest rungs would search long in vain where several answers remain.
  if (!unique) walk.top_tier = 4;

  std::vector<Step> steps;
  const auto wants_more = [&] { return steps.size() < most && !board_finished(state); };
  while (wants_more()) {
    walk.run([&](Step& step, std::size_t /*point*/) {
      steps.push_back(std::move(step));
      return steps.size() < most;
    });
    if (!wants_more()) break;
    std::optional<Step> step = pieces ? find_placing(workspace, state) : std::nullopt;
    apply(steps.emplace_back(step ? std::move(*step) : last_resort(workspace, problem, state)), state);
  }
  return steps;
}

std::string technique_title(Workspace& workspace, std::string_view technique) {
  if (technique == "choice") return tr_as("technique", "Choice").in(workspace.language);
  if (technique == "search") return tr_as("technique", "Search").in(workspace.language);
  if (technique == "advanced") return tr_as("technique", "Advanced").in(workspace.language);
  const auto title_among = [&](const std::vector<Technique>& known) -> const Words* {
    const auto found = std::ranges::find(known, technique, &Technique::name);
    return found == known.end() ? nullptr : &found->title;
  };
  const Words* title =
      workspace.offers.techniques ? title_among(workspace.offers.techniques->techniques()) : nullptr;
  if (title == nullptr) title = title_among(generic_techniques());
  if (title == nullptr && workspace.offers.constraints)
    title = title_among(workspace.offers.constraints->patterns());
  return title != nullptr ? title->in(workspace.language) : std::string(technique);
}

std::vector<Mark> marks_of(const Model& model, const std::vector<int>& options) {
  std::vector<Mark> marks;
  for (const int option : options)
    for (const Mark mark : model.marks(option))
      if (std::ranges::find(marks, mark) == marks.end()) marks.push_back(mark);
  return marks;
}

}  // namespace cluemill
