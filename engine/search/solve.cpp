#include "cluemill/search/solve.hpp"

#include "automatic.hpp"
#include "cluemill/search/steps.hpp"
#include "cluemill/support/error.hpp"
#include "model/marks.hpp"
#include "model/twins.hpp"
#include "offered.hpp"

namespace cluemill {
namespace {

Solutions solve_by_steps(Workspace& workspace, std::string_view puzzle, const Solve& request) {
  if (workspace.offers.steps->costed())
    throw Error(ErrorCode::unsupported,
                tr("{} asks for its cheapest solution, so there are none to count or list; use solve",
                   workspace.type.name));
  Solutions solutions;
  std::function<void(std::string_view)> found;
  if (request.keep) found = [&](std::string_view text) { solutions.texts.emplace_back(text); };
  solutions.count =
      count_by_steps(*workspace.offers.steps, puzzle, request.limit, request.shard, found, workspace.budget);
  solutions.complete = solutions.count < request.limit;
  solutions.solver = "backtrack";
  return solutions;
}

}  // namespace

Solutions solve(Workspace& workspace, std::string_view puzzle, const Solve& request) {
  workspace.admit(puzzle);
  Solutions solutions;
  if (request.method == SearchMethod::automatic && workspace.offers.solver && request.marks.empty()) {
    std::function<void(std::string_view)> found;
    if (request.keep) found = [&](std::string_view text) { solutions.texts.emplace_back(text); };
    if (const auto count = workspace.offers.solver->count(puzzle, request.limit, request.shard, found)) {
      solutions.count = *count;
      solutions.complete = *count < request.limit;
      solutions.solver = workspace.offers.solver->name();
      return solutions;
    }
    solutions.texts.clear();
  }
  if (goes_by_steps(workspace.offers, request.method) && request.marks.empty())
    return solve_by_steps(workspace, puzzle, request);
  Problem problem = marked_problem(workspace, puzzle, request.marks);
  const auto model = problem.model;
  const Twins twins(workspace, *model, problem.forced);
  problem = twins.merged(std::move(problem));
  Search wanted{
      .method = request.method, .limit = request.limit, .work = request.work, .shard = request.shard};
  if (request.keep)
    wanted.found = [&](std::span<const int> options) { solutions.texts.push_back(twins.write(options)); };
  // A proper puzzle has one solution, and a search for a few proves that far sooner than a full count does.
  const bool few_first = request.method == SearchMethod::automatic && workspace.type.unique &&
                         request.limit > few_solutions && request.shard.parts == 1;
  if (few_first) wanted.limit = few_solutions;
  SearchResult result = search(problem, wanted, workspace.budget);
  if (few_first && result.count == few_solutions) {
    solutions.texts.clear();
    wanted.limit = request.limit;
    result = search(problem, wanted, workspace.budget);
  }
  solutions.count = result.count;
  solutions.complete = result.complete;
  solutions.solver = result.solver;
  return solutions;
}

std::string random_solution(Workspace& workspace, std::string_view layout) {
  if (layout.empty() && workspace.offers.solver)
    if (auto filled = workspace.offers.solver->fill()) return std::move(*filled);

  const auto model = workspace.model(layout);
  std::string solution;
  const Twins twins(workspace, *model, {});
  const Problem problem = twins.merged({model, {}, model->forbidden()});
  Search wanted{.limit = 1, .random = &workspace.random, .found = [&](std::span<const int> options) {
                  solution = twins.write(options);
                }};
  // A random search that starts badly stays lost for long, so restart it with a growing allowance.
  constexpr std::uint64_t most_work = 1 << 22;
  for (wanted.work = 1000 + 2 * model->item_count(); solution.empty() && wanted.work < most_work;
       wanted.work += wanted.work / 4)
    if (search(problem, wanted, workspace.budget).complete) break;
  return solution;
}

}  // namespace cluemill
