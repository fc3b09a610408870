// The Sudoku Explainer rating.
#pragma once

#include <optional>

#include "step.hpp"

namespace sudoku::techniques {

/// The rating of the hardest step, in tenths, when each step is the first that Sukaku Explainer's order
/// offers. Nothing if the board cannot be finished, or the work runs out.
std::optional<int> explainer_rating(Board board, Work& work);

}  // namespace sudoku::techniques
