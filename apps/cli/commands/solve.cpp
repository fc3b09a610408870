// cluemill solve
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

int run_solve(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  const api::SolveOptions options{.solver = arguments.text("--solver", "auto"),
                                  .all = arguments.has("--all"),
                                  .limit = arguments.integer("--limit", 0, 1, limits::count),
                                  .seed = seed(arguments)};
  Invocation engine(arguments, {.reads = true});
  return exit_code(api::solve_files(type, options, arguments.text("--trace"), engine.files, engine.call));
}

}  // namespace

Command solve_command() {
  return {"solve", tr("Solve puzzles, and tell whether each answer is the only one"),
          flags::with_page(
              {flags::type(),
               flags::files(),
               flags::choice("--solver", "NAME", tr("auto (the default), dlx, backtrack, ga or pso"),
                             {"auto", "dlx", "backtrack", "ga", "pso"}),
               {"--all", "", tr("List every solution")},
               {"--limit", "N", tr("With --all: list no more than so many for each puzzle")},
               {"--trace", "FILE", tr("For ga and pso: write fitness by generation, as .csv or .svg")},
               flags::seed(),
               flags::timeout(),
               flags::set(),
               flags::format(),
               flags::output()}),
          run_solve};
}

}  // namespace cluemill::cli
