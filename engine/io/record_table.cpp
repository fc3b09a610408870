#include "record_table.hpp"

#include <algorithm>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/table.hpp"
#include "support/any_byte.hpp"
#include "support/input_words.hpp"

namespace cluemill::io {
namespace {

constexpr std::size_t longest_header = 1 << 16;

bool is_text(const std::string& field) { return field.find_first_not_of("0123456789.-:") != field.npos; }

/// A heading is short, and is more than a number. That tells it from a row such as "puzzle,7,<cells>".
bool could_be_heading(const std::string& field) {
  return field.empty() || (is_text(field) && std::ranges::count(field, '.') < 4 && field.size() < 80);
}

}  // namespace

bool RecordTable::read_header(std::string_view line) {
  // Every heading has a letter, and most lines that are puzzles have none.
  if (line.size() > longest_header || !any_byte(line, [](auto byte) { return byte >= 'A'; })) return false;
  const std::string lowered = lower_case(line);
  std::vector<std::string> headings = puzzle_headings_for(line);
  headings.emplace_back("position");
  const auto mentioned = [&](const std::string& heading) { return lowered.find(heading) != lowered.npos; };
  if (std::ranges::none_of(headings, mentioned)) return false;

  const char separator = separator_of(line);
  split_row(lowered, separator, fields_);
  // A title in a spreadsheet's first cell is followed by empty fields only.
  const auto empty = std::ranges::count(fields_, "");
  if (fields_.size() < 2 || (empty > 1 && empty + 1 == std::ssize(fields_))) return false;
  if (!std::ranges::all_of(fields_, could_be_heading)) return false;
  for (const std::string& heading : headings) {
    const auto column =
        std::ranges::find_if(fields_, [&](const auto& field) { return same_heading(field, heading); });
    if (column == fields_.end()) continue;
    separator_ = separator;
    columns_ = fields_.size();
    puzzle_column_ = column - fields_.begin();
    note_columns_.clear();
    layout_columns_.clear();
    for (std::size_t at = 0; at < fields_.size(); ++at) {
      if (const auto note = RawRecord::note_named(fields_[at])) note_columns_.emplace_back(at, note);
      if (RawRecord::names_layout(fields_[at])) layout_columns_.emplace_back(at, fields_[at]);
    }
    return true;
  }
  return false;
}

bool RecordTable::is_whole_row(std::string_view line) {
  constexpr std::size_t shortest_puzzle = 16;
  return std::ranges::count(line, '"') % 2 == 0 && split_row(line, separator_, fields_) &&
         fields_.size() == columns_ && fields_[puzzle_column_].size() >= shortest_puzzle &&
         fields_[puzzle_column_].find(' ') == std::string::npos;
}

RecordTable::Row RecordTable::read_row(std::string_view row, RawRecord& record) {
  if (!split_row(row, separator_, fields_)) return Row::unfinished;
  const auto is_rule = [](const std::string& field) {
    return field.size() < 16 && field.find_first_not_of("-:") == field.npos;
  };
  if (std::ranges::all_of(fields_, is_rule)) return Row::nothing;
  if (puzzle_column_ < fields_.size()) record.puzzle = fields_[puzzle_column_];
  // A list, such as the rows of an "answer", does not replace the "solution" before it.
  for (const auto& [column, note] : note_columns_)
    if (column < fields_.size() && ((record.*note).empty() || !fields_[column].starts_with('[')))
      record.*note = fields_[column];
  for (const auto& [column, name] : layout_columns_)
    if (column < fields_.size() && fields_[column].size() >= record.puzzle.size())
      record.add_layout(name, fields_[column]);
  const bool has_blanks = record.puzzle.find_first_of(".0") != std::string::npos;
  return !has_blanks && read_header(row) ? Row::nothing : Row::record;
}

}  // namespace cluemill::io
