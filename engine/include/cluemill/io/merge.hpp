// Joins the records of the shards of a run.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <vector>

#include "cluemill/io/reader.hpp"

namespace cluemill {

/// Puts puzzles in the order in which a single run makes them, and drops repeats. Those whose notes have no
/// index keep their order.
std::vector<InputPuzzle> merge_shards(std::vector<InputPuzzle> puzzles);

}  // namespace cluemill
