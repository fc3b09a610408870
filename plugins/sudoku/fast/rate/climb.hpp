// Solves a board by a list of techniques, always taking the first that applies.
#pragma once

#include <algorithm>
#include <span>

#include "../../techniques/ladder.hpp"
#include "patterns.hpp"
#include "rater.hpp"
#include "singles.hpp"

namespace sudoku::rate {

constexpr SingleKinds singles_of(Rung rung) { return fast_finder(rung).kinds; }

/// See Rater::climb. A deduction stays open until it is made, so making all of a rung's at once, and mixing
/// the singles already needed, reaches the same standstills as taking one step at a time.
template <class Board>
int climb(Board& board, std::span<const Rung> rungs, Patterns& patterns) {
  std::size_t hardest = 0;
  SingleKinds granted = rungs.empty() ? 0 : singles_of(rungs[0]);
  while (!board.full()) {
    const auto singles = board.template survey<false>();
    if (board.fill(singles, granted)) continue;

    Standstill standstill{patterns};
    const auto applies = [&](const Rung& rung) {
      const SingleKinds kinds = singles_of(rung);
      if (kinds == 0) return board.eliminate({&rung, 1}, standstill);
      standstill.tried.add(rung);
      return (kinds & granted) == 0 && board.fill(singles, kinds);
    };
    std::size_t position = 0;
    while (position < rungs.size() && !applies(rungs[position])) ++position;
    if (position == rungs.size()) return does_not_suffice;
    while (hardest < position) granted |= singles_of(rungs[++hardest]);
  }
  return board.consistent() ? static_cast<int>(hardest) : does_not_suffice;
}

}  // namespace sudoku::rate
