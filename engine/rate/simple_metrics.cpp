// The metrics that count one thing: blanks, candidates, the hardest tier, and the nodes of a search.
#include "simple_metrics.hpp"

#include <algorithm>
#include <cmath>

#include "cluemill/deduce/ladder.hpp"
#include "cluemill/search/search.hpp"

namespace cluemill {
namespace {

using Value = std::optional<double>;

/// Whatever the tiers below cannot solve is in this one, so its slow rungs need not run.
constexpr int top_tier = 5;
constexpr std::uint64_t most_nodes = 2'000'000;

Value blanks(Workspace& workspace, const Measure& request) {
  const Board& board = workspace.board;
  if (board.empty()) return std::nullopt;
  workspace.admit(request.puzzle);
  const auto model = workspace.offers.constraints ? workspace.model(layout_of(request.puzzle)) : nullptr;
  const auto is_wall = [&](int cell) { return model && model->options_on(cell).empty(); };
  int count = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell)
    count += board.symbol_at(request.puzzle, cell) < 0 && !is_wall(cell) ? 1 : 0;
  return count;
}

/// How many different symbols the open options could write on a cell.
int symbols_open(const State& state, int cell, int symbols) {
  std::vector<bool> open(symbols);
  for (const int option : state.model().options_on(cell)) {
    if (!state.is_open(option)) continue;
    for (const Mark mark : state.model().marks(option))
      if (mark.cell == cell) open[mark.symbol] = true;
  }
  return static_cast<int>(std::count(open.begin(), open.end(), true));
}

Value candidates(Workspace& workspace, const Measure& request) {
  const Board& board = workspace.board;
  if (board.empty() || !workspace.offers.rules) return std::nullopt;
  const Problem problem = workspace.problem(request.puzzle);
  const State state(problem);
  const int symbols = static_cast<int>(board.symbols().size());
  double sum = 0;
  int empty = 0;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (board.symbol_at(request.puzzle, cell) >= 0 || problem.model->options_on(cell).empty()) continue;
    sum += std::ldexp(1, symbols_open(state, cell, symbols) - symbols);
    ++empty;
  }
  return empty == 0 ? 0 : sum / empty;
}

Value technique(Workspace& workspace, const Measure& request) {
  if (!workspace.offers.rules) return std::nullopt;
  Ladder ladder(workspace);
  const int rungs = ladder.rungs_to_tier(top_tier - 1);
  const int rung = ladder.climb(request.puzzle, rungs, workspace.type.unique);
  return rung < rungs ? ladder.technique(rung).tier : top_tier;
}

Value search_nodes(Workspace& workspace, const Measure& request) {
  if (!workspace.offers.rules) return std::nullopt;
  const Search plain{.method = SearchMethod::backtrack, .limit = 1, .work = most_nodes};
  return static_cast<double>(
      std::min(search(workspace.problem(request.puzzle), plain, workspace.budget).nodes, most_nodes));
}

}  // namespace

Metric blanks_metric() { return {"blanks", blanks, false}; }
Metric candidates_metric() { return {"candidates", candidates, false}; }
Metric technique_metric() { return {"technique", technique}; }
Metric search_metric() { return {"search", search_nodes}; }

}  // namespace cluemill
