// The ways from a solution to a puzzle. Each gives nothing where this solution is not worth more work.
#pragma once

#include <optional>
#include <string>

#include "clay.hpp"
#include "clues.hpp"
#include "judge.hpp"

namespace cluemill {

struct Found {
  std::string puzzle;
  Judgement judgement;
};

/// Hides clues while the puzzle is not too hard. Where that ends too easy, it shows a few again and goes on.
std::optional<Found> dig(Judge& judge, Clues& clues);

/// The same for a type with constraints: its givens and erasable clues go while the target's rungs solve it.
std::optional<Found> carve(Judge& judge, Sketch& sketch);

/// With nothing to hide: changes the puzzle until it has one solution, then step by step towards the target.
std::optional<Found> reshape(Judge& judge, Clay& clay);

}  // namespace cluemill
