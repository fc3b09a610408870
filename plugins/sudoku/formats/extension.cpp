#include "extension.hpp"

#include <algorithm>

#include "one_line.hpp"
#include "solo.hpp"

namespace sudoku {

using namespace formats;

namespace {

/// Far past any puzzle with its notes. A longer line is not worth taking apart.
constexpr std::size_t longest_line = 1 << 17;

}  // namespace

sdk::Line Formats::read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  const std::string_view text = trim(line);
  if (xml_.open() || OpenSudoku::begins(text)) {
    grids_.end(found);
    xml_.read_line(number, line, found);
    return xml_.open() ? sdk::Line::open : sdk::Line::done;
  }
  if (text.starts_with('#')) in_other_section_ = false;
  if (!read_section(text, found) && !in_other_section_) {
    try {
      if (!read_content(number, line, found)) return sdk::Line::words;
    } catch (const sdk::Invalid& error) {
      found.bad(number, error.message());
    }
  }
  return in_other_section_ || grids_.holding() ? sdk::Line::open : sdk::Line::done;
}

void Formats::read_end(const sdk::Found& found) {
  grids_.end(found);
  grids_.forget();
  xml_.read_end(found);
  has_puzzle_section_ = in_other_section_ = false;
}

bool Formats::read_section(std::string_view text, const sdk::Found& found) {
  if (text.size() < 5 || text[0] != '[' || text.back() != ']' || !std::all_of(&text[1], &text[4], is_letter))
    return false;
  std::string name(text.substr(1));
  for (char& character : name) character |= 32;
  const bool puzzle = name.starts_with("puzzle");
  grids_.end(found);
  in_other_section_ =
      !puzzle && (has_puzzle_section_ || name.starts_with("state") || name.starts_with("solution"));
  has_puzzle_section_ |= puzzle;
  return true;
}

bool Formats::read_content(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  const int size = variant().size();
  if (line.size() > longest_line) {
    grids_.end(found);
    throw sdk::Invalid(
        tr("the line has {} bytes, but the limit for a Sudoku is {}", line.size(), longest_line));
  }
  if (const std::string_view id = solo_id_in(line); !id.empty()) {
    grids_.end(found);
    found.puzzle(number, read_solo(variant(), id));
    return true;
  }
  // A '#' begins a comment, unless cells follow it at once.
  const std::size_t hash = line.find('#');
  if (hash != std::string_view::npos &&
      (hash == 0 || hash + 1 == line.size() || has(" \t,;", line[hash - 1]) ||
       std::ssize(line.substr(0, hash)) >= size))
    line = line.substr(0, hash);
  const std::string_view text = trim(line);
  const bool empty_grid =
      std::ssize(text) == size * size && only(text, text.substr(0, 1)) && !grids_.holding();

  if (text.empty() && std::count(line.begin(), line.end(), '\t') + 1 < size) {
    grids_.gap(found);
  } else if (!text.empty() && is_rule(text, size) && !(empty_grid && spelling_.is_blank(text[0]))) {
    grids_.rule(found);
  } else if (is_one_line(spelling_, line)) {
    grids_.end(found);
    grids_.forget();
    read_one_line(spelling_, number, line, found);
  } else if (Row row = read_row(spelling_, number, line); grids_.takes(row)) {
    grids_.add(std::move(row), found);
  } else {
    grids_.end(found);
    return false;
  }
  return true;
}

}  // namespace sudoku
