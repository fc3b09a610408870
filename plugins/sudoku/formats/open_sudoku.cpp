#include "open_sudoku.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::formats {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t longest_tag = 1 << 20;

bool is_verbatim(std::string_view tag) { return tag.starts_with("<!--") || tag.starts_with("<![CDATA["); }

bool is_named(std::string_view tag, std::string_view start) {
  return tag.starts_with(start) && (tag.size() == start.size() || has(" \t/>", tag[start.size()]));
}

/// Character references stand only for line ends and spaces here.
std::string without_references(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const std::size_t length = value.substr(at).starts_with("&#") ? value.substr(at, 8).find(';') : nowhere;
    text += length == nowhere ? value[at] : ' ';
    if (length != nowhere) at += length;
  }
  return text;
}

std::string data_in(std::string_view tag) {
  for (std::size_t open = 0; (open = tag.find_first_of("\"'")) != nowhere;) {
    const std::size_t close = std::min(tag.find(tag[open], open + 1), tag.size() - 1);
    const auto names = words_of(tag.substr(0, open), " \t=");
    if (!names.empty() && (names.back() == "data" || names.back() == "cells_data"))
      return without_references(tag.substr(open + 1, close - open - 1));
    tag.remove_prefix(close + 1);
  }
  throw sdk::Invalid(tr("this <game> has no data=\"…\""));
}

}  // namespace

bool OpenSudoku::begins(std::string_view line) {
  return line.starts_with("<?xml") || line.starts_with("<!") || is_named(line, "<opensudoku") ||
         is_named(line, "<game");
}

bool OpenSudoku::tag_is_whole() const {
  return is_verbatim(tag_) ? tag_.ends_with(tag_[2] == '-' ? "-->" : "]]>") : quote_ == 0;
}

void OpenSudoku::read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  std::string outside;
  for (const char character : line) {
    if (character == '<' && !is_verbatim(tag_)) {
      end_tag(false, found);
      tag_line_ = number;
    } else if (tag_.empty()) {
      outside += character;
      if (outside.ends_with("data=")) found.bad(number, tr("this <game> is damaged"));
      continue;
    }
    tag_ += character;
    if (quote_ == 0 ? has("\"'", character) : character == quote_) quote_ = quote_ == 0 ? character : '\0';
    if (character == '>' && tag_is_whole()) end_tag(true, found);
    if (tag_.size() > longest_tag) end_tag(false, found);
  }
  if (!tag_.empty()) tag_ += ' ';
}

void OpenSudoku::read_end(const sdk::Found& found) {
  const bool reported = is_named(tag_, "<game");
  const bool unfinished = open();
  end_tag(false, found);
  in_document_ = false;
  if (unfinished && !reported)
    found.bad(tag_line_, tr("the XML ends before </opensudoku>; the file may be cut short"));
}

void OpenSudoku::end_tag(bool whole, const sdk::Found& found) {
  const std::string tag = std::exchange(tag_, {});
  quote_ = 0;
  if (tag.starts_with("<?xml") || is_named(tag, "<opensudoku")) in_document_ = !tag.ends_with("/>");
  if (is_named(tag, "</opensudoku")) in_document_ = false;
  if (!is_named(tag, "<game")) {
    if (!tag.empty() && !is_verbatim(tag) &&
        (whole ? tag.find("data=") != nowhere : std::string_view("<game").starts_with(trim(tag))))
      found.bad(tag_line_, tr("this <game> is damaged"));
    return;
  }
  try {
    if (!whole) throw sdk::Invalid(tr("this <game> is never closed"));
    found.puzzle(tag_line_, puzzle_in(tag));
  } catch (const sdk::Invalid& error) {
    found.bad(tag_line_, error.message());
  }
}

/// The data is a digit a cell or, in a saved game, "version: N" and for each cell "value|notes|editable|".
std::string OpenSudoku::puzzle_in(std::string_view tag) const {
  const std::string data = data_in(tag);
  std::string_view text = trim(data);
  if (text.starts_with("version:")) {
    text = trim(text.substr(text.find(':') + 1));
    text = trim(text.substr(std::min(text.find(' '), text.size())));
  }
  if (!has(text, '|')) return spelling_.puzzle_of_line(text);
  if (text.ends_with('|')) text.remove_suffix(1);
  const Cells fields = fields_of(text, '|');
  const std::size_t cell_count = spelling_.variant().cell_count();
  const std::size_t each = fields.size() / cell_count;  // Later versions have two kinds of notes.
  if (fields.size() % cell_count != 0 || each < 3)
    throw sdk::Invalid(
        tr("the saved game has {} fields, but needs 3 for each of {} cells", fields.size(), cell_count));
  Cells cells;
  for (std::size_t first = 0; first < fields.size(); first += each)
    cells.push_back(fields[first + each - 1] == "0" ? fields[first] : "");
  return spelling_.puzzle(cells);
}

}  // namespace sudoku::formats
