// Counts a search's nodes and solutions, reports the solutions, and tells the solver when to stop.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "cluemill/search/search.hpp"
#include "subproblem.hpp"

namespace cluemill {

class Tracker {
 public:
  Tracker(const Search& request, Budget& budget) : request_(request), budget_(budget) { schedule(); }

  /// False means stop. Throws what Budget throws.
  bool count_nodes(std::uint64_t nodes = 1) {
    nodes_ += nodes;
    return nodes_ < next_poll_ || poll();
  }

  bool wants_solutions() const { return static_cast<bool>(request_.found); }
  /// Counts solutions that nobody wants to see; false means stop.
  bool add(std::uint64_t solutions) {
    count_ += std::min(solutions, solutions_left());
    return count_ < request_.limit;
  }
  /// Takes a solution by the model's option numbers; false means stop.
  bool report(std::span<const int> options) {
    if (wants_solutions()) request_.found(options);
    return add(1);
  }
  /// Takes a solution of a subproblem, by its option numbers; false means stop.
  bool report(const Subproblem& subproblem, std::span<const int> options) {
    if (!wants_solutions()) return add(1);
    solution_ = subproblem.given;
    for (const int option : options) solution_.push_back(subproblem.origins[option]);
    return report(solution_);
  }

  std::uint64_t count() const { return count_; }
  std::uint64_t limit() const { return request_.limit; }
  std::uint64_t solutions_left() const { return request_.limit - count_; }
  std::uint64_t nodes() const { return nodes_; }
  std::uint64_t work_left() const { return request_.work - std::min(nodes_, request_.work); }
  bool stopped() const { return count_ >= request_.limit || nodes_ > request_.work; }
  Budget& budget() { return budget_; }

  /// Takes over the nodes of a search that drew on the same budget; false means stop.
  bool absorb(const Tracker& other) {
    nodes_ += other.nodes_;
    charged_ += other.charged_;
    return poll();
  }
  /// Counts solutions on several threads, each with a tracker of its own, and adds up what they found.
  void share(int threads, const std::function<void(Tracker&)>& count);

  /// Charges the budget with all nodes so far; false means stop.
  bool poll() {
    budget_.spend(nodes_ - charged_);
    charged_ = nodes_;
    schedule();
    return nodes_ <= request_.work;
  }

 private:
  static constexpr std::uint64_t poll_interval = 512;

  void schedule() { next_poll_ = nodes_ + std::min(poll_interval, work_left()) + 1; }

  const Search& request_;
  Budget& budget_;
  std::uint64_t count_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t charged_ = 0;
  std::uint64_t next_poll_ = 0;
  std::vector<int> solution_;
};

}  // namespace cluemill
