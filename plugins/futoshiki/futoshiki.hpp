// Futoshiki: a Latin square with inequality signs between some of its cells.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace futoshiki {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Futoshiki : sdk::Pencil {
  // 1 where a cell is less than the one on that side, and 2 where it is greater.
  sdk::Clues& right = clues({.name = "", .least = 1, .most = 2, .erasable = true});
  sdk::Clues& below = clues({.name = "", .least = 1, .most = 2, .erasable = true});

  explicit Futoshiki(const sdk::Parameters& parameters)
      : Pencil(
            parameters,
            {.digits = sdk::as_many_as_columns, .size = 6, .smallest = 3, .largest = 16, .givens = "clues"}) {
  }

  /// Calls `take(signs, cell, other)` for each place where a sign can be. Throws Invalid on one at the
  /// border.
  template <class Take>
  void each_place(Take take) const {
    for (const int cell : grid.cells()) {
      for (sdk::Clues* signs : {&right, &below}) {
        const int other = grid.beside(cell, sdk::Grid::ways[signs == &right ? 1 : 2]);
        if (other >= 0) take(*signs, cell, other);
        if (other < 0 && signs->has(cell))
          throw sdk::Invalid(sdk::tr("a sign at {} points off the board", grid.name(cell)));
      }
    }
  }

  /// Calls `take(smaller, larger)`.
  template <class Take>
  void each_sign(Take take) const {
    each_place([&](const sdk::Clues& signs, int cell, int other) {
      if (signs.has(cell)) signs.at(cell) == 1 ? take(cell, other) : take(other, cell);
    });
  }

  void state(sdk::Rules& rules) const override {
    rules.latin_square();
    each_place([&](const sdk::Clues& signs, int cell, int other) {
      rules.order({cell, other}, signs[cell])
          .called(&signs == &right ? tr_later("the sign right of {cell}") : tr_later("the sign below {cell}"),
                  cell);
    });
  }

  void sketch(sdk::Pen& pen) const override {
    pen.boxes();
    each_sign([&](int smaller, int larger) { pen.less(smaller, larger); });
  }
};

}  // namespace futoshiki
