// Sudoku's named techniques, on a variant.
#pragma once

#include <cluemill/sdk/sudoku/finders/offer.hpp>

#include "finders.hpp"
#include "kind.hpp"

namespace cluemill::sdk::sudoku {

inline std::span<const Technique> named_techniques() {
  static const std::vector<Technique> all = [] {
    std::vector<Technique> rows;
    rows.reserve(finders::named.size());
    for (const finders::Named& each : finders::named)
      rows.push_back({each.name, each.title, nullptr, each.tier});
    return rows;
  }();
  return all;
}

/// Cells see each other in the groups of any clue too.
inline Geometry geometry_of(const Puzzle& puzzle) {
  Geometry geometry(puzzle.box_rows(), puzzle.box_columns(), false,
                    puzzle.is_irregular() ? std::span(puzzle.regions) : std::span<const int>());
  for (const Clue& clue : puzzle.clues)
    for (const Cells& group : clue.kind->groups(puzzle, clue))
      for (const int one : group)
        for (const int other : group) geometry.keep_apart(one, other);
  return geometry;
}

/// The model of constraints has an item for each cell, with its number.
inline std::optional<Step> find_named(Call& call, int technique, const Geometry& geometry,
                                      const Position& position) {
  const finders::Board board = finders::board_at(geometry, position, finders::Promise::none);
  const finders::Found found = finders::find_metered(call, finders::named[technique].find, board);
  if (!found) return std::nullopt;
  Step step = finders::told(call, *found, {geometry, "123456789"}, position.worded);
  for (const int unit : found->units)
    step.items.insert(step.items.end(), board.unit(unit).cells.begin(), board.unit(unit).cells.end());
  return step;
}

}  // namespace cluemill::sdk::sudoku
