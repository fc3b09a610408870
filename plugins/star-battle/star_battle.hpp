// Star Battle: every row, column and region holds the same number of stars, and no two stars touch.
//
// The layout is a letter for each cell, the same within a region. With as many letters as rows, each is one
// region even if it is in parts. Where a puzzle has another number of stars
// than its type, ':' and that number follow.
#pragma once

#include <cluemill/sdk/constrained.hpp>
#include <cluemill/sdk/tokens.hpp>

namespace star_battle {

namespace sdk = cluemill::sdk;
using sdk::tr;
using sdk::tr_later;

struct StarBattle {
  static constexpr const char* default_metric = "scan";  // as 1.0's type files expect
  static constexpr int smallest = 4;
  static constexpr int largest = 25;
  static constexpr int most_stars = 6;  // of a puzzle that is read
  static constexpr int most_tries = 20;

  int size;
  int stars;
  std::vector<std::vector<int>> beside;  // by cell of the type's own board

  explicit StarBattle(const sdk::Parameters& parameters)
      : size(parameters.integer("size", 8, 5, largest)), stars(parameters.integer("stars", 1, 1, 3)) {
    // At 4 cells a star there are only two ways to fill the board, and below that none.
    if (size <= 4 * stars)
      throw sdk::Invalid(tr("{} stars need a size of {} or more, but it is {}", stars, 4 * stars + 1, size));
    const sdk::Regions whole(size, std::vector<int>(static_cast<std::size_t>(size) * size));
    for (const int cell : whole.cells(0)) beside.push_back(whole.neighbours(cell));
  }

  /// 0 where so many cells make no board.
  static int side_of(std::ptrdiff_t cells) {
    for (int side = smallest; side <= largest; ++side)
      if (side * side == cells) return side;
    if (cells > largest * largest)
      throw sdk::Invalid(tr("{} cells, but the limit is {}×{}", cells, largest, largest));
    return 0;
  }

  sdk::Grid grid_of(std::string_view layout) const {
    const int side = side_of(std::ssize(sdk::cells_of(layout)));
    return {side > 0 ? side : size, side > 0 ? side : size};
  }

  int stars_of(std::string_view layout) const {
    const int count =
        sdk::cells_of(layout) == layout ? stars : sdk::whole_number(sdk::layout_of(layout)).value_or(0);
    if (count < 1 || count > most_stars)
      throw sdk::Invalid(tr("the number of stars must be from 1 to {}", most_stars));
    return count;
  }

  static sdk::Regions regions_of(int side, const std::vector<int>& labels) {
    const sdk::Regions lettered = sdk::Regions::by_label(side, labels);
    return lettered.count() == side ? lettered : sdk::Regions(side, labels);
  }

  sdk::Regions read(std::string_view layout) const {
    const int side = grid_of(layout).rows;
    stars_of(layout);
    const std::string_view letters = sdk::cells_of(layout);
    sdk::Regions regions = sdk::Regions::read(side, side, letters);
    if (regions.count() != side) regions = regions_of(side, {letters.begin(), letters.end()});
    if (regions.count() != side)
      throw sdk::Invalid(
          tr("the letters make {} connected regions, but the board needs {}", regions.count(), side));
    return regions;
  }

  void rules(sdk::Rules& rules, std::string_view layout) const {
    const sdk::Grid grid = grid_of(layout);
    const int side = grid.rows;
    const int count = stars_of(layout);
    rules.nouns(tr_later("no star"), tr_later("{} star"), tr_later("{} stars"), tr_later("put a star in {}"));
    for (int row = 0; row < side; ++row) rules.count(grid.row(row), count).called(tr_later("row {1}"), row);
    for (int column = 0; column < side; ++column)
      rules.count(grid.column(column), count).called(tr_later("column {1}"), column);
    // Two cells touch just if they share a 2×2 block.
    for (const int cell : grid.cells())
      if (grid.row_of(cell) < side - 1 && grid.column_of(cell) < side - 1)
        rules.count({cell, cell + 1, cell + side, cell + side + 1}, sdk::at_most(1))
            .called(tr_later("the 2×2 block at {cell}"), cell);
    if (layout.empty()) return;
    const sdk::Regions regions = read(layout);
    for (int region = 0; region < side; ++region)
      rules.count(regions.cells(region), count)
          .called(tr_later("the region at {cell}"), regions.cells(region)[0]);
  }

  /// No region gives its stars away, and none swallows the board.
  int fewest_cells() const { return 2 * stars; }
  int most_cells() const { return size * 5 / 2; }
  bool looks_right(const sdk::Regions& regions) const {
    return regions.count() == size && regions.count_sized(fewest_cells(), most_cells()) == size;
  }

  /// A patch around each star. Each grows at a pace of its own, as a puzzle needs small regions to start
  /// from.
  sdk::Regions patches(sdk::Call& call, std::string_view solution) const {
    std::vector<int> labels(solution.size(), -1);
    std::vector<int> pace(solution.size());
    std::vector<std::pair<int, int>> rim;  // a cell, and the star whose patch may take it
    const auto take = [&](int cell, int star) {
      labels[cell] = star;
      for (const int other : beside[cell]) rim.insert(rim.end(), pace[star], {other, star});
    };
    for (int cell = 0; cell < std::ssize(solution); ++cell) {
      if (solution[cell] != '*') continue;
      pace[cell] = 1 + call.below(4);
      take(cell, cell);
    }
    while (!rim.empty()) {
      std::swap(rim[call.below(static_cast<int>(rim.size()))], rim.back());
      const auto [cell, star] = rim.back();
      rim.pop_back();
      if (labels[cell] < 0) take(cell, star);
    }
    return {size, labels};
  }

  /// Joins the patches into regions, from one corner on, so that few are left without partners.
  std::optional<std::string> join_patches(sdk::Call& call, std::string_view solution) const {
    const sdk::Regions parts = patches(call, solution);
    std::vector<int> group(parts.count(), -1);
    for (int first = 0; first < parts.count(); ++first) {
      if (group[first] >= 0) continue;
      group[first] = first;
      for (int joined = 1; joined < stars; ++joined) {
        std::vector<int> free;
        for (int cell = 0; cell < parts.cell_count(); ++cell)
          for (const int other : beside[cell])
            if (group[parts.of(cell)] == first && group[parts.of(other)] < 0) free.push_back(parts.of(other));
        if (free.empty()) return std::nullopt;
        group[std::min(call.pick(free), call.pick(free))] = first;
      }
    }
    std::vector<int> labels = parts.labels();
    for (int& label : labels) label = group[label];
    const sdk::Regions regions(size, labels);
    return looks_right(regions) ? std::optional(regions.text()) : std::nullopt;
  }

  std::optional<std::string> propose(sdk::Call& call, std::string_view solution) const {
    for (int tries = 0; tries < most_tries; ++tries)
      if (auto layout = join_patches(call, solution)) return layout;
    return std::nullopt;
  }

  /// Hands a cell without a star to the region beside it, along with any cells that this cuts off. False,
  /// with no change, where the regions would not look right.
  bool hand_over(std::vector<int>& labels, std::string_view solution, int cell, int taker) const {
    const int giver = labels[cell];
    if (solution[cell] == '*' || taker == giver) return false;
    std::vector<int> changed = labels;
    std::ranges::replace(changed, giver, taker);
    std::vector<int> kept{0};
    while (labels[kept[0]] != giver || solution[kept[0]] != '*') ++kept[0];
    changed[kept[0]] = giver;
    for (std::size_t next = 0; next < kept.size(); ++next)
      for (const int other : beside[kept[next]])
        if (labels[other] == giver && changed[other] != giver && other != cell)
          changed[kept.emplace_back(other)] = giver;
    if (std::ranges::count_if(kept, [&](int each) { return solution[each] == '*'; }) < stars ||
        std::ssize(kept) < fewest_cells() || std::ranges::count(changed, taker) > most_cells())
      return false;
    labels = std::move(changed);
    return true;
  }

  /// Judging a layout costs far more than changing it, so the more is in doubt, the more cells move at once.
  std::optional<std::string> perturb(sdk::Call& call, std::string_view solution, std::string_view layout,
                                     std::string_view rival) const {
    std::vector<int> labels = read(layout).labels();
    int doubts = 0;
    for (std::size_t cell = 0; cell < rival.size(); ++cell) doubts += rival[cell] != solution[cell] ? 1 : 0;
    for (int moves = 2 + doubts / 3; moves > 0; --moves) {
      for (int tries = 0; tries < most_tries; ++tries) {
        const int cell = sdk::place_in_doubt(call, solution, tries < most_tries / 2 ? rival : "");
        if (hand_over(labels, solution, cell, labels[call.pick(beside[cell])])) break;
      }
    }
    return sdk::Regions(size, labels).text();
  }

  void draw(sdk::Scene& scene, std::string_view puzzle) const {
    const std::string_view layout = sdk::layout_of(puzzle);
    scene.grid(grid_of(layout).rows, grid_of(layout).columns);
    scene.glyph(0, "★");
    scene.text(sdk::Style::given, {0.5, -0.5}, 0.55, std::to_string(stars_of(layout)) + "★");
    if (layout.empty()) return;
    const sdk::Regions regions = read(layout);
    const sdk::Regions parts(regions.columns(), regions.labels());
    scene.borders(parts);
    // The parts of one region bear the same letter.
    for (int part = 0; part < parts.count(); ++part)
      if (const int cell = parts.cells(part)[0]; parts.cells(part) != regions.cells(regions.of(cell)))
        scene.label(cell, std::string(1, static_cast<char>('A' + regions.of(cell))));
  }
};

}  // namespace star_battle
