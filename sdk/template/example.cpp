// A Latin square in which equal digits never touch, not even at a corner. Change rules() to make it your own.
#include <cluemill/sdk/plugin.hpp>

#include <vector>

namespace sdk = cluemill::sdk;

struct Puzzle : sdk::Played<sdk::Play::digits> {
  int size;

  explicit Puzzle(const sdk::Parameters& parameters) : size(parameters.integer("size", 7, 5, 9)) {}

  sdk::Board board() const { return sdk::Board::grid(size, size, sdk::digits(size)); }

  // An option is a move: here, a digit in a cell. It lists the items that it uses up.
  // A solution is a set of options that uses each item as often as the item allows.
  void rules(sdk::Model& model) const {
    model.label("corner", sdk::tr_later("the {symbol} around the bottom right corner of {cell}"));
    for (const auto& [row, column] : sdk::grid(size, size)) {
      const int cell = row * size + column;
      for (int digit = 0; digit < size; ++digit) {
        std::vector uses{model.once("cell", cell), model.once("row", row, digit),
                         model.once("column", column, digit)};
        // The four cells around a corner hold a digit at most once.
        for (const int top : {row - 1, row})
          for (const int left : {column - 1, column})
            if (top >= 0 && left >= 0) uses.push_back(model.at_most_once("corner", top * size + left, digit));
        model.option(uses, sdk::Mark{cell, digit});
      }
    }
  }
};

CLUEMILL_PLUGIN(Puzzle)
