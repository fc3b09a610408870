// The techniques that the rater knows, and sets of them.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace sudoku::rate {

/// In the default order, easiest first.
enum class Rung : std::uint8_t {
  hidden_single,
  naked_single,
  pointing,
  claiming,
  naked_pair,
  hidden_pair,
  naked_triple,
  hidden_triple,
  naked_quad,
  hidden_quad,
  x_wing,
  swordfish,
  jellyfish,
  skyscraper,
  kite,
  xy_wing,
  xyz_wing,
};

/// Indexed by Rung.
inline constexpr std::array<std::string_view, 17> rung_names = {
    "hidden-single", "naked-single",  "pointing",   "claiming",    "naked-pair", "hidden-pair",
    "naked-triple",  "hidden-triple", "naked-quad", "hidden-quad", "x-wing",     "swordfish",
    "jellyfish",     "skyscraper",    "kite",       "xy-wing",     "xyz-wing"};

inline constexpr std::array<Rung, rung_names.size()> all_rungs = [] {
  std::array<Rung, rung_names.size()> rungs{};
  for (std::size_t index = 0; index < rungs.size(); ++index) rungs[index] = static_cast<Rung>(index);
  return rungs;
}();

constexpr std::optional<Rung> rung_named(std::string_view name) {
  for (const Rung rung : all_rungs)
    if (rung_names[static_cast<int>(rung)] == name) return rung;
  return std::nullopt;
}

class RungSet {
 public:
  constexpr RungSet() = default;
  constexpr RungSet(std::initializer_list<Rung> rungs) {
    for (const Rung rung : rungs) add(rung);
  }

  constexpr void add(Rung rung) { bits_ |= 1U << static_cast<int>(rung); }
  constexpr bool has(Rung rung) const { return ((bits_ >> static_cast<int>(rung)) & 1U) != 0; }

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace sudoku::rate
