#include "generic.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cluemill/support/message.hpp"
#include "propagator.hpp"
#include "wording.hpp"

namespace cluemill {
namespace {

enum Generic { single, combination, conflict, hall_set, look_ahead, trial, deep_trial };

bool writes(const State& state, int option) { return !state.model().marks(option).empty(); }

std::optional<Step> all_singles(const State& state) {
  Step step;
  for (int item = 0; item < state.model().item_count(); ++item) {
    if (!is_single(state, item)) continue;
    for (const int option : state.model().options_of(item))
      if (state.is_open(option)) step.place.push_back(option);
  }
  if (step.place.empty()) return std::nullopt;
  std::ranges::sort(step.place);
  step.place.erase(std::unique(step.place.begin(), step.place.end()), step.place.end());
  return step;
}

/// The last option of an item writes nothing, so the step is told by what it does to the board, if anything.
std::optional<Step> word_silent_single(const Wording& wording, State& state, int item) {
  Step step{.place = state.open_options_of(item), .items = {item}};
  const std::size_t point = state.trail().size();
  std::vector<int> written;
  for (const int option : step.place)
    if (state.is_open(option)) state.choose(option);
  std::ranges::copy_if(std::span(state.trail()).subspan(point), std::back_inserter(step.remove),
                       [&](int option) { return writes(state, option) && !state.is_chosen(option); });
  state.undo(point);
  if (step.remove.empty()) return std::nullopt;
  std::ranges::sort(step.remove);
  std::ranges::copy_if(spelt_out(state.model(), step.place[0]), std::back_inserter(written),
                       [&](int option) { return state.is_open(option); });
  if (written.empty()) {
    step.text = wording.last_combination(item, step.remove);
    return step;
  }
  step.text = wording.single(item, written);
  step.place.insert(step.place.end(), written.begin(), written.end());
  step.remove.clear();
  return step;
}

std::optional<Step> word_single(const Wording& wording, State& state) {
  const Model& model = state.model();
  std::vector<int> singles;
  for (int item = 0; item < model.item_count(); ++item)
    if (is_single(state, item)) singles.push_back(item);
  std::ranges::stable_partition(singles, [&](int item) { return !model.item(item).unseen; });
  for (const int item : singles) {
    const std::vector<int> options = state.open_options_of(item);
    if (writes(state, options[0]))
      return Step{.text = wording.single(item, options), .place = options, .items = {item}};
  }
  for (const int item : singles)
    if (auto step = word_silent_single(wording, state, item)) return step;
  return std::nullopt;
}

/// Of the clues that rule something out, the one with the fewest combinations.
std::optional<Step> word_combination(const Wording& wording, const State& state) {
  const Combinations combinations(state.model());
  std::optional<Step> best;
  for (const auto& clue : combinations.clues()) {
    if (best && state.open_count(clue.item) >= state.open_count(best->items[0])) continue;
    Step step{.items = {clue.item}};
    combinations.add_unmatched(state, clue, step.remove);
    if (!step.remove.empty()) best = std::move(step);
  }
  if (!best) return std::nullopt;
  std::ranges::sort(best->remove);
  best->remove.erase(std::unique(best->remove.begin(), best->remove.end()), best->remove.end());
  best->text = wording.combinations(best->items[0], state.open_options_of(best->items[0]), best->remove);
  return best;
}

/// The fewest ways left for any item of an option: ruling out an option with few brings a single near.
int tightness(const State& state, int option) {
  int fewest = state.open_options();
  for (const Use use : state.model().uses(option))
    if (state.need(use.item) > 0)
      fewest = std::min(fewest, state.open_count(use.item) - state.need(use.item));
  return fewest;
}

int tightest(const State& state, const std::vector<int>& options) {
  return *std::ranges::min_element(options, {}, [&](int option) { return tightness(state, option); });
}

Step word_conflict(const Wording& wording, State& state, const std::vector<int>& failing, Budget& budget) {
  Propagator propagator(state);
  const auto starved = [&](int option) { return propagator.starved_by(option, Depth::at_once, budget); };
  // Options that are not one symbol in one cell come by the hundred, and are ruled out together.
  std::vector<int> bulk;
  std::ranges::copy_if(failing, std::back_inserter(bulk),
                       [&](int option) { return state.model().marks(option).size() != 1; });
  if (bulk.size() > 3) {
    std::iter_swap(bulk.begin(), std::ranges::find(bulk, tightest(state, bulk)));
    const int item = starved(bulk[0]);
    return {.text = wording.conflicts(bulk, item), .remove = bulk, .items = {item}};
  }
  const int item = starved(tightest(state, failing));
  Step step{.because = state.open_options_of(item), .items = {item}};
  std::ranges::copy_if(failing, std::back_inserter(step.remove),
                       [&](int option) { return starved(option) == item; });
  step.text = wording.conflict(step.remove, item, step.because);
  std::erase_if(step.because, [&](int option) { return std::ranges::binary_search(step.remove, option); });
  return step;
}

/// The forced moves that the contradiction of a failing supposition rests on.
struct Refutation {
  int option;
  std::vector<Forced> chain;
  int starved;
  std::multimap<int, int>
      losses{};  ///< By move: the options on the board that it closes, of those that matter.
};

Refutation refute(Propagator& propagator, State& state, int option, Depth depth, Budget& budget) {
  const Model& model = state.model();
  const std::size_t point = state.trail().size();
  Trace trace;
  propagator.suppose(option, depth, budget, &trace);
  Refutation found{option, {}, starved_item(state)};
  std::vector<bool> needed(model.option_count());
  const auto rest_on = [&](int item) {
    for (const int lost : model.options_of(item)) {
      if (trace.cause[lost] < 0 || state.is_chosen(lost)) continue;
      needed[trace.cause[lost]] = true;
      if (writes(state, lost)) found.losses.emplace(trace.cause[lost], lost);
    }
  };
  rest_on(found.starved);
  for (auto move = trace.forced.rbegin(); move != trace.forced.rend(); ++move) {
    if (!needed[move->option]) continue;
    rest_on(move->item);
    found.chain.push_back(*move);
  }
  std::ranges::reverse(found.chain);
  state.undo(point);
  return found;
}

Step word_trial(const Wording& wording, State& state, const std::vector<int>& failing, Depth depth,
                Budget& budget) {
  Propagator propagator(state);
  std::optional<Refutation> best;
  const auto cost = [&](const Refutation& each) {
    return std::ssize(each.chain) + tightness(state, each.option);
  };
  for (const int option : failing) {
    Refutation found = refute(propagator, state, option, depth, budget);
    if (!best || cost(found) < cost(*best)) best = std::move(found);
  }
  Step step{.remove = {best->option}, .items = {best->starved}};
  std::vector<Wording::Link> links;
  for (const auto [option, item] : best->chain) {
    if (!writes(state, option) && !is_combination(state.model(), option)) {
      std::set<int> lost;
      for (auto [loss, end] = best->losses.equal_range(option); loss != end; ++loss)
        lost.insert(loss->second);
      if (!lost.empty())
        links.push_back({state.model().uses(option)[0].item, {lost.begin(), lost.end()}, true});
      continue;
    }
    std::vector<int> moves = writes(state, option) ? std::vector{option} : spelt_out(state.model(), option);
    std::erase_if(moves, [&](int move) {
      return !state.is_open(move) || move == best->option ||
             std::ranges::find(step.because, move) != step.because.end();
    });
    step.because.insert(step.because.end(), moves.begin(), moves.end());
    if (moves.empty()) continue;
    if (links.empty() || links.back().item != item || links.back().ruled_out) links.push_back({item, {}});
    links.back().options.insert(links.back().options.end(), moves.begin(), moves.end());
  }
  step.text = wording.trial(best->option, links, best->starved);
  return step;
}

std::optional<Step> removal(std::vector<int> options) {
  if (options.empty()) return std::nullopt;
  return Step{.remove = std::move(options)};
}

std::optional<Step> find_supposition(Workspace& workspace, State& state, Depth depth, bool worded) {
  std::vector<int> failing = failing_options(state, depth, workspace.budget);
  if (!worded || failing.empty()) return removal(std::move(failing));
  const Wording wording(workspace, state.model());
  if (depth == Depth::at_once) return word_conflict(wording, state, failing, workspace.budget);
  if (depth != Depth::conflicts) return word_trial(wording, state, failing, depth, workspace.budget);
  const int option = tightest(state, failing);
  const int item = Propagator(state).starved_by(option, depth, workspace.budget);
  return Step{.text = wording.deep_trial(option, item), .remove = {option}, .items = {item}};
}

std::optional<Step> find_hall_set(Workspace& workspace, const State& state, bool worded) {
  const std::vector<HallSet> sets = hall_sets(state, 1, workspace.budget);
  if (sets.empty()) return std::nullopt;
  Step step{.remove = sets[0].remove, .items = sets[0].confined};
  if (!worded) return step;
  for (const int item : sets[0].confined)
    std::ranges::copy(state.open_options_of(item), std::back_inserter(step.because));
  step.text = Wording(workspace, state.model()).hall_set(sets[0]);
  return step;
}

std::optional<Step> find(int technique, Workspace& workspace, State& state, bool worded) {
  const Wording wording(workspace, state.model());
  switch (technique) {
    case single:
      return worded ? word_single(wording, state) : all_singles(state);
    case combination:
      return worded ? word_combination(wording, state) : removal(unmatched_options(state));
    case conflict:
      return find_supposition(workspace, state, Depth::at_once, worded);
    case hall_set:
      return find_hall_set(workspace, state, worded);
    case look_ahead:
      return find_supposition(workspace, state, Depth::one_wave, worded);
    case trial:
      return find_supposition(workspace, state, Depth::singles, worded);
    default:
      return find_supposition(workspace, state, Depth::conflicts, worded);
  }
}

}  // namespace

const std::vector<Technique>& generic_techniques() {
  static const std::vector<Technique> techniques{
      {"single", {tr_later("Single"), ""}, 1},         {"combination", {tr_later("Combinations"), ""}, 1},
      {"conflict", {tr_later("Conflict"), ""}, 2},     {"hall-set", {tr_later("Hall set"), ""}, 3},
      {"look-ahead", {tr_later("Look-ahead"), ""}, 4}, {"trial", {tr_later("Trial"), ""}, 4},
      {"deep-trial", {tr_later("Deep trial"), ""}, 5}};
  return techniques;
}

std::optional<Step> find_generic(int technique, Workspace& workspace, State& state, bool worded) {
  const std::size_t point = state.trail().size();
  drop_stale_combinations(state);
  std::optional<Step> step = state.dead() ? std::nullopt : find(technique, workspace, state, worded);
  // Where nobody reads the step, it carries the bookkeeping, which spares the next one that work.
  if (step && !worded)
    std::ranges::copy(std::span(state.trail()).subspan(point), std::back_inserter(step->remove));
  state.undo(point);
  return step;
}

}  // namespace cluemill
