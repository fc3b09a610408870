#include "marks.hpp"

#include <algorithm>

#include "cluemill/support/error.hpp"

namespace cluemill {

CellMarks read_marks(const Board& board, std::string_view text) {
  if (text.empty()) return CellMarks(board.cell_count());
  CellMarks marks;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '.' || text[at] == 'x' || text[at] == 'X') {
      marks.push_back(text[at] != '.' ? std::optional<std::string>("") : std::nullopt);
      continue;
    }
    // A list is never empty, so a ')' at its start is a symbol.
    const std::size_t end = text[at] == '(' ? text.find(')', at + 2) : std::string_view::npos;
    const std::string_view left = text.substr(at + 1, end - at - 1);
    if (end == std::string_view::npos || left.find_first_not_of(board.symbols()) != std::string_view::npos)
      throw BadPuzzle(tr("mark {} after '~' must be '.', 'x', or some of {} in brackets", marks.size() + 1,
                         board.symbols()));
    marks.emplace_back(left);
    at = end;
  }
  if (std::ssize(marks) != board.cell_count())
    throw BadPuzzle(
        tr("after '~' come {} marks, but the board has {} cells", marks.size(), board.cell_count()));
  return marks;
}

CellMarks marks_meant(const Workspace& workspace, std::string_view text) {
  CellMarks marks = read_marks(workspace.board, text);
  for (const std::string& kind : workspace.type.identical)
    for (std::optional<std::string>& left : marks)
      if (left && left->find_first_of(kind) != std::string::npos)
        for (const char twin : kind)
          if (left->find(twin) == std::string::npos) *left += twin;
  return marks;
}

std::string write_marks(const CellMarks& marks) {
  std::string text;
  for (std::optional<std::string> left : marks) {
    if (left) std::ranges::stable_partition(*left, [](char symbol) { return symbol == ')'; });
    text += !left ? "." : left->empty() ? "x" : '(' + *left + ')';
  }
  return text.find_first_not_of('.') == std::string::npos ? "" : text;
}

std::string position_of(std::string_view puzzle, std::string_view marks) {
  std::string position(puzzle);
  if (!marks.empty()) (position += marks_sign) += marks;
  return position;
}

Problem marked_problem(Workspace& workspace, std::string_view puzzle, std::string_view marks) {
  Problem problem = workspace.problem(puzzle);
  if (marks.empty()) return problem;
  const Board& board = workspace.board;
  const CellMarks left = marks_meant(workspace, marks);
  const auto is_ruled_out = [&](Mark mark) {
    return left[mark.cell] && board.symbol_at(puzzle, mark.cell) < 0 &&
           left[mark.cell]->find(board.symbols()[mark.symbol]) == std::string::npos;
  };
  for (int option = 0; option < problem.model->option_count(); ++option)
    if (std::ranges::any_of(problem.model->marks(option), is_ruled_out)) problem.forbidden.push_back(option);
  std::ranges::sort(problem.forbidden);
  problem.forbidden.erase(std::ranges::unique(problem.forbidden).begin(), problem.forbidden.end());
  return problem;
}

std::string candidates_in(const Board& board, const State& state, int cell) {
  std::vector<bool> open(board.symbols().size());
  for (const int option : state.model().options_on(cell))
    if (state.is_open(option))
      open[std::ranges::find(state.model().marks(option), cell, &Mark::cell)->symbol] = true;
  std::string symbols;
  for (std::size_t symbol = 0; symbol < open.size(); ++symbol)
    if (open[symbol]) symbols += board.symbols()[symbol];
  return symbols;
}

}  // namespace cluemill
