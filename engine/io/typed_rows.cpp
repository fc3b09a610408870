#include "typed_rows.hpp"

#include <algorithm>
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

TypedRows::TypedRows(const Board& board) : board_(board) {
  const auto set = [&](char typed, char meant) { meanings_[static_cast<unsigned char>(typed)] = meant; };
  for (const char typed : std::string(between_fields) + '/' + board.blank()) set(typed, ' ');
  for (const char typed : std::string_view("._-0*")) set(typed, '.');
  for (const char symbol : board.symbols())
    if (is_upper(symbol) || is_lower(symbol)) set(static_cast<char>(symbol ^ ('a' - 'A')), symbol);
  for (const char symbol : board.symbols()) set(symbol, symbol);

  const Cell* before = nullptr;
  for (const Cell& cell : board.cells()) {
    const bool new_layer = before == nullptr || cell.layer != before->layer;
    if (new_layer || cell.row != before->row) {
      widths_.push_back(0);
      begins_layer_.push_back(new_layer);
    }
    widest_ = std::max(widest_, ++widths_.back());
    before = &cell;
  }
  first_row_stands_out_ = !widths_.empty() && std::ranges::count(widths_, widths_[0]) == 1;
}

bool TypedRows::is_row(std::string_view line) const {
  return std::ranges::all_of(line, [&](char typed) { return meaning(typed) != 0; });
}

std::string TypedRows::cells_in(std::string_view text) const {
  // In a spreadsheet's rectangle an empty field is an empty cell. Around other shapes it is just margin.
  const bool rectangle = widest_ * widths_.size() == board_.cells().size();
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
  const bool expected = !held_.empty() && cells.size() == widths_[held_.size() % widths_.size()];
  return (odd > 1 && odd * 3 > cells.size()) || (!has_blanks && (capitalised || !expected));
}

/// The part of a line that is meant as a whole puzzle. Of several fields, it is the one with an empty cell.
std::string_view TypedRows::one_line_in(std::string_view line) const {
  std::string_view found;
  for (std::size_t start = 0; start < line.size();) {
    const std::string_view field = line.substr(start, line.find_first_of(between_fields, start) - start);
    start += field.size() + 1;
    const std::string cells = cells_in(cells_of(field));
    if (cells.size() <= std::max(widest_, board_.cells().size() / 2) || strangers(cells) * 3 > cells.size())
      continue;
    if (cells.find('.') != nowhere) return field;
    if (found.empty()) found = field;
  }
  const std::string cells = cells_in(line);
  const bool long_enough = cells.size() >= (line.find('/') == nowhere ? 2 * widest_ : 2);
  return found.empty() && long_enough && !is_words(line, cells) ? line : found;
}

bool TypedRows::is_double_spaced() const {
  return first_row_stands_out_ && held_.back().line - held_.front().line == 2 * (held_.size() - 1);
}

LineUse TypedRows::read_line(std::uint64_t number, std::string_view line, Findings& found) {
  if (board_.empty()) {
    if (!trim(line).empty()) found.puzzle(number, trim(line));
    return LineUse::done;
  }
  if (!is_row(line)) line = line.substr(0, line.find(" #"));
  const std::string cells = cells_in(line);
  if (cells.empty() || is_frame(line)) {
    // An empty line may stand between layers, and in a file that has one after every row.
    const bool within = held_.size() < widths_.size() && (begins_layer_[held_.size()] || is_double_spaced());
    if (!is_frame(line) && !within) read_end(found);
  } else if (const std::string_view whole = one_line_in(trim(line)); !whole.empty()) {
    read_end(found);
    read_one_line(number, whole, found);
  } else if (is_words(trim(line), cells)) {
    read_end(found);
    return LineUse::words;
  } else {
    if (first_row_stands_out_ && cells.size() == widths_[0] && held_.size() != 1) read_end(found);
    held_.push_back({number, cells});
    // Rows that all look alike are held to the end of their block: one too few would shift all the rest.
    if (held_.size() == widths_.size() * (first_row_stands_out_ ? 1 : most_held / widths_.size() + 1))
      read_end(found);
  }
  return held_.empty() ? LineUse::done : LineUse::open;
}

void TypedRows::read_end(Findings& found) {
  const std::vector<Row> rows = std::exchange(held_, {});
  if (rows.empty()) return;
  const std::size_t each = rows.size() % widths_.size() == 0 ? widths_.size() : rows.size();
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
  if (rows.size() == 1 && rows[0].cells.size() != board_.cells().size())
    return found.bad(line, tr("{} cells, but this type has {}", rows[0].cells.size(), board_.cell_count()));
  if (rows.size() > 1 && rows.size() != widths_.size())
    return found.bad(line, tr("{} rows, but this type has {}", rows.size(), widths_.size()));

  std::string puzzle = board_.blank();
  int cell = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto& [row_line, cells] = rows[row];
    if (rows.size() > 1 && cells.size() != widths_[row])
      return found.bad(row_line,
                       tr("row {} has {} cells, but needs {}", row + 1, cells.size(), widths_[row]));
    for (std::size_t at = 0; at < cells.size(); ++at, ++cell) {
      if (meaning(cells[at]) == 0)
        return found.bad(row_line,
                         tr("{} holds {}, but a cell takes '.' or one of {}", board_.cell_name(cell),
                            excerpt(cells.substr(at, 1)), board_.symbols()));
      puzzle[board_.cells()[cell].position] = cells[at];
    }
  }
  found.puzzle(line, puzzle.append(layout));
}

}  // namespace cluemill::io
