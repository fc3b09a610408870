// solve: one puzzle, a list, or a stream.
#include "jobs.hpp"
#include "solving.hpp"

namespace cluemill::api {
namespace {

Message solved_in_words(const Solved& result) {
  if (result.status != Status::solved) return status_in_words(result.status);
  const std::uint64_t generations = result.generations.value_or(0);
  Message how = generations > 0 ? tr("solved by {} in {} generations", result.solver, generations)
                                : tr("solved by {}", result.solver);
  if (!result.cost) return how;
  std::string cost;
  append_number(cost, *result.cost);
  return generations > 0 ? tr("{}, cost {}, the best found", how, cost)
                         : tr("{}, cost {}, the least possible", how, cost);
}

/// Empties a result for the next puzzle. Most results are plain, and then the next one uses their memory.
void renew(Solved& result, const std::string& puzzle) {
  if (!result.ok() || result.status != Status::unique || result.complete) result = {};
  result.solution.clear();
  result.puzzle = puzzle;
}

class SolveTask : public Task {
 public:
  SolveTask(Workspace& workspace, const Running& running, const SolvePlan& plan, const TakeTrace& trace)
      : workspace_(workspace), solving_(workspace, running, plan), all_(plan.options.all), trace_(trace) {}

  void prepare(std::span<const InputPuzzle> batch) override { solving_.prepare(batch); }

  void run(const InputPuzzle& input, std::size_t place, Reply& reply) override {
    // To fill in a result would add a twentieth to the time of an easy puzzle.
    if (const std::string_view known = solving_.known_solution(place);
        !known.empty() && reply.form() == Form::line) {
      reply.out().append(known) += '\n';
      return;
    }
    renew(result_, input.puzzle);
    const MaybeFault fault = solving_.solve(result_, input.marks, place);
    if (trace_) trace_(reply.number(), reply.place(), std::move(solving_.trace));

    if (reply.form() == Form::records) return reply.record(workspace_, result_, fault);
    if (fault && (result_.solutions.empty() || (!all_ && reply.form() != Form::text)))
      return reply.fail(*fault);
    if (fault) reply.complain(fault->cause);
    show(fault || all_ ? std::span(result_.solutions) : std::span(&result_.solution, 1), input.marks, reply);
  }

 private:
  /// Several solutions are numbered, so that none passes for the answer.
  void show(std::span<const std::string> solutions, std::string_view marks, Reply& reply) {
    std::string& out = reply.out();
    const std::string& puzzle = result_.puzzle;
    if (reply.form() == Form::text)
      reply.write(Message("# " + reply.place() + ": ") + solved_in_words(result_) + Message('\n'));
    for (const std::string& solution : solutions) {
      if (reply.form() == Form::line) out.append(solution) += '\n';
      if (reply.form() == Form::picture) reply.add({puzzle, solution});
      if (reply.form() != Form::text) continue;
      workspace_.budget.check();
      const auto number = &solution - solutions.data() + 1;
      if (solutions.size() > 1) reply.write(tr("possible solution {}", number) + Message('\n'));
      const std::string rival = solutions.size() == 2 ? solutions[2 - number] : "";
      out += draw_text(workspace_, {.puzzle = puzzle, .solution = solution, .rival = rival},
                       {.colour = reply.style().colour, .puzzle = number == 1});
    }
    if (reply.form() != Form::text) return;
    if (!workspace_.board.empty()) out.append("puzzle: ").append(position_of(puzzle, marks)) += '\n';
    if (solutions.size() == 1) out.append("solution: ").append(solutions[0]) += '\n';
    out += '\n';
  }

  Workspace& workspace_;
  Solving solving_;
  const bool all_;
  const TakeTrace& trace_;
  Solved result_;
};

/// Gives values, and writes nothing.
class SolveToValues : public Task {
 public:
  SolveToValues(Workspace& workspace, const Running& running, const SolvePlan& plan)
      : workspace_(workspace), solving_(workspace, running, plan), running_(running) {}

  void prepare(std::span<const InputPuzzle> batch) override { solving_.prepare(batch); }

  void run(const InputPuzzle& input, std::size_t place, Reply& reply) override {
    Solved& result = reply.solved();
    renew(result, input.puzzle);
    solving_.solve(result, input.marks, place);
    complete(workspace_, input, result);
  }

  void fail(const InputPuzzle& input, const Fault& fault, Reply& reply) override {
    reply.solved() = failure<Solved>(input, fault, running_);
  }

 private:
  Workspace& workspace_;
  Solving solving_;
  const Running& running_;
};

/// `take` may move from the result.
template <class Take>
void solve_each(LoadedType& type, std::span<const std::string> puzzles, const SolveOptions& options,
                const Call& call, Take take) {
  run(call, [&](Running& running) {
    const auto reader = type.lend(call);
    const SolvePlan plan(reader->workspace, running, options);
    std::size_t read = 0;
    std::size_t done = 0;
    const Job job{.make_task = [&](Worker& worker) {
      return std::make_unique<SolveToValues>(worker.workspace, running, plan);
    }};
    const Stream stream{.read =
                            [&](InputPuzzle& next, bool /*wait*/) {
                              if (read == puzzles.size()) return false;
                              reader->read_one(puzzles[read++], next);
                              return true;
                            },
                        .share = [] { return std::nullopt; },
                        .write =
                            [&](Results& batch, std::optional<double> /*share*/, bool /*dry*/) {
                              for (const Message& remark : batch.notices) running.notice(remark);
                              const auto hushed = running.hush();
                              for (Solved& result : std::span(batch.solved).first(batch.done)) take(result);
                              done += batch.done;
                              batch.clear();
                              running.progress({done, static_cast<double>(done) / puzzles.size()});
                            }};
    for_each_puzzle(type, running, job, Style("line", {}), stream);
  });
}

}  // namespace

Job solve_job(LoadedType& type, Running& running, const SolveOptions& options, const TakeTrace& trace) {
  const SolvePlan plan(type.lend(running.call)->workspace, running, options, trace != nullptr);
  return {.formats = common_formats(),
          .fields = solved_fields(options.all, plan.evolves),
          .make_task =
              [plan, &running, &trace](Worker& worker) {
                return std::make_unique<SolveTask>(worker.workspace, running, plan, trace);
              },
          .answers = Answers::only};
}

Solved Type::solve(std::string_view puzzle, const SolveOptions& options, const Call& call) const {
  return run(call, [&](Running& running) {
    const auto worker = loaded_->lend(call);
    const SolvePlan plan(worker->workspace, running, options);
    return answer_one<Solved>(*worker, puzzle, running,
                              [&](Worker& own, Solved& result, std::string_view marks) {
                                Solving(own.workspace, running, plan).solve(result, marks, 0);
                              });
  });
}

std::vector<Solved> Type::solve_many(std::span<const std::string> puzzles, const SolveOptions& options,
                                     const Call& call) const {
  std::vector<Solved> results;
  results.reserve(puzzles.size());
  solve_each(*loaded_, puzzles, options, call, [&](Solved& result) { results.push_back(std::move(result)); });
  return results;
}

void Type::solve_many(std::span<const std::string> puzzles, const SolveOptions& options, const Call& call,
                      const std::function<void(const Solved&)>& take) const {
  solve_each(*loaded_, puzzles, options, call, [&](const Solved& result) {
    if (take) take(result);
  });
}

}  // namespace cluemill::api
