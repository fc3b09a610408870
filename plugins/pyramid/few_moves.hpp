// A short list of moves as bit sets, so that a search among them reads no move that it does not make.
#pragma once

#include <array>
#include <span>

#include "bitboard.hpp"

namespace pyramid {

class FewMoves {
 public:
  static constexpr std::size_t words = 4;
  static constexpr std::size_t most = 64 * words;
  using Set = std::array<Bits, words>;

  /// Returns them all. They must last until the next call.
  Set assign(std::span<const Move> moves);

  /// Those of `set` that can follow the move.
  Set after(Set set, Move move) const {
    const auto drop = [&](const Set& others) {
      for (std::size_t word = 0; word < words; ++word) set[word] &= ~others[word];
    };
    drop(of_piece_[std::countr_zero(move.piece)]);
    for_each_bit(move.holes, [&](int hole) { drop(on_hole_[hole]); });
    return set;
  }

  /// Each of the holes has a move in `set`.
  bool reaches(const Set& set, Bits holes) const {
    for (; holes != 0; holes &= holes - 1) {
      const Set& there = on_hole_[std::countr_zero(holes)];
      Bits any = 0;
      for (std::size_t word = 0; word < words; ++word) any |= set[word] & there[word];
      if (any == 0) return false;
    }
    return true;
  }

  /// Those of the holes that have the fewest moves in `set`.
  Bits tightest(const Set& set, Bits holes) const;

  template <class Visit>
  void for_each_on(const Set& set, int hole, Visit visit) const {
    for (std::size_t word = 0; word < words; ++word)
      for_each_bit(set[word] & on_hole_[hole][word], [&](int index) { visit(moves_[64 * word + index]); });
  }

 private:
  std::span<const Move> moves_;
  std::array<Set, 64> on_hole_{};
  std::array<Set, 64> of_piece_{};
};

}  // namespace pyramid
