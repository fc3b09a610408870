// The entry points of the vector solvers. Every instruction set makes the same guesses.
#pragma once

#include "../../geometry.hpp"
#include "../../solve/search.hpp"
#include "../isa.hpp"
#include "nine.hpp"

namespace sudoku {

struct Kernels {
  /// So many guesses without a solution mark a grid with a hidden contradiction, which the general solver
  /// refutes far sooner. The hardest proper 9×9 puzzles take a few hundred.
  static constexpr std::uint64_t patience = 4096;

  /// Gives up when out of `patience`. With `random`, it guesses random digits.
  using Count = Tally (*)(const Digits* candidates, const Search& search, const RandomBits* random);

  Count count_nine;
  Count count_twelve;  ///< Boxes of 3 rows by 4.
  Count count_sixteen;
  /// Works on several puzzles at once, and leaves `undecided` those that take `patience` guesses.
  void (*solve_batch)(std::span<const nine::Text> puzzles, nine::Answer* answers);
};

extern const Kernels baseline_kernels;
#ifdef CLUEMILL_X86
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;
#endif

}  // namespace sudoku
