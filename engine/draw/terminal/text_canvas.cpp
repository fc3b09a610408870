// A grid of characters, and its lines with or without colour.
#include "text_canvas.hpp"

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "draw/layout/lettering.hpp"

namespace cluemill::draw {

TextCanvas::Place& TextCanvas::at(int row, int column) {
  constexpr int largest = 2000;
  if (row > largest || column > largest)
    throw Error(ErrorCode::over_limit,
                tr("the drawing is too large for a terminal; try {}", Message::field("format", "svg")));
  if (height() <= row) rows_.resize(row + 1);
  if (std::ssize(rows_[row]) <= column) rows_[row].resize(column + 1);
  return rows_[row][column];
}

int TextCanvas::put(int row, int column, std::string_view text, std::string_view tint) {
  row = std::max(row, 0);
  column = std::max(column, 0);
  const std::string line = plain_line(text);
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view glyph = rest.substr(0, first_character(rest).size);
    rest.remove_prefix(glyph.size());
    at(row, column++) = {std::string(glyph), std::string(tint)};
    if (terminal_columns(glyph) == 2) at(row, column++) = {"", std::string(tint)};
  }
  return column;
}

void TextCanvas::paste(int row, int column, const TextCanvas& other) {
  for (int y = 0; y < other.height(); ++y)
    for (int x = 0; x < std::ssize(other.rows_[y]); ++x) at(row + y, column + x) = other.rows_[y][x];
}

int TextCanvas::width() const {
  std::size_t widest = 0;
  for (const auto& row : rows_) widest = std::max(widest, row.size());
  return static_cast<int>(widest);
}

std::string TextCanvas::text(bool colour) const {
  std::string text;
  for (const auto& row : rows_) {
    std::string_view current;
    for (const Place& place : row) {
      if (colour && place.tint != current) {
        if (!current.empty()) text += "\x1b[0m";
        if (!place.tint.empty()) text.append("\x1b[").append(place.tint).append("m");
        current = place.tint;
      }
      text += place.glyph;
    }
    if (!current.empty()) text += "\x1b[0m";
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace cluemill::draw
