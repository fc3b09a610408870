// cluemill explain, cluemill hint
#include "cluemill/deduce/explain.hpp"

#include <fmt/format.h>

#include "cluemill/io/steps.hpp"
#include "cluemill/support/escape.hpp"
#include "each_puzzle.hpp"
#include "pictures.hpp"

namespace cluemill::cli {
namespace {

struct Manner {
  std::size_t most_steps;
  bool brief;
};

std::string sentence(Workspace& workspace, const Step& step) {
  return harmless(technique_title(workspace, step.technique) + Words{": ", "："}.in(workspace.language) +
                  step.text);
}

/// Writes the steps for people: as sentences with drawings, or as pictures.
void show(Workspace& workspace, const std::string& puzzle, const std::vector<Step>& steps,
          const Manner& manner, Reply& reply) {
  const Problem problem = workspace.problem(puzzle);
  State state(problem);
  int number = 0;
  for (const Step& step : steps) {
    Figure figure = Figure::of_step(puzzle, step, state);
    apply(step, state);
    if (reply.form() == Form::picture) {
      reply.add(std::move(figure));
      continue;
    }
    if (manner.most_steps > 1) reply.out() += fmt::format("{}. ", ++number);
    reply.out() += sentence(workspace, step) + '\n';
    if (!manner.brief) reply.out() += draw_text(workspace, figure, {.colour = reply.style().colour}) + '\n';
  }
  if (reply.form() == Form::picture) {
    if (steps.empty()) reply.add({puzzle});
  } else if (steps.empty()) {
    reply.out() += Words{"It is solved already.\n\n", "已经解完了。\n\n"}.in(workspace.language);
  } else if (manner.brief) {
    reply.out() += '\n';
  }
}

void explain_one(Workspace& workspace, const std::string& puzzle, const Manner& manner, Reply& reply) {
  const std::optional<Fault> fault = fault_of(workspace, puzzle);
  if (fault && fault->status != "multiple") return reply.fail(*fault);
  const std::vector<Step> steps = explain(workspace, puzzle, manner.most_steps);
  if (reply.form() == Form::records) {
    Record record = reply.record();
    record.text("puzzle", puzzle)
        .json("steps", steps_as_json(workspace.board, *workspace.model(layout_of(puzzle)), steps));
    return fault ? reply.fail(record.text("status", fault->status), fault->cause) : record.end();
  }
  if (reply.form() == Form::line) {
    for (const Step& step : steps) reply.out() += (&step == steps.data() ? "" : " ") + harmless(step.text);
    reply.out() += '\n';
  } else {
    show(workspace, puzzle, steps, manner, reply);
  }
  if (fault) reply.complain(fault->cause);
}

template <std::size_t most_steps>
int run(const Arguments& arguments) {
  const PuzzleType type = load_type(arguments);
  Workspace(type).model("");  // refuses a type that states no rules to reason from
  const Manner manner{most_steps, arguments.has("--brief")};
  return for_each_puzzle(
      arguments, type,
      {.formats = {"text", "line", "jsonl", "csv", "svg", "png", "pdf"},
       .fields = {"puzzle", "steps"},
       .make_task = simple_task([manner](Workspace& workspace, const InputPuzzle& input, Reply& reply) {
         explain_one(workspace, input.puzzle, manner, reply);
       }),
       .answers = Answers::none});
}

std::vector<Flag> step_flags() {
  return with_sheet_flags({flags::type(),
                           flags::files(),
                           {"--brief", "", "In text, the sentences without the drawings"},
                           flags::timeout(),
                           flags::set(),
                           flags::format(),
                           flags::output()});
}

}  // namespace

Command explain_command() {
  return {"explain", "Solve puzzles step by step, with the reason for each step", step_flags(),
          run<SIZE_MAX>};
}

Command hint_command() { return {"hint", "Give the easiest next step of each puzzle", step_flags(), run<1>}; }

}  // namespace cluemill::cli
