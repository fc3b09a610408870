// Measures how easily a stuck player could refute a candidate by supposing it and following singles.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "../../geometry.hpp"
#include "../isa.hpp"
#include "targets.hpp"

namespace sudoku::rate {

/// Follows 256 suppositions at once: each is one bit of every mask.
class Probe {
 public:
  /// The supposition is the first wave; every later one fills all the singles on offer.
  static constexpr int waves = 6;
  /// What a candidate counts for if its contradiction shows after so many waves.
  static constexpr double visibility(int wave) { return 8.0 / (1 << wave); }

  Probe(const Geometry& geometry, Isa isa);

  /// The summed visibility of all candidates. Filled cells have none in `candidates`.
  double refutations_in_sight(std::span<const Digits> candidates);

 private:
  using Trials = std::uint64_t __attribute__((vector_size(32)));

  /// A cell, or a digit in a unit: exactly one of its options is true.
  struct alignas(32) Item {
    Trials once, twice;  ///< Where at least one, and at least two, of its options are alive.
    Trials covered;
  };
  /// A candidate.
  struct alignas(32) Option {
    Trials alive, chosen;
    std::array<std::uint16_t, 6> items;
    int item_count;
    std::span<const std::uint16_t> diagonal_items() const {
      return std::span(items).subspan(4, item_count - 4);
    }
  };

  void describe(std::span<const Digits> candidates);
  double follow(std::size_t first_supposed);
  CLUEMILL_INLINE_AS_AVX2 double follow_avx2(std::size_t first_supposed);
  void cover_chosen(Trials& refuted);
  void strike_and_tally(Trials& refuted);

  const Geometry& geometry_;
  Isa isa_;
  std::vector<Item> items_;
  std::vector<Option> options_;
  std::vector<std::uint16_t> item_numbers_;  ///< By unit × size + digit.
};

}  // namespace sudoku::rate
