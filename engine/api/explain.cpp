// explain and hint: one puzzle, or a stream.
#include "cluemill/deduce/explain.hpp"

#include "cluemill/io/heading.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/escape.hpp"
#include "deduce/grouping.hpp"
#include "deduce/position.hpp"
#include "deduce/take_back.hpp"
#include "jobs.hpp"
#include "search/answer.hpp"
#include "steps.hpp"

namespace cluemill::api {
namespace {

/// A request that has been checked against its type.
struct StepPlan {
  StepPlan(Worker& worker, const StepOptions& options, bool hint)
      : until(!hint          ? Until::end
              : options.move ? Until::placement
                             : Until::change),
        group(options.group) {
    worker.workspace.model("");  // This refuses a type that states no rules to reason from.
    if (options.from.empty()) return;
    InputPuzzle input;
    worker.read_one(options.from, input);
    Workspace& workspace = worker.of(input).workspace;
    MaybeFault improper;
    const MaybeFault fault = attempt(workspace, input, [&] { improper = fault_of(workspace, input.puzzle); });
    if (fault || (improper && improper->status != Status::multiple))
      throw Error(ErrorCode::bad_request, tr("{} must be one puzzle that has a solution, or its file: {}",
                                             Message::field("from"), (fault ? fault : improper)->cause));
    printed = std::move(input.puzzle);
  }

  Until until;
  std::optional<bool> group;
  std::string printed;  ///< Empty where it is not known.
};

class ExplainTask : public Task {
 public:
  ExplainTask(Workspace& workspace, const Running& running, StepPlan plan, bool brief)
      : workspace_(workspace), running_(running), plan_(std::move(plan)), brief_(brief) {}

  /// Fills in `result` for the puzzle that it has.
  MaybeFault explain(Explained& result, std::string_view marks) {
    MaybeFault fault = find_steps(result.puzzle, marks, false);
    result.status = taken_back_ ? Status::none : proper_status(workspace_.type);
    if (!advice_.puzzle.empty()) {
      result.steps = plain_steps(workspace_.board, *workspace_.model(layout_of(puzzle_)), advice_.steps);
      result.position = position_of(advice_.puzzle, advice_.marks);
      result.solved = is_answer(workspace_, advice_.puzzle, cells_of(advice_.puzzle));
    }
    return settle(result, std::move(fault), running_);
  }

  void run(const InputPuzzle& input, std::size_t /*place*/, Reply& reply) override {
    if (reply.form() == Form::records) {
      Explained result;
      result.puzzle = input.puzzle;
      const MaybeFault fault = explain(result, input.marks);
      return reply.record(workspace_, result, fault);
    }
    const MaybeFault fault = find_steps(input.puzzle, input.marks, reply.form() == Form::picture);
    if (fault && fault->status != Status::multiple) return reply.fail(*fault);
    if (reply.form() == Form::line) {
      for (const auto& step : advice_.steps)
        reply.out() += (&step == advice_.steps.data() ? "" : " ") + harmless(step.text);
      reply.out() += '\n';
    } else {
      show(reply);
    }
    if (fault) reply.complain(fault->cause);
  }

 private:
  MaybeFault find_steps(std::string_view puzzle, std::string_view marks, bool in_print) {
    advice_ = {};
    puzzle_ = puzzle;
    marks_ = marks;
    if (!plan_.printed.empty()) set_on_printed(workspace_, plan_.printed, puzzle_, marks_);
    taken_back_ = !plan_.printed.empty() &&
                  solve(workspace_, puzzle_, {.limit = 1, .keep = false, .marks = marks_}).count == 0;
    if (taken_back_) {
      TakeBack back = take_back(workspace_, plan_.printed, puzzle_, marks_);
      advice_ = {{std::move(back.step)}, std::move(back.puzzle), std::move(back.marks)};
      return std::nullopt;
    }
    MaybeFault fault = fault_of(workspace_, puzzle_, marks_);
    if (fault && fault->status != Status::multiple) return fault;
    advice_ = advise(workspace_, puzzle_, marks_, plan_.until);
    if (plan_.until == Until::end && plan_.group.value_or(in_print))
      advice_.steps =
          group_routine(workspace_, *workspace_.model(layout_of(puzzle_)), std::move(advice_.steps));
    return fault;
  }

  /// Writes the steps for people: as sentences with drawings, or as pictures.
  void show(Reply& reply) {
    // What is taken back may clash with the rest, so it is drawn on the position after it.
    const Problem problem = taken_back_ ? marked_problem(workspace_, advice_.puzzle, advice_.marks)
                                        : marked_problem(workspace_, puzzle_, marks_);
    // With a heading and the position, the text of a hint reads back.
    const bool framed = reply.form() == Form::text && !brief_ && plan_.until != Until::end;
    if (framed) append_heading(reply.out(), workspace_.type, {}, workspace_.language);
    State state(problem);
    int number = 0;
    for (const cluemill::Step& step : advice_.steps) {
      Figure figure = Figure::of_step(plan_.printed.empty() ? puzzle_ : plan_.printed, step, state);
      for (const int option : taken_back_ ? step.remove : std::vector<int>())
        figure.before[option] = State::open;
      apply(step, state);
      if (reply.form() == Form::picture) {
        reply.add(std::move(figure));
        continue;
      }
      if (plan_.until == Until::end) reply.out() += std::to_string(++number) + ". ";
      const Message sentence =
          tr_as("step", "{}: {}", technique_title(workspace_, step.technique), step.text);
      reply.out() += harmless(running_.worded(sentence)) + '\n';
      if (!brief_) reply.out() += draw_text(workspace_, figure, {.colour = reply.style().colour}) + '\n';
    }
    if (reply.form() == Form::picture) {
      if (advice_.steps.empty()) reply.add({puzzle_});
    } else if (advice_.steps.empty()) {
      reply.write(tr("It is solved already.") + Message("\n\n"));
    } else if (brief_) {
      reply.out() += '\n';
    }
    if (framed) reply.out() += "position: " + position_of(advice_.puzzle, advice_.marks) + "\n\n";
  }

  Workspace& workspace_;
  const Running& running_;
  const StepPlan plan_;
  const bool brief_;
  // The latest position, with the printed givens, and what was made of it.
  std::string puzzle_;
  std::string marks_;
  Advice advice_;
  bool taken_back_ = false;
};

Explained explain_one(const Type& loaded, std::string_view position, const StepOptions& options, bool hint,
                      const Call& call) {
  return run(call, [&](Running& running) {
    const Type type = type_of_printed(loaded, options.from, call);
    const auto worker = type.loaded().lend(call);
    const StepPlan plan(*worker, options, hint);
    return answer_one<Explained>(*worker, position, running,
                                 [&](Worker& own, Explained& result, std::string_view marks) {
                                   ExplainTask(own.workspace, running, plan, false).explain(result, marks);
                                 });
  });
}

}  // namespace

Type type_of_printed(const Type& type, std::string_view printed, const Call& call) {
  InputPuzzle input;
  if (!printed.empty()) type.loaded().lend(call)->read_one(printed, input);
  return input.type ? Type(std::make_shared<LoadedType>(*input.type)) : type;
}

Job explain_job(LoadedType& type, Running& running, const StepOptions& options, bool hint, bool brief) {
  const StepPlan plan(*type.lend(running.call), options, hint);
  std::vector<std::string> formats = common_formats();
  std::erase(formats, "html");  // A play page has its own hints.
  return {.formats = std::move(formats),
          .fields = explained_fields(),
          .last_fields = position_fields(),
          .make_task =
              [&running, plan, brief](Worker& worker) {
                return std::make_unique<ExplainTask>(worker.workspace, running, plan, brief);
              },
          .answers = Answers::none};
}

Explained Type::hint(std::string_view position, const StepOptions& options, const Call& call) const {
  return explain_one(*this, position, options, true, call);
}

Explained Type::explain(std::string_view position, const StepOptions& options, const Call& call) const {
  return explain_one(*this, position, options, false, call);
}

}  // namespace cluemill::api
