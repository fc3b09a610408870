#include "step.hpp"

namespace sudoku::techniques {

std::string Step::text(const Words& words) const {
  const std::string conclusion = place.empty() ? words.removals(remove) : words.fact(place.front());
  return words.say("{0} So {1}.", "{0}所以{1}。", {reason(words), conclusion});
}

}  // namespace sudoku::techniques
