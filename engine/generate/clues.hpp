// A solution and its layout, as clues that can be shown or hidden one by one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "blocks.hpp"
#include "cluemill/model/workspace.hpp"

namespace cluemill {

/// The cells that a symmetry turns into one another, by their positions in the one-line form.
std::vector<std::vector<int>> orbits_of(const Board& board, Symmetry symmetry);

/// A clue is an option of the solution together with its images under the symmetry, or a character of an
/// erasable layout. All are shown at first.
class Clues {
 public:
  Clues(Workspace& workspace, Symmetry symmetry);

  /// Starts again from another solution. `left` stands in for the type's bounds on givens.
  void reset(const Draft& draft, std::optional<Range> left);

  int count() const { return static_cast<int>(clues_.size()); }
  bool shown(int clue) const { return (shown_[clue / 64] >> clue % 64 & 1) != 0; }
  void show(int clue, bool shown);
  /// The puzzle with the clues now shown.
  const std::string& puzzle() const { return puzzle_; }

  /// Remembers another solution of the puzzle as it now is.
  void note_rival(std::string_view rival);
  /// One of those obeys all the clues now shown, so the puzzle has several solutions.
  bool admits_rival() const;

  /// The type's bounds on givens and on the layout's clues allow this clue to go, and it splits no block.
  bool may_hide(int clue) const;
  /// They ask for more to go.
  bool too_many() const { return givens_.surplus() > 0 || layout_.surplus() > 0; }
  /// By how many the puzzle lies outside those bounds, with its blocks too many and its groups that are all
  /// given.
  double outside_bounds() const {
    return givens_.outside() + layout_.outside() + spare_blocks() + whole_groups();
  }

  /// The clues that are shown, in a random order in which to hide them. Pieces come so that the hole that
  /// they leave stays in one part and, unless they may be scattered, the rest too.
  std::vector<int> random_order();

 private:
  struct Clue {
    int begin;  // its part of positions_
    int end;
    int givens;
  };

  struct Tally {
    int shown = 0;
    Range allowed;

    double surplus() const { return shown - allowed.high; }
    double outside() const { return std::max({0.0, surplus(), allowed.low - shown}); }
  };

  void put_surplus_first(std::vector<int>& order) const;
  void add(std::span<const int> positions, int givens);
  /// With one more clue hidden, if one is given.
  int spare_blocks(int without = -1) const;
  int whole_groups() const;
  void find_groups(std::string_view layout);

  Workspace& workspace_;
  bool pieces_;
  std::vector<std::vector<int>> orbits_;  // of positions
  std::vector<Clue> clues_;
  std::vector<int> positions_;
  Blocks blocks_;
  bool compact_ = false;
  bool open_groups_;
  std::vector<std::vector<int>> groups_;  // of positions: the rows, columns and boxes, and the like
  // Sets of clues, a bit each: those shown, and for each rival in turn those that may rule it out.
  std::vector<std::uint64_t> shown_;
  std::vector<std::uint64_t> rivals_;
  std::string full_;
  std::string puzzle_;
  Tally givens_;
  Tally layout_;
};

}  // namespace cluemill
