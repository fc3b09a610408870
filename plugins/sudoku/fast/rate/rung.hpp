// The techniques that the rater knows, and sets of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace sudoku::rate {

/// A row of techniques::ladder that has a fast finder. rung_named() gives one by its name.
enum class Rung : std::uint8_t {};

class RungSet {
 public:
  static constexpr std::size_t capacity = 64;

  constexpr RungSet() = default;
  constexpr RungSet(std::initializer_list<Rung> rungs) {
    for (const Rung rung : rungs) add(rung);
  }

  constexpr void add(Rung rung) { bits_ |= std::uint64_t{1} << static_cast<int>(rung); }
  constexpr bool has(Rung rung) const { return ((bits_ >> static_cast<int>(rung)) & 1U) != 0; }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace sudoku::rate
