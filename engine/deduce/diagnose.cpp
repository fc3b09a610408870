#include "diagnose.hpp"

#include <algorithm>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/deduce/propagate.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "constrained/breaches.hpp"
#include "constraints/source.hpp"
#include "constraints/speech.hpp"
#include "model/marks.hpp"
#include "piece_words.hpp"
#include "search/answer.hpp"
#include "support/every_language.hpp"
#include "take_back.hpp"

namespace cluemill {
namespace {

constexpr std::uint64_t most_work = 200'000;
constexpr std::size_t most_named = 4;

std::optional<Message> find_clash(const Workspace& workspace, const Problem& problem) {
  const Model& model = *problem.model;
  const Board& board = workspace.board;
  std::vector<std::vector<int>> users(model.item_count());
  std::vector<int> colours(model.item_count());
  for (const int option : problem.forced) {
    if (std::ranges::find(problem.forbidden, option) != problem.forbidden.end())
      return tr("{} is given, but ruled out", option_name(board, model, option));
    for (const auto [item, colour] : model.uses(option)) {
      if (colour != 0 && colours[item] == colour) continue;
      colours[item] = colour;
      users[item].push_back(option);
      if (std::ssize(users[item]) <= model.item(item).most) continue;
      std::vector<Message> givens;
      for (const int user : users[item]) givens.push_back(option_name(board, model, user));
      const Message name = item_name(board, model, item);
      if (givens.size() == 2)
        return tr("givens clash: {} is taken twice, by {} and {}", name, givens[0], givens[1]);
      return tr("givens clash: {} is taken {} times, by {}", name, givens.size(),
                joined(givens, Message(", ")));
    }
  }
  return std::nullopt;
}

/// Givens clash where several of them break one constraint.
std::optional<Message> find_breach(Workspace& workspace, std::string_view puzzle) {
  for (const constraints::Breach& breach : constraints::breaches(workspace, puzzle))
    if (breach.sites.size() > 1) return tr("givens clash: {}", breach.cause);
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

/// What is ruled out and should not be: the fewest entries that a solution of the givens alone needs.
std::vector<int> wrong_marks(Workspace& workspace, const Problem& problem) {
  constexpr std::uint64_t most_solutions = 1000;
  std::optional<std::vector<int>> fewest;
  const auto compare = [&](std::span<const int> options) {
    std::vector<int> ruled_out;
    for (const int option : options)
      if (std::ranges::count(problem.forbidden, option) > 0) ruled_out.push_back(option);
    if (!fewest || ruled_out.size() < fewest->size()) fewest = ruled_out;
  };
  search({problem.model, problem.forced, {}}, {.limit = most_solutions, .work = most_work, .found = compare},
         workspace.budget);
  return fewest.value_or(std::vector<int>());
}

Message blame_marks(Workspace& workspace, std::string_view layout, const Model& model,
                    std::span<const int> ruled_out) {
  ruled_out = ruled_out.first(std::min(ruled_out.size(), most_named));
  if (workspace.play() == Play::shading)
    return tr("there must be no cross at {}", place_names(workspace, layout, model, ruled_out));
  std::vector<Message> names;
  for (const int option : ruled_out) names.push_back(option_name(workspace.board, model, option));
  return tr("the pencil marks leave out {}", joined(names, Message(", ")));
}

/// Nothing where lifting pieces does not help.
std::optional<Message> blame_pieces(Workspace& workspace, std::string_view puzzle, const Model& model) {
  const std::string empty = with_layout_of(puzzle, workspace.board.blank());
  if (solve(workspace, empty, {.limit = 1, .keep = false}).count == 0) return std::nullopt;
  const std::vector<int> lifted = take_back(workspace, empty, puzzle, "").step.remove;
  if (lifted.empty()) return std::nullopt;
  return tr("no solution as the pieces lie; lifting {} would mend it", piece_names(workspace, model, lifted));
}

}  // namespace

Message item_name(const Board& board, const Model& model, int item) {
  return in_every_language([&](Language language) { return board.item_name(model, item, language); });
}

Message option_name(const Board& board, const Model& model, int option) {
  return in_every_language([&](Language language) { return board.option_name(model, option, language); });
}

Message place_names(const Workspace& workspace, std::string_view layout, const Model& model,
                    std::span<const int> options) {
  std::vector<int> cells;
  for (const int option : options)
    for (const Mark mark : model.marks(option)) cells.push_back(mark.cell);
  if (workspace.offers.constraints) {
    const auto network = workspace.offers.constraints->network(layout);
    return in_every_language(
        [&](Language language) { return constraints::Speech(*network, language).sites(cells).in(language); });
  }
  std::vector<Message> names;
  names.reserve(cells.size());
  for (const int cell : cells) names.emplace_back(workspace.board.cell_name(cell));
  return constraints::Speech::all_of(names);
}

Flaw find_flaw(Workspace& workspace, std::string_view puzzle, std::string_view marks) {
  Message text = tr_as("diagnosis", "no solution");
  if (!workspace.offers.rules) return {false, text};
  const Problem problem = marked_problem(workspace, puzzle, marks);
  if (auto clash =
          workspace.offers.constraints ? find_breach(workspace, puzzle) : find_clash(workspace, problem))
    return {true, std::move(*clash)};

  const Board& board = workspace.board;
  if (!problem.forced.empty()) text = tr("no solution, although no two givens clash");
  if (workspace.offers.constraints) {
    if (const Message end = constraints::contradiction(workspace, puzzle); !end.empty())
      text = tr("{}; following the clues, {}", text, end);
  } else if (const int item = starved_item(State(problem)); item >= 0) {
    text = tr("{}; there is no way to fill {}", text, item_name(board, *problem.model, item));
  }
  std::vector<int> wrong;
  try {
    if (!problem.forbidden.empty()) wrong = wrong_marks(workspace, problem);
    if (!wrong.empty())
      return {false, tr_as("causes", "{}; {}", text,
                           blame_marks(workspace, layout_of(puzzle), *problem.model, wrong))};
    if (workspace.play() == Play::pieces)
      if (auto cause = blame_pieces(workspace, puzzle, *problem.model)) return {false, std::move(*cause)};
    wrong = culprits(workspace, puzzle, workspace.problem(puzzle));
  } catch (const GaveUp&) {
    return {false, text};  // That it has no solution still stands.
  }
  if (wrong.empty()) return {false, tr("{}; check for wrong entries or mistyped clues", text)};
  std::vector<Message> names;
  for (const int given : std::span(wrong).first(std::min(wrong.size(), most_named)))
    names.push_back(
        workspace.play() == Play::shading
            ? tr("what is at {}", place_names(workspace, layout_of(puzzle), *problem.model, {&given, 1}))
            : option_name(board, *problem.model, given));
  return {false, tr("{}; check for a wrong entry or a mistyped given: removing {} would mend it", text,
                    joined(names, tr_as("list", " or ")))};
}

Message ambiguity(const Workspace& workspace, std::string_view one, std::string_view other) {
  constexpr std::size_t most_listed = 24;
  const Board& board = workspace.board;
  std::vector<std::string> cells;
  std::size_t count = 0;
  Message first;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    const int at = board.cells()[cell].position;
    if (one[at] == other[at] || ++count > most_listed) continue;
    cells.push_back(board.cell_name(cell));
    if (count == 1)
      first =
          tr("more than one solution: {} is '{}' in one and '{}' in another", cells[0], one[at], other[at]);
  }
  if (count == 0) return tr_as("diagnosis", "more than one solution");
  if (count == 1 || workspace.offers.play != Play::digits) return first;
  return tr("{}; the two differ in {} cells: {}", first, count,
            join(cells, " ") + (count > most_listed ? " …" : ""));
}

Diagnosis diagnose(Workspace& workspace, std::string_view puzzle) {
  const Flaw flaw = find_flaw(workspace, puzzle);
  return {flaw.clash, flaw.cause.in(workspace.language)};
}

std::string describe_ambiguity(const Workspace& workspace, std::string_view one, std::string_view other) {
  return ambiguity(workspace, one, other).in(workspace.language);
}

}  // namespace cluemill
