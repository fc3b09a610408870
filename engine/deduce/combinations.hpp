// Ties the combinations of clues to the cells' options, through the colours that both give to items.
#pragma once

#include <cstdint>
#include <vector>

#include "cluemill/model/state.hpp"

namespace cluemill {

bool is_combination(const Model& model, int option);

/// What a combination stands for: the options that write on the board and give an item the same colour.
std::vector<int> spelt_out(const Model& model, int combination);

/// Costs one pass over the model, and nothing where it has no cages.
class Combinations {
 public:
  /// A cage that must be covered, and has only combinations.
  struct Clue {
    int item;
    std::vector<int> tied;  ///< The items that all of them colour.
  };

  explicit Combinations(const Model& model);

  const std::vector<Clue>& clues() const { return clues_; }
  /// Removes the combinations that need a colour which the cells can no longer give.
  void drop_stale(State& state) const;
  /// The same, for the colours of one option that has just been removed.
  void drop_stale(State& state, int removed) const;
  /// Appends the open options that write what no open combination of the clue has.
  void add_unmatched(const State& state, const Clue& clue, std::vector<int>& options) const;

 private:
  const Model& model_;
  std::vector<Clue> clues_;
  std::vector<std::uint8_t> written_;  // by item: every solution colours it by an option that writes
};

}  // namespace cluemill
