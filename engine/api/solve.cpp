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

class SolveTask : public Task {
 public:
  SolveTask(Workspace& workspace, const Running& running, const SolvePlan& plan, const TakeTrace& trace)
      : workspace_(workspace), solving_(workspace, running, plan), all_(plan.options.all), trace_(trace) {}

  void prepare(std::span<const InputPuzzle> batch) override { solving_.prepare(batch); }

  void run(const InputPuzzle& input, std::size_t place, Reply& reply) override {
    // Most results are plain, and then the next one uses their memory.
    if (!result_.ok() || result_.status != Status::unique || all_) result_ = {};
    result_.puzzle = input.puzzle;
    const MaybeFault fault = solving_.solve(result_, place);
    if (trace_) trace_(reply.number(), reply.place(), std::move(solving_.trace));

    if (reply.form() == Form::records) return reply.record(result_, fault);
    if (fault && (result_.solutions.empty() || (!all_ && reply.form() != Form::text)))
      return reply.fail(*fault);
    if (fault) reply.complain(fault->cause);
    show(fault || all_ ? std::span(result_.solutions) : std::span(&result_.solution, 1), reply);
  }

 private:
  /// Several solutions are numbered, so that none passes for the answer.
  void show(std::span<const std::string> solutions, Reply& reply) {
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
      out +=
          draw_text(workspace_, {puzzle, solution}, {.colour = reply.style().colour, .puzzle = number == 1});
    }
    if (reply.form() != Form::text) return;
    if (!workspace_.board.empty()) out.append("puzzle: ").append(puzzle) += '\n';
    if (solutions.size() == 1) out.append("solution: ").append(solutions[0]) += '\n';
    out += '\n';
  }

  Workspace& workspace_;
  Solving solving_;
  const bool all_;
  const TakeTrace& trace_;
  Solved result_;
};

/// Puts each result in its place of a list, and writes nothing.
class SolveIntoList : public Task {
 public:
  SolveIntoList(Workspace& workspace, const Running& running, const SolvePlan& plan,
                std::span<Solved> results)
      : solving_(workspace, running, plan), running_(running), results_(results) {}

  void prepare(std::span<const InputPuzzle> batch) override { solving_.prepare(batch); }

  void run(const InputPuzzle& input, std::size_t place, Reply& reply) override {
    Solved& result = results_[reply.number() - 1];
    result.puzzle = input.puzzle;
    solving_.solve(result, place);
  }

  void fail(const InputPuzzle& input, const Fault& fault, Reply& reply) override {
    results_[reply.number() - 1] = failure<Solved>(input, fault, running_);
  }

 private:
  Solving solving_;
  const Running& running_;
  std::span<Solved> results_;
};

}  // namespace

Job solve_job(LoadedType& type, Running& running, const SolveOptions& options, const TakeTrace& trace) {
  const SolvePlan plan(type.lend(running.call)->workspace, running, options, trace != nullptr);
  return {.formats = {"text", "line", "jsonl", "csv", "svg", "png", "pdf", "html"},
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
    Solving solving(worker->workspace, running, SolvePlan(worker->workspace, running, options));
    return answer_one<Solved>(*worker, puzzle, running, [&](Solved& result) { solving.solve(result, 0); });
  });
}

std::vector<Solved> Type::solve_many(std::span<const std::string> puzzles, const SolveOptions& options,
                                     const Call& call) const {
  return run(call, [&](Running& running) {
    const auto reader = loaded_->lend(call);
    const SolvePlan plan(reader->workspace, running, options);
    std::vector<Solved> results(puzzles.size());
    std::size_t read = 0;
    std::size_t done = 0;
    const Job job{.make_task = [&](Worker& worker) {
      return std::make_unique<SolveIntoList>(worker.workspace, running, plan, results);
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
                              done += batch.done;
                              batch.clear();
                              running.progress({done, static_cast<double>(done) / puzzles.size()});
                            }};
    for_each_puzzle(*loaded_, running, job, Style("line", {}), stream);
    return results;
  });
}

}  // namespace cluemill::api
