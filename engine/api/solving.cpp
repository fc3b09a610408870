#include "solving.hpp"

#include <algorithm>

#include "cluemill/search/solve.hpp"

namespace cluemill::api {
namespace {

[[noreturn]] void refuse_request(const Message& cause) { throw Error(ErrorCode::bad_request, cause); }

}  // namespace

SearchMethod search_method(const std::string& solver) {
  if (solver == "auto") return SearchMethod::automatic;
  check_choice("solver", solver, {"auto", "dlx", "backtrack"});
  return solver == "dlx" ? SearchMethod::dlx : SearchMethod::backtrack;
}

SolvePlan::SolvePlan(const Workspace& workspace, Running& running, const SolveOptions& asked, bool with_trace)
    : options(asked),
      evolves(asked.solver == "ga" || asked.solver == "pso" || has_costs(workspace)),
      traced(with_trace) {
  check_choice("solver", options.solver, {"auto", "dlx", "backtrack", "ga", "pso"});
  const auto solver = [](std::string_view name) { return Message::field("solver", name); };
  if (!evolves) {
    if (traced)
      refuse_request(
          tr("{} follows an evolution; add {} or {}", Message::field("trace"), solver("ga"), solver("pso")));
    if (options.limit > 0 && !options.all)
      refuse_request(tr("{} bounds {}, which is not given", Message::field("limit"), Message::field("all")));
    return;
  }
  if (options.solver == "dlx")
    refuse_request(
        tr("{} asks for its cheapest solution; use {} or ga", workspace.type.name, solver("backtrack")));
  if (options.all || options.limit > 0)
    refuse_request(
        tr("{} needs an exact solver, and a type whose solutions have no cost", Message::field("all")));
  if (options.solver != "backtrack") seed = running.seed(options.seed);
}

Solving::Solving(Workspace& workspace, const Running& running, const SolvePlan& plan)
    : workspace_(workspace),
      running_(running),
      plan_(plan),
      most_listed_(limits::listed_bytes / std::max<std::size_t>(workspace.board.blank().size(), 64)),
      batch_(workspace) {
  if (plan.evolves) evolver_.emplace(workspace);
  if (plan.options.limit > most_listed_)
    throw Error(ErrorCode::over_limit, tr("{} is {}, but the limit for this type is {}",
                                          Message::field("limit"), plan.options.limit, most_listed_));
}

void Solving::prepare(std::span<const InputPuzzle> batch) {
  if (!plan_.evolves && plan_.options.solver == "auto" && !plan_.options.all) batch_.solve(batch);
}

MaybeFault Solving::solve(Solved& result, std::string_view marks, std::size_t place_in_batch) {
  const std::string_view known = known_solution(place_in_batch);
  if (known.empty()) return settle(result, evolver_ ? evolve(result) : search(result, marks), running_);
  result.status = Status::unique;
  result.solution = known;
  result.solver = workspace_.offers.solver->name();
  return std::nullopt;
}

MaybeFault Solving::search(Solved& result, std::string_view marks) const {
  const SolveOptions& options = plan_.options;
  // One more than is listed shows whether the list is complete.
  const std::uint64_t listed = !options.all ? 1 : options.limit > 0 ? options.limit : most_listed_;
  Solutions found =
      cluemill::solve(workspace_, result.puzzle,
                      {.method = search_method(options.solver), .limit = listed + 1, .marks = marks});
  if (options.all && options.limit == 0 && !found.complete)
    throw GaveUp(tr("more than {} solutions, the limit of {}; add {}, or count them", listed,
                    Message::field("all"), Message::field("limit", "N")));
  MaybeFault fault = fault_of(workspace_, result.puzzle, marks, found.texts);
  result.status = found.count == 1 ? Status::unique : Status::multiple;
  if (!fault) result.solution = found.texts[0];
  if (options.all) result.complete = found.complete;
  if (options.all && !found.complete) found.texts.pop_back();
  if (options.all || found.count > 1) result.solutions = std::move(found.texts);
  result.solver = std::move(found.solver);
  return fault;
}

MaybeFault Solving::evolve(Solved& result) {
  const std::string& solver = plan_.options.solver;
  Evolved evolved = solver == "auto" || solver == "backtrack"
                        ? evolver_->minimise(result.puzzle, plan_.seed, solver == "backtrack", plan_.traced)
                        : evolver_->solve(result.puzzle, plan_.seed,
                                          {solver == "pso" ? Heuristic::pso : Heuristic::ga, plan_.traced});
  trace = std::move(evolved.trace);
  result.status = Status::solved;
  result.solver = evolved.solver;
  if (evolved.solver != "backtrack") result.generations = evolved.generations;
  result.cost = evolved.cost;
  if (evolved.status == Evolved::solved) {
    result.solution = std::move(evolved.solution);
    return std::nullopt;
  }
  result.fitness = evolved.best_fitness;
  if (evolved.status == Evolved::gave_up) return Fault{Status::gave_up, evolved.reason};
  return fault_of(workspace_, result.puzzle, "", {});
}

}  // namespace cluemill::api
