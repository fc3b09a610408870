// The step finders. Each is sound on any board, whatever ran before it, and gives its simplest instance.
// The direct ones and aligned_triple() serve only the Sudoku Explainer rating, and give no reason.
#pragma once

#include "step.hpp"

namespace sudoku::techniques {

// singles.cpp
Found hidden_single(const Board& board);
Found naked_single(const Board& board);
Found pointing(const Board& board);
Found claiming(const Board& board);
/// The single that pointing (`from_box`) or claiming uncovers in a unit of the kind that it starts from.
Found direct_locking(const Board& board, bool from_box);

// subsets.cpp; `size` is 2, 3 or 4.
Found naked_subset(const Board& board, int size);
Found hidden_subset(const Board& board, int size);
/// The single that a hidden subset uncovers in its own unit.
Found direct_hidden_subset(const Board& board, int size);
Found fish(const Board& board, int size);

// links.cpp
Found skyscraper(const Board& board, Work& work);
Found kite(const Board& board, Work& work);
/// A chain of 2, 3 or 4 strong links on one digit. A link may end in a group of cells.
Found linked_digit(const Board& board, int links, Work& work);

// wings.cpp
Found xy_wing(const Board& board);
Found xyz_wing(const Board& board);
/// `size` cells, from 4 to 7, with as many digits: all but one in a unit, and that one with two candidates.
Found wing(const Board& board, int size, Work& work);
Found aligned_pair(const Board& board, Work& work);
Found aligned_triple(const Board& board, Work& work);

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

/// The one form in which a ladder calls them. The templates below give it to the others.
using Finder = Found (*)(const Board&, Work&);

/// Adapts a finder whose cost is about one look at the board.
template <auto find, auto... arguments>
Found quick(const Board& board, Work& work) {
  work.spend(board.cell_count());
  return find(board, arguments...);
}

template <auto find, int size>
Found sized(const Board& board, Work& work) {
  return find(board, size, work);
}

template <Finder... finders>
Found first_of(const Board& board, Work& work) {
  Found step;
  static_cast<void>(((step = finders(board, work)).has_value() || ...));
  return step;
}

template <Finder one, Finder other>
Found simpler_of(const Board& board, Work& work) {
  Found step = one(board, work);
  keep_simpler(step, other(board, work));
  return step;
}

}  // namespace sudoku::techniques
