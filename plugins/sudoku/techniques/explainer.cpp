// Sukaku Explainer's order of the techniques.
#include "explainer.hpp"

#include <algorithm>

#include "finders.hpp"

namespace sudoku::techniques {
namespace {

constexpr Finder explainer_step = first_of<
    quick<hidden_single>, quick<direct_locking, true>, quick<direct_locking, false>,
    quick<direct_hidden_subset, 2>, quick<naked_single>, quick<direct_hidden_subset, 3>, quick<pointing>,
    quick<claiming>, quick<naked_subset, 2>, quick<fish, 2>, quick<hidden_subset, 2>, quick<naked_subset, 3>,
    quick<fish, 3>, quick<hidden_subset, 3>, sized<linked_digit, 2>, quick<xy_wing>, quick<xyz_wing>,
    simpler_of<unique_rectangle, unique_loop>, quick<naked_subset, 4>, quick<fish, 4>,
    quick<hidden_subset, 4>, sized<linked_digit, 3>, sized<wing, 4>, bivalue_grave, sized<linked_digit, 4>,
    sized<wing, 5>, aligned_pair, sized<wing, 6>, simpler_of<cycle, forcing_chain>, sized<wing, 7>,
    aligned_triple, nishio, multiple_chain, dynamic_chain, nested_chain>;

}  // namespace

std::optional<int> explainer_rating(Board board, Work& work) {
  int hardest = 0;
  while (!board.solved()) {
    const Found step = explainer_step(board, work);
    if (!step || work.exhausted()) return {};
    hardest = std::max(hardest, step->rating);
    board.apply(step->place, step->remove);
  }
  return hardest;
}

}  // namespace sudoku::techniques
