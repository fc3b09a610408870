#include "ga_metric.hpp"

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

std::optional<double> mean_generations(Workspace& workspace, const Measure& measure) {
  // Local search would solve most puzzles in a generation or two, and so hide how they differ.
  Settings settings = workspace.type.settings;
  settings["ga.local_search"] = {"false", "", true};
  // The paper's mutation solves fewer puzzles than the default, and ranks them better.
  settings.try_emplace("ga.mutation_rate", Setting{"0.6", ""});
  settings.try_emplace("ga.max_mutations", Setting{"5", ""});
  Evolver evolver(workspace, settings);
  if (!evolver.applies() || has_costs(workspace)) return std::nullopt;
  const GaSettings::Metric metric = evolver.settings().metric;
  evolver.settings().max_generations = metric.max_generations;

  // A generator that scores its drafts this way must get its own random numbers back.
  const Random callers = workspace.random;
  double total = 0;
  for (int seed = 0; seed < metric.runs; ++seed) {
    const Evolved run = evolver.solve(measure.puzzle, seed);
    if (run.timed_out) throw GaveUp(run.reason);
    total += static_cast<double>(run.generations);
    if (total / metric.runs > measure.ceiling) break;
  }
  workspace.random = callers;
  return total / metric.runs;
}

}  // namespace

Metric ga_metric() { return {"ga", mean_generations}; }

}  // namespace cluemill
