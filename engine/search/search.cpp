#include "cluemill/search/search.hpp"

#include <algorithm>
#include <atomic>

#include "automatic.hpp"
#include "cluemill/support/error.hpp"
#include "constrained.hpp"
#include "constraints/lowering.hpp"
#include "constraints/speech.hpp"
#include "solvers.hpp"
#include "split.hpp"
#include "support/every_language.hpp"

namespace cluemill {
namespace {

constexpr int parts_per_share = 64;
constexpr int most_parts = 1 << 18;

/// Returns the name of the solver that it used.
std::string_view search_whole(const Problem& problem, const Search& request, Tracker& tracker) {
  State state(problem);
  if (problem.model->network() != nullptr) return search_network(state, request, tracker);
  if (request.method == SearchMethod::backtrack) {
    backtrack(state, request.random, tracker);
    return "backtrack";
  }
  if (state.dead()) return request.method == SearchMethod::dlx ? "dlx" : "propagate";
  const Subproblem subproblem(state, request.random);
  if (request.method == SearchMethod::automatic) return search_automatically(subproblem, tracker);
  dancing_links(subproblem, tracker);
  return "dlx";
}

/// The bit-sliced search shares out its own nodes, which is cheaper and fairer than splitting the problem.
bool count_by_slices(const Problem& problem, int threads, Tracker& tracker) {
  const State state(problem);
  if (state.dead() || problem.model->network() != nullptr) return false;
  const Subproblem subproblem(state, nullptr);
  if (!suits_slices(subproblem, tracker)) return false;
  sliced_search(subproblem, tracker, threads);
  return true;
}

/// The name is that of the first part's solver.
std::string_view search_parts(const Problem& problem, const Search& request, int threads, Tracker& tracker) {
  // Shards must agree on the parts, whatever threads each of them has.
  const Shard shard = request.shard;
  const int shares = shard.parts > 1 ? static_cast<int>(shard.parts) : threads;
  const auto parts = split(problem, std::min(parts_per_share * shares, most_parts), tracker.budget());
  std::string_view solver = request.method == SearchMethod::backtrack ? "backtrack" : "dlx";
  std::atomic<std::size_t> next = shard.part;
  tracker.share(threads, [&](Tracker& own) {
    for (std::size_t i = next.fetch_add(shard.parts); i < parts.size() && !own.stopped();
         i = next.fetch_add(shard.parts)) {
      const std::string_view used = search_whole(parts[i].of(problem), request, own);
      if (i == shard.part) solver = used;
    }
  });
  return solver;
}

/// Hands a problem with constraints to the solvers of exact cover.
SearchResult search_as_cover(const Problem& problem, Search request, Budget& budget) {
  const constraints::Network& network = *problem.model->network();
  if (const constraints::Rule* obstacle = constraints::obstacle_to_cover(network)) {
    const Message name = in_every_language([&](Language language) {
      const constraints::Speech speech(network, language);
      return speech.text(speech.name(*obstacle));
    });
    throw Error(ErrorCode::unsupported, tr("dlx takes only exact cover, and {} cannot be put as that; use {}",
                                           name, Message::field("solver", "backtrack")));
  }
  if (request.found)
    request.found = [&, found = request.found](std::span<const int> options) {
      std::vector<int> own(options.begin(), options.end());
      std::erase_if(own, [&](int option) { return option >= problem.model->option_count(); });
      found(own);
    };
  return search(*constraints::cover_of(problem, budget), request, budget);
}

}  // namespace

SearchResult search(const Problem& problem, const Search& request, Budget& budget) {
  if (const constraints::Network* network = problem.model->network();
      network != nullptr &&
      (request.method == SearchMethod::dlx ||
       (request.method == SearchMethod::automatic && constraints::is_plain_cover(*network))))
    return search_as_cover(problem, request, budget);
  Tracker tracker(request, budget);
  const bool bare_count =
      request.limit == no_limit && request.work == no_limit && !request.found && request.random == nullptr;
  const int threads = bare_count ? std::max(request.threads, 1) : 1;
  const bool whole = request.shard.parts == 1;
  std::string_view solver = "bitset";
  if (tracker.stopped())
    solver = "none";
  else if (whole && threads == 1)
    solver = search_whole(problem, request, tracker);
  else if (!whole || request.method != SearchMethod::automatic || !count_by_slices(problem, threads, tracker))
    solver = search_parts(problem, request, threads, tracker);
  tracker.poll();
  return {tracker.count(), !tracker.stopped(), tracker.nodes(), solver};
}

}  // namespace cluemill
