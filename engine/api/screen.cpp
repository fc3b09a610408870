// Pictured steps, and the player's data and verdicts.
#include "cluemill/api/screen.hpp"

#include "cluemill/deduce/explain.hpp"
#include "deduce/position.hpp"
#include "document.hpp"
#include "draw/layout/typesetter.hpp"
#include "draw/play/play.hpp"
#include "verdict.hpp"

namespace cluemill::api {
namespace {

/// Reads a puzzle, and runs `body(worker, input)` with the worker of the puzzle's own type.
template <class Body>
void with_puzzle(const Type& type, std::string_view puzzle, const Call& call, Body body) {
  run(call, [&](Running&) {
    const auto reader = type.loaded().lend(call);
    InputPuzzle input;
    reader->read_one(puzzle, input);
    Worker& worker = reader->of(input);
    throw_if(attempt(worker.workspace, input, [&] { body(worker, input); }));
  });
}

void require_solution(Workspace& workspace, std::string_view puzzle) {
  if (const MaybeFault fault = fault_of(workspace, puzzle); fault && fault->status != Status::multiple)
    throw_if(fault);
}

}  // namespace

std::vector<std::string> level_titles(const Type& type, Language language) {
  std::vector<std::string> titles;
  for (const Level& level : type.loaded().type.levels) titles.push_back(draw::level_title(level, language));
  return titles;
}

std::vector<PicturedStep> pictured_steps(const Type& type, std::string_view puzzle, const Call& call) {
  std::vector<PicturedStep> steps;
  with_puzzle(type, puzzle, call, [&](Worker& worker, const InputPuzzle& input) {
    Workspace& workspace = worker.workspace;
    const Problem problem = workspace.problem(input.puzzle);
    require_solution(workspace, input.puzzle);
    const Type own = input.type ? Type(std::make_shared<LoadedType>(*input.type)) : type;
    State state(problem);
    for (const cluemill::Step& step : explain(workspace, input.puzzle)) {
      auto picture = [own, language = call.language, figure = Figure::of_step(input.puzzle, step, state)] {
        return draw::Press(PictureFormat::svg, {.bare = true})
            .draw(own.loaded().lend({.language = language})->workspace, {&figure, 1});
      };
      steps.push_back(
          {draw::capitalised(technique_title(workspace, step.technique)), step.text, std::move(picture)});
      apply(step, state);
    }
  });
  return steps;
}

std::string player_data(const Type& type, std::string_view puzzle, bool answer, const Call& call) {
  std::string data;
  with_puzzle(type, puzzle, call, [&](Worker& worker, const InputPuzzle& input) {
    if (answer && !worker.workspace.board.empty()) require_solution(worker.workspace, input.puzzle);
    const Figure figure{input.puzzle, input.notes.solution};
    data = draw::play_data(worker.workspace, std::array{&figure},
                           answer ? draw::Stored::answers : draw::Stored::nothing);
  });
  return data;
}

std::string player_verdict(const Type& type, std::string_view puzzle, std::string_view position, bool steps,
                           const Call& call) {
  std::string verdict;
  with_puzzle(type, puzzle, call, [&](Worker& worker, const InputPuzzle& printed) {
    InputPuzzle played;
    worker.read_one(position, played);
    throw_if(attempt(worker.workspace, played, [&] {
      set_on_printed(worker.workspace, printed.puzzle, played.puzzle, played.marks);
      verdict = draw::play_verdict(worker.workspace, printed.puzzle, played.puzzle, played.marks, steps);
    }));
  });
  return verdict;
}

}  // namespace cluemill::api
