#include "extension.hpp"

#include <algorithm>

#include "one_line.hpp"
#include "solo.hpp"
#include "solvers.hpp"

namespace sudoku {

using namespace formats;

namespace {

/// Far past any puzzle with its notes. A longer line is not worth taking apart.
constexpr std::size_t longest_line = 1 << 17;

/// A '#' begins a comment, unless cells follow it at once.
std::string_view without_comment(std::string_view line, int size) {
  const std::size_t hash = line.find('#');
  const bool comment = hash != std::string_view::npos &&
                       (hash == 0 || hash + 1 == line.size() || has(" \t,;", line[hash - 1]) ||
                        std::ssize(line.substr(0, hash)) >= size);
  return comment ? line.substr(0, hash) : line;
}

/// SudoCue writes a 'u' before a digit that the player placed.
std::string without_placed_marks(std::string_view line) {
  std::string plain(line);
  for (std::size_t at = 0; at + 1 < plain.size(); ++at)
    if (plain[at] == 'u' && is_digit(plain[at + 1]) && (at == 0 || has(" \t", plain[at - 1])))
      plain[at] = ' ';
  return plain;
}

bool is_long_word(std::string_view word, int size) {
  return std::ssize(word) > 2 * size + 8 && !is_rule(word, size);
}

/// Gives a fault to its line. False where `read` says that the line is words.
template <class Read>
bool or_bad(std::uint64_t number, const sdk::Found& found, Read read) {
  try {
    return read();
  } catch (const sdk::Invalid& error) {
    found.bad(number, error.message());
    return true;
  }
}

}  // namespace

sdk::Line Formats::read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  const std::string_view text = trim(line);
  if (xml_.open() || OpenSudoku::begins(text)) {
    end_all(found);
    xml_.read_line(number, line, found);
    return xml_.open() ? sdk::Line::open : sdk::Line::done;
  }
  if (text.starts_with('#')) in_other_section_ = false;
  if (!read_section(text, found) && !in_other_section_ &&
      !or_bad(number, found, [&] { return read_content(number, line, found); }))
    return sdk::Line::words;
  return in_other_section_ || holding() ? sdk::Line::open : sdk::Line::done;
}

void Formats::end_all(const sdk::Found& found) {
  stacked_.read_end(found, [&](const sdk::Stacked& stacked) { read_stacked(stacked, found); });
  while (other_.holding()) give_up_other_grid(found);
  grids_.end(found);
}

void Formats::read_end(const sdk::Found& found) {
  end_all(found);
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
  end_all(found);
  in_other_section_ =
      !puzzle && (has_puzzle_section_ || name.starts_with("state") || name.starts_with("solution"));
  has_puzzle_section_ |= puzzle;
  return true;
}

void Formats::read_stacked(const sdk::Stacked& stacked, const sdk::Found& found) {
  if (formats::read_stacked(spelling_, stacked, found)) return;
  for (const auto& [number, row] : stacked.rows)
    if (!or_bad(number, found, [&] { return read_any_size(number, row, found); }))
      found.bad(number, spelling_.miscount(sdk::Stacked::cells_in(row).size()));
}

void Formats::hand_on_other(std::uint64_t number, std::string_view text, int size, const sdk::Found& found) {
  grids_.end(found);
  found.puzzle_under(number, text, Shape{variant().kind(), size}.parameters_for(variant()));
}

bool Formats::take_other_row(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  if (!other_.take(number, without_comment(line, variant().size()))) return false;
  if (!other_.whole()) return true;
  const Lines lines = other_.release();
  std::string text;
  for (const auto& [at, row] : lines) text.append(row) += '\n';
  hand_on_other(lines[0].first, text, other_.size(), found);
  return true;
}

/// Its first block goes to the reader of our own size. Another grid may begin after that.
void Formats::give_up_other_grid(const sdk::Found& found) {
  const Lines lines = other_.release();
  // A lone number is a title, and one fault does for a block.
  bool told = lines.size() <= 2 && only(trim(lines[0].second), "0123456789");
  bool first_block = true;
  for (const auto& held : lines) {
    const std::string& line = held.second;
    const auto read = first_block ? &Formats::read_own_size : &Formats::read_any_size;
    if (!or_bad(held.first, found, [&] { return (this->*read)(held.first, line, found); }) &&
        !std::exchange(told, true))
      found.bad(held.first,
                tr("'{0}' is no row of a {1}×{1} Sudoku", sdk::excerpt(trim(line)), variant().size()));
    first_block &= !trim(line).empty();
  }
}

bool Formats::read_content(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  if (line.size() > longest_line) {
    end_all(found);
    throw sdk::Invalid(
        tr("the line has {} bytes, but the limit for a Sudoku is {}", line.size(), longest_line));
  }
  if (!stacked_.holding() && sdk::Stacked::begin(number, line, 2)) end_all(found);
  if (stacked_.read_line(number, line, found, [&](const sdk::Stacked& whole) { read_stacked(whole, found); }))
    return true;
  return read_any_size(number, line, found);
}

bool Formats::read_any_size(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  for (; other_.holding(); give_up_other_grid(found))
    if (take_other_row(number, line, found)) return true;
  if (variant().kind() == Kind::plain && !grids_.in_block() && take_other_row(number, line, found))
    return true;
  return read_own_size(number, line, found);
}

bool Formats::read_own_size(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  const int size = variant().size();
  // No row is as long as an exact form, so the grid that is held goes out first.
  const std::vector<std::string_view> words = words_of(without_comment(line, size), " \t,;|");
  if (std::ranges::any_of(words, [&](auto word) { return is_long_word(word, size); }) ||
      !solo_id_in(line).empty())
    grids_.end(found);
  const Source source{variant(), number,
                      trim(line.substr(0, std::min(line.find(" #"), line.find("\t#"))), " \t\"',;"), found};
  if (!grids_.holding() && !source.text.starts_with('#') &&
      (read_layout_form(spelling_, source) || read_solvers_form(spelling_, source) || read_solo(source)))
    return true;
  const std::string plain = without_placed_marks(without_comment(line, size));
  line = plain;
  if (const int other = other_size_of(variant(), line); other > 0) {
    hand_on_other(number, line, other, found);
    return true;
  }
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
