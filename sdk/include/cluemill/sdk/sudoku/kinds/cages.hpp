// Cages, and what their sums leave for the rest of some rows, columns or a region.
#pragma once

#include <bitset>
#include <cluemill/sdk/sudoku/canvas.hpp>
#include <cluemill/sdk/sudoku/setting.hpp>

namespace cluemill::sdk::sudoku {

/// Among the family's patterns.
inline constexpr int innie_outie = 0;

struct Cage : Kind {
  Cage()
      : Kind({.name = "cage",
              .key = "killercage",
              .form = Form::area,
              .title = tr_later("cage"),
              .rule = tr_later("No digit repeats in a dashed cage."),
              .label = tr_later("the cage at {cell}"),
              .count = {8, 20},
              .numbers = {0, 1},
              .numbered_rule = tr_later("A number in the corner of a cage is the sum of its digits.")}) {}

  std::vector<Cells> groups(const Puzzle& /*puzzle*/, const Clue& clue) const override {
    return {clue.cells};
  }
  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    if (!clue.numbers.empty()) rules.distinct_sum(clue.cells, clue.numbers[0]);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    canvas.scene.cage(clue.cells);
    canvas.label(clue);
  }
  std::optional<Clue> propose(Setting& setting) const override {
    std::optional<Clue> clue = setting.area({2, setting.puzzle.size() / 3 + 1});
    if (clue) clue->numbers = {setting.sum(clue->cells)};
    return clue;
  }

  bool is_sound(const Puzzle& puzzle, const Clue& clue) const override {
    return std::ssize(clue.cells) <= puzzle.size() && clue.number_or(1) > 0;
  }
  bool read(const Json& /*entry*/, const Grid& /*grid*/, Clue& clue) const override {
    std::erase(clue.numbers, 0);
    return true;
  }

  void imply(Rules& rules, const Puzzle& puzzle) const override {
    static constexpr std::array bands{
        std::array{tr_later("row {1}"), tr_later("the two rows from row {1}"),
                   tr_later("the three rows from row {1}"), tr_later("the four rows from row {1}")},
        std::array{tr_later("column {1}"), tr_later("the two columns from column {1}"),
                   tr_later("the three columns from column {1}"),
                   tr_later("the four columns from column {1}")}};
    const Grid& grid = puzzle.grid;
    Leftovers leftovers{rules, puzzle};
    for (const Clue& clue : puzzle.clues)
      if (clue.kind == this && !clue.erasable && !clue.numbers.empty())
        leftovers.cages.emplace_back(set_of(clue.cells), &clue);
    if (leftovers.cages.empty()) return;
    for (int number = 0; number < puzzle.size(); ++number)
      leftovers.state(puzzle.region(number), tr_later("the region at {cell}"), puzzle.region(number)[0]);
    for (int count = 1; count <= std::ssize(bands[0]); ++count) {
      for (int first = 0; first + count <= puzzle.size(); ++first) {
        leftovers.state(grid.block(grid.cell(first, 0), count, puzzle.size()), bands[0][count - 1], first);
        leftovers.state(grid.block(first, puzzle.size(), count), bands[1][count - 1], first);
      }
    }
    leftovers.state(grid.all_cells(), tr_later("the whole grid"), 0);
  }

 private:
  using Set = std::bitset<Puzzle::sizes.most * Puzzle::sizes.most>;

  static Set set_of(const Cells& cells) {
    Set all;
    for (const int cell : cells) all.set(cell);
    return all;
  }

  struct Leftovers {
    static constexpr std::size_t most_cells = 6;

    Rules& rules;
    const Puzzle& puzzle;
    std::vector<std::pair<Set, const Clue*>> cages{};
    std::vector<Set> told{};

    /// Takes from an area's total the cages that lie inside it; or those that mostly do; or all that touch
    /// it.
    void state(const Cells& area, const char* label, int at) {
      const Set inside = set_of(area);
      for (const std::size_t percent : {99, 50, 0}) {
        Set caged;
        int total = static_cast<int>(area.size()) * (puzzle.size() + 1) / 2;
        for (const auto& [cells, cage] : cages) {
          if ((cells & inside).none() || (cells & caged).any()) continue;
          if ((cells & ~inside).any() &&
              (percent == 99 || (cells & inside).count() * 100 <= percent * cage->cells.size()))
            continue;
          caged |= cells;
          total -= cage->numbers[0];
        }
        const Set left = inside ^ caged;
        if (caged.none() || left.none() || left.count() > most_cells || std::ranges::count(told, left) > 0)
          continue;
        told.push_back(left);
        Equation equation;
        for (const int cell : puzzle.grid.cells())
          if (left[cell]) equation.add({cell}, inside[cell] ? 1 : -1);
        equation.state(rules, total)
            .called(label, at)
            .shown(equation.written(puzzle.grid, total))
            .because(tr_later("the total of {}, less its cages, gives {clue}"),
                     tr_later("the total of {}, less its cages, cannot give {clue}"))
            .in_pattern(innie_outie);
      }
    }
  };
};

}  // namespace cluemill::sdk::sudoku
