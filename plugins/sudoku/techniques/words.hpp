// The phrases from which the reasons are built.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "../messages.hpp"
#include "board.hpp"

namespace sudoku::techniques {

enum class Join {
  all,    ///< "a, b and c"
  any,    ///< "a, b or c"
  one_of  ///< Likewise in English, for a sentence that in other languages says "one of" itself.
};

/// `parts` is not empty.
Message list(std::vector<Message> parts, Join join = Join::all);
/// `sentence`, with what parts it from the sentence before.
Message next_sentence(const Message& sentence);
/// A finished text, with the space that Chinese typography puts between an ideograph and a Latin word. A
/// catalogue cannot hold that space, since a slot may be filled with either.
std::string spaced(std::string_view text);

class Words {
 public:
  /// `symbols` has a character for each digit. It and `geometry` must outlive this.
  Words(const Geometry& geometry, std::string_view symbols) : geometry_(&geometry), symbols_(symbols) {}

  std::string cell(int cell) const { return geometry_->cell_name(cell); }
  std::string digit(int digit) const { return {symbols_[digit]}; }
  /// "row 5"
  Message unit(int unit) const;

  Message cells(const std::vector<int>& cells, Join join = Join::all) const;
  Message digits(Digits digits, Join join = Join::all) const;
  /// "rows 1, 4 and 7"; the units are all rows or all columns.
  Message lines(const std::vector<int>& units) const;
  /// "r5c2 is 7", or "r5c2 is not 7".
  Message fact(Mark mark, bool holds = true) const;
  /// "r1c2 and r1c3 cannot be 4 or 5; r2c2 cannot be 6"
  Message removals(const std::vector<Mark>& marks) const;

 private:
  const Geometry* geometry_;
  std::string_view symbols_;
};

}  // namespace sudoku::techniques
