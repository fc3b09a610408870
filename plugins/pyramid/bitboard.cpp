#include "bitboard.hpp"

#include <algorithm>
#include <array>
#include <cluemill/sdk/call.hpp>

namespace pyramid {

Bitboard::Bitboard(const Kit& kit) : kit_(kit) {
  moves_.reserve(kit.placements().size());
  for (const Placement& placement : kit.placements()) {
    Bits holes = 0;
    for (const int hole : placement.holes) holes |= bit(hole);
    moves_.push_back({holes, bit(placement.piece)});
  }
}

Position Bitboard::read(std::string_view puzzle) const {
  if (puzzle.size() != kit_.blank().size())
    throw cluemill::sdk::Invalid(cluemill::sdk::tr("this type takes nothing after ':'"));
  std::array<Bits, 256> holes_of{};
  for (int hole = 0; hole < std::ssize(kit_.holes()); ++hole)
    holes_of[static_cast<unsigned char>(puzzle[kit_.holes()[hole].position])] |= bit(hole);
  Position position{holes_of['.'], 0};
  for (int piece = 0; piece < std::ssize(kit_.letters()); ++piece) {
    const Bits holes = holes_of[static_cast<unsigned char>(kit_.letters()[piece])];
    if (holes == 0) {
      position.pieces |= bit(piece);
      continue;
    }
    auto move =
        std::partition_point(moves_.begin(), moves_.end(), [&](Move m) { return m.piece < bit(piece); });
    while (move != moves_.end() && move->holes != holes) ++move;
    if (move != moves_.end() && move->piece == bit(piece)) continue;
    std::string names;
    for_each_bit(holes, [&](int hole) { names += (names.empty() ? "" : " ") + kit_.hole_name(hole); });
    throw cluemill::sdk::Invalid(
        cluemill::sdk::tr("piece {} has the wrong shape: it cannot lie on {}", kit_.letters()[piece], names));
  }
  return position;
}

std::string Bitboard::write(std::string_view puzzle, std::span<const Move> moves) const {
  std::string text(puzzle);
  for (const Move move : moves) {
    const char letter = kit_.letters()[std::countr_zero(move.piece)];
    for_each_bit(move.holes, [&](int hole) { text[kit_.holes()[hole].position] = letter; });
  }
  return text;
}

MoveStack::MoveStack(const Bitboard& board)
    : levels_(board.kit().pieces().size() + 2), sizes_(levels_.size(), board.moves().size()) {
  levels_[0] = board.moves();
}

Bits MoveStack::narrow(int depth, Position position) {
  constexpr std::size_t spare_moves = 3;  // to count them in fours
  if (levels_[depth].size() < sizes_[depth - 1] + spare_moves)
    levels_[depth].resize(sizes_[depth - 1] + spare_moves);
  Move* const kept = levels_[depth].data();
  std::size_t size = 0;
  for (const Move move : at(depth - 1)) {
    kept[size] = move;
    size += position.allows(move) ? 1 : 0;
  }
  sizes_[depth] = size;

  Bits reached = 0;
  for (const Move move : at(depth)) reached |= move.holes;
  if (reached != position.empty) return 0;

  // All 64 holes are counted at once: bit h of digits[d] is binary digit d of hole h's count.
  std::array<Bits, 16> digits{};
  const int width = std::bit_width(size);
  const auto add = [&](int digit, Bits a, Bits b) {
    const Bits carry = (a & b) | ((a ^ b) & digits[digit]);
    digits[digit] ^= a ^ b;
    return carry;
  };
  std::fill_n(kept + size, spare_moves, Move{});
  for (const Move* four = kept; four < kept + size; four += 4) {
    const Bits twos = add(0, four[0].holes, four[1].holes);
    Bits carry = add(1, twos, add(0, four[2].holes, four[3].holes));
    for (int digit = 2; digit < width; ++digit) carry = add(digit, carry, 0);
  }
  Bits fewest = position.empty;
  for (int digit = width - 1; digit >= 0; --digit) {
    const Bits lower = fewest & ~digits[digit];
    fewest = lower != 0 ? lower : fewest;
  }
  return fewest;
}

}  // namespace pyramid
