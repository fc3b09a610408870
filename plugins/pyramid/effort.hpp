// The expected number of placements that a player tries before the first solution. docs/packing.md has the
// formula.
#pragma once

#include <cluemill/sdk/call.hpp>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "few_moves.hpp"

namespace pyramid {

class Effort {
 public:
  explicit Effort(const Bitboard& board) : symmetries_(board.kit().symmetries()), moves_(board) {}

  /// Nothing where the exact value needs too many positions. Past `ceiling`, any higher number may come.
  std::optional<double> measure(cluemill::sdk::Call& call, Position position, double ceiling);

 private:
  struct Outlook {
    double effort = 0;
    bool live = false;  ///< It can be completed.
  };
  struct Entry {
    Position position;  ///< No holes in a free entry.
    Outlook outlook;
  };
  struct Measured {
    double effort = 0;
    std::size_t positions = 0;
  };

  Outlook explore(Position position, int depth);
  /// Deep in the search, where `allowed` is among `few_`.
  Outlook explore(Position position, const FewMoves::Set& allowed);
  Outlook weigh_few(Position position, const FewMoves::Set& allowed, Bits tied, double ceiling);
  /// `children(hole, take)` gives `take` the outlook after each move on a hole.
  template <class Children>
  Outlook weigh(Position position, Bits tied, double ceiling, Children children);
  std::size_t slot_of(Position position) const;
  Entry& entry_of(Position position);
  void remember(Position position, Outlook outlook);

  std::vector<std::vector<int>> symmetries_;
  /// By holes, pieces and ceiling. The emptiest boards cost the most, and a generator meets them most often.
  std::map<std::tuple<Bits, Bits, double>, Measured> costly_;
  MoveStack moves_;
  FewMoves few_;
  std::vector<Entry> memo_;
  std::size_t remembered_ = 0;
  cluemill::sdk::Call* call_ = nullptr;
  double ceiling_ = 0;
};

}  // namespace pyramid
