// Square grids of tokens under a line that gives their size, as collections of pencil puzzles keep them:
//
//   4 4
//   3 - 7 -     a grid of clues or givens, with '-' or '.' for none
//   …
//   1 1 2 2     and one of regions
//   …
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "links.hpp"

namespace cluemill::sdk {

/// For each token, the place of the first that is the same.
inline std::vector<int> labels_of(std::span<const std::string> tokens) {
  std::vector<int> labels;
  labels.reserve(tokens.size());
  for (const std::string& token : tokens)
    labels.push_back(static_cast<int>(std::ranges::find(tokens, token) - tokens.begin()));
  return labels;
}

struct Stacked {
  static constexpr int largest = 99;

  std::uint64_t line = 0;
  int size = 0;
  std::optional<int> third{};  ///< A number after the rows and columns.
  int grids = 0;
  std::vector<std::pair<std::uint64_t, std::string>> rows{};  ///< Each with its line.

  /// Nothing unless the line is "N N" or, with `may_have_third`, "N N K".
  static std::optional<Stacked> begin(std::uint64_t number, std::string_view line, int grids,
                                      bool may_have_third = false) {
    constexpr std::size_t longest = 200;
    if (line.size() > longest) return std::nullopt;
    std::vector<std::string_view> head = tokens_in(line);
    while (!head.empty() && head.back() == ".") head.pop_back();  // a spreadsheet's empty fields
    if (head.size() != 2 && !(may_have_third && head.size() == 3)) return std::nullopt;
    const int size = whole_number(head[0]).value_or(0);
    if (size < 3 || size > largest || head[1] != head[0] || !whole_number(head.back())) return std::nullopt;
    return Stacked{number, size, head.size() == 3 ? whole_number(head[2]) : std::nullopt, grids};
  }

  /// As tokens_of(), which a spreadsheet may also have parted by ';' or tabs, and quoted.
  static std::vector<std::string_view> tokens_in(std::string_view line) {
    const bool tabs = line.find("\t\t") != std::string_view::npos && line.find(' ') == std::string_view::npos;
    const char separator = line.find(';') != std::string_view::npos ? ';' : tabs ? '\t' : '\0';
    std::vector<std::string_view> tokens = separator == '\0' ? tokens_of(line) : split(line, separator);
    for (std::string_view& token : tokens) {
      token = trimmed(token);
      if (token.size() >= 2 && token.starts_with('"') && token.ends_with('"'))
        token = token.substr(1, token.size() - 2);
      if (token.empty() || token == "-") token = ".";
    }
    return tokens;
  }

  /// A row of single characters may do without the spaces.
  static std::vector<std::string> cells_in(std::string_view line) {
    const std::vector<std::string_view> tokens = tokens_in(line);
    if (tokens.size() != 1) return {tokens.begin(), tokens.end()};
    std::vector<std::string> cells;
    for (const char cell : tokens[0]) cells.emplace_back(1, cell == '-' ? '.' : cell);
    return cells;
  }

  bool whole() const { return std::ssize(rows) == grids * size; }

  /// False where the line is no part of it, which has then ended. Empty lines and comments may stand
  /// anywhere.
  bool take(std::uint64_t number, std::string_view text) {
    if (trimmed(text).empty() || trimmed(text).starts_with("# ")) return true;
    const auto count = std::ssize(cells_in(text));
    // A row may be a little off, so that the rows after it are not taken for something else.
    if (count != size && (count * 2 <= size || count > 2 * size || begin(0, text, grids, third.has_value())))
      return false;
    rows.emplace_back(number, text);
    return true;
  }

  /// The tokens of one grid, with "." for none. Throws Invalid unless there are as many as the size says.
  std::vector<std::string> grid(int number) const {
    if (!whole()) throw Invalid(tr("{} rows follow the size, but {} should", rows.size(), grids * size));
    std::vector<std::string> all;
    for (int row = number * size; row < (number + 1) * size; ++row) {
      const std::vector<std::string> tokens = cells_in(rows[row].second);
      if (std::ssize(tokens) != size)
        throw Invalid(tr("row {} has {} entries, but needs {}", row + 1, tokens.size(), size));
      all.insert(all.end(), tokens.begin(), tokens.end());
    }
    return all;
  }

  /// For two grids: the cages that the second shows, each with its one clue from the first, or with ".".
  /// Throws Invalid.
  std::pair<Regions, std::vector<std::string>> cages() const {
    const std::vector<std::string> clues = grid(0);
    const std::vector<std::string> names = grid(1);
    const Regions regions(size, labels_of(names));
    std::vector<std::string> found(regions.count(), ".");
    for (int cell = 0; cell < regions.cell_count(); ++cell)
      if (clues[cell] != "." && std::exchange(found[regions.of(cell)], clues[cell]) != ".")
        throw Invalid(tr("the cage at {} has two clues", regions.place(regions.of(cell))));
    for (int cell = 0; cell < regions.cell_count(); ++cell)
      for (int other = 0; clues[cell] != "." && other < regions.cell_count(); ++other)
        if (names[other] == names[cell] && found[regions.of(other)] == ".")
          throw Invalid(
              tr("the cage at {} is in parts, which is not supported", regions.place(regions.of(cell))));
    return {regions, found};
  }
};

/// Gathers the lines of one Stacked after another, for a family's read_line() and read_end().
class StackedReader {
 public:
  StackedReader(int grids, bool may_have_third) : grids_(grids), may_have_third_(may_have_third) {}

  bool holding() const { return held_.has_value(); }

  /// False where the line is none of its business. `read(stacked)` gets each, whole or not, and may throw
  /// Invalid.
  template <class Read>
  bool read_line(std::uint64_t number, std::string_view line, const Found& found, Read read) {
    if (held_ && held_->take(number, line)) {
      if (held_->whole()) read_end(found, read);
      return true;
    }
    read_end(found, read);
    held_ = Stacked::begin(number, line, grids_, may_have_third_);
    return holding();
  }

  template <class Read>
  void read_end(const Found& found, Read read) {
    const std::optional<Stacked> ended = std::exchange(held_, std::nullopt);
    if (!ended) return;
    try {
      read(*ended);
    } catch (const Invalid& error) {
      found.bad(ended->line, error.message());
    }
  }

 private:
  int grids_;
  bool may_have_third_;
  std::optional<Stacked> held_;
};

}  // namespace cluemill::sdk
