#include "cluemill/search/steps.hpp"

#include <vector>

#include "cluemill/model/type.hpp"

namespace cluemill {
namespace {

enum class Verdict { go_deeper, turn_back, stop };

/// Depth-first search with no recursion. `judge` sees each position, the first included, with the moves that
/// led to it.
template <class Judge>
void walk(StepsOffer& steps, std::string_view puzzle, Budget& budget, Judge judge) {
  const int depth = steps.begin(puzzle);
  std::vector<int> path;
  if (judge(path) != Verdict::go_deeper) return;
  bool exhausted = depth == 0;
  for (int tried = -1;;) {
    budget.spend(1);
    if (const auto move = exhausted ? std::nullopt : steps.get(tried)) {
      steps.do_step(*move);
      path.push_back(*move);
      const Verdict verdict = judge(path);
      if (verdict == Verdict::stop) return;
      exhausted = verdict == Verdict::turn_back || std::ssize(path) == depth;
      tried = -1;
    } else {
      if (path.empty()) return;
      tried = path.back();
      path.pop_back();
      steps.undo_step(tried);
      exhausted = false;
    }
  }
}

}  // namespace

std::uint64_t count_by_steps(StepsOffer& steps, std::string_view puzzle, std::uint64_t limit, Shard shard,
                             const std::function<void(std::string_view)>& found, Budget& budget) {
  std::uint64_t count = 0;
  std::uint64_t first_moves = 0;
  walk(steps, puzzle, budget, [&](const std::vector<int>& path) {
    if (count >= limit) return Verdict::stop;
    if (path.size() == 1 && !shard.takes(first_moves++)) return Verdict::turn_back;
    const auto solution = steps.solution();
    if (!solution) return Verdict::go_deeper;
    if (path.empty() && !shard.takes(0)) return Verdict::stop;
    if (found) found(*solution);
    return ++count < limit ? Verdict::turn_back : Verdict::stop;
  });
  return count;
}

std::optional<Cheapest> cheapest_by_steps(StepsOffer& steps, std::string_view puzzle, Budget& budget) {
  std::optional<Cheapest> best;
  walk(steps, puzzle, budget, [&](const std::vector<int>&) {
    const double bound = steps.bound();
    if (bound >= (best ? best->cost : unbounded)) return Verdict::turn_back;
    auto solution = steps.solution();
    if (!solution) return Verdict::go_deeper;
    best = {std::move(*solution), bound};
    return Verdict::turn_back;
  });
  return best;
}

}  // namespace cluemill
