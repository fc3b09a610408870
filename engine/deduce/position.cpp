#include "position.hpp"

#include <algorithm>

#include "cluemill/support/error.hpp"
#include "explainer.hpp"
#include "model/marks.hpp"
#include "piece_words.hpp"
#include "search/answer.hpp"

namespace cluemill {
namespace {

bool any_writes(const Model& model, const std::vector<int>& options) {
  return std::ranges::any_of(options, [&](int option) { return !model.marks(option).empty(); });
}

/// Marks each empty cell that was marked, or where `state` has fewer candidates than `plain`.
void note_candidates(const Board& board, std::string_view puzzle, const State& state, const State& plain,
                     CellMarks& marks) {
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    std::string left = candidates_in(board, state, cell);
    if (board.symbol_at(puzzle, cell) >= 0)
      marks[cell].reset();
    else if (marks[cell] || left != candidates_in(board, plain, cell))
      marks[cell] = std::move(left);
  }
}

}  // namespace

Advice advise(Workspace& workspace, std::string_view puzzle, std::string_view marks, Until until) {
  Explainer explainer(workspace, puzzle, marks);
  const Model& model = explainer.state().model();
  Advice advice;
  // A loop is finished once it is drawn, however many crosses are missing.
  const bool finished = until != Until::end && is_answer(workspace, puzzle, cells_of(puzzle));
  while (std::optional<Step> step = finished ? std::nullopt : explainer.next()) {
    const bool places = any_writes(model, step->place);
    // What leaves no trace on the board would be said again at the next hint.
    if (until != Until::end && !places && !any_writes(model, step->remove)) continue;
    advice.steps.push_back(std::move(*step));
    if (until == Until::change || (until == Until::placement && places)) break;
  }
  const Board& board = workspace.board;
  advice.puzzle = with_layout_of(puzzle, board.write(model, explainer.state().chosen_options()));
  CellMarks left = read_marks(board, marks);
  if (workspace.play() != Play::pieces || !marks.empty()) {
    const Problem entries = workspace.problem(advice.puzzle);
    note_candidates(board, advice.puzzle, explainer.state(), State(entries), left);
  }
  advice.marks = write_marks(left);
  return advice;
}

void set_on_printed(Workspace& workspace, std::string_view printed, std::string& puzzle, std::string& marks) {
  const Board& board = workspace.board;
  if (layout_of(printed) != layout_of(puzzle)) {
    const Problem marked = marked_problem(workspace, puzzle, marks);
    const bool only_marks = layout_of(printed).empty() && !workspace.offers.layout && !workspace.offers.grid;
    if (!only_marks)
      throw BadPuzzle(tr("its layout is not that of the puzzle in {}", Message::field("from")));
    const Problem bare = workspace.problem(board.blank());
    CellMarks left = read_marks(board, marks);
    note_candidates(board, puzzle, State({marked.model, {}, marked.forbidden}), State(bare), left);
    marks = write_marks(left);
    puzzle = cells_of(puzzle);
  }
  if (!board.fits(printed))
    throw BadPuzzle(tr("its board is not that of the puzzle in {}", Message::field("from")));
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const int at = board.cells()[cell].position;
    if (printed[at] == '.') {
      if (workspace.play() == Play::pieces && puzzle[at] != '.' &&
          cells_of(printed).find(puzzle[at]) != std::string_view::npos)
        throw BadPuzzle(tr("{} must lie where the card has it", piece_name(workspace, puzzle[at])));
      continue;
    }
    if (puzzle[at] != '.' && puzzle[at] != printed[at])
      throw BadPuzzle(tr("{} holds {}, but the puzzle in {} gives {} there", board.cell_name(cell),
                         puzzle[at], Message::field("from"), printed[at]));
    puzzle[at] = printed[at];
  }
}

}  // namespace cluemill
