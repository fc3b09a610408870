// The small pieces that texts of clues are made of: numbers, separated parts, and grids of tokens in records.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid.hpp"
#include "parameters.hpp"

namespace cluemill::sdk {

/// The line without the spaces around it.
inline std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

/// With empty parts kept.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

/// The parts between spaces, tabs and commas. Nothing between two commas is ".".
inline std::vector<std::string_view> tokens_of(std::string_view text) {
  constexpr std::string_view between = " \t,";
  std::vector<std::string_view> parts;
  if (text.find(',') != std::string_view::npos) {
    for (const std::string_view field : split(text, ','))
      parts.push_back(tokens_of(field).size() == 1 ? tokens_of(field)[0]
                      : tokens_of(field).empty()   ? "."
                                                   : field);
    return parts;
  }
  for (std::size_t start = 0; (start = text.find_first_not_of(between, start)) != std::string_view::npos;)
    start += parts.emplace_back(text.substr(start, text.find_first_of(between, start) - start)).size();
  return parts;
}

/// Takes the digits that the text begins with; nothing where there are none, or too many.
inline std::optional<int> take_number(std::string_view& text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || text.starts_with('-')) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

/// Nothing unless the whole text is digits.
inline std::optional<int> whole_number(std::string_view text) {
  const std::optional<int> number = take_number(text);
  return text.empty() ? number : std::nullopt;
}

/// Takes `start` from the text, if it begins with that.
inline bool take(std::string_view& text, std::string_view start) {
  const bool found = text.starts_with(start);
  if (found) text.remove_prefix(start.size());
  return found;
}

/// Of a link: with each "%2F" as the character that it stands for.
inline std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (const char *at = text.data(), *end = at + text.size(); at != end; ++at) {
    unsigned char code = 0;
    const bool escaped =
        *at == '%' && end - at > 2 && std::from_chars(at + 1, at + 3, code, 16).ptr == at + 3;
    plain += escaped ? static_cast<char>(code) : *at;
    at += escaped ? 2 : 0;
  }
  return plain;
}

/// The start of a text, to quote in a message.
inline std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 20;
  return text.size() <= longest ? std::string(text) : std::string(text.substr(0, longest)) + "...";
}

/// A record's grid: a text for each row, with the `token(cell)` of each cell and a space between them.
template <class Token>
std::string json_grid(const Grid& grid, Token token) {
  std::string json = "[\"";
  for (const int cell : grid.cells()) {
    if (cell > 0) json += grid.column_of(cell) == 0 ? "\",\"" : " ";
    json += token(cell);
  }
  return json + "\"]";
}

/// "[row,column]", counted from 0.
inline std::string json_cell(const Grid& grid, int cell) {
  return '[' + std::to_string(grid.row_of(cell)) + ',' + std::to_string(grid.column_of(cell)) + ']';
}

/// A field that a record must have.
inline std::string required(const Parameters& record, std::string_view name) {
  std::optional<std::string> value = record.find(name);
  if (!value) throw Invalid(tr("this record has no \"{}\"", name));
  return std::move(*value);
}

/// The token of each cell, from such a grid. Rows of single characters may do without the spaces.
inline std::vector<std::string> read_grid(const Parameters& record, std::string_view name, const Grid& grid) {
  const std::string text = required(record, name);
  const std::vector<std::string_view> rows = split(text, '\n');
  if (std::ssize(rows) != grid.rows)
    throw Invalid(tr("\"{}\" has {} rows, but the board has {}", name, rows.size(), grid.rows));
  std::vector<std::string> all;
  for (int row = 0; row < grid.rows; ++row) {
    const std::vector<std::string_view> tokens = tokens_of(rows[row]);
    if (std::ssize(tokens) == grid.columns)
      all.insert(all.end(), tokens.begin(), tokens.end());
    else if (tokens.size() == 1 && std::ssize(tokens[0]) == grid.columns)
      for (const char token : tokens[0]) all.emplace_back(1, token);
    else
      throw Invalid(tr("row {} of \"{}\" has {} cells, but the board has {} columns", row + 1, name,
                       tokens.size(), grid.columns));
  }
  return all;
}

/// The rows and columns of such a grid, by its first row.
inline std::pair<int, int> size_of_grid(std::string_view text) {
  const std::vector<std::string_view> rows = split(text, '\n');
  const std::vector<std::string_view> tokens = tokens_of(rows[0]);
  return {static_cast<int>(rows.size()),
          static_cast<int>(tokens.size() == 1 ? tokens[0].size() : tokens.size())};
}

}  // namespace cluemill::sdk
