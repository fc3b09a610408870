// Rates a Sudoku quickly: the hardest technique that it needs, and its score.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>

#include "../../geometry.hpp"
#include "../isa.hpp"
#include "rung.hpp"
#include "weights.hpp"

namespace sudoku::rate {

/// One number a cell, row by row: 0 for an empty cell, otherwise its digit counted from 1.
using Givens = std::span<const std::uint8_t>;
/// One set a cell, as in Candidates: a cell with one digit counts as given.
using Marks = std::span<const Digits>;

inline constexpr int does_not_suffice = -1;
inline constexpr double no_ceiling = std::numeric_limits<double>::infinity();

/// A workspace for one thread. Calls allocate nothing, and give the same result on isomorphic puzzles.
class Rater {
 public:
  /// `geometry` must outlive the rater. No result depends on `isa`.
  explicit Rater(const Geometry& geometry, Isa isa = active_isa());
  Rater(Rater&&) noexcept;
  Rater& operator=(Rater&&) noexcept;
  ~Rater();

  /// The position in `rungs` of the hardest one needed when always taking the first that applies (0 for a
  /// full grid), or does_not_suffice. Any other result proves that the puzzle has exactly one solution.
  int climb(Givens puzzle, std::span<const Rung> rungs);
  int climb(Marks puzzle, std::span<const Rung> rungs);

  /// The wave score (see wave.hpp), rounded to six decimals; infinity if the waves meet a contradiction.
  /// A score above `ceiling` may come back as any other number above `ceiling`.
  double score(Givens puzzle, const Weights& weights, double ceiling = no_ceiling);
  double score(Marks puzzle, const Weights& weights, double ceiling = no_ceiling);

 private:
  class Workspace;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace sudoku::rate
