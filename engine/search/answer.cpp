#include "answer.hpp"

#include <algorithm>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {

std::string with_layout_of(std::string_view puzzle, std::string_view cells) {
  return std::string(cells).append(puzzle.substr(cells_of(puzzle).size()));
}

bool is_answer(Workspace& workspace, std::string_view puzzle, std::string_view answer) {
  const auto kept = [](char given, char entry) { return given == '.' || given == entry; };
  if (workspace.board.empty() || !std::ranges::equal(cells_of(puzzle), answer, kept)) return false;
  try {
    const Solutions found = solve(workspace, with_layout_of(puzzle, answer), {.limit = 1});
    return found.count == 1 && found.texts[0] == answer;
  } catch (const BadPuzzle&) {
    return false;
  }
}

}  // namespace cluemill
