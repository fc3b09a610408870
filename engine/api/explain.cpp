// explain and hint: one puzzle, or a stream.
#include "cluemill/deduce/explain.hpp"

#include "cluemill/support/escape.hpp"
#include "jobs.hpp"
#include "steps.hpp"

namespace cluemill::api {
namespace {

class ExplainTask : public Task {
 public:
  ExplainTask(Workspace& workspace, const Running& running, bool hint, bool brief)
      : workspace_(workspace), running_(running), hint_(hint), brief_(brief) {}

  /// Fills in `result` for the puzzle that it has.
  MaybeFault explain(Explained& result) {
    MaybeFault fault = find_steps(result.puzzle);
    result.status = proper_status(workspace_.type);
    if (!steps_.empty())
      result.steps = plain_steps(workspace_.board, *workspace_.model(layout_of(result.puzzle)), steps_);
    return settle(result, std::move(fault), running_);
  }

  void run(const InputPuzzle& input, std::size_t /*place*/, Reply& reply) override {
    if (reply.form() == Form::records) {
      Explained result;
      result.puzzle = input.puzzle;
      const MaybeFault fault = explain(result);
      return reply.record(workspace_, result, fault);
    }
    const MaybeFault fault = find_steps(input.puzzle);
    if (fault && fault->status != Status::multiple) return reply.fail(*fault);
    if (reply.form() == Form::line) {
      for (const auto& step : steps_)
        reply.out() += (&step == steps_.data() ? "" : " ") + harmless(step.text);
      reply.out() += '\n';
    } else {
      show(input.puzzle, reply);
    }
    if (fault) reply.complain(fault->cause);
  }

 private:
  MaybeFault find_steps(std::string_view puzzle) {
    steps_.clear();
    MaybeFault fault = fault_of(workspace_, puzzle);
    if (!fault || fault->status == Status::multiple)
      steps_ = cluemill::explain(workspace_, puzzle, hint_ ? 1 : SIZE_MAX);
    return fault;
  }

  /// Writes the steps for people: as sentences with drawings, or as pictures.
  void show(const std::string& puzzle, Reply& reply) {
    const Problem problem = workspace_.problem(puzzle);
    State state(problem);
    int number = 0;
    for (const cluemill::Step& step : steps_) {
      Figure figure = Figure::of_step(puzzle, step, state);
      apply(step, state);
      if (reply.form() == Form::picture) {
        reply.add(std::move(figure));
        continue;
      }
      if (!hint_) reply.out() += std::to_string(++number) + ". ";
      const Message sentence =
          tr_as("step", "{}: {}", technique_title(workspace_, step.technique), step.text);
      reply.out() += harmless(running_.worded(sentence)) + '\n';
      if (!brief_) reply.out() += draw_text(workspace_, figure, {.colour = reply.style().colour}) + '\n';
    }
    if (reply.form() == Form::picture) {
      if (steps_.empty()) reply.add({puzzle});
    } else if (steps_.empty()) {
      reply.write(tr("It is solved already.") + Message("\n\n"));
    } else if (brief_) {
      reply.out() += '\n';
    }
  }

  Workspace& workspace_;
  const Running& running_;
  const bool hint_;
  const bool brief_;
  std::vector<cluemill::Step> steps_;
};

/// Asking for the model refuses a type that states no rules to reason from.
void require_rules(Workspace& workspace) { workspace.model(""); }

Explained explain_one(LoadedType& type, std::string_view puzzle, bool hint, const Call& call) {
  return run(call, [&](Running& running) {
    const auto worker = type.lend(call);
    require_rules(worker->workspace);
    return answer_one<Explained>(*worker, puzzle, running, [&](Worker& own, Explained& result) {
      ExplainTask(own.workspace, running, hint, false).explain(result);
    });
  });
}

}  // namespace

Job explain_job(LoadedType& type, Running& running, bool hint, bool brief) {
  require_rules(type.lend(running.call)->workspace);
  std::vector<std::string> formats = common_formats();
  std::erase(formats, "html");  // A play page has its own hints.
  return {.formats = std::move(formats),
          .fields = explained_fields(),
          .make_task =
              [&running, hint, brief](Worker& worker) {
                return std::make_unique<ExplainTask>(worker.workspace, running, hint, brief);
              },
          .answers = Answers::none};
}

Explained Type::hint(std::string_view puzzle, const Call& call) const {
  return explain_one(*loaded_, puzzle, true, call);
}

Explained Type::explain(std::string_view puzzle, const Call& call) const {
  return explain_one(*loaded_, puzzle, false, call);
}

}  // namespace cluemill::api
