// cluemill solve
#include <fmt/format.h>

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "pictures.hpp"
#include "solve_tasks.hpp"

namespace cluemill::cli {
namespace {

int solve_exactly(const Arguments& arguments, const PuzzleType& type, Job job, const std::string& solver) {
  if (arguments.has("--trace")) throw Error("--trace follows an evolution; add --solver ga or --solver pso");
  if (arguments.has("--limit") && !arguments.has("--all"))
    throw Error("--limit bounds --all, which is not given");
  ExactSolving how{.all = arguments.has("--all"), .limit = arguments.integer("--limit", 0, 1, limits::count)};
  if (solver != "auto") how.method = solver == "dlx" ? SearchMethod::dlx : SearchMethod::backtrack;
  if (how.all) job.fields.emplace_back("complete");
  job.make_task = [&](Workspace& workspace) { return exact_task(workspace, how); };
  return for_each_puzzle(arguments, type, job);
}

int solve_by_evolution(const Arguments& arguments, const PuzzleType& type, Job job,
                       const std::string& solver) {
  if (solver == "dlx")
    throw Error(type.name + " asks for its cheapest solution; use --solver backtrack or ga");
  if (arguments.has("--all") || arguments.has("--limit"))
    throw Error("--all needs an exact solver, and a type whose solutions have no cost");
  std::optional<TraceFile> trace;
  if (arguments.has("--trace")) trace.emplace(arguments.text("--trace"));
  const Evolving how{solver, solver == "backtrack" ? 0 : seed(arguments), trace ? &*trace : nullptr};
  job.fields.insert(job.fields.end(), {"generations", "cost", "fitness"});
  job.make_task = [&](Workspace& workspace) { return evolving_task(workspace, how); };
  const int code = for_each_puzzle(arguments, type, job);
  if (trace) trace->finish(language(arguments));
  return code;
}

int run(const Arguments& arguments) {
  const PuzzleType type = load_type(arguments);
  const std::string solver = arguments.choice("--solver", {"auto", "dlx", "backtrack", "ga", "pso"});
  const Job job{.formats = {"text", "line", "jsonl", "csv", "svg", "png", "pdf", "html"},
                .fields = {"puzzle", "status", "solution", "solutions", "solver"},
                .answers = Answers::only};
  const bool evolves = solver == "ga" || solver == "pso" || has_costs(Workspace(type));
  return (evolves ? solve_by_evolution : solve_exactly)(arguments, type, job, solver);
}

}  // namespace

Command solve_command() {
  return {
      "solve", "Solve puzzles, and tell whether each answer is the only one",
      with_sheet_flags({flags::type(),
                        flags::files(),
                        {"--solver", "NAME", "auto (the default), dlx, backtrack, ga or pso"},
                        {"--all", "", "List every solution"},
                        {"--limit", "N", "With --all: list no more than so many for each puzzle"},
                        {"--trace", "FILE", "For ga and pso: write fitness by generation, as .csv or .svg"},
                        flags::seed(),
                        flags::timeout(),
                        flags::set(),
                        flags::format(),
                        flags::output()}),
      run};
}

}  // namespace cluemill::cli
