#include "cluemill/search/count.hpp"

#include <memory>
#include <vector>

#include "cluemill/support/parallel.hpp"
#include "model/twins.hpp"
#include "offered.hpp"

namespace cluemill {
namespace {

constexpr std::uint32_t pieces_per_thread = 32;
/// Fixed, so that shards agree on their shares whatever threads each of them has.
constexpr std::uint32_t pieces_per_shard = 32;

/// A plugin's solver knows nothing of threads, so each thread gives it finer shards in a workspace of its
/// own.
Solutions count_in_pieces(Workspace& workspace, std::string_view puzzle, const Solve& request, int threads) {
  const Shard shard = request.shard;
  const std::uint32_t pieces = shard.parts > 1 ? pieces_per_shard : pieces_per_thread * threads;
  workspace.budget.check();  // Starts the clock, so that the copies share a deadline.
  const Budget budget = workspace.budget;
  std::vector<std::unique_ptr<Workspace>> others(threads);
  std::vector<Solutions> counts(pieces);
  std::uint64_t left = request.limit;  // changes only where there is a limit, and so one thread
  for_each_index(threads, pieces, [&](std::size_t piece, int worker) {
    if (left == 0) return;
    if (worker > 0 && !others[worker]) {
      others[worker] = std::make_unique<Workspace>(workspace.type);
      others[worker]->budget = budget;
    }
    const Shard finer{shard.part + shard.parts * static_cast<std::uint32_t>(piece), shard.parts * pieces};
    counts[piece] = solve(worker > 0 ? *others[worker] : workspace, puzzle,
                          {.method = request.method, .limit = left, .shard = finer, .keep = false});
    if (request.limit != no_limit) left -= counts[piece].count;
  });
  Solutions total{.complete = left > 0, .texts = {}, .solver = counts[0].solver};
  for (const Solutions& piece : counts) total.count += piece.count;
  return total;
}

}  // namespace

Solutions count_on_threads(Workspace& workspace, std::string_view puzzle, const Solve& request, int threads) {
  if (request.limit != no_limit) threads = 1;
  if ((threads == 1 && request.shard.parts == 1) || !request.marks.empty())
    return solve(workspace, puzzle, request);
  if (asks_plugin(workspace.offers, request.method))
    return count_in_pieces(workspace, puzzle, request, threads);
  const Problem problem = workspace.problem(puzzle);
  const SearchResult result =
      search(Twins(workspace, *problem.model, problem.forced).merged(problem),
             {.method = request.method, .limit = request.limit, .shard = request.shard, .threads = threads},
             workspace.budget);
  return {result.count, result.complete, {}, std::string(result.solver)};
}

}  // namespace cluemill
