// Akari: bulbs light every white cell but not one another, and a number tells how many stand beside it.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace akari {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Akari : sdk::Pencil {
  sdk::Clues& wall = clues({.name = "", .least = 1, .most = 1});
  sdk::Clues& number = clues({.name = "", .most = 4, .erasable = true});
  int wall_percent;

  explicit Akari(const sdk::Parameters& parameters)
      : Pencil(parameters, {}), wall_percent(parameters.integer("wall_percent", 20, 5, 50)) {}

  /// Adds the cells that a bulb in this one would light in one direction.
  void add_beam(std::vector<int>& cells, int cell, sdk::Grid::Spot way) const {
    for (int row = grid.row_of(cell), column = grid.column_of(cell);
         (cell = grid.cell(row += way.y, column += way.x)) >= 0 && !wall.has(cell);)
      cells.push_back(cell);
  }
  void set_to_lit(std::vector<int>& cells, int cell) const {
    cells.assign(1, cell);
    for (const sdk::Grid::Spot way : sdk::Grid::ways) add_beam(cells, cell, way);
  }

  void state(sdk::Rules& rules) const override {
    rules.nouns(tr_later("no bulb"), tr_later("{} bulb"), tr_later("{} bulbs"), tr_later("put a bulb in {}"));
    for (const int cell : grid.cells()) {
      if (wall.has(cell)) rules.wall(cell);
      if (number.has(cell) && !wall.has(cell))
        throw sdk::Invalid(sdk::tr("{} has a number, but is no wall", grid.name(cell)));
    }
    for (const int cell : grid.cells())
      if (wall.has(cell))
        rules.count(grid.neighbours(cell), number[cell]).called(tr_later("the {clue} at {cell}"), cell);
    std::vector<int> cells;
    for (const int cell : grid.cells()) {
      if (wall.has(cell)) continue;
      set_to_lit(cells, cell);
      rules.count(cells, sdk::at_least(1)).called("{cell}", cell);
      rules.because(tr_later("{} can get its light from one place only"), tr_later("{} stays dark"));
      for (const sdk::Grid::Spot way : {sdk::Grid::Spot{0, 1}, {1, 0}}) {
        if (const int before = grid.beside(cell, {-way.y, -way.x}); before >= 0 && !wall.has(before))
          continue;
        cells.assign(1, cell);
        add_beam(cells, cell, way);
        if (cells.size() < 2) continue;
        rules.count(cells, sdk::at_most(1))
            .called(way.x == 1 ? tr_later("the row from {cell}") : tr_later("the column from {cell}"), cell);
        rules.because(tr_later("{} has a bulb already"), tr_later("two bulbs light each other in {}"));
      }
    }
  }

  /// Makes a cell and its opposite walls, or white.
  void flip(int cell) {
    const bool was_wall = wall.has(cell);
    for (const int each : {cell, grid.cell_count() - 1 - cell})
      was_wall ? wall.erase(each) : wall.set(each, 1);
  }

  /// Keeps the bulbs that can stay, and adds more: first beside walls, whose numbers can tell of them.
  /// False where a white cell is walled in.
  bool light(sdk::Call& call, sdk::Answer& answer) const {
    const std::vector<int> order = sdk::shuffled_cells(call, grid);
    const sdk::Answer old = std::exchange(answer, sdk::Answer(answer.size()));
    std::vector<int> lit = wall.all(0);
    std::vector<int> cells;
    const auto is_by_wall = [&](int cell) {
      return std::ranges::any_of(grid.neighbours(cell), [&](int other) { return wall.has(other); });
    };
    for (int round = 0; round < 3; ++round) {
      for (const int cell : order) {
        if (lit[cell] == 1 || (round == 0 && old[cell] == 0) || (round == 1 && !is_by_wall(cell))) continue;
        set_to_lit(cells, cell);
        if (cells.size() == 1) return false;
        for (const int each : cells) lit[each] = 1;
        answer[cell] = 1;
      }
    }
    return true;
  }

  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    for (int pairs = std::max(grid.cell_count() * wall_percent / 200, 1); pairs > 0;) {
      const int cell = call.below(grid.cell_count());
      if (wall.has(cell)) continue;
      flip(cell);
      --pairs;
    }
    return light(call, answer);
  }

  /// Moves a wall to where the doubt is, or puts a bulb there.
  bool vary(sdk::Call& call, sdk::Answer& answer, int site) override {
    const int to = sdk::random_cell_near(call, grid, site);
    const int from = sdk::random_cell_near(call, grid, site, 3);
    if (wall.has(to)) return false;
    if (wall.has(from)) {
      flip(from);
      flip(to);
    }
    std::vector<int> cells;
    set_to_lit(cells, site);
    for (const int cell : cells) answer[cell] = 0;
    return light(call, answer);
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells().glyph("○");
    for (const int cell : grid.cells())
      if (wall.has(cell)) pen.wall(cell, number.has(cell) ? number.token(cell) : "");
  }

  std::string answer_token(const sdk::Answer& answer, int cell) const override {
    return wall.has(cell) ? "#" : answer[cell] == 1 ? "o" : ".";
  }
};

}  // namespace akari
