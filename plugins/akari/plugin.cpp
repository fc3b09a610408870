// Akari's file formats: the tokens of its records, Light Up's game IDs, and puzz.link.
#include <cluemill/sdk/exchange.hpp>

#include "akari.hpp"

namespace akari {
namespace {

struct Formats : Akari {
  using Akari::Akari;

  static constexpr std::array link_names{"akari", "lightup"};

  std::string token(int cell, const char* bare_wall) const {
    return wall.has(cell) && !number.has(cell) ? bare_wall : number.token(cell);
  }

  void read_token(int cell, std::string_view token, std::string_view bare_wall) {
    if (token == ".") return;
    wall.set(cell, 1);
    if (token == bare_wall) return;
    if (!sdk::whole_number(token))
      throw sdk::Invalid(sdk::tr("{} is '{}', but must be '.', '{}' or a number from 0 to 4", grid.name(cell),
                                 sdk::excerpt(token), bare_wall));
    number.read_place(cell, token);
  }

  std::vector<sdk::Field> clue_fields() const override {
    return {{"clues", sdk::json_grid(grid, [&](int cell) { return token(cell, "#"); })}};
  }

  void read_clue_fields(const sdk::Parameters& record) override {
    const std::vector<std::string> tokens = sdk::read_grid(record, "clues", grid);
    for (const int cell : grid.cells()) read_token(cell, tokens[cell], "#");
  }

  void read_id(const sdk::GameId& id) {
    id.each_token(id.description, false,
                  [&](int cell, std::string_view token) { read_token(cell, token, "B"); });
  }
  std::string id() const {
    return sdk::GameId::size(grid) + ':' +
           sdk::GameId::tokens(grid, false, [&](int cell) { return token(cell, "B"); });
  }

  void read_link(sdk::Link& link) {
    const std::vector<int> numbers = link.take_small_numbers(grid.cell_count());
    number.set_all(numbers);
    for (const int cell : grid.cells())
      if (numbers[cell] != -1) wall.set(cell, 1);
  }

  std::string link_data() const {
    std::vector<int> numbers = number.all();
    for (const int cell : grid.cells())
      if (wall.has(cell) && !number.has(cell)) numbers[cell] = sdk::Link::dot;
    return sdk::Link::numbers(numbers);
  }
};

}  // namespace
}  // namespace akari

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<akari::Formats>)
