// Steps for the player: all those of a puzzle, or the next from a position.
#include <algorithm>
#include <vector>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/search/solve.hpp"
#include "deduce/explainer.hpp"
#include "deduce/take_back.hpp"
#include "draw/layout/typesetter.hpp"
#include "draw/layout/view.hpp"
#include "parts.hpp"
#include "play.hpp"
#include "search/answer.hpp"

namespace cluemill::draw {
namespace {

Json step_data(Workspace& workspace, const Figure& figure) {
  const View view = view_of(workspace, figure, false);
  std::vector<Mark> placed;
  std::vector<Mark> removed;
  std::vector<Mark> reasons;
  std::vector<int> focus;
  for (int cell = 0; cell < std::ssize(view.cells); ++cell) {
    const Content& content = view.cells[cell];
    if (content.focus) focus.push_back(cell);
    if (content.role == Content::placed) placed.push_back({cell, content.symbol});
    for (const auto [symbol, role] : content.candidates)
      if (role != Candidate::plain)
        (role == Candidate::removed ? removed : reasons).push_back({cell, symbol});
  }
  return {{"name", capitalised(technique_title(workspace, figure.step->technique))},
          {"text", figure.step->text},
          {"place", json_list(placed, mark_data)},
          {"remove", json_list(removed, mark_data)},
          {"reason", json_list(reasons, mark_data)},
          {"focus", focus}};
}

}  // namespace

Json path_data(Workspace& workspace, std::string_view puzzle, Explainer& explainer, bool whole) {
  const State& state = explainer.state();
  const Model& model = state.model();
  const std::size_t symbols = workspace.board.symbols().size();
  std::vector<std::size_t> lasts(workspace.board.cell_count() * symbols);
  Json steps = Json::array();
  for (bool going = true;;) {
    for (int option = 0; option < model.option_count(); ++option)
      if (state.statuses()[option] != State::removed)
        for (const Mark mark : model.marks(option))
          lasts[mark.cell * symbols + mark.symbol] = steps.size() + 1;
    Figure figure = Figure::of_step(puzzle, {}, state);
    figure.step = going ? explainer.next() : std::nullopt;
    if (!figure.step) return {{"steps", std::move(steps)}, {"lasts", lasts}};
    steps.push_back(step_data(workspace, figure));
    going = whole || steps.back()["place"].empty();
  }
}

std::string play_verdict(Workspace& workspace, std::string_view printed, const std::string& entries,
                         std::string_view marks, bool steps) {
  Json verdict{{"solved", is_answer(workspace, printed, cells_of(entries))}};
  if (verdict["solved"] == true) return json_text(verdict);
  if (solve(workspace, entries, {.limit = 1, .keep = false, .marks = marks}).count == 0) {
    const Step back = take_back(workspace, printed, entries, marks).step;
    verdict["faults"] = back.cells;
    verdict["text"] = back.text;
  } else if (steps) {
    Explainer explainer(workspace, entries, marks);
    verdict["path"] = path_data(workspace, entries, explainer, false);
  }
  return json_text(verdict);
}

}  // namespace cluemill::draw
