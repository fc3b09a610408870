// Slitherlink: one loop along the edges, with as many lines round each number as it says.
#pragma once

#include <array>
#include <bit>
#include <cluemill/sdk/pencil.hpp>

namespace slitherlink {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Slitherlink : sdk::Pencil {
  static constexpr std::array patterns{sdk::pattern("corner", tr_later("Corners"), 3)};

  sdk::Clues& number = clues({.name = "clues", .most = 4, .erasable = true});

  explicit Slitherlink(const sdk::Parameters& parameters) : Pencil(parameters, {.sites = sdk::on_edges}) {}

  void state(sdk::Rules& rules) const override {
    rules.single_loop(grid.lines());
    for (const int cell : grid.cells())
      rules.count(grid.around(cell), number[cell]).called(tr_later("the {clue} at {cell}"), cell);
    state_corners(rules);
  }

  /// Players pass on how many lines a cell has at one of its corners, before they know which. So each corner
  /// of each cell is a variable, on which the cell and the vertex there must agree. Corner k lies between
  /// sides k and k + 1, clockwise from the top, and has a bit for either.
  void state_corners(sdk::Rules& rules) const {
    const auto corner = [](unsigned sides, int k) { return static_cast<int>((sides | sides << 4) >> k & 3); };
    const char* reason = tr_later("the lines at the corners of {} fit in no other way");
    const int first = grid.site_count();
    for (int each = 0; each < 4 * grid.cell_count(); ++each) rules.variable(0b1111);
    for (const int cell : grid.cells()) {
      const int own = first + 4 * cell;
      const auto list = [&](sdk::Rows& rows) {
        for (unsigned sides = 0; sides < 16; ++sides)
          rows.add(
              {corner(sides, 0), corner(sides, 1), corner(sides, 2), corner(sides, 3), std::popcount(sides)});
      };
      rules.table({own, own + 1, own + 2, own + 3}, 0, list, number[cell]);
      rules.called(tr_later("the {clue} at {cell}"), cell)
          .because(reason, tr_later("{} cannot get its lines"))
          .in_pattern(0);
    }
    // Round a vertex, cell k lies between edges k and k + 1, and has them as its corner k + 2 with the bits
    // swapped.
    for (const int vertex : grid.vertices()) {
      const auto [y, x] = grid.corner(vertex);
      std::vector<int> variables = grid.meeting(vertex);
      unsigned edges = 0;
      for (int k = 0; k < 4; ++k)
        edges |= grid.site_at(y + grid.ways[k].y, x + grid.ways[k].x) >= 0 ? 1U << k : 0;
      for (int k = 0; k < 4; ++k)
        if (corner(edges, k) == 3)
          variables.push_back(first + 4 * grid.cell(y / 2 - (k % 3 == 0 ? 1 : 0), x / 2 - k / 2) +
                              (k + 2) % 4);
      const auto list = [&](sdk::Rows& rows) {
        for (unsigned lines = 0; lines < 16; ++lines) {
          if ((lines & ~edges) != 0 || (lines != 0 && std::popcount(lines) != 2)) continue;
          for (int k = 0; k < 4; ++k)
            if ((edges >> k & 1) != 0) rows.add({static_cast<int>(lines >> k & 1)});
          for (int k = 0; k < 4; ++k)
            if (corner(edges, k) == 3) rows.add({corner(lines, k) / 2 + corner(lines, k) % 2 * 2});
        }
      };
      rules.table(variables, edges, list).called("{vertex}", vertex);
      rules.because(reason, tr_later("the line has no way through {}")).in_pattern(0);
    }
  }

  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    for (const int line : sdk::random_loop(call, grid, 45)) answer[line] = 1;
    return true;
  }

  void sketch(sdk::Pen& pen) const override { pen.dots().numbers(number); }

  /// A cell is inside the loop if an odd number of lines lie to its left.
  std::string answer_token(const sdk::Answer& answer, int cell) const override {
    int lines = 0;
    for (auto [y, x] = grid.middle(cell); x > 0; x -= 2) lines += answer[grid.site_at(y, x - 1)];
    return lines % 2 == 1 ? "#" : ".";
  }
};

}  // namespace slitherlink
