// check: the rules that an attempt breaks, found without the answer.
#include <algorithm>
#include <set>

#include "cluemill/support/names.hpp"
#include "deduce/constrained/breaches.hpp"
#include "model/item_cells.hpp"
#include "search/answer.hpp"
#include "verdict.hpp"

namespace cluemill::api {
namespace {

class RuleCheck {
 public:
  RuleCheck(Workspace& workspace, const Running& running) : workspace_(workspace), running_(running) {}

  std::vector<BrokenRule> broken(std::string_view puzzle, std::string_view cells, std::string_view marks) && {
    const Board& board = workspace_.board;
    for (int cell = 0; cell < board.cell_count(); ++cell)
      if (const int given = board.symbol_at(puzzle, cell);
          given >= 0 && given != board.symbol_at(cells, cell))
        add(tr("{} is given as {}", board.cell_name(cell), board.symbols()[given]), {cell});
    if (!workspace_.offers.rules) return std::move(broken_);
    try {
      // Pencil marks are notes, but a cross is part of an answer.
      if (workspace_.play() != Play::shading) marks = {};
      const Problem problem = marked_problem(workspace_, with_layout_of(puzzle, cells), marks);
      if (workspace_.offers.constraints) {
        for (const auto& [cause, sites] :
             constraints::breaches(workspace_, with_layout_of(puzzle, cells), marks))
          add(cause, {sites.begin(), sites.end()});
        return std::move(broken_);
      }
      check_entries(problem);
      if (broken_.empty()) check_clues(problem, !marks.empty());
    } catch (const BadPuzzle& error) {
      add(error.message(), misplaced(puzzle, cells));
    }
    return std::move(broken_);
  }

 private:
  /// The cells of the first symbol that no options spell out, such as a piece of the wrong shape.
  std::set<int> misplaced(std::string_view puzzle, std::string_view cells) {
    const Board& board = workspace_.board;
    for (const char symbol : board.symbols()) {
      std::string alone = board.blank();
      for (std::size_t at = 0; at < alone.size(); ++at)
        if (cells[at] == symbol) alone[at] = symbol;
      try {
        workspace_.problem(with_layout_of(puzzle, alone));
      } catch (const BadPuzzle&) {
        std::set<int> found;
        for (int cell = 0; cell < board.cell_count(); ++cell)
          if (board.symbol_at(alone, cell) >= 0) found.insert(cell);
        return found;
      }
    }
    return {};
  }

  void check_entries(const Problem& problem) {
    const Model& model = *problem.model;
    std::vector<std::vector<int>> users(model.item_count());
    std::vector<std::set<int>> colours(model.item_count());
    std::vector<int> times(model.item_count());
    for (const int option : problem.forced) {
      if (std::ranges::count(problem.forbidden, option) > 0)
        add(tr("{} is ruled out", workspace_.board.option_name(model, option, workspace_.language)),
            cells_under(model, {option}));
      for (const auto [item, colour] : model.uses(option)) {
        users[item].push_back(option);
        times[item] += colour == 0 || colours[item].insert(colour).second ? 1 : 0;
      }
    }
    for (int item = 0; item < model.item_count(); ++item)
      if (times[item] > model.item(item).most)
        add(tr("{} is taken {} times", name_of_item(model, item), times[item]),
            cells_under(model, users[item]));
  }

  /// A clue such as a cage, whose options write nothing, is broken once the entries in it leave it none. With
  /// crosses, so is any item that they leave too few.
  void check_clues(const Problem& problem, bool crossed) {
    const Model& model = *problem.model;
    const State state(problem);
    const auto writes = [&](int option) { return !model.marks(option).empty(); };
    const auto is_allowed = [&](int option) { return std::ranges::count(problem.forbidden, option) == 0; };
    for (int item = 0; item < model.item_count(); ++item) {
      if (state.open_count(item) >= state.need(item)) continue;
      const std::vector<int> cells = cells_of_item(model, item);
      if (std::ranges::none_of(model.options_of(item), writes))
        add(tr("these entries do not fit {}", name_of_item(model, item)), {cells.begin(), cells.end()});
      else if (crossed && std::ranges::count_if(model.options_of(item), is_allowed) < model.item(item).least)
        add(tr("the crosses leave too little room for {}", name_of_item(model, item)),
            {cells.begin(), cells.end()});
    }
  }

  std::string name_of_item(const Model& model, int item) const {
    return workspace_.board.item_name(model, item, workspace_.language);
  }

  static std::set<int> cells_under(const Model& model, const std::vector<int>& options) {
    std::set<int> cells;
    for (const int option : options)
      for (const Mark mark : model.marks(option)) cells.insert(mark.cell);
    return cells;
  }

  void add(const Message& text, const std::set<int>& cells) {
    BrokenRule& rule = broken_.emplace_back(BrokenRule{running_.worded(text)});
    for (const int cell : cells) rule.cells.push_back(workspace_.board.cell_name(cell));
  }

  Workspace& workspace_;
  const Running& running_;
  std::vector<BrokenRule> broken_;
};

/// The attempt in the one-line form, or why it is none at this puzzle.
InputPuzzle read_attempt(Worker& worker, std::string_view puzzle, std::string_view attempt) {
  InputPuzzle entries;
  worker.read_one(attempt, entries);
  // A reader misses the layout of bare cells.
  if (!entries.error.empty() && !layout_of(puzzle).empty() && attempt.find(':') == std::string_view::npos)
    worker.read_one(with_layout_of(puzzle, attempt.substr(0, attempt.find_last_not_of(" \r\n") + 1)),
                    entries);
  return entries;
}

}  // namespace

Checked Type::check(std::string_view puzzle, std::string_view attempt, const Call& call) const {
  return run(call, [&](Running& running) {
    const auto worker = loaded_->lend(call);
    if (worker->workspace.board.empty())
      throw Error(ErrorCode::unsupported, tr("{} has no board to check an attempt on", info().name));
    return answer_one<Checked>(
        *worker, puzzle, running, [&](Worker& own, Checked& result, std::string_view /*marks*/) {
          Workspace& workspace = own.workspace;
          result.status = proper_status(workspace.type);
          settle(result, fault_of(workspace, result.puzzle), running);
          if (!result.ok() && result.status != Status::multiple) return;
          const InputPuzzle entries = read_attempt(own, result.puzzle, attempt);
          if (!entries.error.empty() || entries.type ||
              layout_of(entries.puzzle) != layout_of(result.puzzle)) {
            const Message cause =
                entries.error.empty() ? tr("its layout is not the puzzle's") : entries.cause;
            result.broken.push_back({running.worded(tr("the attempt: {}", cause))});
            return;
          }
          const std::string_view cells = cells_of(entries.puzzle);
          result.broken = RuleCheck(workspace, running).broken(result.puzzle, cells, entries.marks);
          result.solved = result.broken.empty() && is_answer(workspace, result.puzzle, cells);
        });
  });
}

}  // namespace cluemill::api
