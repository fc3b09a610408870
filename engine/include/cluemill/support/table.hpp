// CSV tables as people save them.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cluemill {

/// Splits a row into `fields`, without their quotes and outer spaces. False where a quote is still open at
/// the end: the row then goes on in the next line.
bool split_row(std::string_view row, char separator, std::vector<std::string>& fields);

/// Whichever of comma, semicolon, tab and '|' a row has most of outside quotes; a comma where it has none.
char separator_of(std::string_view row);

/// Whether a header's field is this name, whatever its case and spacing.
bool same_heading(std::string_view field, std::string_view name);

/// The headings under which data sets keep their puzzles, the likeliest first.
const std::vector<std::string>& puzzle_headings();

class Table {
 public:
  struct Row {
    std::size_t line;
    std::vector<std::string> fields;  ///< As many as the header has.
  };

  /// The header is the first row that has one of `headings`, and it settles the separator. Titles above it,
  /// empty rows, comments and repeats of the header are passed over. Throws Error, naming `file` and the
  /// line.
  Table(std::string_view text, std::string file, const std::vector<std::string>& headings);

  const std::string& file() const { return file_; }
  const std::vector<std::string>& header() const { return header_; }
  const std::vector<Row>& rows() const { return rows_; }

  /// The column of the first of these headings that the table has.
  std::optional<std::size_t> find_column(const std::vector<std::string>& headings) const;
  /// Throws Error, listing the columns.
  std::size_t column(std::string_view heading) const;

  /// Each row's number; nothing where the field is no number. Reads decimal commas, grouped thousands, and
  /// times such as 1:02:03 as seconds. Throws Error on a "1,234" that the other rows do not settle.
  std::vector<std::optional<double>> numbers(std::size_t column) const;

 private:
  std::string file_;
  char separator_ = ',';
  std::vector<std::string> header_;
  std::vector<Row> rows_;
};

/// Reads a file in any ordinary encoding, up to limits::table_bytes.
Table read_table(const std::string& path, const std::vector<std::string>& headings = puzzle_headings());

}  // namespace cluemill
