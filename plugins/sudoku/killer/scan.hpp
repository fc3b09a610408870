// The `cage-scan` score: the quick twin of the engine's `scan` on the ladder of sudoku-killer.toml.
#pragma once

#include <cluemill/sdk/metric.hpp>

#include "player.hpp"

namespace sudoku::killer {

inline constexpr auto scan_weights = std::to_array<sdk::Weight>({{"single", 0.1},
                                                                 {"combination", 0.5},
                                                                 {"conflict", 8},
                                                                 {"hall_set", 60},
                                                                 {"trial", 400},
                                                                 {"stuck", 2000}});

/// Plays on from where the player stands.
double scan(sdk::Call& call, Player& player, const sdk::Measure& request);

}  // namespace sudoku::killer
