// Skyscrapers: a Latin square of heights, with numbers round it that tell how many can be seen from there.
#pragma once

#include <cluemill/sdk/pencil.hpp>

namespace skyscrapers {

namespace sdk = cluemill::sdk;
using sdk::tr_later;

struct Skyscrapers : sdk::Pencil {
  static constexpr int tallest = 9;

  sdk::Clues& top = side("top", sdk::Each::column);
  sdk::Clues& bottom = side("bottom", sdk::Each::column);
  sdk::Clues& left = side("left", sdk::Each::row);
  sdk::Clues& right = side("right", sdk::Each::row);

  explicit Skyscrapers(const sdk::Parameters& parameters)
      : Pencil(parameters, {.digits = sdk::as_many_as_columns,
                            .size = 6,
                            .smallest = 3,
                            .largest = tallest,
                            .givens = "clues"}) {}

  sdk::Clues& side(const char* name, sdk::Each each) {
    return clues({.name = name, .each = each, .least = 1, .most = tallest, .erasable = true});
  }

  void state(sdk::Rules& rules) const override {
    rules.latin_square();
    for (int line = 0; line < grid.digits; ++line) {
      std::vector<int> row = grid.row(line);
      std::vector<int> column = grid.column(line);
      rules.visible(column, top[line]).called(tr_later("the {clue} above column {1}"), line);
      rules.visible(row, left[line]).called(tr_later("the {clue} left of row {1}"), line);
      std::ranges::reverse(row);
      std::ranges::reverse(column);
      rules.visible(column, bottom[line]).called(tr_later("the {clue} below column {1}"), line);
      rules.visible(row, right[line]).called(tr_later("the {clue} right of row {1}"), line);
    }
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells().numbers(top).numbers(left).numbers(bottom, true).numbers(right, true);
  }
};

}  // namespace skyscrapers
