#include "solve_tasks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch_solver.hpp"
#include "cluemill/evolve/evolver.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"

namespace cluemill::cli {
namespace {

/// Writes solutions in every form but records. Several are numbered, so that none passes for the answer.
void show(Workspace& workspace, Reply& reply, const std::string& puzzle, std::string_view verdict,
          std::span<const std::string> solutions) {
  std::string& out = reply.out();
  if (reply.form() == Form::text) out += fmt::format("# {}: {}\n", reply.place(), verdict);
  for (const std::string& solution : solutions) {
    if (reply.form() == Form::line) out.append(solution) += '\n';
    if (reply.form() == Form::picture) reply.add({puzzle, solution});
    if (reply.form() != Form::text) continue;
    workspace.budget.check();
    const bool first = &solution == solutions.data();
    if (solutions.size() > 1) out += fmt::format("possible solution {}\n", &solution - solutions.data() + 1);
    out += draw_text(workspace, {puzzle, solution}, {.colour = reply.style().colour, .puzzle = first});
  }
  if (reply.form() != Form::text) return;
  if (!workspace.board.empty()) out.append("puzzle: ").append(puzzle) += '\n';
  if (solutions.size() == 1) out.append("solution: ").append(solutions[0]) += '\n';
  out += '\n';
}

class ExactTask : public Task {
 public:
  ExactTask(Workspace& workspace, const ExactSolving& how)
      : workspace_(workspace),
        how_(how),
        most_listed_(limits::listed_bytes / std::max<std::size_t>(workspace.board.blank().size(), 64)),
        batch_(workspace) {
    if (how.limit > most_listed_)
      throw Error(fmt::format("--limit is {}, but the limit for this type is {}", how.limit, most_listed_));
  }

  void prepare(std::span<const InputPuzzle> batch) override {
    if (how_.method == SearchMethod::automatic && !how_.all) batch_.solve(batch);
  }

  void run(const InputPuzzle& input, std::size_t place, Reply& reply) override {
    const std::string_view known = batch_.unique_solution(place);
    if (known.empty())
      answer(input.puzzle, search(input.puzzle), reply);
    else if (reply.form() == Form::line)
      reply.out().append(known) += '\n';
    else if (reply.form() == Form::records)
      reply.record()
          .text("puzzle", input.puzzle)
          .text("status", "unique")
          .text("solution", known)
          .text("solver", workspace_.offers.solver->name())
          .end();
    else
      show(workspace_, reply, input.puzzle, "unique", {{std::string(known)}});
  }

 private:
  Solutions search(std::string_view puzzle) const {
    // One more than is listed shows whether the list is complete.
    const std::uint64_t listed = !how_.all ? 1 : how_.limit > 0 ? how_.limit : most_listed_;
    Solutions found = solve(workspace_, puzzle, {.method = how_.method, .limit = listed + 1});
    if (how_.all && how_.limit == 0 && !found.complete)
      throw GaveUp(
          fmt::format("more than {} solutions, the limit of --all; add --limit N, or use count", listed));
    return found;
  }

  void answer(const std::string& puzzle, const Solutions& found, Reply& reply) const {
    const std::optional<Fault> fault = fault_of(workspace_, puzzle, found.texts);
    const std::string status = fault ? fault->status : found.count == 1 ? "unique" : "multiple";
    const std::span listed =
        std::span(found.texts).first(found.count - (how_.all && !found.complete ? 1 : 0));
    if (reply.form() == Form::records) {
      Record record = reply.record();
      record.text("puzzle", puzzle).text("status", status);
      if (!fault) record.text("solution", listed[0]);
      if (how_.all || found.count > 1) record.list("solutions", listed);
      record.text("solver", found.solver);
      if (how_.all) record.flag("complete", found.complete);
      return fault ? reply.fail(record, fault->cause) : record.end();
    }
    if (fault && (found.count == 0 || (!how_.all && reply.form() != Form::text))) return reply.fail(*fault);
    if (fault) reply.complain(fault->cause);
    show(workspace_, reply, puzzle, status, fault || how_.all ? listed : listed.first(1));
  }

  Workspace& workspace_;
  const ExactSolving how_;
  const std::uint64_t most_listed_;
  BatchSolver batch_;
};

class EvolvingTask : public Task {
 public:
  EvolvingTask(Workspace& workspace, const Evolving& how)
      : workspace_(workspace), how_(how), evolver_(workspace) {}

  void run(const InputPuzzle& input, std::size_t /*place*/, Reply& reply) override {
    Evolved result = evolve(input.puzzle);
    if (how_.trace != nullptr) how_.trace->add(reply.number(), reply.place(), std::move(result.trace));
    std::optional<Fault> fault;
    if (result.status == Evolved::gave_up) fault = {"gave-up", result.cause};
    if (result.status == Evolved::none) fault = fault_of(workspace_, input.puzzle, {});

    if (reply.form() == Form::records) return write_record(input.puzzle, result, fault, reply);
    if (fault) return reply.fail(*fault);
    std::string verdict = "solved by " + result.solver;
    if (result.generations > 0) verdict += fmt::format(" in {} generations", result.generations);
    if (result.cost) append_number(verdict.append(", cost "), *result.cost);
    if (result.cost) verdict += result.generations > 0 ? ", the best found" : ", the least possible";
    show(workspace_, reply, input.puzzle, verdict, {&result.solution, 1});
  }

 private:
  Evolved evolve(std::string_view puzzle) {
    const bool traced = how_.trace != nullptr;
    if (how_.solver == "auto" || how_.solver == "backtrack")
      return evolver_.minimise(puzzle, how_.seed, how_.solver == "backtrack", traced);
    return evolver_.solve(puzzle, how_.seed, {how_.solver == "pso" ? Heuristic::pso : Heuristic::ga, traced});
  }

  static void write_record(std::string_view puzzle, const Evolved& result, const std::optional<Fault>& fault,
                           Reply& reply) {
    Record record = reply.record();
    record.text("puzzle", puzzle).text("status", fault ? fault->status : "solved");
    if (!fault) record.text("solution", result.solution);
    record.text("solver", result.solver);
    if (result.solver != "backtrack") record.integer("generations", result.generations);
    if (result.cost) record.number("cost", *result.cost);
    if (fault && result.best_fitness) record.number("fitness", *result.best_fitness);
    fault ? reply.fail(record, fault->cause) : record.end();
  }

  Workspace& workspace_;
  const Evolving how_;
  Evolver evolver_;
};

}  // namespace

std::unique_ptr<Task> exact_task(Workspace& workspace, const ExactSolving& how) {
  return std::make_unique<ExactTask>(workspace, how);
}

std::unique_ptr<Task> evolving_task(Workspace& workspace, const Evolving& how) {
  return std::make_unique<EvolvingTask>(workspace, how);
}

}  // namespace cluemill::cli
