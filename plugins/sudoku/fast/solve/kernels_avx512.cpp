// The vector solvers for AVX-512: four 9×9 boards a vector, and three-input logic.
#include <cstring>
#include <utility>

#include "kernels.hpp"

#ifdef CLUEMILL_X86
#include <immintrin.h>

CLUEMILL_BEGIN_AVX512
#include "nine_board.hpp"

namespace sudoku::nine {
namespace {

using Wide = std::uint32_t __attribute__((vector_size(64)));

unsigned nonzero_lanes(Word word) {
  return _mm_test_epi32_mask(reinterpret_cast<__m128i>(word), reinterpret_cast<__m128i>(word));
}
unsigned nonzero_lanes(Wide words) {
  return _mm512_test_epi32_mask(reinterpret_cast<__m512i>(words), reinterpret_cast<__m512i>(words));
}

}  // namespace
}  // namespace sudoku::nine

#include "large_search.hpp"
#include "nine_batch.hpp"
CLUEMILL_END_TARGET

const sudoku::Kernels sudoku::avx512_kernels{nine::count, large::count<3, 4>, large::count<4, 4>,
                                             nine::solve_batch};
#endif
