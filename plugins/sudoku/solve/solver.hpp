// Counts solutions and makes random grids for any Geometry, with the fastest solver that fits it.
#pragma once

#include "../fast/solve/kernels.hpp"
#include "general.hpp"

namespace sudoku {

/// One object serves one thread. No result depends on the instruction set.
class Solver {
 public:
  explicit Solver(const Geometry& geometry, Isa isa = active_isa());

  /// Givens and pencil marks alike: a cell may hold only its candidates.
  Tally count(std::span<const Digits> candidates, const Search& search = {});

  /// Counts part `part`, from 0, of so many that together have each solution once.
  Tally count_part(std::span<const Digits> candidates, const Search& search, std::size_t part,
                   std::size_t parts);

  /// Applies singles until none is left. False if that shows that there is no solution.
  bool propagate(std::span<Digits> candidates) { return general_.propagate(candidates); }

  /// A full grid, found by a search with random guesses. Nothing if the guesses run out or there is no
  /// grid, as may be with a jigsaw.
  std::optional<Solution> random_grid(const RandomBits& random, std::uint64_t max_guesses = 20'000);

  /// For the classic 9×9 only. Up to two solutions of each puzzle, as `count` finds them but faster. The
  /// rare puzzle that takes thousands of guesses is left `undecided`, for `count` to finish.
  void solve_batch(std::span<const nine::Text> puzzles, std::span<nine::Answer> answers) const {
    kernels_->solve_batch(puzzles, answers.data());
  }

 private:
  Candidates random_diagonal_boxes(const RandomBits& random) const;
  std::vector<Candidates> split(std::span<const Digits> candidates, std::size_t wanted);

  GeneralSolver general_;
  int box_rows_;
  int box_columns_;
  const Kernels* kernels_;
  Kernels::Count vector_count_;  ///< Null where only the general solver fits.
};

}  // namespace sudoku
