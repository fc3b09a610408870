// Shikaku: cut the board into rectangles, each with one number, which is its area.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace shikaku {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Shikaku : sdk::Pencil, sdk::Played<sdk::Play::rectangles> {
  sdk::Clues& area = clues({.name = "clues", .least = 1, .most = 4095});
  int largest_area;

  explicit Shikaku(const sdk::Parameters& parameters)
      : Pencil(parameters, {.sites = sdk::on_edges, .size = 11}),
        largest_area(parameters.integer("largest_area", 10, 4, 60)) {}

  bool is_frame(int edge) const {
    const auto [y, x] = grid.spot(edge);
    return y == 0 || x == 0 || y == 2 * grid.rows || x == 2 * grid.columns;
  }

  void state(sdk::Rules& rules) const override {
    std::vector<int> inner;
    inner.reserve(grid.site_count());
    for (const int edge : grid.lines()) is_frame(edge) ? rules.wall(edge) : inner.push_back(edge);
    rules.rectangles(inner, area.all(0)).called(tr_later("the {clue} at {cell}"));
  }

  int side(int cell, int way) const { return grid.side(cell, sdk::Grid::ways[way]); }

  /// The cells of the rectangle that one is in, row by row.
  std::vector<int> rectangle_at(const sdk::Answer& answer, int cell) const {
    std::array<int, 4> reach{};
    for (int way = 0; way < 4; ++way)
      for (int at = cell; answer[side(at, way)] == 0 && !is_frame(side(at, way)); ++reach[way])
        at = grid.beside(at, sdk::Grid::ways[way]);
    return grid.block(grid.beside(cell, {-reach[0], -reach[3]}), reach[0] + reach[2] + 1,
                      reach[1] + reach[3] + 1);
  }

  /// A height and a width for a rectangle with so much room, that leave no single cell. Stout ones are
  /// preferred.
  sdk::Grid::Spot random_size(sdk::Call& call, int high, int wide) const {
    sdk::Grid::Spot chosen{high, wide};
    for (int height = 1, total = 0; height <= high; ++height) {
      for (int width = height == 1 ? 2 : 1; width <= wide && height * width <= largest_area; ++width) {
        if ((high - height == 1 && width == 1) || (high == 1 && wide - width == 1)) continue;
        const int weight = (std::min(height, width) > 1 ? 40 : 48 / (height * width) + 1) *
                           (wide - width == 1 ? 1 : 3) * (high - height == 1 ? 1 : 8);
        total += weight;
        if (call.below(total) < weight) chosen = {height, width};
      }
    }
    return chosen;
  }

  /// Lays a rectangle at the first free cell, over and over.
  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    std::vector<int> owner(grid.cell_count(), -1);
    for (const int first : grid.cells()) {
      if (owner[first] >= 0) continue;
      const auto wide = 1 + std::ssize(grid.ray(first, 0, 1, [&](int cell) { return owner[cell] >= 0; }));
      const auto [height, width] = random_size(call, grid.rows - grid.row_of(first), static_cast<int>(wide));
      const std::vector<int> cells = grid.block(first, height, width);
      for (const int cell : cells) owner[cell] = first;
      area.set(call.pick(cells), height * width);
    }
    for (const int cell : grid.cells())
      for (const int way : {1, 2})
        if (const int other = grid.beside(cell, sdk::Grid::ways[way]);
            other >= 0 && owner[other] != owner[cell])
          answer[side(cell, way)] = 1;
    return true;
  }

  /// Moves a number within its rectangle.
  bool vary(sdk::Call& call, sdk::Answer& answer, int site) override {
    const std::vector<int> cells =
        rectangle_at(answer, sdk::random_cell_near(call, grid, sdk::cell_near(grid, site)));
    const int home = call.pick(cells);
    if (area.has(home)) return false;
    for (const int cell : cells) area.erase(cell);
    area.set(home, static_cast<int>(cells.size()));
    return true;
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells([&](int edge) { return is_frame(edge); }).numbers(area);
  }
};

}  // namespace shikaku
