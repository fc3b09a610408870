#include "cluemill/evolve/evolver.hpp"

#include <algorithm>

#include "cluemill/search/steps.hpp"
#include "cluemill/support/error.hpp"
#include "constrained.hpp"
#include "derived.hpp"
#include "search/answer.hpp"

namespace cluemill {
namespace {

/// Whether options that write nothing on the board, such as a cage's set of digits, can cover what is left.
bool completes_unseen(State& state, Budget& budget) {
  if (state.covered() || state.dead()) return state.covered();
  budget.spend(1);
  int item = 0;
  while (state.need(item) <= 0) ++item;
  for (const int option : state.open_options_of(item)) {
    if (!state.model().marks(option).empty()) continue;
    const std::size_t point = state.trail().size();
    state.choose(option);
    if (completes_unseen(state, budget)) return true;
    state.undo(point);
  }
  return false;
}

/// Whether a solution keeps the puzzle's givens and, where the type has a model, its rules.
bool keeps_rules(Workspace& workspace, std::string_view puzzle, std::string_view solution) {
  const Board& board = workspace.board;
  for (int cell = 0; cell < board.cell_count(); ++cell)
    if (const int given = board.symbol_at(puzzle, cell);
        given >= 0 && given != board.symbol_at(solution, cell))
      return false;
  if (!workspace.offers.rules) return true;
  if (workspace.offers.constraints) return is_answer(workspace, puzzle, solution);
  Problem problem = workspace.problem(puzzle);
  try {
    problem.forced = board.read(*problem.model, solution);
  } catch (const BadPuzzle&) {
    return false;
  }
  State state(problem);
  return completes_unseen(state, workspace.budget);
}

bool uses_offered_genome(const Workspace& workspace, const Settings& settings) {
  SettingsReader reader(settings, "ga.");
  if (reader.text("genome") != "derived") return workspace.offers.genome != nullptr;
  if (!workspace.offers.rules)
    reader.refuse("genome", tr("must be auto: this type has no model to derive one from"));
  return false;
}

/// Settings that were read for a plugin's genome, made to suit the derived one.
GaSettings for_derived(GaSettings settings) {
  const GaSettings plain = read_ga_settings({}, evolution::derived_traits());
  settings.weights = plain.weights;
  if (settings.crossover.only == GeneKind::permutations) settings.crossover = plain.crossover;
  if (settings.mutation.only == GeneKind::permutations) settings.mutation = plain.mutation;
  return settings;
}

Evolved unsolved(Evolved::Status status, const char* solver, const Message& reason) {
  return {.status = status, .solver = solver, .cause = reason.english(), .reason = reason};
}

}  // namespace

Evolver::Evolver(Workspace& workspace, const Operators& operators)
    : Evolver(workspace, workspace.type.settings, operators) {}

Evolver::Evolver(Workspace& workspace, const Settings& settings, const Operators& operators)
    : workspace_(workspace),
      offered_(uses_offered_genome(workspace, settings)),
      settings_(read_ga_settings(
          settings, offered_ ? workspace.offers.genome->traits() : evolution::derived_traits(), operators)) {}

bool Evolver::applies() const { return offered_ || workspace_.offers.rules; }

Evolved Evolver::solve(std::string_view puzzle, std::uint64_t seed, Evolution how) {
  if (!applies())
    throw Error(ErrorCode::unsupported, tr("{} has neither a genome nor a model to evolve; use {}",
                                           workspace_.type.name, Message::field("solver", "backtrack")));
  workspace_.admit(puzzle);
  if (workspace_.offers.rules && State(workspace_.problem(puzzle)).dead())
    return unsolved(Evolved::none, how.heuristic == Heuristic::ga ? "ga" : "pso",
                    tr("the givens clash, or leave a rule that cannot be met"));

  // The plugin's local search draws from the workspace too, so this one generator decides the whole run.
  workspace_.random = Random(seed, hash(puzzle));
  if (offered_) {
    if (auto map = workspace_.offers.genome->begin(puzzle)) {
      how.accepts = [&, also = how.accepts](std::string_view solution) {
        return keeps_rules(workspace_, puzzle, solution) && (!also || also(solution));
      };
      return evolve(*workspace_.offers.genome, std::move(*map), settings_, how, workspace_.random,
                    workspace_.budget);
    }
  }
  const auto run = [&](GenomeOffer& genome, GeneMap map) {
    return evolve(genome, std::move(map), offered_ ? for_derived(settings_) : settings_, how,
                  workspace_.random, workspace_.budget);
  };
  evolution::DerivedGenome derived(workspace_, settings_.avoid_clashes);
  if (std::optional<GeneMap> map = derived.begin(puzzle)) return run(derived, std::move(*map));
  evolution::ConstrainedGenome constrained(workspace_, settings_.avoid_clashes);
  return run(constrained, *constrained.begin(puzzle));
}

Evolved Evolver::minimise(std::string_view puzzle, std::uint64_t seed, bool exact, bool traced) {
  StepsOffer* steps = workspace_.offers.steps.get();
  if (steps == nullptr || !steps->costed()) {
    if (exact)
      throw Error(ErrorCode::unsupported, tr("{} has no bound to backtrack with; use {}",
                                             workspace_.type.name, Message::field("solver", "ga")));
    return solve(puzzle, seed, {.traced = traced});
  }
  workspace_.admit(puzzle);
  if (!exact && offered_ && steps->begin(puzzle) > settings_.exact_steps)
    return solve(puzzle, seed, {.traced = traced});

  try {
    if (auto cheapest = cheapest_by_steps(*steps, puzzle, workspace_.budget))
      return {Evolved::solved, std::move(cheapest->solution), cheapest->cost, "backtrack"};
  } catch (const GaveUp& error) {
    Evolved result = unsolved(Evolved::gave_up, "backtrack", error.message());
    result.timed_out = true;
    return result;
  }
  return unsolved(Evolved::none, "backtrack", tr("the puzzle has no solution"));
}

bool has_costs(const Workspace& workspace) {
  const Offers& offers = workspace.offers;
  return (offers.steps && offers.steps->costed()) || (offers.genome && offers.genome->traits().costed);
}

}  // namespace cluemill
