// Offers the Sudoku solvers to the engine.
#pragma once

#include <cluemill/sdk/solver.hpp>

#include "../variant.hpp"
#include "solver.hpp"

namespace sudoku {

/// Declines puzzles on which the engine's SAT solver is likely to be quicker. A killer has its own `count`.
class Solving : public Part {
 public:
  using Part::Part;

  static constexpr const char* solver_name = "sudoku";

  std::optional<std::uint64_t> count(sdk::Call& call, std::string_view puzzle, const sdk::Count& request);
  void solve_batch(sdk::Call& call, const sdk::Batch& batch);
  std::optional<std::string> fill(sdk::Call& call);

 private:
  Solver& solver_for(std::string_view layout);
  std::string text_of(std::span<const std::uint8_t> digits) const;

  std::optional<Solver> solver_;
  std::string regions_;  ///< The jigsaw that `solver_` was made for.
  Candidates candidates_;
  std::vector<nine::Text> texts_;
  std::vector<nine::Answer> answers_;
};

}  // namespace sudoku
