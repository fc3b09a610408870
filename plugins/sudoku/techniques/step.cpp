#include "step.hpp"

namespace sudoku::techniques {

Message Step::text(const Words& words) const {
  const Message conclusion = place.empty() ? words.removals(remove) : words.fact(place.front());
  return tr("{0} So {1}.", reason(words), conclusion);
}

}  // namespace sudoku::techniques
