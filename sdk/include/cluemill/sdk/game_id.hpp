// The game IDs of Simon Tatham's collection.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "regions.hpp"
#include "tokens.hpp"

namespace cluemill::sdk {

/// "7x5t0:description", or "6dx:description" for a square.
struct GameId {
  int columns = 0;
  int rows = 0;
  std::string_view options;
  std::string_view description;

  /// Nothing where the line is not one.
  static std::optional<GameId> read(std::string_view line) {
    line = trimmed(line);
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || line.find(':', colon + 1) != std::string_view::npos)
      return std::nullopt;
    std::string_view head = line.substr(0, colon);
    const std::optional<int> columns = take_number(head);
    const std::optional<int> rows = take(head, "x") ? take_number(head) : columns;
    if (!columns || !rows || head.find('.') != std::string_view::npos) return std::nullopt;
    return GameId{*columns, *rows, head, line.substr(colon + 1)};
  }

  /// The ID in a link to a game's web page; any other line as it is.
  static std::string without_address(std::string_view line) {
    const std::size_t page = line.find(".html#");
    return page == std::string_view::npos ? std::string(line) : percent_decoded(line.substr(page + 6));
  }

  /// "7x5", or with `square` only "7".
  static std::string size(const Grid& grid, bool square = false) {
    return std::to_string(grid.columns) + (square ? "" : 'x' + std::to_string(grid.rows));
  }

  /// Calls `take(cell, token)` for each cell that has one. The letters a to z are runs of 1 to 26 cells that
  /// have none, and '_' parts two tokens. A token is one character, or with `numbers` a run of digits.
  template <class Take>
  void each_token(std::string_view text, bool numbers, Take take) const {
    std::int64_t cell = 0;
    for (std::size_t length = 1; !text.empty(); text.remove_prefix(std::min(length, text.size()))) {
      length = numbers ? std::max<std::size_t>(text.find_first_not_of("0123456789"), 1) : 1;
      const bool run = text[0] >= 'a' && text[0] <= 'z';
      if (!run && text[0] != '_' && cell < cell_count()) take(static_cast<int>(cell), text.substr(0, length));
      cell += run ? text[0] - 'a' + 1 : text[0] == '_' ? 0 : 1;
    }
    require_cells(cell);
  }

  /// The same from `token(cell)`, which is "." for none.
  template <class Token>
  static std::string tokens(const Grid& grid, bool numbers, Token token) {
    std::string text;
    for (const int cell : grid.cells()) {
      const std::string own = token(cell);
      const bool in_run = !text.empty() && text.back() >= 'a';
      if (own != ".")
        text.append(numbers && !text.empty() && !in_run ? "_" : "").append(own);
      else if (in_run && text.back() < 'z')
        ++text.back();
      else
        text += 'a';
    }
    return text;
  }

  /// Calls `take(cell, letter)` where each letter is a run of empty cells and then one that is not. Its place
  /// in one of the `alphabets` is the length of the run; the last letter there is 25 empty cells alone. One
  /// more cell ends the text.
  template <class Take>
  void each_gap(std::string_view text, std::initializer_list<std::string_view> alphabets, Take take) const {
    std::int64_t cell = 0;
    for (const char letter : text) {
      const auto own = std::ranges::find_if(
          alphabets, [&](std::string_view each) { return each.find(letter) != each.npos; });
      if (own == alphabets.end())
        throw Invalid(tr("this ID has '{}' where a letter must be", excerpt(text.substr(text.find(letter)))));
      cell += letter == own->back() ? longest_gap : static_cast<int>(own->find(letter));
      if (letter == own->back()) continue;
      if (cell < cell_count()) take(static_cast<int>(cell), letter);
      ++cell;
    }
    require_cells(std::max<std::int64_t>(cell - 1, 0));
  }

  /// The same from `alphabet(cell)`, which is empty for an empty cell.
  template <class Alphabet>
  static std::string gaps(const Grid& grid, std::string_view last, Alphabet alphabet) {
    std::string text;
    for (int cell = 0, run = 0; cell <= grid.cell_count(); ++cell, ++run) {
      const std::string_view own = cell < grid.cell_count() ? alphabet(cell) : last;
      if (own.empty()) continue;
      for (; run + 1 >= std::ssize(own); run -= longest_gap) text += own.back();
      text += own[std::exchange(run, -1)];
    }
    return text;
  }

  void require_cells(std::int64_t count) const {
    if (count != cell_count())
      throw Invalid(tr("this ID has {} cells, but its board has {}", count, cell_count()));
  }
  /// The parts of a text, which must be so many.
  static std::vector<std::string_view> clues(std::string_view text, char separator, int count) {
    std::vector<std::string_view> parts = split(text, separator);
    if (std::ssize(parts) != count)
      throw Invalid(tr("this ID has {} clues, but its board needs {}", parts.size(), count));
    return parts;
  }

  /// The regions of a square board, from its inner edges. '_' and a to y are so many edges that are no
  /// border, and then one that is; z is `z_edges`, which differs from game to game, and no border. A number
  /// repeats a letter, and one more border ends the list.
  static Regions regions(int size, std::string_view text, int z_edges) {
    const int edges = 2 * size * (size - 1);
    const Invalid misfit(tr("the borders in this ID do not fit a board of size {}", size));
    std::vector<int> labels(static_cast<std::size_t>(size) * size);
    std::iota(labels.begin(), labels.end(), 0);
    int edge = 0;
    while (!text.empty()) {
      const char letter = text[0];
      text.remove_prefix(1);
      if (letter != '_' && (letter < 'a' || letter > 'z')) throw Invalid(misfit);
      const int run = letter == '_' ? 0 : letter == 'z' ? z_edges : letter - 'a' + 1;
      for (int times = take_number(text).value_or(1); times > 0; --times) {
        if (edge + run > edges) throw Invalid(misfit);
        for (const int end = edge + run; edge < end; ++edge) {
          const auto [one, other] = cells_at(size, edge);
          std::ranges::replace(labels, int{labels[other]}, int{labels[one]});
        }
        edge += letter == 'z' ? 0 : 1;
      }
    }
    if (edge != edges + 1) throw Invalid(misfit);
    return {size, labels};
  }

  static std::string borders(const Regions& regions, int z_edges) {
    const int size = regions.columns();
    const int edges = 2 * size * (size - 1);
    std::string text;
    for (int edge = 0, run = 0; edge <= edges; ++edge) {
      const auto [one, other] = cells_at(size, edge);
      if (edge < edges && regions.of(one) == regions.of(other)) {
        ++run;
        continue;
      }
      for (; run > 'y' - 'a' + 1; run -= z_edges) text += 'z';
      text += run == 0 ? '_' : static_cast<char>('a' + run - 1);
      run = 0;
    }
    return text;
  }

 private:
  static constexpr int longest_gap = 25;

  std::int64_t cell_count() const { return std::int64_t{rows} * columns; }

  /// The two cells at an inner edge: first those side by side, row by row, and then the rest, column by
  /// column.
  static std::pair<int, int> cells_at(int size, int edge) {
    const int line = edge / (size - 1);
    const int along = edge % (size - 1);
    if (line < size) return {line * size + along, line * size + along + 1};
    return {along * size + line - size, (along + 1) * size + line - size};
  }
};

}  // namespace cluemill::sdk
