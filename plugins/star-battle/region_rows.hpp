// Rows of region letters or numbers, one under another. They are held to the end of their block, since one
// row too few would otherwise shift all the grids after it.
#pragma once

#include <algorithm>
#include <cluemill/sdk/stacked.hpp>
#include <utility>

#include "star_battle.hpp"

namespace star_battle {

class RegionRows {
 public:
  bool holding() const { return !block_.rows.empty(); }

  /// False where the line is no such row, and so ends the block.
  bool take(std::uint64_t number, std::string_view line) {
    const auto& rows = block_.rows;
    if (sdk::trimmed(line).empty())  // Some files have an empty line after every row.
      return holding() && number - rows[0].first == 2 * rows.size() - 1 && std::ssize(rows) < width_of(0);
    const std::vector<std::string> cells = sdk::Stacked::cells_in(line.substr(0, line.find(" #")));
    if (std::ssize(cells) < StarBattle::smallest || std::ssize(cells) > StarBattle::largest + 1 ||
        !std::ranges::all_of(cells, is_name) || is_word(cells) || rows.size() == most_rows)
      return false;
    block_.rows.emplace_back(number, line.substr(0, line.find(" #")));
    return true;
  }

  /// `read(grid)` gets each, and may throw sdk::Invalid.
  template <class Read>
  void end(const sdk::Found& found, Read read) {
    if (!holding()) return;
    const int side = width_of(block_.rows.size() / 2);
    auto rows = std::exchange(block_, {}).rows;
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

  static bool is_name(const std::string& cell) {
    const auto alphanumeric = [](char c) {
      return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
    };
    return cell.size() <= 2 && std::ranges::all_of(cell, alphanumeric);
  }

  /// A title such as "Puzzle" or "easy" has few doubled letters, and some that so few regions would not
  /// reach.
  bool is_word(const std::vector<std::string>& cells) const {
    int doubled = 0;
    for (std::size_t at = 1; at < cells.size(); ++at) doubled += cells[at] == cells[at - 1] ? 1 : 0;
    const bool far = std::ranges::any_of(
        cells, [&](const std::string& cell) { return cell[0] >= 'a' + std::ssize(cells); });
    return far && doubled < 2 &&
           !(holding() && std::ssize(cells) == width_of(0) && std::ssize(block_.rows) % width_of(0) != 0);
  }

  int width_of(std::size_t row) const {
    return static_cast<int>(sdk::Stacked::cells_in(block_.rows[row].second).size());
  }

  sdk::Stacked block_;
};

}  // namespace star_battle
