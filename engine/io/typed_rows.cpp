#include "typed_rows.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/escape.hpp"

namespace cluemill::io {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view between_fields = " \t,;|\"";
constexpr std::size_t most_held = 10'000;

bool is_upper(char character) { return character >= 'A' && character <= 'Z'; }
bool is_lower(char character) { return character >= 'a' && character <= 'z'; }

bool is_frame(std::string_view line) {
  return line.find_first_not_of("-=+| \t") == nowhere && line.find_first_of("=+") != nowhere;
}

}  // namespace

TypedRows::Shape::Shape(const Board& board, bool base_first) : cells(board.cell_count()) {
  std::iota(cells.begin(), cells.end(), 0);
  if (base_first)
    std::ranges::stable_sort(cells, std::greater(), [&](int cell) { return board.cells()[cell].layer; });
  const Cell* before = nullptr;
  for (const int number : cells) {
    const Cell& cell = board.cells()[number];
    const bool new_layer = before == nullptr || cell.layer != before->layer;
    if (new_layer || cell.row != before->row) {
      widths.push_back(0);
      begins_layer.push_back(new_layer);
    }
    ++widths.back();
    before = &cell;
  }
  first_row_stands_out = !widths.empty() && std::ranges::count(widths, widths[0]) == 1;
}

TypedRows::TypedRows(const Board& board) : board_(board), top_first_(board, false), base_first_(board, true) {
  const auto set = [&](char typed, char meant) { meanings_[static_cast<unsigned char>(typed)] = meant; };
  for (const char typed : std::string_view("_-0*")) set(typed, '.');
  for (const char typed : std::string(between_fields) + '/' + board.blank()) set(typed, ' ');
  set('.', '.');
  for (const char symbol : board.symbols())
    if (is_upper(symbol) || is_lower(symbol)) set(static_cast<char>(symbol ^ ('a' - 'A')), symbol);
  for (const char symbol : board.symbols()) set(symbol, symbol);
  if (!board.empty()) widest_ = std::ranges::max(top_first_.widths);
}

const TypedRows::Shape& TypedRows::shape_of(std::span<const Row> rows) const {
  const std::size_t first = rows.empty() ? 0 : rows[0].cells.size();
  return first != top_first_.widths[0] && first == base_first_.widths[0] ? base_first_ : top_first_;
}

/// A ring is an empty cell too. So is an x or an o that is no symbol, where that makes the line a puzzle or a
/// row that fits: a title such as "Box" does not.
std::string TypedRows::with_plain_blanks(std::string_view line) const {
  std::string plain(line);
  for (const std::string_view ring : {"○", "◯"})
    for (std::size_t at = 0; (at = plain.find(ring, at)) != nowhere;) plain.replace(at, ring.size(), ".");
  const auto is_blank = [&](char typed) {
    return meaning(typed) == 0 && std::string_view("xXoO").find(typed) != nowhere;
  };
  std::string blanked = plain;
  std::replace_if(blanked.begin(), blanked.begin() + std::ssize(cells_of(blanked)), is_blank, '.');
  if (blanked == plain) return plain;
  const std::string cells = cells_in(cells_of(blanked));
  const std::vector<std::size_t>& widths = shape_of(held_).widths;
  const bool fits = cells.size() == widths[held_.size() % widths.size()] ||
                    cells.size() == top_first_.widths[0] || cells.size() == base_first_.widths[0];
  return (fits && strangers(cells) == 0) || cells.size() >= board_.cells().size() ? blanked : plain;
}

bool TypedRows::is_row(std::string_view line) const {
  return std::ranges::all_of(line, [&](char typed) { return meaning(typed) != 0; });
}

std::string TypedRows::cells_in(std::string_view text) const {
  // In a spreadsheet's rectangle an empty field is an empty cell. Around other shapes it is just margin.
  const bool rectangle = widest_ * top_first_.widths.size() == board_.cells().size();
  const char separator = text.find(',') != nowhere ? ',' : text.find(';') != nowhere ? ';' : '\t';
  const bool fields = rectangle && std::ranges::count(text, separator) + 1 == static_cast<long>(widest_);
  std::string cells;
  std::size_t fields_ended = 0;
  for (const char typed : text) {
    if (fields && typed == separator && cells.size() < ++fields_ended) cells += '.';
    if (meaning(typed) != ' ') cells += meaning(typed) == 0 ? typed : meaning(typed);
  }
  if (fields && cells.size() + 1 == widest_) cells += '.';
  return cells;
}

std::size_t TypedRows::strangers(std::string_view cells) const {
  return std::ranges::count_if(cells, [&](char cell) { return meaning(cell) == 0; });
}

bool TypedRows::is_words(std::string_view line, std::string_view cells) const {
  const std::size_t odd = strangers(cells);
  if (odd == 0) return false;
  const bool has_blanks = std::ranges::count(cells, '.') > 1;
  const bool capitalised = line.size() > 1 && is_upper(line[0]) && is_lower(line[1]);
  const std::vector<std::size_t>& widths = shape_of(held_).widths;
  const bool expected = !held_.empty() && cells.size() == widths[held_.size() % widths.size()];
  return (odd > 1 && odd * 3 > cells.size()) || (!has_blanks && (capitalised || !expected));
}

/// The part of a line that is meant as a whole puzzle. Of several fields, it is the one with an empty cell.
std::string_view TypedRows::one_line_in(std::string_view line) const {
  std::string_view found;
  for (std::size_t start = 0; start < line.size();) {
    const std::string_view field = line.substr(start, line.find_first_of(between_fields, start) - start);
    start += field.size() + 1;
    const std::string cells = cells_in(cells_of(field));
    // Whatever it holds, a text in the board's shape is no title.
    const bool shaped = cells.size() == board_.cells().size() || std::ranges::count(field, '/') > 2;
    if (cells.size() <= std::max(widest_, board_.cells().size() / 2) ||
        (!shaped && strangers(cells) * 3 > cells.size()))
      continue;
    if (cells.find('.') != nowhere) return field;
    if (found.empty()) found = field;
  }
  const std::string cells = cells_in(line);
  const bool long_enough = cells.size() >= (line.find('/') == nowhere ? 2 * widest_ : 2);
  return found.empty() && long_enough && !is_words(line, cells) ? line : found;
}

bool TypedRows::is_double_spaced() const {
  return shape_of(held_).first_row_stands_out &&
         held_.back().line - held_.front().line == 2 * (held_.size() - 1);
}

LineUse TypedRows::read_line(std::uint64_t number, std::string_view line, Findings& found) {
  if (board_.empty()) {
    if (!trim(line).empty()) found.puzzle(number, trim(line));
    return LineUse::done;
  }
  const std::string plain = with_plain_blanks(is_row(line) ? line : line.substr(0, line.find(" #")));
  line = plain;
  const std::string cells = cells_in(line);
  const Shape& shape = shape_of(held_);
  const std::size_t height = shape.widths.size();
  if (cells.empty() || is_frame(line)) {
    // An empty line may stand between layers, and in a file that has one after every row.
    const bool within = held_.size() < height && (shape.begins_layer[held_.size()] || is_double_spaced());
    if (!is_frame(line) && !within) read_end(found);
  } else if (const std::string_view whole = one_line_in(trim(line)); !whole.empty()) {
    read_end(found);
    read_one_line(number, whole, found);
  } else if (is_words(trim(line), cells)) {
    read_end(found);
    return LineUse::words;
  } else {
    const bool begins_base = board_.layers() > 1 && !held_.empty() && number > held_.back().line + 1 &&
                             cells.size() == base_first_.widths[0] &&
                             cells.size() != shape.widths[held_.size() % height];
    if (begins_base || (shape.first_row_stands_out && cells.size() == shape.widths[0] && held_.size() != 1))
      read_end(found);
    held_.push_back({number, cells});
    // Rows that all look alike are held to the end of their block: one too few would shift all the rest.
    if (held_.size() == height * (shape_of(held_).first_row_stands_out ? 1 : most_held / height + 1))
      read_end(found);
  }
  return held_.empty() ? LineUse::done : LineUse::open;
}

void TypedRows::read_end(Findings& found) {
  const std::vector<Row> rows = std::exchange(held_, {});
  if (rows.empty()) return;
  const std::size_t height = top_first_.widths.size();
  const std::size_t each = rows.size() % height == 0 ? height : rows.size();
  for (std::size_t first = 0; first < rows.size(); first += each)
    hand_on(std::span(rows).subspan(first, each), "", found);
}

void TypedRows::read_one_line(std::uint64_t number, std::string_view text, Findings& found) const {
  const std::string_view given = cells_of(text);
  std::vector<Row> rows;
  for (std::size_t start = 0; start < given.size() && rows.size() <= board_.cells().size();) {
    const std::string_view row = given.substr(start, given.find('/', start) - start);
    start += row.size() + 1;
    if (std::string cells = cells_in(row); !cells.empty()) rows.push_back({number, std::move(cells)});
  }
  hand_on(rows, text.substr(given.size()), found);
}

void TypedRows::hand_on(std::span<const Row> rows, std::string_view layout, Findings& found) const {
  if (rows.empty()) return;
  const std::uint64_t line = rows[0].line;
  const Shape& shape = shape_of(rows);
  const std::vector<std::size_t>& widths = shape.widths;
  if (rows.size() == 1 && rows[0].cells.size() != board_.cells().size())
    return found.bad(line, tr("{} cells, but this type has {}", rows[0].cells.size(), board_.cell_count()));
  if (rows.size() > 1 && rows.size() != widths.size())
    return found.bad(line, tr("{} rows, but this type has {}", rows.size(), widths.size()));

  std::string puzzle = board_.blank();
  auto cell = shape.cells.begin();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto& [row_line, cells] = rows[row];
    if (rows.size() > 1 && cells.size() != widths[row])
      return found.bad(row_line, tr("row {} has {} cells, but needs {}", row + 1, cells.size(), widths[row]));
    for (std::size_t at = 0; at < cells.size(); ++at, ++cell) {
      if (meaning(cells[at]) == 0)
        return found.bad(row_line,
                         tr("{} holds {}, but a cell takes '.' or one of {}", board_.cell_name(*cell),
                            excerpt(cells.substr(at, 1)), board_.symbols()));
      puzzle[board_.cells()[*cell].position] = cells[at];
    }
  }
  found.puzzle(line, puzzle.append(layout));
}

}  // namespace cluemill::io
