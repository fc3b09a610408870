#include "few_moves.hpp"

#include <algorithm>

namespace pyramid {

FewMoves::Set FewMoves::assign(std::span<const Move> moves) {
  moves_ = moves;
  on_hole_ = {};
  of_piece_ = {};
  Set all{};
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const auto add = [&](Set& set) { set[index / 64] |= bit(static_cast<int>(index % 64)); };
    add(all);
    add(of_piece_[std::countr_zero(moves[index].piece)]);
    for_each_bit(moves[index].holes, [&](int hole) { add(on_hole_[hole]); });
  }
  return all;
}

Bits FewMoves::tightest(const Set& set, Bits holes) const {
  Bits tied = 0;
  Bits fewest = most + 1;
  for_each_bit(holes, [&](int hole) {
    // By bytes, since a portable build has no instruction that counts bits.
    Bits bytes = 0;
    for (std::size_t word = 0; word < words; ++word) {
      Bits bits = set[word] & on_hole_[hole][word];
      bits -= bits >> 1 & 0x5555555555555555;
      bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
      bytes += (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
    }
    const Bits count = ((bytes + (bytes >> 8)) & 0x00ff00ff00ff00ff) * 0x0001000100010001 >> 48;
    tied = (count < fewest ? 0 : tied) | (count <= fewest ? bit(hole) : 0);
    fewest = std::min(fewest, count);
  });
  return tied;
}

}  // namespace pyramid
