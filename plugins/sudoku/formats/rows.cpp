#include "rows.hpp"

#include <algorithm>

namespace sudoku::formats {
namespace {

constexpr std::string_view between_cells = " \t|!:+,;\"[](){}";

int count(std::string_view text, char character) {
  return static_cast<int>(std::count(text.begin(), text.end(), character));
}

/// A table with a bar beside every cell, and perhaps two between boxes.
Cells barred_fields(std::string_view line, int size) {
  std::string bars(trim(line));
  if (count(bars, '|') == size - 1) return fields_of(bars, '|');
  if (count(bars, '|') > size + 1)
    bars.erase(
        std::unique(bars.begin(), bars.end(), [](char one, char next) { return one == '|' && next == '|'; }),
        bars.end());
  if (bars.starts_with('|')) bars.erase(0, 1);
  if (bars.ends_with('|')) bars.pop_back();
  return fields_of(bars, '|');
}

Cells split(const Spelling& spelling, std::string_view line) {
  const int size = spelling.variant().size();
  for (const char separator : {',', ';', '\t'})
    if (count(line, separator) >= (separator == '\t' ? size - 1 : size / 2))
      return fields_of(line, separator);
  if (count(line, '|') >= size - 1)
    if (Cells fields = barred_fields(line, size); std::ssize(fields) == size) return fields;

  const std::vector<std::string_view> words = words_of(line, between_cells);
  // Cells that stand apart may be long: numbers, or pencil marks.
  Cells cells(words.begin(), words.end());
  if (std::ssize(words) * 3 <= size * 2) {
    std::string joined;
    for (const std::string_view word : words) joined += word;
    cells = characters_of(joined);
  }
  for (const char* frame : {"*", "-"})
    if (std::ssize(cells) - std::count(cells.begin(), cells.end(), frame) == size &&
        std::ssize(cells) > size + 1)
      std::erase(cells, frame);
  return cells;
}

/// Whether a text names the place `index`, from 0, in a series that begins with `first`: "0", "1", "A", "r1".
bool is_label(std::string_view text, std::string_view first, int index) {
  if (first.size() == 1 && (first[0] | 32) == 'a')  // Some leave out the letter I.
    return text.size() == 1 &&
           (text[0] == first[0] + index || (index >= 8 && text[0] == first[0] + index + 1));
  if (first.empty() || (first.back() != '0' && first.back() != '1')) return false;
  return text == std::string(first.substr(0, first.size() - 1)) + std::to_string(first.back() - '0' + index);
}

/// How many columns stand before the grid, where its rows are too wide.
std::size_t margin_of(std::span<const Row> rows) {
  bool labelled = true;
  std::size_t first_used = SIZE_MAX;
  std::size_t end_used = 0;
  for (int index = 0; index < std::ssize(rows); ++index) {
    const Cells& cells = rows[index].cells;
    if (cells.size() <= rows.size()) return 0;
    labelled &= is_label(cells[0], rows[0].cells[0], index);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (cells[column].empty()) continue;
      first_used = std::min(first_used, column);
      end_used = std::max(end_used, column + 1);
    }
  }
  if (end_used <= rows.size()) return 0;
  return labelled ? 1 : std::min(first_used, end_used - rows.size());
}

}  // namespace

bool is_rule(std::string_view line, int size) {
  if (!only(line, "-=+*|!:.'_~ \t") || only(line, "| \t"))
    return only(line, "| ") && count(line, '|') < size - 1;
  if (line.find_first_of("=~") != std::string_view::npos || only(line, "+| ")) return true;
  const int strokes = count(line, '-') + count(line, '*') + count(line, '_');
  if (strokes + count(line, '.') == size && !has(line, '+')) return false;
  return strokes > count(line, '.') && strokes > 2;
}

Row read_row(const Spelling& spelling, std::uint64_t number, std::string_view line) {
  Row row{number, split(spelling, line)};
  const auto all = [&](const char* text) {
    return std::count(row.cells.begin(), row.cells.end(), text) == std::ssize(row.cells);
  };
  row.hollow = !row.cells.empty() && all("");
  for (const char* stroke : {"-", "*", "_"})
    if (!row.cells.empty() && all(stroke)) row.doubt = *stroke;
  return row;
}

bool is_header(const Row& row) {
  Cells names = row.cells;
  std::erase(names, "");
  for (int index = 0; index < std::ssize(names); ++index)
    if (!is_label(names[index], names[0], index)) return false;
  return names.size() > 3;
}

Cells cells_of_grid(std::span<const Row> rows, std::uint64_t& line) {
  const std::size_t size = rows.size();
  const std::size_t margin = margin_of(rows);
  Cells cells;
  for (const Row& row : rows) {
    std::size_t width = row.cells.size() - margin;
    // Empty fields past the grid are margin only if all rows have them: in one row, they are a slip.
    const auto as_wide = [&](const Row& other) { return other.cells.size() == row.cells.size(); };
    const auto spare = [&] { return width > size && row.cells[margin + width - 1].empty(); };
    if (spare() && std::count_if(rows.begin(), rows.end(), as_wide) + 1 >= std::ssize(rows))
      while (spare()) --width;
    if (width != size) {
      line = row.line;
      throw sdk::Invalid(tr("row {0} has {1} cells, but a {2}×{2} Sudoku has {2} in a row",
                            &row - rows.data() + 1, width, size));
    }
    cells.insert(cells.end(), row.cells.begin() + margin, row.cells.begin() + margin + size);
  }
  return cells;
}

}  // namespace sudoku::formats
