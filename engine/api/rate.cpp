// rate: one puzzle, or a stream.
#include <algorithm>

#include "batch_solver.hpp"
#include "cluemill/deduce/explain.hpp"
#include "cluemill/evolve/evolver.hpp"
#include "cluemill/support/escape.hpp"
#include "jobs.hpp"

namespace cluemill::api {
namespace {

class RateTask : public Task {
 public:
  RateTask(Worker& worker, const Running& running, const std::vector<std::string>& names)
      : workspace_(worker.workspace), running_(running), rater_(worker.rater()), batch_(workspace_) {
    for (const std::string& name : names)
      if (const Metric* metric = &rater_.metric(name); std::ranges::count(metrics_, metric) == 0)
        metrics_.push_back(metric);
  }

  void prepare(std::span<const InputPuzzle> batch) override { batch_.solve(batch); }

  /// Fills in `result` for the puzzle that it has. `tell` hears of each metric that does not apply.
  template <class Tell>
  MaybeFault rate(Rated& result, std::size_t place, Tell tell) {
    const PuzzleType& type = workspace_.type;
    MaybeFault fault =
        batch_.unique_solution(place).empty() ? fault_of(workspace_, result.puzzle) : std::nullopt;
    if (!fault) {
      Rating rating = rater_.rate(result.puzzle);
      result.status = proper_status(type);
      if (rating.level >= 0) result.level = type.levels[rating.level].name;
      result.score = rating.score;
      result.hardest = std::move(rating.hardest);
    }
    for (const Metric* metric : metrics_) {
      if (fault && metric->needs_proper_puzzle) continue;
      if (const auto value = rater_.measure(*metric, result.puzzle))
        result.metrics.emplace_back(metric->name, *value);
      else
        tell(tr("the metric {} does not apply to this puzzle of {}", metric->name, type.name));
    }
    return settle(result, std::move(fault), running_);
  }

  void run(const InputPuzzle& input, std::size_t place, Reply& reply) override {
    Rated result;
    result.puzzle = input.puzzle;
    const MaybeFault fault = rate(result, place, [&](const Message& cause) { reply.complain(cause); });
    if (reply.form() == Form::records) return reply.record(workspace_, result, fault);
    if (fault && result.metrics.empty()) return reply.fail(*fault);
    if (fault) reply.complain(fault->cause);
    reply.form() == Form::text ? write_text(result, reply) : write_line(result, reply.out());
    reply.out() += '\n';
  }

 private:
  static std::string digits(double value) {
    std::string text;
    append_number(text, value);
    return text;
  }

  std::string level_in_words(const Rated& result) const {
    if (result.level.empty()) return running_.worded(tr("unrated"));
    if (workspace_.language == Language::english) return harmless(result.level);
    const PuzzleType& type = workspace_.type;
    return harmless(type.levels[type.level_named(result.level)].title.in(workspace_.language));
  }

  std::string hardest_in_words(const Rated& result) const {
    if (workspace_.language == Language::english) return result.hardest;
    return harmless(technique_title(workspace_, result.hardest));
  }

  /// "file:1: easy, score 6.5, hardest naked-single, blanks 45"
  void write_text(const Rated& result, Reply& reply) const {
    Message text = result.ok() ? tr("{}, score {}, hardest {}", level_in_words(result), digits(result.score),
                                    hardest_in_words(result))
                               : status_in_words(result.status);
    for (const auto& [name, value] : result.metrics)
      text = tr_as("metric", "{}, {} {}", text, harmless(name), digits(value));
    reply.write(at_place(reply.place(), text));
  }

  /// "easy 6.5 naked-single 45"
  void write_line(const Rated& result, std::string& out) const {
    if (result.ok()) {
      append_number(out.append(level_in_words(result)) += ' ', result.score);
      (out += ' ') += result.hardest;
    } else {
      out += name_of(result.status);
    }
    for (const auto& [name, value] : result.metrics) append_number(out += ' ', value);
  }

  Workspace& workspace_;
  const Running& running_;
  Rater& rater_;
  BatchSolver batch_;
  std::vector<const Metric*> metrics_;
};

void require_score(const Workspace& workspace) {
  if (has_costs(workspace))
    throw Error(ErrorCode::unsupported,
                tr("{} has no levels and no score; it can only be solved", workspace.type.name));
}

}  // namespace

Job rate_job(LoadedType& type, Running& running, const std::vector<std::string>& metrics) {
  require_score(type.lend(running.call)->workspace);
  return {.fields = rated_fields(),
          .make_task = [&](Worker& worker) { return std::make_unique<RateTask>(worker, running, metrics); }};
}

Rated Type::rate(std::string_view puzzle, const std::vector<std::string>& metrics, const Call& call) const {
  return run(call, [&](Running& running) {
    const auto worker = loaded_->lend(call);
    require_score(worker->workspace);
    for (const std::string& name : metrics)
      worker->rater().metric(name);  // A wrong name is no fault of the puzzle.
    return answer_one<Rated>(*worker, puzzle, running,
                             [&](Worker& own, Rated& result, std::string_view /*marks*/) {
                               RateTask(own, running, metrics).rate(result, 0, [&](const Message& cause) {
                                 running.notice(cause);
                               });
                             });
  });
}

}  // namespace cluemill::api
