// A half-solved grid as a player sees it: what is filled in, and the pencil marks by cell and by unit.
#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

#include <cluemill/sdk/sudoku/geometry.hpp>

namespace cluemill::sdk::sudoku::finders {

/// A set of cells of one unit, by their place in Unit::cells.
using Places = std::uint32_t;

constexpr std::uint32_t bit(int index) { return std::uint32_t{1} << index; }
constexpr int count(std::uint32_t set) { return std::popcount(set); }
constexpr int lowest(std::uint32_t set) { return std::countr_zero(set); }
constexpr bool exactly_one(std::uint32_t set) { return set != 0 && (set & (set - 1)) == 0; }
constexpr bool exactly_two(std::uint32_t set) { return exactly_one(set & (set - 1)); }

/// The members of a set of digits or places, rising: `for (const int digit : Members{digits})`.
struct Members {
  std::uint32_t rest;

  Members begin() const { return *this; }
  static Members end() { return {0}; }
  int operator*() const { return lowest(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const Members&) const = default;
};

/// A digit in a cell.
struct Mark {
  int cell;
  int digit;

  auto operator<=>(const Mark&) const = default;
};

/// What the caller knows about the puzzle. Each promise includes the one before.
enum class Promise {
  none,
  /// The units and the candidates, with no other rule, leave one solution: a deep search will not be in vain.
  one_solution,
  /// The filled cells alone leave one solution, so the uniqueness techniques are sound.
  one_solution_from_givens,
};

class Board {
 public:
  /// A filled cell has one candidate, which is struck from its peers here. `geometry` must outlive the board.
  Board(const Geometry& geometry, Candidates candidates, const CellSet& filled, Promise promise);

  const Geometry& geometry() const { return *geometry_; }
  Promise promise() const { return promise_; }
  int size() const { return geometry_->size(); }
  int cell_count() const { return geometry_->cell_count(); }
  int unit_count() const { return static_cast<int>(geometry_->units().size()); }
  const Unit& unit(int index) const { return geometry_->units()[index]; }
  bool is_box(int index) const { return unit(index).kind == UnitKind::box; }
  /// The unit that comes `turn`th when boxes are searched first, as players do.
  int boxes_first(int turn) const { return turn < 3 * size() ? (turn + 2 * size()) % (3 * size()) : turn; }

  bool solved() const { return static_cast<int>(filled_.count()) == cell_count(); }
  bool filled(int cell) const { return filled_[cell]; }
  /// The candidates of an empty cell; none for a filled one.
  Digits open(int cell) const { return open_[cell]; }
  bool has(int cell, int digit) const { return (open_[cell] & bit(digit)) != 0; }
  /// Where the digit can still go in the unit; nowhere once it is filled in.
  Places places(int unit, int digit) const { return places_[unit * size() + digit]; }
  std::vector<int> cells_at(int unit, Places places) const;
  /// The places of `unit` that belong to `other` too.
  Places overlap(int unit, int other) const;
  bool in_unit(int cell, int unit) const;

  /// The marks of these digits that the cells still have.
  std::vector<Mark> marks(const std::vector<int>& cells, Digits digits) const;
  /// The marks of `digit` that see all those among `cells`, of which there must be one.
  std::vector<Mark> seeing_all(const std::vector<int>& cells, int digit) const;

  void apply(const std::vector<Mark>& place, const std::vector<Mark>& remove);

 private:
  void fill(int cell);
  void index_places();

  const Geometry* geometry_;
  Promise promise_;
  CellSet filled_;
  Candidates open_;
  std::vector<Places> places_;
};

inline Board::Board(const Geometry& geometry, Candidates candidates, const CellSet& filled, Promise promise)
    : geometry_(&geometry), promise_(promise), open_(std::move(candidates)) {
  for (int cell = 0; cell < cell_count(); ++cell)
    if (filled[cell]) fill(cell);
  index_places();
}

inline std::vector<int> Board::cells_at(int unit, Places places) const {
  std::vector<int> cells;
  for (const int place : Members{places}) cells.push_back(this->unit(unit).cells[place]);
  return cells;
}

inline bool Board::in_unit(int cell, int unit) const {
  const std::vector<int>& units = geometry_->units_of(cell);
  return std::find(units.begin(), units.end(), unit) != units.end();
}

inline Places Board::overlap(int unit, int other) const {
  Places shared = 0;
  for (int place = 0; place < size(); ++place)
    if (in_unit(this->unit(unit).cells[place], other)) shared |= bit(place);
  return shared;
}

inline std::vector<Mark> Board::marks(const std::vector<int>& cells, Digits digits) const {
  std::vector<Mark> found;
  for (const int cell : cells)
    for (const int digit : Members{open(cell) & digits}) found.push_back({cell, digit});
  return found;
}

inline std::vector<Mark> Board::seeing_all(const std::vector<int>& cells, int digit) const {
  const auto holds = [&](int cell) { return has(cell, digit); };
  std::vector<Mark> found;
  for (const int peer : geometry_->peers(*std::find_if(cells.begin(), cells.end(), holds))) {
    const auto hidden = [&](int cell) { return holds(cell) && !geometry_->sees(cell, peer); };
    if (holds(peer) && std::none_of(cells.begin(), cells.end(), hidden)) found.push_back({peer, digit});
  }
  return found;
}

inline void Board::apply(const std::vector<Mark>& place, const std::vector<Mark>& remove) {
  for (const auto [cell, digit] : remove) open_[cell] &= ~bit(digit);
  for (const auto [cell, digit] : place) {
    open_[cell] = bit(digit);
    fill(cell);
  }
  index_places();
}

inline void Board::fill(int cell) {
  const Digits digit = std::exchange(open_[cell], 0);
  filled_.set(cell);
  for (const int peer : geometry_->peers(cell)) open_[peer] &= ~digit;
}

inline void Board::index_places() {
  places_.assign(unit_count() * size(), 0);
  for (int index = 0; index < unit_count(); ++index)
    for (int place = 0; place < size(); ++place)
      for (const int digit : Members{open_[unit(index).cells[place]]})
        places_[index * size() + digit] |= bit(place);
}

}  // namespace cluemill::sdk::sudoku::finders
