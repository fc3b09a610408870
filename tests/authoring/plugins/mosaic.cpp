// A pencil puzzle with a pattern: each number counts the shaded cells among its own and those beside it. The
// parameter `fault` breaks it in one way or another.
#include <cluemill/sdk/pencil.hpp>

namespace {

namespace sdk = cluemill::sdk;

struct Mosaic : sdk::Pencil {
  static constexpr std::array patterns{sdk::pattern("neighbours", "Neighbours", 1)};

  sdk::Clues& number = clues({.name = "clues", .most = 5, .erasable = true});
  std::string fault;

  explicit Mosaic(const sdk::Parameters& parameters)
      : Pencil(parameters, {.size = 4}), fault(parameters.text("fault", "none")) {}

  void state(sdk::Rules& rules) const override {
    for (const int cell : grid.cells()) {
      std::vector<int> cells = grid.neighbours(cell);
      cells.push_back(cell);
      rules.count(cells, number[cell]).called("the {clue} at {cell}", cell);
      if (!number.has(cell)) continue;
      if (number.at(cell) > std::ssize(cells))
        throw sdk::Invalid(sdk::tr("{} has too few neighbours", grid.name(cell)));
      // The cell itself may be unshaded, which the wrong pattern forgets.
      const int most = number.at(cell) - (fault == "pattern" && number.at(cell) > 0 ? 1 : 0);
      rules.count(grid.neighbours(cell), sdk::at_most(most)).called("the ring of {cell}", cell).in_pattern(0);
    }
  }

  bool invent(sdk::Call& call, sdk::Answer& answer) override {
    answer = sdk::random_blots(call, grid, 50);
    return true;
  }

  void sketch(sdk::Pen& pen) const override {
    pen.cells().numbers(number);
    if (fault == "drawing") pen.scene.line(sdk::Style::thin, {{0.2, 0.3}, {2.7, 1.1}});
  }
};

}  // namespace

CLUEMILL_PENCIL(Mosaic)
