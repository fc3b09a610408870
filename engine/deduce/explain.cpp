#include "cluemill/deduce/explain.hpp"

#include <algorithm>
#include <set>

#include "cluemill/deduce/propagate.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "constrained/steps.hpp"
#include "constraints/source.hpp"
#include "explainer.hpp"
#include "generic.hpp"
#include "grouping.hpp"
#include "model/item_cells.hpp"
#include "model/marks.hpp"
#include "model/twins.hpp"
#include "piece_words.hpp"
#include "placing.hpp"
#include "take_back.hpp"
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
  return search(Twins(workspace, state.model(), problem.forced).merged(problem), {.limit = 1},
                workspace.budget)
             .count > 0;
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
  for (const int option : different_options(workspace, state, item))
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

/// The cells of its reasons or, where it names none, of its conclusion. Filled cells are no news to a player.
std::vector<int> cells_argued_from(const State& state, const Step& step) {
  const Model& model = state.model();
  std::set<int> cells;
  const auto add = [&](int cell) {
    const auto options = model.options_on(cell);
    if (!options.empty() && std::ranges::none_of(options, [&](int each) { return state.is_chosen(each); }))
      cells.insert(cell);
  };
  const auto add_all = [&](const std::vector<int>& options) {
    for (const int option : options)
      for (const Mark mark : model.marks(option)) add(mark.cell);
  };
  add_all(step.because);
  for (const int item : step.items) std::ranges::for_each(cells_of_item(model, item), add);
  if (cells.empty()) add_all(step.place);
  if (cells.empty()) add_all(step.remove);
  return {cells.begin(), cells.end()};
}

}  // namespace

Explainer::Explainer(Workspace& workspace, std::string_view puzzle, std::string_view marks)
    : workspace_(workspace),
      unique_(solve(workspace, puzzle, {.keep = false}).count == 1),
      problem_(marked_problem(workspace, puzzle, marks)),
      state_(problem_),
      ladder_(workspace),
      pieces_(!workspace.offers.techniques && workspace.play() == Play::pieces &&
              suits_placing(*problem_.model)),
      walk_{.ladder = ladder_,
            .puzzle = puzzle,
            .state = state_,
            .rungs = pieces_ ? ladder_.rungs_to_tier(1) : ladder_.size(),
            .unique = unique_,
            .worded = true} {
  // The deepest rungs would search long in vain where several answers remain.
  if (!unique_) walk_.top_tier = 4;
}

Step Explainer::find() {
  if (std::optional<RungStep> found = state_.dead() ? std::nullopt : walk_.next())
    return std::move(found->step);
  std::optional<Step> step = pieces_ ? find_placing(workspace_, state_) : std::nullopt;
  return step ? std::move(*step) : last_resort(workspace_, problem_, state_);
}

std::optional<Step> Explainer::next() {
  if (board_finished(state_)) return std::nullopt;
  Step step = find();
  if (pieces_ && step.place.size() == 1 && step.items.size() == 1) {
    const auto ways = different_options(workspace_, state_, step.items[0]).size();
    step.text =
        placing_words(workspace_, state_.model(), step, static_cast<int>(ways)).in(workspace_.language);
  }
  step.cells = cells_argued_from(state_, step);
  apply(step, state_);
  return step;
}

std::vector<Step> explain(Workspace& workspace, std::string_view puzzle, std::size_t most) {
  Explainer explainer(workspace, puzzle, "");
  std::vector<Step> steps;
  while (std::optional<Step> step = steps.size() < most ? explainer.next() : std::nullopt)
    steps.push_back(std::move(*step));
  return steps;
}

std::string technique_title(Workspace& workspace, std::string_view technique) {
  if (technique == "choice") return tr_as("technique", "Choice").in(workspace.language);
  if (technique == "search") return tr_as("technique", "Search").in(workspace.language);
  if (technique == routine_technique) return tr_as("technique", "Routine").in(workspace.language);
  if (technique == take_back_technique) return tr_as("technique", "Take back").in(workspace.language);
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
