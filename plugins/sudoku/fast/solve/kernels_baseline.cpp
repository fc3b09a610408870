// The vector solvers for any processor: the compiler turns their words into what the build's target has.

// Vectors wider than the target's are passed only between inlined functions of this file.
#pragma GCC diagnostic ignored "-Wpsabi"

#include <cstring>
#include <utility>

#include "kernels.hpp"
#include "nine_board.hpp"

namespace sudoku::nine {
namespace {

using Wide = Word;

unsigned nonzero_lanes(Word word) {
  const Word bits = (word != 0) & Word{1, 2, 4, 8};
  return bits[0] | bits[1] | bits[2] | bits[3];
}

}  // namespace
}  // namespace sudoku::nine

#include "large_search.hpp"
#include "nine_batch.hpp"

const sudoku::Kernels sudoku::baseline_kernels{nine::count, large::count<3, 4>, large::count<4, 4>,
                                               nine::solve_batch};
