// Masyu: one loop, which goes straight through each white pearl and turns in each black one.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace masyu {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Masyu : sdk::Pencil {
  enum Pearl : std::uint8_t { none, white, black };

  sdk::Clues& pearl =
      clues({.name = "clues", .least = white, .most = black, .erasable = true, .letters = "wb"});

  explicit Masyu(const sdk::Parameters& parameters)
      : Pencil(parameters, {.sites = sdk::on_links, .size = 8, .smallest = 3}) {}

  /// Bits 0 to 3 are the lines from a cell, clockwise from the top, and bits 4 to 7 those that go straight on
  /// from them.
  static Pearl pearl_for(unsigned lines) {
    const unsigned own = lines & 15;
    const bool goes_on = (lines >> 4 & own) == own;
    if (own == 0b0101 || own == 0b1010) return goes_on ? none : white;
    return std::popcount(own) == 2 && goes_on ? black : none;
  }

  int link(int cell, int bit) const { return grid.side(cell, sdk::Grid::ways[bit % 4], bit / 4); }

  void state(sdk::Rules& rules) const override {
    rules.single_loop(grid.lines());
    for (const int cell : grid.cells()) {
      std::vector<int> links;
      unsigned present = 0;
      for (int bit = 0; bit < 8; ++bit) {
        if (link(cell, bit) < 0) continue;
        links.push_back(link(cell, bit));
        present |= 1U << bit;
      }
      const auto list = [&](sdk::Rows& rows) {
        for (unsigned lines = 0; lines < 256; ++lines) {
          if ((lines & ~present) != 0 || pearl_for(lines) == none) continue;
          for (int bit = 0; bit < 8; ++bit)
            if ((present >> bit & 1) != 0) rows.add({static_cast<int>(lines >> bit & 1)});
          rows.add({pearl_for(lines)});
        }
      };
      rules.table(links, present, list, pearl[cell]);
      if (pearl.at(cell) == black)
        rules.called(tr_later("the black pearl at {cell}"), cell)
            .because(tr_later("the loop turns in {} and runs on for two cells"),
                     tr_later("the loop cannot obey {}"));
      else
        rules.called(tr_later("the white pearl at {cell}"), cell)
            .because(tr_later("the loop goes straight through {} and turns next to it"),
                     tr_later("the loop cannot obey {}"));
    }
  }

  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    for (const int line : sdk::random_loop(call, grid, 45)) answer[line] = 1;
    return true;
  }

  /// Pushes the loop across one or two squares of four cells, while it still takes in most of the board.
  bool vary(sdk::Call& call, sdk::Answer& answer, int site) override {
    for (int squares = 1 + call.below(2); squares > 0; --squares) {
      const std::vector<int> block =
          grid.block(sdk::random_cell_near(call, grid, sdk::cell_near(grid, site)), 2, 2);
      if (block.empty()) return false;
      for (const int line : {link(block[0], 1), link(block[0], 2), link(block[3], 0), link(block[3], 3)})
        answer[line] ^= 1;
    }
    return 3 * std::ranges::count(answer, 1) >= 2 * grid.cell_count();
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells();
    for (const int cell : grid.cells())
      if (pearl.has(cell)) pen.circle(cell, pearl.at(cell) == black);
  }

  /// The sides by which the loop leaves a cell.
  std::string answer_token(const sdk::Answer& answer, int cell) const override {
    std::string sides;
    for (const int way : {0, 2, 1, 3})
      if (link(cell, way) >= 0 && answer[link(cell, way)] == 1) sides += "nesw"[way];
    return sides.empty() ? "." : sides;
  }
};

}  // namespace masyu
