// The vector solvers for AVX2: two 9×9 boards a vector.
#include <cstring>
#include <utility>

#include "kernels.hpp"

#ifdef CLUEMILL_X86
#include <immintrin.h>

CLUEMILL_BEGIN_AVX2
#include "nine_board.hpp"

namespace sudoku::nine {
namespace {

using Wide = std::uint32_t __attribute__((vector_size(32)));

unsigned nonzero_lanes(Word word) { return _mm_movemask_ps(reinterpret_cast<__m128>(word == 0)) ^ 0xf; }
unsigned nonzero_lanes(Wide words) { return _mm256_movemask_ps(reinterpret_cast<__m256>(words == 0)) ^ 0xff; }

}  // namespace
}  // namespace sudoku::nine

#include "large_search.hpp"
#include "nine_batch.hpp"
CLUEMILL_END_TARGET

const sudoku::Kernels sudoku::avx2_kernels{nine::count, large::count<3, 4>, large::count<4, 4>,
                                           nine::solve_batch};
#endif
