// Feeds the bit-sliced kernel with full batches. Nodes wait in a pool for each depth. Working on the deepest
// pool that holds a batch keeps the pools small, as depth-first search would.
#include <algorithm>
#include <atomic>
#include <bit>
#include <deque>

#include "slices.hpp"
#include "solvers.hpp"

namespace cluemill {
namespace {

using slices::batch_size;
using slices::Pool;
using slices::Word;

/// To list solutions, a node also carries its options, in planes after its own words.
constexpr int option_bits = 16;
constexpr int options_per_word = 64 / option_bits;

class Walk {
 public:
  Walk(const Subproblem& subproblem, const slices::Tables& tables, Tracker& tracker)
      : subproblem_(subproblem), tables_(tables), tracker_(tracker), expander_(tables) {}

  /// Goes breadth first from the root until a depth has so many nodes, and returns those.
  Pool frontier(int wanted) {
    pool(0).reserve(1);
    pool(0).size = 1;
    int depth = 0;
    for (; pool(depth).size > 0 && pool(depth).size < wanted; ++depth)
      while (pool(depth).size > 0) expand(depth);
    return std::move(pool(depth));
  }

  /// Searches below nodes of `roots`, taking a few more whenever it runs short of work.
  void run(const Pool& roots, std::atomic<int>& taken) {
    for (int depth = 0;;) {
      while (depth >= 0 && pool(depth).size < batch_size) --depth;
      if (depth < 0 && take(roots, taken)) {
        depth = 0;
      } else if (depth < 0) {
        const auto highest = std::ranges::find_if(pools_, [](const Pool& nodes) { return nodes.size > 0; });
        if (highest == pools_.end()) return;
        depth = static_cast<int>(highest - pools_.begin());
      }
      if (!expand(depth++)) return;
    }
  }

 private:
  Pool& pool(int depth) {
    while (depth >= std::ssize(pools_)) pools_.emplace_back().planes.resize(tables_.words);
    return pools_[depth];
  }

  bool take(const Pool& roots, std::atomic<int>& taken) {
    // The shares shrink towards the end, so that the threads finish together.
    const int share = std::clamp((roots.size - taken) / 16, 4, batch_size);
    const int first = taken.fetch_add(share);
    const int count = std::min(share, roots.size - first);
    if (count <= 0) {
      taken = roots.size;
      return false;
    }
    Pool& top = pool(0);
    top.reserve(count);
    for (int word = 0; word < tables_.words; ++word)
      std::copy_n(&roots.planes[word][first], count, &top.planes[word][top.size]);
    top.size += count;
    return true;
  }

  /// False stops the search.
  bool expand(int depth) {
    Pool& children = pool(depth + 1);
    const int before = children.size;
    const int plane = tables_.words + depth / options_per_word;
    if (tracker_.wants_solutions()) children.planes.resize(plane + 1);
    expander_.expand(pools_[depth], children);
    if (tracker_.wants_solutions()) {
      const int shift = depth % options_per_word * option_bits;
      for (int child = before; child < children.size; ++child) {
        Word& path = children.planes[plane][child];
        path = (shift == 0 ? 0 : path) | static_cast<Word>(expander_.option_of(child - before)) << shift;
      }
    }
    return report(depth) && tracker_.count_nodes(2 + tables_.claims.size() / 512);
  }

  bool report(int depth) {
    for (int word = 0; word < slices::slice_words; ++word) {
      Word solved = expander_.solved().words[word];
      if (!tracker_.wants_solutions() && !tracker_.add(std::popcount(solved))) return false;
      for (; tracker_.wants_solutions() && solved != 0; solved &= solved - 1) {
        const int node = pools_[depth].size + std::countr_zero(solved) * slices::slice_words + word;
        options_.resize(depth);
        for (int level = 0; level < depth; ++level) {
          const Word path = pools_[depth].planes[tables_.words + level / options_per_word][node];
          options_[level] = static_cast<std::uint16_t>(path >> (level % options_per_word * option_bits));
        }
        if (!tracker_.report(subproblem_, options_)) return false;
      }
    }
    return true;
  }

  const Subproblem& subproblem_;
  const slices::Tables& tables_;
  Tracker& tracker_;
  slices::Expander expander_;
  std::deque<Pool> pools_;
  std::vector<int> options_;
};

}  // namespace

bool suits_slices(const Subproblem& subproblem, const Tracker& tracker) {
  // A batch reads every option, live or not, so Dancing Links catches up on large problems. The pools hold
  // about a batch of nodes for each option at worst.
  constexpr std::int64_t most_claims = 200'000;
  constexpr std::int64_t most_pool_words = 1 << 17;
  if (!subproblem.exact || subproblem.option_count() >= (1 << option_bits) - 1) return false;
  std::int64_t width = 0;
  for (int option = 0; option < subproblem.option_count(); ++option)
    width = std::max<std::int64_t>(width, std::ssize(subproblem.uses_of(option)));
  const int words = slices::Tables::node_words(subproblem);
  const std::int64_t planes =
      words + (tracker.wants_solutions() ? subproblem.primaries / options_per_word : 0);
  return words <= 64 && width * subproblem.option_count() <= most_claims &&
         planes * subproblem.option_count() <= most_pool_words;
}

void sliced_search(const Subproblem& subproblem, Tracker& tracker, int threads) {
  const slices::Tables tables(subproblem);
  const Pool roots = Walk(subproblem, tables, tracker).frontier(threads == 1 ? 1 : 512 * threads);
  if (roots.size == 0) return;
  std::atomic<int> taken = 0;
  tracker.share(threads, [&](Tracker& own) { Walk(subproblem, tables, own).run(roots, taken); });
}

}  // namespace cluemill
