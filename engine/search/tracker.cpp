#include "tracker.hpp"

#include <utility>

#include "cluemill/support/parallel.hpp"

namespace cluemill {

void Tracker::share(int threads, const std::function<void(Tracker&)>& count) {
  if (threads == 1) return count(*this);
  budget_.check();  // Starts the clock, so that the copies share a deadline.
  std::vector<std::pair<std::uint64_t, std::uint64_t>> totals(threads);
  for_each_index(threads, threads, [&](std::size_t index, int /*worker*/) {
    Budget budget = budget_;
    Tracker own(request_, budget);
    count(own);
    totals[index] = {own.count(), own.nodes()};
  });
  for (const auto& [solutions, nodes] : totals) {
    add(solutions);
    nodes_ += nodes;
  }
}

}  // namespace cluemill
