// Rows of region letters or numbers, one under another. They are held to the end of their block, since one
// row too few would otherwise shift all the grids after it.
#pragma once

#include <algorithm>
#include <cluemill/sdk/stacked.hpp>
#include <utility>

#include "star_battle.hpp"

namespace star_battle {

class RegionRows {
  using Row = std::pair<std::uint64_t, std::string>;  // after its line
  using Rows = std::vector<Row>;

 public:
  bool holding() const { return !rows_.empty(); }

  /// False where the line does not go on with the block that is held.
  bool take(std::uint64_t number, std::string_view line) {
    if (!holding()) return false;
    const bool whole = std::ssize(rows_) % width_of(rows_.back().second) == 0;
    if (sdk::trimmed(line).empty())  // Some files have an empty line after every row.
      return rows_[1].first > rows_[0].first + 1 && number == rows_.back().first + 1 &&
             rows_.back().first > rows_.end()[-2].first + 1 && !whole;
    line = line.substr(0, line.find(" #"));
    if (!is_row(line) || rows_.size() == most_rows ||
        (whole && (width_of(line) != width_of(rows_.back().second) || is_title(line, rows_))))
      return false;
    rows_.emplace_back(number, line);
    if (std::ssize(rows_) == width_of(line) + 1 && is_title(rows_[0].second, rows_))
      rows_.erase(rows_.begin());
    return true;
  }

  /// One row alone may be a word such as "EASY", so it takes a second of its width to begin a block.
  sdk::Line begin(std::uint64_t number, std::string_view line) {
    line = line.substr(0, line.find(" #"));
    if (!is_row(line)) return sdk::Line::foreign;
    const Row before = std::exchange(lone_, {number, std::string(line)});
    if (number > before.first + 2 || width_of(before.second) != width_of(line)) return sdk::Line::words;
    rows_ = {before, std::exchange(lone_, Row())};
    return sdk::Line::open;
  }

  void forget() { lone_ = Row(); }

  /// `read(grid)` gets each, and may throw sdk::Invalid.
  template <class Read>
  void end(const sdk::Found& found, Read read) {
    if (!holding()) return;
    Rows rows = std::exchange(rows_, {});
    const int side = width_of(rows[rows.size() / 2].second);
    if (rows.size() > 2 && rows[1].first > rows[0].first + 1 && rows[2].first == rows[1].first + 1) {
      found.bad(rows[0].first, tr("{} rows of regions, but {} columns", 1, side));  // It stands alone.
      rows.erase(rows.begin());
    }
    if (rows.size() % side != 0)
      return found.bad(rows[0].first, tr("{} rows of regions, but {} columns", rows.size(), side));
    for (auto first = rows.begin(); first != rows.end(); first += side) {
      try {
        read(sdk::Stacked{first->first, side, {}, 1, {first, first + side}});
      } catch (const sdk::Invalid& error) {
        found.bad(first->first, error.message());
      }
    }
  }

 private:
  /// A multiple of every usual side.
  static constexpr std::size_t most_rows = 27'720;

  static int width_of(std::string_view line) { return static_cast<int>(sdk::Stacked::cells_in(line).size()); }

  static bool is_row(std::string_view line) {
    const auto alphanumeric = [](char c) {
      return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    };
    const auto is_name = [&](const std::string& cell) {
      return cell.size() <= 2 && std::ranges::all_of(cell, alphanumeric);
    };
    const std::vector<std::string> cells = sdk::Stacked::cells_in(line);
    return std::ssize(cells) >= StarBattle::smallest && std::ssize(cells) <= StarBattle::largest + 1 &&
           std::ranges::all_of(cells, is_name);
  }

  /// Half of what it holds is no region of the grid beside it.
  static bool is_title(std::string_view line, const Rows& rows) {
    std::vector<std::string> strange = sdk::Stacked::cells_in(line);
    for (const Row& row : std::span(rows).last(std::min(rows.size(), strange.size())))
      for (const std::string& name : sdk::Stacked::cells_in(row.second)) std::erase(strange, name);
    return std::ssize(strange) * 2 >= width_of(line);
  }

  Rows rows_;
  Row lone_;
};

}  // namespace star_battle
