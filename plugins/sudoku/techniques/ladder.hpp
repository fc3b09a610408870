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

struct Technique : Named {
  /// May be left out. A climb that gets as far as such a technique is then made step by step.
  FastFinder fast{};
};

/// One of the SDK's.
consteval Named shared(std::string_view name) {
  for (const Named& each : named)
    if (each.name == name) return each;
  throw std::logic_error("no such technique");
}

/// In the default order: easiest first. No score depends on the order.
inline constexpr auto ladder = std::to_array<Technique>({
    {shared("hidden-single"), singles(rate::hidden)},
    {shared("naked-single"), singles(rate::naked)},
    {shared("pointing"), at_stage(0, &Patterns::find_locked<true>)},
    {shared("claiming"), at_stage(0, &Patterns::find_locked<false>)},
    {shared("naked-pair"), at_stage(1, &Patterns::find_naked<2>)},
    {shared("hidden-pair"), at_stage(1, &Patterns::find_hidden<2>)},
    {shared("naked-triple"), at_stage(2, &Patterns::find_naked<3>)},
    {shared("hidden-triple"), at_stage(2, &Patterns::find_hidden<3>)},
    {shared("naked-quad"), at_stage(2, &Patterns::find_naked<4>)},
    {shared("hidden-quad"), at_stage(2, &Patterns::find_hidden<4>)},
    {shared("x-wing"), at_stage(3, &Patterns::find_fish<2>)},
    {shared("swordfish"), at_stage(3, &Patterns::find_fish<3>)},
    {shared("jellyfish"), at_stage(3, &Patterns::find_fish<4>)},
    {shared("skyscraper"), at_stage(3, &Patterns::find_skyscrapers)},
    {shared("kite"), at_stage(3, &Patterns::find_kites)},
    {shared("xy-wing"), at_stage(4, &Patterns::find_wings<2>)},
    {shared("xyz-wing"), at_stage(4, &Patterns::find_wings<3>)},
    {shared("turbot-fish")},
    {{"unique-rectangle", tr_later("Unique rectangle"), 4, unique_rectangle}},
    {{"unique-loop", tr_later("Unique loop"), 4, unique_loop}},
    {shared("x-chain")},
    {shared("wxyz-wing")},
    {{"bug", tr_later("Bivalue universal grave"), 4, bivalue_grave}},
    {shared("large-wing")},
    {shared("aligned-pair")},
    {{"cycle", tr_later("Cycle"), 4, cycle}},
    {{"forcing-chain", tr_later("Forcing chain"), 4, forcing_chain}},
    {{"nishio", tr_later("Nishio"), 4, nishio}},
    {{"multiple-chain", tr_later("Multiple chains"), 4, multiple_chain}},
    {{"dynamic-chain", tr_later("Dynamic chain"), 4, dynamic_chain}},
    {{"nested-chain", tr_later("Nested chain"), 5, nested_chain}},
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
