// The finders that go beyond the SDK's, under the same contract.
#pragma once

#include <cluemill/sdk/sudoku/finders.hpp>

#include "step.hpp"

namespace sudoku::techniques {

// uniqueness.cpp; these find nothing without Promise::one_solution_from_givens on a classic grid.
Found unique_rectangle(const Board& board, Work& work);
Found unique_loop(const Board& board, Work& work);
Found bivalue_grave(const Board& board, Work& work);

// chains.cpp
Found cycle(const Board& board, Work& work);
Found forcing_chain(const Board& board, Work& work);

// nets.cpp
Found nishio(const Board& board, Work& work);
Found multiple_chain(const Board& board, Work& work);
Found dynamic_chain(const Board& board, Work& work);
/// Finds nothing without Promise::one_solution.
Found nested_chain(const Board& board, Work& work);

template <Finder one, Finder other>
Found simpler_of(const Board& board, Work& work) {
  Found step = one(board, work);
  keep_simpler(step, other(board, work));
  return step;
}

}  // namespace sudoku::techniques
