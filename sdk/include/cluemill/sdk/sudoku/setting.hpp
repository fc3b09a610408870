// A puzzle being set: its answer, and the places that are still free for clues. Each finder gives a random
// free place at which the answer fits, if there is any.
#pragma once

#include <cstdlib>
#include <utility>

#include "kind.hpp"

namespace cluemill::sdk::sudoku {

class Setting {
 public:
  Setting(Call& lent, const Puzzle& of, std::vector<int> digits)
      : call(lent),
        puzzle(of),
        answer(std::move(digits)),
        grid_(of.grid),
        taken_(lattice_side() * lattice_side()),
        room_(grid_.cell_count() * most_covered_percent / 100) {}

  int sum(Numbers cells) const {
    int total = 0;
    for (const int cell : cells) total += answer[cell];
    return total;
  }

  /// A line that shares no place with another, turns by no more than a right angle, and keeps away from
  /// itself. `fits(cells, length)` is asked as each cell is added, on the way to that length.
  template <class Fits>
  std::optional<Clue> line(Bounds lengths, Fits fits) {
    lengths.least = std::min(lengths.least, std::max(3, grid_.rows * 2 / 3));
    lengths.most =
        std::min({lengths.most, grid_.rows, room_, std::max(room_ / std::max(owed, 1), lengths.least)});
    if (lengths.least > lengths.most) return std::nullopt;
    for (int length = lengths.most - call.below((lengths.most - lengths.least) / 2 + 1);
         length >= lengths.least; --length) {
      for (const int first : shuffled(grid_.all_cells())) {
        Cells cells{first};
        if (int tries = tries_a_start; is_free(first) && extend(cells, length, fits, tries))
          return Clue{cells};
      }
    }
    return std::nullopt;
  }

  template <class Fits>
  std::optional<Clue> cell(Fits fits) {
    for (const int each : shuffled(grid_.all_cells()))
      if (room_ > 0 && is_free(each) && fits(each)) return Clue{{each}};
    return std::nullopt;
  }

  /// `fits(digit, digit)`
  template <class Fits>
  std::optional<Clue> edge(Fits fits) {
    std::vector<Clue> all;
    for (const int one : grid_.cells())
      for (const int other : {grid_.beside(one, {0, 1}), grid_.beside(one, {1, 0})})
        if (other >= 0 && !taken(between(one, other)) && fits(answer[one], answer[other]))
          all.push_back({{one, other}});
    return all.empty() ? std::nullopt : std::optional(call.pick(all));
  }

  /// With no other mark on the borders that meet there, and no other such at the corners of its cells.
  std::optional<Clue> corner() {
    for (const int first : shuffled(grid_.all_cells())) {
      const Cells cells = grid_.block(first, 2, 2);
      const auto is_near = [&](const Clue& other) {
        return other.kind->facts.form == Form::corner && touch(other.cells[0], first);
      };
      if (!cells.empty() &&
          std::ranges::none_of(places_at(cells), [&](Grid::Spot at) { return taken(at); }) &&
          std::ranges::none_of(puzzle.clues, is_near))
        return Clue{cells};
    }
    return std::nullopt;
  }

  /// Cells that hang together, with different digits.
  std::optional<Clue> area(Bounds sizes) {
    const int wanted = sizes.least + call.below(sizes.most - sizes.least + 1);
    for (const int first : shuffled(grid_.all_cells())) {
      Cells cells;
      for (Cells rim{first}; !rim.empty() && std::ssize(cells) < std::min(wanted, room_);) {
        std::swap(rim[call.below(static_cast<int>(rim.size()))], rim.back());
        const int next = rim.back();
        rim.pop_back();
        if (!is_free(next) ||
            std::ranges::any_of(cells, [&](int cell) { return answer[cell] == answer[next]; }))
          continue;
        cells.push_back(next);
        for (const int other : grid_.neighbours(next)) rim.push_back(other);
      }
      if (std::ssize(cells) >= sizes.least) return Clue{distinct(cells)};
    }
    return std::nullopt;
  }

  /// Pointing one of these `ways`. `value(cells)` gives its number, or nothing for a place that will not do.
  template <class Value>
  std::optional<Clue> outside(const std::vector<int>& among, Value value) {
    std::vector<Clue> all;
    for (const int first : grid_.cells())
      for (const int way : among)
        if (grid_.beside(first, {-ways[way].y, -ways[way].x}) < 0) all.push_back({{first}, {0, way}});
    call.shuffle(all);
    for (Clue& clue : all) {
      const Cells cells = puzzle.sighted(clue);
      const bool opposed = std::ranges::any_of(puzzle.clues, [&](const Clue& other) {
        return other.kind->facts.form == Form::outside && other.cells[0] == cells.back() &&
               other.numbers[1] == (clue.numbers[1] + 4) % 8;
      });
      const std::optional<int> number = opposed || taken(outside_of(clue)) ? std::nullopt : value(cells);
      if (!number) continue;
      clue.numbers[0] = *number;
      return clue;
    }
    return std::nullopt;
  }

  /// Keeps other clues from its places.
  void take(const Clue& clue) {
    const Form form = clue.kind->facts.form;
    if (form == Form::outside) taken_[index(outside_of(clue))] = true;
    if (form == Form::corner)
      for (const Grid::Spot at : places_at(clue.cells)) taken_[index(at)] = true;
    if (form == Form::outside || form == Form::corner) return;
    if (form != Form::area) keep_clear(clue.cells);
    if (form == Form::edge) return;
    for (const int cell : clue.cells) taken_[index(grid_.middle(cell))] = true;
    room_ -= static_cast<int>(clue.cells.size());
  }
  /// Only from the borders and corners that a line through these cells crosses.
  void keep_clear(const Cells& cells) {
    for (std::size_t at = 1; at < cells.size(); ++at) taken_[index(between(cells[at - 1], cells[at]))] = true;
  }
  /// The next finders see every place as free, but for that of clues taken from now on.
  void clear() { std::ranges::fill(taken_, 0); }

  Call& call;
  const Puzzle& puzzle;           ///< With the clues so far.
  const std::vector<int> answer;  ///< By cell.
  int owed = 0;                   ///< The lines that must still find room.

 private:
  static constexpr int most_covered_percent = 56;
  static constexpr int tries_a_start = 40;

  // Places are on the grid's lattice, with a margin of one cell.
  int lattice_side() const { return 2 * grid_.rows + 3; }
  int index(Grid::Spot at) const { return (at.y + 1) * lattice_side() + at.x + 1; }
  bool taken(Grid::Spot at) const { return taken_[index(at)] != 0; }
  bool is_free(int cell) const { return cell >= 0 && !taken(grid_.middle(cell)); }
  Grid::Spot between(int one, int other) const {
    return {(grid_.middle(one).y + grid_.middle(other).y) / 2,
            (grid_.middle(one).x + grid_.middle(other).x) / 2};
  }
  Grid::Spot outside_of(const Clue& clue) const {
    const Grid::Spot first = grid_.middle(clue.cells[0]);
    return {first.y - 2 * ways[clue.numbers[1]].y, first.x - 2 * ways[clue.numbers[1]].x};
  }
  std::array<Grid::Spot, 5> places_at(const Cells& block) const {
    const auto [y, x] = between(block[0], block[3]);
    return {{{y, x}, {y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}};
  }
  bool touch(int one, int other) const {
    return std::abs(grid_.row_of(one) - grid_.row_of(other)) < 2 &&
           std::abs(grid_.column_of(one) - grid_.column_of(other)) < 2;
  }

  Cells shuffled(Cells cells) {
    call.shuffle(cells);
    return cells;
  }

  /// Whether the last cell leaves the line easy to follow: it does not squeeze between two taken cells, or
  /// lie beside more than two.
  bool may_end_in(const Cells& cells, Grid::Spot way) const {
    const int last = cells.back();
    const int before = cells.end()[-2];
    const auto is_taken = [&](int cell) { return cell >= 0 && !is_free(cell); };
    if (!is_free(last) || taken(between(before, last))) return false;
    if (way.y != 0 && way.x != 0 && is_taken(grid_.beside(before, {way.y, 0})) &&
        is_taken(grid_.beside(before, {0, way.x})))
      return false;
    return std::ranges::count_if(Grid::ways,
                                 [&](Grid::Spot side) { return is_taken(grid_.beside(last, side)); }) < 3 &&
           std::none_of(
               cells.begin(), cells.end() - std::min<int>(3, cells.size()),
               [&](int cell) { return touch(cell, last); });
  }

  template <class Fits>
  bool extend(Cells& cells, int length, Fits fits, int& tries, int heading = -1) {
    if (!fits(std::as_const(cells), length)) return false;
    if (std::ssize(cells) == length) return true;
    // Level and upright steps first, since they are easier on the eye.
    const int turn = call.below(4);
    for (int choice = 0; choice < 8 && tries > 0; ++choice) {
      const int way = (choice + turn) % 4 * 2 + choice / 4;
      const int next = grid_.beside(cells.back(), ways[way]);
      if (next < 0 || (heading >= 0 && (way - heading + 10) % 8 > 4)) continue;
      cells.push_back(next);
      if (may_end_in(cells, ways[way])) {
        --tries;
        if (extend(cells, length, fits, tries, way)) return true;
      }
      cells.pop_back();
    }
    return false;
  }

  Grid grid_;
  std::vector<char> taken_;
  int room_;  // for cells that clues cover
};

}  // namespace cluemill::sdk::sudoku
