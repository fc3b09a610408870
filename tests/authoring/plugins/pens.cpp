// A grid whose cells and edges both take marks: each number counts those of its own cell and its four sides.
#include <cluemill/sdk/pencil.hpp>

namespace {

namespace sdk = cluemill::sdk;

struct Pens : sdk::Pencil {
  sdk::Clues& number = clues({.name = "clues", .most = 5});

  explicit Pens(const sdk::Parameters& parameters)
      : Pencil(parameters, {.sites = sdk::on_cells | sdk::on_edges, .size = 2}) {}

  void state(sdk::Rules& rules) const override {
    for (const int cell : grid.cells()) {
      std::vector<int> sites = grid.around(cell);
      sites.push_back(cell);
      rules.count(sites, number[cell]).called("the {clue} at {cell}", cell);
    }
  }

  void sketch(sdk::Pen& pen) const override { pen.dots().fills().numbers(number); }
};

}  // namespace

CLUEMILL_PENCIL(Pens)
