// The puzzle-blind deductions, without words. All leave the state as they found it unless they say otherwise.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "cluemill/model/state.hpp"
#include "cluemill/support/budget.hpp"

namespace cluemill {

/// The item needs every option that it has left.
inline bool is_single(const State& state, int item) {
  return state.need(item) > 0 && state.open_count(item) == state.need(item);
}

/// The board is decided. Options that write nothing may still be open: a player has no need to settle them.
bool is_solved(const State& state);

/// An item that can no longer get what it needs, or -1.
int starved_item(const State& state);

struct Forced {
  int option;
  int item;  ///< The single that forced it.
};

/// Chooses the singles that follow from the trail after `point`, until none is left or the state is dead.
void follow_singles(State& state, std::size_t point, std::vector<Forced>* forced = nullptr);

// A *combination* is one way to meet a clue such as a cage: an option that writes nothing, and gives colours
// to items that the cells' options colour too.

/// Removes the combinations that need a symbol which its cell has lost. That is bookkeeping, not a step.
void drop_stale_combinations(State& state);
/// Tier 1: the options that write what no open combination of some clue has.
std::vector<int> unmatched_options(const State& state);

/// How far a supposition is followed.
enum class Depth {
  at_once,   ///< Tier 2: it starves an item by itself.
  one_wave,  ///< Tier 4: through the singles that it makes by itself.
  singles,   ///< Tier 4: through singles.
  conflicts  ///< Tier 5: through singles and tier 2.
};

/// Chooses an open option and follows it, leaving the state there.
void suppose(State& state, int option, Depth depth, Budget& budget);
/// Whether supposing an open option meets a contradiction.
bool fails(State& state, int option, Depth depth, Budget& budget);
/// All that do, but for combinations.
std::vector<int> failing_options(State& state, Depth depth, Budget& budget);

/// Tier 3: the `confined` items need all the room that the `holders` have, so other options lose it.
struct HallSet {
  std::vector<int> confined;
  std::vector<int> holders;
  std::vector<int> remove;
};

/// Hall sets of up to four items that remove something: the smallest first, and at most `most`.
std::vector<HallSet> hall_sets(const State& state, std::size_t most, Budget& budget);

}  // namespace cluemill
