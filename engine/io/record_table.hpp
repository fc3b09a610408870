// Reads the rows of a CSV table of puzzles as they come.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "raw_record.hpp"

namespace cluemill::io {

class RecordTable {
 public:
  enum class Row { record, nothing, unfinished };

  /// Whether the line is a header with a puzzle column; later rows are then read by it.
  bool read_header(std::string_view line);
  /// Whether there is a header, and the line has its separator or begins a quoted field.
  bool takes(std::string_view line) const {
    return separator_ != 0 && (line.find(separator_) != line.npos || line.starts_with('"'));
  }
  /// Whether a line is a whole row by itself, so that a quote left open before it is a fault.
  bool is_whole_row(std::string_view line);
  /// `unfinished`: a quoted field goes on in the next line.
  Row read_row(std::string_view row, RawRecord& record);

 private:
  char separator_ = 0;
  std::size_t columns_ = 0;
  std::size_t puzzle_column_ = 0;
  std::vector<std::pair<std::size_t, std::string RawRecord::*>> note_columns_;
  std::vector<std::pair<std::size_t, std::string>> layout_columns_;
  std::vector<std::string> fields_;
};

}  // namespace cluemill::io
