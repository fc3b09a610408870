// Plain backtracking over a plugin's own steps: get, do, undo, and an optional bound.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cluemill/model/offers.hpp"
#include "cluemill/support/budget.hpp"
#include "cluemill/support/shard.hpp"

namespace cluemill {

/// The SDK's cluemill_steps_table states the full contract.
class StepsOffer : public Offer {
 public:
  /// Whether it has a bound, so that the cheapest solution is wanted.
  virtual bool costed() const = 0;
  /// Sets up a puzzle, and gives the most steps that a solution can take.
  virtual int begin(std::string_view puzzle) = 0;
  /// The lowest step above `after` that can be done.
  virtual std::optional<int> get(int after) = 0;
  virtual void do_step(int step) = 0;
  virtual void undo_step(int step) = 0;
  virtual std::optional<std::string> solution() = 0;
  /// Only if costed().
  virtual double bound() = 0;
};

/// Counts solutions up to `limit`. `found` may be empty. Shards divide the first steps among them.
std::uint64_t count_by_steps(StepsOffer& steps, std::string_view puzzle, std::uint64_t limit, Shard shard,
                             const std::function<void(std::string_view)>& found, Budget& budget);

struct Cheapest {
  std::string solution;
  double cost = 0;
};

/// Branch and bound, for steps that are costed. Nothing where there is no solution.
std::optional<Cheapest> cheapest_by_steps(StepsOffer& steps, std::string_view puzzle, Budget& budget);

}  // namespace cluemill
