// Why a puzzle is not a proper one.
#include <algorithm>

#include "diagnose.hpp"

#include "cluemill/deduce/explain.hpp"
#include "cluemill/deduce/propagate.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "say.hpp"

namespace cluemill {
namespace {

std::optional<std::string> find_clash(const Workspace& workspace, const Problem& problem) {
  const Model& model = *problem.model;
  const Board& board = workspace.board;
  std::vector<std::vector<int>> users(model.item_count());
  std::vector<int> colours(model.item_count());
  for (const int option : problem.forced) {
    if (std::ranges::find(problem.forbidden, option) != problem.forbidden.end())
      return say(workspace, "{} is given, but ruled out", "已知{}，但它已被排除",
                 board.option_name(model, option, workspace.language));
    for (const auto [item, colour] : model.uses(option)) {
      if (colour != 0 && colours[item] == colour) continue;
      colours[item] = colour;
      users[item].push_back(option);
      if (std::ssize(users[item]) <= model.item(item).most) continue;
      std::vector<std::string> givens;
      for (const int user : users[item]) givens.push_back(board.option_name(model, user, workspace.language));
      const std::string name = board.item_name(model, item, workspace.language);
      if (givens.size() == 2)
        return say(workspace, "givens clash: {} is taken twice, by {} and {}",
                   "已知条件冲突：{}出现了两次（{}，{}）", name, givens[0], givens[1]);
      return say(workspace, "givens clash: {} is taken {} times, by {}", "已知条件冲突：{}出现了{}次（{}）",
                 name, givens.size(), join(givens));
    }
  }
  return std::nullopt;
}

/// Up to two solutions without one given, by the plugin's solver: on a large board it is far the quicker.
std::optional<std::uint64_t> count_without(Workspace& workspace, std::string puzzle, const Model& model,
                                           int given) {
  if (!workspace.offers.solver) return std::nullopt;
  for (const Mark mark : model.marks(given)) puzzle[workspace.board.cells()[mark.cell].position] = '.';
  return workspace.offers.solver->count(puzzle, 2, {}, {});
}

/// The givens without which there would be a solution. Those that would leave just one come alone, if any do.
std::vector<int> culprits(Workspace& workspace, std::string_view puzzle, const Problem& problem) {
  constexpr std::uint64_t most_work = 200'000;
  std::vector<int> mending;
  std::vector<int> mending_fully;
  Problem lighter = problem;
  const std::uint64_t start = workspace.budget.spent();
  for (const int given : problem.forced) {
    if (workspace.budget.spent() - start > 10 * most_work) break;
    lighter.forced = problem.forced;
    std::erase(lighter.forced, given);
    const auto count = count_without(workspace, std::string(puzzle), *problem.model, given);
    const SearchResult result = count ? SearchResult{.count = *count, .complete = *count < 2, .solver = {}}
                                      : search(lighter, {.limit = 2, .work = most_work}, workspace.budget);
    if (result.count > 0) mending.push_back(given);
    if (result.count == 1 && result.complete) mending_fully.push_back(given);
  }
  return mending_fully.empty() ? mending : mending_fully;
}

}  // namespace

Diagnosis diagnose(Workspace& workspace, std::string_view puzzle) {
  std::string text = say(workspace, "no solution", "无解");
  if (!workspace.offers.rules) return {false, text};
  const Problem problem = workspace.problem(puzzle);
  if (auto clash = find_clash(workspace, problem)) return {true, std::move(*clash)};

  const Board& board = workspace.board;
  if (!problem.forced.empty())
    text += say(workspace, ", although no two givens clash", "，但已知条件之间没有直接冲突");
  if (const int item = starved_item(State(problem)); item >= 0)
    text += say(workspace, "; there is no way to fill {}", "；{}无法填满",
                board.item_name(*problem.model, item, workspace.language));
  std::vector<int> wrong;
  try {
    wrong = culprits(workspace, puzzle, problem);
  } catch (const GaveUp&) {
    return {false, text};  // That it has no solution still stands.
  }
  if (wrong.empty()) return {false, text + say(workspace, "; check for mistyped clues", "；请检查是否抄错")};
  constexpr std::size_t most_named = 4;
  std::vector<std::string> names;
  for (const int given : std::span(wrong).first(std::min(wrong.size(), most_named)))
    names.push_back(board.option_name(*problem.model, given, workspace.language));
  return {false, text + say(workspace, "; check for a mistyped given: removing {} would mend it",
                            "；请检查是否抄错：去掉{}就有解", join(names, say(workspace, " or ", "或")))};
}

std::string describe_ambiguity(const Workspace& workspace, std::string_view one, std::string_view other) {
  const Board& board = workspace.board;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const int at = board.cells()[cell].position;
    if (one[at] != other[at])
      return say(workspace, "more than one solution: {} is '{}' in one and '{}' in another",
                 "不止一个解：{}在一个解中是“{}”，在另一个解中是“{}”", board.cell_name(cell), one[at],
                 other[at]);
  }
  return say(workspace, "more than one solution", "不止一个解");
}

Flaw find_flaw(Workspace& workspace, std::string_view puzzle) {
  const Diagnosis diagnosis = diagnose(workspace, puzzle);
  return {diagnosis.clash, Message(diagnosis.text)};
}

Message ambiguity(const Workspace& workspace, std::string_view one, std::string_view other) {
  return Message(describe_ambiguity(workspace, one, other));
}

}  // namespace cluemill
