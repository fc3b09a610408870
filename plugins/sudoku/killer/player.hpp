// Plays a killer on bare candidates. It is the quick twin of the engine's walk over Killer::find, and needs
// no model.
#pragma once

#include <cluemill/sdk/call.hpp>

#include <optional>
#include <span>
#include <vector>

#include "../techniques/step.hpp"
#include "fits.hpp"
#include "locks.hpp"

namespace sudoku::killer {

struct Grid {
  Candidates open;    ///< None for a filled cell.
  Candidates filled;  ///< The digit of a filled cell.
};

/// Techniques have the numbers of the killer family: Sudoku's, and then those of the cages.
class Player {
 public:
  /// The techniques of tier 1.
  static std::span<const int> basics();
  /// Those that the `cage-scan` score knows after the singles, easiest first.
  static std::span<const int> rungs();
  static int tier(int technique);

  /// `geometry` must outlive it.
  explicit Player(const Geometry& geometry);

  /// Starts on an empty grid with these cages.
  void start(std::vector<Cage> cages);
  /// Empties the grid and keeps the cages.
  void restart();
  /// Fills in a digit and strikes it from the cells that see it. False where it was not open.
  bool place(Grid& grid, int cell, Digits digit) const;
  /// Takes the step that Killer::find would, or for singles all that there are. False where there is none.
  bool step(sdk::Call& call, int technique);
  /// The highest position in `ladder` that it takes to fill the grid, or its size where that does not
  /// suffice.
  int climb(sdk::Call& call, std::span<const int> ladder);

  /// Candidates may be taken away, but not given back.
  Grid& grid() { return grid_; }
  int open_count() const;
  const Geometry& geometry() const { return geometry_; }
  const std::vector<Sum>& cages() const { return sums_->cages(); }
  std::span<const Digits> sets_of(const Sum& cage) const { return sets_.of(cage); }

 private:
  /// Candidates only dwindle, so the total of their masks tells whether a sum's have changed.
  struct Memo {
    Digits key = 0;
    Fit fit;
    Digits pointed_key = 0;  ///< When the cage was last tried for pointing.
  };

  bool fill_hidden_singles();
  bool fill_naked_singles();
  bool step_of_sudoku(sdk::Call& call, int technique);
  bool step_of_cages(int deduction);
  Fit fit_of(const Sum& sum, Digits needed = 0) const;
  void narrow(const Sum& sum, Memo& memo, int fewest, int most);
  void keep_only(const Sum& sum, const Fit& fit);
  void point(const Sum& cage, Memo& memo);
  void claim(int number);
  void strike(int cell, Digits digits);

  const Geometry& geometry_;
  DigitSets sets_;
  Locks pointing_;
  Locks claiming_;
  std::optional<Sums> sums_;
  Grid grid_;
  Candidates candidates_;  ///< Open or filled, as the step at hand found them.
  bool struck_ = false;
  std::vector<Memo> cage_memos_;
  std::vector<Memo> leftover_memos_;
  std::optional<techniques::Board> board_;
  Candidates board_open_;  ///< What `board_` was made from.
};

}  // namespace sudoku::killer
