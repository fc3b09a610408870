// Tents: each tree has a tent of its own beside it, no two tents touch, and numbers count them in each line.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace tents {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Tents : sdk::Pencil {
  static constexpr int longest = 60;

  sdk::Clues& tree = clues({.name = "clues", .least = 1, .most = 1, .letters = "T"});
  sdk::Clues& rows = clues({.name = "row_clues", .each = sdk::Each::row, .most = longest / 2});
  sdk::Clues& columns = clues({.name = "column_clues", .each = sdk::Each::column, .most = longest / 2});
  int tree_percent;

  explicit Tents(const sdk::Parameters& parameters)
      : Pencil(parameters, {.smallest = 3, .largest = longest}),
        tree_percent(parameters.integer("tree_percent", 20, 10, 22)) {}

  void state(sdk::Rules& rules) const override {
    rules.nouns(tr_later("no tent"), tr_later("{} tent"), tr_later("{} tents"), tr_later("put a tent in {}"));
    std::vector<int> trees;
    std::vector<int> pitches;
    std::vector<int> treeless;
    sdk::Shape is_pitch(grid.cell_count());
    for (const int cell : grid.cells()) {
      if (!tree.has(cell)) continue;
      trees.push_back(cell);
      for (const sdk::Grid::Spot way : sdk::Grid::ways)
        if (const int other = grid.beside(cell, way); other >= 0 && !tree.has(other)) is_pitch[other] = 1;
    }
    for (const int cell : trees) rules.wall(cell);
    for (const int cell : grid.cells())
      if (!tree.has(cell)) (is_pitch[cell] == 1 ? pitches : treeless).push_back(cell);
    rules.count(treeless, 0)
        .because(tr_later("a tent needs a tree"), tr_later("a tent has no tree beside it"));

    for (int row = 0; row < grid.rows; ++row)
      rules.spread(grid.row(row), rows[row], 1, 0).called(tr_later("row {1}"), row);
    for (int column = 0; column < grid.columns; ++column)
      rules.spread(grid.column(column), columns[column], 1, 0).called(tr_later("column {1}"), column);
    rules.pairs(pitches, trees).called(tr_later("the tree at {cell}"));
    std::vector<int> block;
    for (const int cell : grid.cells()) {
      if (grid.beside(cell, {1, 1}) < 0) continue;
      block.clear();
      for (const int each : {cell, cell + 1, cell + grid.columns, cell + grid.columns + 1})
        if (is_pitch[each] == 1) block.push_back(each);
      if (block.size() < 2) continue;
      rules.count(block, sdk::at_most(1)).called(tr_later("the 2×2 block at {cell}"), cell);
      rules.because(tr_later("tents do not touch"), tr_later("two tents touch in {}"));
    }
  }

  bool is_free(const sdk::Answer& answer, int cell) const {
    return cell >= 0 && answer[cell] == 0 && !tree.has(cell);
  }

  bool takes_tent(const sdk::Answer& answer, int cell) const {
    for (int near = 0; near < 9; ++near)
      if (const int other = grid.beside(cell, {near / 3 - 1, near % 3 - 1}); other >= 0 && answer[other] == 1)
        return false;
    return !tree.has(cell);
  }

  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    int missing = std::max(grid.cell_count() * tree_percent / 100, 1);
    for (const int cell : sdk::shuffled_cells(call, grid)) {
      if (missing == 0 || !takes_tent(answer, cell)) continue;
      std::vector<int> beside = grid.neighbours(cell);
      std::erase_if(beside, [&](int other) { return !is_free(answer, other); });
      if (beside.empty()) continue;
      answer[cell] = 1;
      tree.set(call.pick(beside), 1);
      --missing;
    }
    return true;
  }

  /// Swings a tree round its tent, or a tent round its tree.
  bool vary(sdk::Call& call, sdk::Answer& answer, int site) override {
    for (int tries = 0; tries < 20; ++tries) {
      const int from = sdk::random_cell_near(call, grid, site);
      const int pivot = call.pick(grid.neighbours(from));
      const int to = call.pick(grid.neighbours(pivot));
      if (!is_free(answer, to)) continue;
      if (tree.has(from) && answer[pivot] == 1) {
        tree.erase(from);
        tree.set(to, 1);
        return true;
      }
      if (answer[from] == 0 || !tree.has(pivot)) continue;
      answer[from] = 0;
      answer[takes_tent(answer, to) ? to : from] = 1;
      if (answer[to] == 1) return true;
    }
    return false;
  }

  void sketch(sdk::Pen& pen) const override {
    const std::vector<sdk::Point> outline{
        {0.05, 0.38},   {0.05, 0.14},  {0.18, 0.13},  {0.29, 0.05},   {0.31, -0.08},  {0.24, -0.18},
        {0.21, -0.29},  {0.11, -0.37}, {0, -0.39},    {-0.11, -0.37}, {-0.21, -0.29}, {-0.24, -0.18},
        {-0.31, -0.08}, {-0.29, 0.05}, {-0.18, 0.13}, {-0.05, 0.14},  {-0.05, 0.38}};
    pen.cells().glyph("▲").numbers(rows, true).numbers(columns, true);
    for (const int cell : grid.cells())
      if (tree.has(cell)) pen.silhouette(cell, outline, "♣");
  }

  std::string answer_token(const sdk::Answer& answer, int cell) const override {
    return answer[cell] == 1 ? "A" : tree.token(cell);
  }
};

}  // namespace tents
