// The Sudoku techniques, one row each. Explanations, the fast climb and the wave score all read this table.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "../fast/rate/patterns.hpp"
#include "../fast/rate/singles.hpp"
#include "finders.hpp"

namespace sudoku::techniques {

using rate::Patterns;

/// How the fast rater finds every instance of a technique at once: made by singles() or at_stage().
struct FastFinder {
  rate::SingleKinds kinds = 0;
  int stage = -1;
  void (Patterns::*find)(rate::RungSet tried) = nullptr;
};

/// The rater's boards fill these themselves.
constexpr FastFinder singles(rate::SingleKinds kinds) { return {.kinds = kinds}; }

/// The wave score tries it at this stage, from 0, and charges more for a later one.
constexpr FastFinder at_stage(int stage, void (Patterns::*find)(rate::RungSet)) {
  return {.stage = stage, .find = find};
}

struct Technique {
  const char* name;
  const char* title;
  /// The engine's puzzle-blind tier that it belongs to, from 1 to 5.
  int tier;
  /// Finds one step, with its reason.
  Finder find;
  /// May be left out. A climb that gets as far as such a technique is then made step by step.
  FastFinder fast{};
};

/// In the default order: easiest first. No score depends on the order.
inline constexpr auto ladder = std::to_array<Technique>({
    {"hidden-single", tr_later("Hidden single"), 1, quick<hidden_single>, singles(rate::hidden)},
    {"naked-single", tr_later("Naked single"), 1, quick<naked_single>, singles(rate::naked)},
    {"pointing", tr_later("Pointing"), 2, quick<pointing>, at_stage(0, &Patterns::find_locked<true>)},
    {"claiming", tr_later("Claiming"), 2, quick<claiming>, at_stage(0, &Patterns::find_locked<false>)},
    {"naked-pair", tr_later("Naked pair"), 3, quick<naked_subset, 2>, at_stage(1, &Patterns::find_naked<2>)},
    {"hidden-pair", tr_later("Hidden pair"), 3, quick<hidden_subset, 2>,
     at_stage(1, &Patterns::find_hidden<2>)},
    {"naked-triple", tr_later("Naked triple"), 3, quick<naked_subset, 3>,
     at_stage(2, &Patterns::find_naked<3>)},
    {"hidden-triple", tr_later("Hidden triple"), 3, quick<hidden_subset, 3>,
     at_stage(2, &Patterns::find_hidden<3>)},
    {"naked-quad", tr_later("Naked quad"), 3, quick<naked_subset, 4>, at_stage(2, &Patterns::find_naked<4>)},
    {"hidden-quad", tr_later("Hidden quad"), 3, quick<hidden_subset, 4>,
     at_stage(2, &Patterns::find_hidden<4>)},
    {"x-wing", tr_later("X-wing"), 3, quick<fish, 2>, at_stage(3, &Patterns::find_fish<2>)},
    {"swordfish", tr_later("Swordfish"), 3, quick<fish, 3>, at_stage(3, &Patterns::find_fish<3>)},
    {"jellyfish", tr_later("Jellyfish"), 3, quick<fish, 4>, at_stage(3, &Patterns::find_fish<4>)},
    {"skyscraper", tr_later("Skyscraper"), 4, skyscraper, at_stage(3, &Patterns::find_skyscrapers)},
    {"kite", tr_later("Two-string kite"), 4, kite, at_stage(3, &Patterns::find_kites)},
    {"xy-wing", tr_later("XY-wing"), 4, quick<xy_wing>, at_stage(4, &Patterns::find_wings<2>)},
    {"xyz-wing", tr_later("XYZ-wing"), 4, quick<xyz_wing>, at_stage(4, &Patterns::find_wings<3>)},
    {"turbot-fish", tr_later("Turbot fish"), 4, sized<linked_digit, 2>},
    {"unique-rectangle", tr_later("Unique rectangle"), 4, unique_rectangle},
    {"unique-loop", tr_later("Unique loop"), 4, unique_loop},
    {"x-chain", tr_later("X-chain"), 4, first_of<sized<linked_digit, 3>, sized<linked_digit, 4>>},
    {"wxyz-wing", tr_later("WXYZ-wing"), 4, sized<wing, 4>},
    {"bug", tr_later("Bivalue universal grave"), 4, bivalue_grave},
    {"large-wing", tr_later("Large wing"), 4, first_of<sized<wing, 5>, sized<wing, 6>>},
    {"aligned-pair", tr_later("Aligned pair"), 4, aligned_pair},
    {"cycle", tr_later("Cycle"), 4, cycle},
    {"forcing-chain", tr_later("Forcing chain"), 4, forcing_chain},
    {"nishio", tr_later("Nishio"), 4, nishio},
    {"multiple-chain", tr_later("Multiple chains"), 4, multiple_chain},
    {"dynamic-chain", tr_later("Dynamic chain"), 4, dynamic_chain},
    {"nested-chain", tr_later("Nested chain"), 5, nested_chain},
});

}  // namespace sudoku::techniques

namespace sudoku::rate {

static_assert(techniques::ladder.size() <= RungSet::capacity);

constexpr const techniques::FastFinder& fast_finder(Rung rung) {
  return techniques::ladder[static_cast<std::size_t>(rung)].fast;
}

/// The rungs whose fast finders pass the test `wanted`, in the table's order.
template <auto wanted>
inline constexpr auto rungs_where = [] {
  std::array<Rung, std::ranges::count_if(techniques::ladder, wanted, &techniques::Technique::fast)> rungs{};
  for (std::size_t row = 0, found = 0; found < rungs.size(); ++row)
    if (wanted(techniques::ladder[row].fast)) rungs[found++] = static_cast<Rung>(row);
  return rungs;
}();

constexpr bool is_fast(const techniques::FastFinder& fast) { return fast.kinds != 0 || fast.stage >= 0; }
inline constexpr auto all_rungs = rungs_where<is_fast>;

/// Does not compile unless a technique has this name and a fast finder.
consteval Rung rung_named(std::string_view name) {
  for (const Rung rung : all_rungs)
    if (techniques::ladder[static_cast<std::size_t>(rung)].name == name) return rung;
  throw std::logic_error("no such rung");
}

}  // namespace sudoku::rate
