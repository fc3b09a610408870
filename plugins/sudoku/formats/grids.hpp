// Gathers rows into grids. A grid is handed on only once its block of lines has ended, since one row too few
// would otherwise shift all the grids after it.
#pragma once

#include <cluemill/sdk/formats.hpp>

#include <span>
#include <string>
#include <vector>

#include "rows.hpp"

namespace sudoku::formats {

class Grids {
 public:
  /// The spelling must outlive it.
  explicit Grids(const Spelling& spelling)
      : spelling_(spelling),
        size_(spelling.variant().size()),
        band_(spelling.variant().geometry().box_rows()) {}

  bool holding() const { return !block_.empty() || !part_.empty(); }
  /// Whether a row has come since the latest gap.
  bool in_block() const { return !block_.empty(); }
  /// Whether a line is near enough to a row to be meant as one.
  bool takes(const Row& row) const;

  void add(Row row, const sdk::Found& found);
  /// A part of a frame. Two in a row end a block.
  void rule(const sdk::Found& found);
  /// An empty line or a comment, which ends a block but may stand inside a grid.
  void gap(const sdk::Found& found);
  /// Anything else: it hands on all that it holds.
  void end(const sdk::Found& found);
  void forget() { latest_.clear(); }

 private:
  void end_block(const sdk::Found& found);
  bool is_band(std::size_t rows) const;
  void add_to_part(std::size_t rows, const sdk::Found& found);
  void settle_doubts();
  bool cut_from_sheet(const sdk::Found& found);
  void give_up_part(const sdk::Found& found);
  void hand_on(std::span<const Row> rows, const sdk::Found& found);

  const Spelling& spelling_;
  const std::size_t size_;
  const std::size_t band_;  // rows in a box
  std::vector<Row> block_;  // rows with no gap between them
  std::vector<Row> part_;   // earlier blocks that are too short: the bands of a grid, or a grid at fault
  std::size_t bands_ = 0;   // the blocks of the part, if each is about a band high
  int gap_ = 0;             // lines since the latest row
  int inner_gap_ = 0;       // between the first two blocks of the part
  bool after_rule_ = false;
  std::string latest_;  // the puzzle, to know its solution by
};

}  // namespace sudoku::formats
