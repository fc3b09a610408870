// Hashi: single and double bridges join all the islands, as many at each as its number says, and never cross.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace hashi {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Hashi : sdk::Pencil {
  /// Where two islands face each other. Its sites are the first link of the way, and that link's second.
  struct Way {
    int from, to, step, link;
  };

  sdk::Clues& island = clues({.name = "clues", .least = 1, .most = 8});
  int island_percent;

  explicit Hashi(const sdk::Parameters& parameters)
      : Pencil(parameters, {.sites = sdk::on_double_links, .smallest = 3, .largest = 50}),
        island_percent(parameters.integer("island_percent", 24, 10, 30)) {}

  /// In the order of their upper or left islands.
  std::vector<Way> ways() const {
    std::vector<Way> all;
    for (const int from : grid.cells()) {
      for (const sdk::Grid::Spot way : {sdk::Grid::Spot{0, 1}, {1, 0}}) {
        int to = island.has(from) ? grid.beside(from, way) : -1;
        while (to >= 0 && !island.has(to)) to = grid.beside(to, way);
        if (to >= 0) all.push_back({from, to, way.y * grid.columns + way.x, grid.side(from, way)});
      }
    }
    return all;
  }

  /// By link: the island that it leads to, or -1.
  std::vector<int> far_ends(const std::vector<Way>& all) const {
    std::vector<int> far(grid.site_count(), -1);
    for (const Way& way : all) far[way.link] = far[grid.second(way.link)] = way.to;
    return far;
  }

  void state(sdk::Rules& rules) const override {
    rules.nouns(tr_later("no bridge"), tr_later("{} bridge"), tr_later("{} bridges"), tr_later("bridge"));
    const std::vector<Way> all = ways();
    const std::vector<int> far = far_ends(all);
    for (const int link : grid.lines())
      if (far[link] < 0) rules.wall(link);
    std::vector<int> links;
    for (const Way& way : all) rules.stretch(links.emplace_back(way.link), way.to);

    std::vector<int> marks;
    for (const int cell : grid.cells()) {
      if (!island.has(cell)) continue;
      marks.clear();
      for (const Way& way : all)
        if (way.from == cell || way.to == cell) marks.insert(marks.end(), {way.link, grid.second(way.link)});
      rules.stacks(marks, island[cell], 2).called(tr_later("the {clue} at {cell}"), cell);
    }
    std::vector<int> over(grid.cell_count(), -1);
    for (const Way& way : all) {
      for (int cell = way.from + way.step; cell < way.to; cell += way.step) {
        const int other = std::exchange(over[cell], way.link);
        if (other < 0) continue;
        for (const std::array pair :
             {std::array{way.link, other}, {way.link, grid.second(other)}, {grid.second(way.link), other}})
          rules.count(pair, sdk::at_most(1))
              .called("{cell}", cell)
              .because(tr_later("bridges do not cross"), tr_later("two bridges cross at {}"));
      }
    }
    if (!links.empty()) rules.connected(links).called(tr_later("the network of islands"));
  }

  /// Grows a tree of islands, no two side by side, and then closes some rings. The engine derives the
  /// numbers.
  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    std::vector<int> water(grid.cell_count());  // the step of the bridge over it
    std::vector<int> islands{call.below(grid.cell_count())};
    island.set(islands[0], 1);
    const auto is_island = [&](int cell) { return island.has(cell); };
    const auto wanted = std::max(grid.cell_count() * island_percent / 100, 3);
    for (int tries = 0; tries < 12 * wanted && std::ssize(islands) < wanted; ++tries) {
      const sdk::Grid::Spot way = call.pick(sdk::Grid::ways);
      std::vector<int> cells = grid.ray(call.pick(islands), way.y, way.x,
                                        [&](int cell) { return is_island(cell) || water[cell] != 0; });
      cells.resize(std::min<std::size_t>(cells.size(), 2 + call.below(3)));
      if (cells.size() < 2 || std::ranges::any_of(grid.neighbours(cells.back()), is_island)) continue;
      island.set(islands.emplace_back(cells.back()), 1);
      for (const int cell : std::span(cells).first(cells.size() - 1))
        water[cell] = std::abs(cells[1] - cells[0]);
    }
    const auto has_island = [&](const std::vector<int>& border) {
      return std::ranges::any_of(border, is_island);
    };
    if (!has_island(grid.row(0)) || !has_island(grid.row(grid.rows - 1)) || !has_island(grid.column(0)) ||
        !has_island(grid.column(grid.columns - 1)))
      return false;
    for (const Way& way : ways()) {
      bool clear = call.below(2) == 0;
      for (int cell = way.from + way.step; cell < way.to; cell += way.step) clear &= water[cell] == 0;
      for (int cell = way.from + way.step; cell < way.to && clear; cell += way.step) water[cell] = way.step;
      if (water[way.from + way.step] != way.step) continue;
      answer[way.link] = 1;
      answer[grid.second(way.link)] = call.below(5) < 2 ? 1 : 0;
    }
    return true;
  }

  void sketch(sdk::Pen& pen) const override {
    pen.spans(far_ends(ways())).numbers(island);
    for (const int cell : grid.cells())
      if (island.has(cell)) pen.circle(cell, false, 0.41);
  }
};

}  // namespace hashi
