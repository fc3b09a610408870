// The shape of a Sudoku: which cells must differ. Classic grids of any size and every variant share it.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cluemill::sdk::sudoku {

inline constexpr int max_size = 25;
inline constexpr int max_cells = max_size * max_size;

/// A set of digits. Digits count from 0 here; only text shows them from 1.
using Digits = std::uint32_t;
/// The digits still open in each cell, row by row. A given has one, an empty cell without marks has all.
using Candidates = std::vector<Digits>;
using CellSet = std::bitset<max_cells>;

/// `box` stands for a jigsaw's regions too.
enum class UnitKind { row, column, box, diagonal };

/// Cells that hold every digit exactly once.
struct Unit {
  UnitKind kind;
  int number;  ///< From 0 within its kind.
  std::vector<int> cells;
};

class Geometry {
 public:
  /// `regions` gives each cell a region from 0 and replaces the boxes; leave it empty to keep them.
  Geometry(int box_rows, int box_columns, bool diagonals = false, std::span<const int> regions = {});

  int size() const { return box_rows_ * box_columns_; }
  int cell_count() const { return size() * size(); }
  int box_rows() const { return box_rows_; }
  int box_columns() const { return box_columns_; }
  Digits all_digits() const { return (Digits{1} << size()) - 1; }
  bool has_diagonals() const { return diagonals_; }
  bool has_regions() const { return regions_; }
  /// Rows, columns and rectangular boxes, and nothing else.
  bool classic() const { return !diagonals_ && !regions_; }

  /// The rows, then the columns, the boxes and the diagonals.
  const std::vector<Unit>& units() const { return units_; }
  /// Indexes into units(): the cell's row, column and box, then its diagonals.
  const std::vector<int>& units_of(int cell) const { return units_of_[cell]; }
  int box_of(int cell) const { return units_of_[cell][2] - 2 * size(); }
  /// The other cells that must differ from this one, in rising order.
  const std::vector<int>& peers(int cell) const { return peers_[cell]; }
  const CellSet& peer_set(int cell) const { return peer_sets_[cell]; }
  bool sees(int cell, int other) const { return peer_sets_[cell][other]; }

  /// Makes two cells peers by some other rule than a unit.
  void keep_apart(int one, int other) {
    if (one == other || sees(one, other)) return;
    for (const auto& [cell, peer] : {std::pair{one, other}, {other, one}}) {
      peer_sets_[cell].set(peer);
      peers_[cell].insert(std::ranges::lower_bound(peers_[cell], peer), peer);
    }
  }

  /// "r5c2"
  std::string cell_name(int cell) const;

 private:
  int box_rows_;
  int box_columns_;
  bool diagonals_;
  bool regions_;
  std::vector<Unit> units_;
  std::vector<std::vector<int>> units_of_;
  std::vector<std::vector<int>> peers_;
  std::vector<CellSet> peer_sets_;
};

inline Geometry::Geometry(int box_rows, int box_columns, bool diagonals, std::span<const int> regions)
    : box_rows_(box_rows), box_columns_(box_columns), diagonals_(diagonals), regions_(!regions.empty()) {
  const int n = size();
  for (const UnitKind kind : {UnitKind::row, UnitKind::column, UnitKind::box})
    for (int number = 0; number < n; ++number) units_.push_back({kind, number, {}});
  if (diagonals)
    for (const int number : {0, 1}) units_.push_back({UnitKind::diagonal, number, {}});

  units_of_.resize(cell_count());
  std::vector<CellSet> members(units_.size());
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int row = cell / n;
    const int column = cell % n;
    const int box = regions_ ? regions[cell] : row / box_rows * box_rows + column / box_columns;
    units_of_[cell] = {row, n + column, 2 * n + box};
    if (diagonals && row == column) units_of_[cell].push_back(3 * n);
    if (diagonals && row + column == n - 1) units_of_[cell].push_back(3 * n + 1);
    for (const int unit : units_of_[cell]) {
      units_[unit].cells.push_back(cell);
      members[unit].set(cell);
    }
  }

  peers_.resize(cell_count());
  peer_sets_.resize(cell_count());
  for (int cell = 0; cell < cell_count(); ++cell) {
    for (const int unit : units_of_[cell]) peer_sets_[cell] |= members[unit];
    peer_sets_[cell].reset(cell);
    for (int other = 0; other < cell_count(); ++other)
      if (sees(cell, other)) peers_[cell].push_back(other);
  }
}

inline std::string Geometry::cell_name(int cell) const {
  return 'r' + std::to_string(cell / size() + 1) + 'c' + std::to_string(cell % size() + 1);
}

}  // namespace cluemill::sdk::sudoku
