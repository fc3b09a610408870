#include "cluemill/deduce/ladder.hpp"

#include <algorithm>

#include "cluemill/deduce/propagate.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "constrained/deducer.hpp"
#include "constrained/steps.hpp"
#include "constraints/source.hpp"
#include "generic.hpp"
#include "walk.hpp"

namespace cluemill {

Ladder::Ladder(Workspace& workspace) : workspace_(workspace) {
  std::vector<Rung> all;
  std::vector<std::string> names;
  const auto add = [&](const std::vector<Technique>& techniques, bool offered) {
    for (int number = 0; number < std::ssize(techniques); ++number) {
      if (std::ranges::find(names, techniques[number].name) != names.end()) continue;
      all.push_back({techniques[number], offered, number});
      names.push_back(techniques[number].name);
    }
  };
  if (workspace.offers.techniques) add(workspace.offers.techniques->techniques(), true);
  add(generic_techniques(), false);
  if (workspace.offers.constraints) add(workspace.offers.constraints->patterns(), false);

  for (const std::string& name : workspace.type.techniques) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
      SettingsReader(workspace.type.settings)
          .refuse("techniques", tr("has an {}", unknown_name(tr("technique"), name, names)));
    rungs_.push_back(all[found - names.begin()]);
  }
  if (rungs_.empty()) {
    rungs_ = all;
    std::ranges::stable_sort(rungs_, {}, [](const Rung& rung) { return rung.technique.tier; });
  }
  for (auto rung = rungs_.begin(); rung != rungs_.end() && rung->offered; ++rung)
    offered_start_.push_back(rung->number);
}

int Ladder::rung_named(std::string_view name) const {
  std::vector<std::string> names;
  for (int rung = 0; rung < size(); ++rung) {
    if (technique(rung).name == name) return rung;
    names.push_back(technique(rung).name);
  }
  // Titles come second, so that a plain name loads no catalogue.
  for (const Language language : languages())
    for (int rung = 0; rung < size(); ++rung)
      if (technique(rung).title.in(language) == name) return rung;
  throw Error(ErrorCode::unknown_name, unknown_name(tr("technique"), name, names));
}

int Ladder::rungs_to_tier(int tier) const {
  int rungs = 0;
  while (rungs < size() && technique(rungs).tier <= tier) ++rungs;
  return rungs;
}

std::optional<Step> Ladder::find(int rung, std::string_view puzzle, State& state, bool unique, bool worded) {
  const Rung& at = rungs_[rung];
  workspace_.budget.spend(1);
  auto step = at.offered ? workspace_.offers.techniques->find(at.number, {puzzle, state, unique, worded})
              : workspace_.offers.constraints ? constraints::find_step(workspace_, rung, state, worded)
                                              : find_generic(at.number, workspace_, state, worded);
  if (step) step->technique = at.technique.name;
  return step;
}

int Ladder::climb(std::string_view puzzle, int rungs, bool unique) {
  if (rungs > 0 && rungs <= std::ssize(offered_start_))
    if (const auto rung = workspace_.offers.techniques->climb(puzzle, std::span(offered_start_).first(rungs)))
      return *rung;
  if (!workspace_.offers.constraints) return climb_by_steps(puzzle, rungs, unique);
  const constraints::Playthrough& play = constraints::Deducer::of(workspace_).play(puzzle, rungs);
  const int needed = play.open == 0 ? play.hardest : rungs;
  // A play passes over the plugin's techniques, and with those fewer rungs may do.
  return workspace_.offers.techniques ? climb_by_steps(puzzle, needed, unique) : needed;
}

int Ladder::climb_by_steps(std::string_view puzzle, int rungs, bool unique) {
  const Problem problem = workspace_.problem(puzzle);
  State state(problem);
  const int hardest =
      LadderWalk{.ladder = *this, .puzzle = puzzle, .state = state, .rungs = rungs, .unique = unique}.run();
  return is_solved(state) ? hardest : rungs;
}

void apply(const Step& step, State& state) {
  for (const int option : step.remove)
    if (state.is_open(option)) state.remove(option);
  for (const int option : step.place)
    if (state.is_open(option)) state.choose(option);
}

}  // namespace cluemill
