// Puzzles of another size than the type's. A text settles its size only where it is a sound grid of that
// size; any other is taken for a puzzle of the type's own, and so gets the message that a slip of the pen
// needs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shape.hpp"
#include "spelling.hpp"

namespace sudoku::formats {

/// Lines, each with its number.
using Lines = std::vector<std::pair<std::uint64_t, std::string>>;

/// That of a puzzle on one line; 0 where it has no other.
int other_size_of(const Variant& variant, std::string_view line);

/// Holds rows until they make a grid, or fail to.
class OtherGrid {
 public:
  /// The variant must outlive it.
  explicit OtherGrid(const Variant& variant) : variant_(variant) {}

  bool holding() const { return !lines_.empty(); }
  bool whole() const { return holding() && std::ssize(cells_) == size_ * size_; }
  int size() const { return size_; }
  /// False where the line neither begins such a grid nor goes on with the one that is held.
  bool take(std::uint64_t number, std::string_view line);
  Lines release();

 private:
  int rows() const { return holding() ? static_cast<int>(cells_.size()) / size_ : 0; }

  const Variant& variant_;
  Lines lines_;
  Cells cells_;
  int size_ = 0;
  int band_ = 0;  // the rows between two empty lines or rules; 0 before the first
  bool after_gap_ = false;
};

}  // namespace sudoku::formats
