#include "blocks.hpp"

#include <algorithm>
#include <cstdlib>

namespace cluemill {

Blocks::Blocks(const Board& board, const std::vector<std::vector<int>>& pieces)
    : touching_(pieces.size(), std::vector<bool>(pieces.size())) {
  const auto beside = [&](int cell, int other) {
    const Cell& a = board.cells()[cell];
    const Cell& b = board.cells()[other];
    return std::abs(a.layer - b.layer) + std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1;
  };
  for (std::size_t piece = 0; piece < pieces.size(); ++piece)
    for (std::size_t other = 0; other < piece; ++other)
      touching_[piece][other] = touching_[other][piece] =
          std::ranges::find_first_of(pieces[piece], pieces[other], beside) != pieces[piece].end();
}

int Blocks::count(const std::function<bool(int)>& among) const {
  std::vector<int> apart;
  for (int piece = 0; piece < std::ssize(touching_); ++piece)
    if (among(piece)) apart.push_back(piece);
  // Those before `joined` are in the blocks counted so far.
  int blocks = 0;
  for (auto next = apart.begin(), joined = next; next != apart.end(); ++next) {
    if (next == joined) {
      ++blocks;
      ++joined;
    }
    joined = std::partition(joined, apart.end(), [&](int other) { return touch(*next, other); });
  }
  return blocks;
}

}  // namespace cluemill
