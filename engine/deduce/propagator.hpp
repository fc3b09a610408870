// Follows a supposition as far as a depth allows, and on request keeps the reasons.
#pragma once

#include <vector>

#include "cluemill/deduce/propagate.hpp"
#include "combinations.hpp"

namespace cluemill {

struct Trace {
  std::vector<Forced> forced;
  std::vector<int> cause;  ///< By option: the choice that closed it, or -1.
};

class Propagator {
 public:
  explicit Propagator(State& state) : state_(state), combinations_(state.model()) {}

  /// Leaves the state where the supposition ends. `trace` does not cover Depth::conflicts.
  void suppose(int option, Depth depth, Budget& budget, Trace* trace = nullptr);
  /// The item that supposing the option starves, or -1.
  int starved_by(int option, Depth depth, Budget& budget);
  /// Chooses the singles that the trail from `point` to `end`, or to its growing end, has made.
  void follow(std::size_t point, std::size_t end, Trace* trace);

 private:
  void choose(int option, Trace* trace);
  void drop_stale(std::size_t point);
  void remove_conflicts(Budget& budget);

  State& state_;
  Combinations combinations_;
  std::vector<int> singles_;
};

}  // namespace cluemill
