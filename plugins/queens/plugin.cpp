// Queens on a square board, of which no two attack each other.
#include <cluemill/sdk/plugin.hpp>

namespace sdk = cluemill::sdk;

namespace {

struct Queens : sdk::Played<sdk::Play::shading> {
  int size;

  explicit Queens(const sdk::Parameters& parameters) : size(parameters.integer("size", 8, 1, 100)) {}

  sdk::Board board() const { return sdk::Board::rows(size, size, "Q"); }

  void rules(sdk::Model& model) const {
    model.label("rising", sdk::tr_later("rising diagonal {1}"));
    model.label("falling", sdk::tr_later("falling diagonal {1}"));
    for (const auto& [row, column] : sdk::grid(size, size))
      model.option(
          {model.once("row", row), model.once("column", column), model.at_most_once("rising", row + column),
           model.at_most_once("falling", row - column + size - 1)},
          {row * size + column, 0});
  }

  void draw(sdk::Scene& scene, std::string_view /*puzzle*/) const {
    scene.grid(size, size);
    for (const auto& [row, column] : sdk::grid(size, size))
      if ((row + column) % 2 == 1) scene.shade(row * size + column);
    scene.glyph(0, "♛");
  }
};

}  // namespace

CLUEMILL_PLUGIN(Queens)
