// Sudoku's named techniques, for any puzzle that has its rules and perhaps more. Each finder is sound on any
// board, whatever ran before it, and gives its simplest instance.
#pragma once

#include <array>
#include <cluemill/sdk/sudoku/finders/links.hpp>
#include <cluemill/sdk/sudoku/finders/singles.hpp>
#include <cluemill/sdk/sudoku/finders/subsets.hpp>
#include <cluemill/sdk/sudoku/finders/wings.hpp>

namespace cluemill::sdk::sudoku::finders {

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

struct Named {
  const char* name;
  const char* title;
  /// The engine's puzzle-blind tier that it belongs to, from 1 to 5.
  int tier;
  /// Finds one step, with its reason.
  Finder find;
};

inline constexpr auto named = std::to_array<Named>({
    {"hidden-single", tr_later("Hidden single"), 1, quick<hidden_single>},
    {"naked-single", tr_later("Naked single"), 1, quick<naked_single>},
    {"pointing", tr_later("Pointing"), 2, quick<pointing>},
    {"claiming", tr_later("Claiming"), 2, quick<claiming>},
    {"naked-pair", tr_later("Naked pair"), 3, quick<naked_subset, 2>},
    {"hidden-pair", tr_later("Hidden pair"), 3, quick<hidden_subset, 2>},
    {"naked-triple", tr_later("Naked triple"), 3, quick<naked_subset, 3>},
    {"hidden-triple", tr_later("Hidden triple"), 3, quick<hidden_subset, 3>},
    {"naked-quad", tr_later("Naked quad"), 3, quick<naked_subset, 4>},
    {"hidden-quad", tr_later("Hidden quad"), 3, quick<hidden_subset, 4>},
    {"x-wing", tr_later("X-wing"), 3, quick<fish, 2>},
    {"swordfish", tr_later("Swordfish"), 3, quick<fish, 3>},
    {"jellyfish", tr_later("Jellyfish"), 3, quick<fish, 4>},
    {"skyscraper", tr_later("Skyscraper"), 4, skyscraper},
    {"kite", tr_later("Two-string kite"), 4, kite},
    {"xy-wing", tr_later("XY-wing"), 4, quick<xy_wing>},
    {"xyz-wing", tr_later("XYZ-wing"), 4, quick<xyz_wing>},
    {"turbot-fish", tr_later("Turbot fish"), 4, sized<linked_digit, 2>},
    {"x-chain", tr_later("X-chain"), 4, first_of<sized<linked_digit, 3>, sized<linked_digit, 4>>},
    {"wxyz-wing", tr_later("WXYZ-wing"), 4, sized<wing, 4>},
    {"large-wing", tr_later("Large wing"), 4, first_of<sized<wing, 5>, sized<wing, 6>>},
    {"aligned-pair", tr_later("Aligned pair"), 4, aligned_pair},
});

}  // namespace cluemill::sdk::sudoku::finders
