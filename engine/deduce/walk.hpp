// The walk of the ladder: take a step by the lowest rung that has one, and start again from the bottom.
// Rating, explaining and generating all walk this way.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>

#include "cluemill/deduce/ladder.hpp"

namespace cluemill {

struct RungStep {
  int rung;
  Step step;
};

struct LadderWalk {
  Ladder& ladder;
  std::string_view puzzle;
  State& state;
  int rungs;                                       ///< Only the first so many are tried.
  int top_tier = std::numeric_limits<int>::max();  ///< Rungs of a higher tier are passed over.
  bool unique = false;                             ///< The puzzle is known to have one solution.
  bool worded = false;                             ///< Steps need their text.

  /// Hears of a step once it is carried out, and of where on the state's trail it began. False ends the walk.
  using Took = std::function<bool(Step& step, std::size_t point)>;

  /// A step by the lowest rung that has one. It is not carried out.
  std::optional<RungStep> next() const;
  /// Takes steps until the state is solved or dead, or no rung has one. Returns the highest rung used.
  int run(const Took& took = {}) const;
};

}  // namespace cluemill
