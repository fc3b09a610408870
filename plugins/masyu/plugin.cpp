// Masyu's file formats: Pearl's game IDs, and puzz.link.
#include <cluemill/sdk/exchange.hpp>

#include "masyu.hpp"

namespace masyu {
namespace {

struct Formats : Masyu {
  using Masyu::Masyu;

  static constexpr std::array link_names{"mashu", "masyu", "pearl"};

  void read_id(const sdk::GameId& id) {
    id.each_token(id.description, false,
                  [&](int cell, std::string_view token) { pearl.read_letter(cell, token); });
  }

  std::string id() const {
    const auto token = [&](int cell) { return !pearl.has(cell) ? "." : pearl.at(cell) == white ? "W" : "B"; };
    return sdk::GameId::size(grid) + ':' + sdk::GameId::tokens(grid, false, token);
  }

  /// A digit holds three cells, in base 3.
  static constexpr std::array weights{9, 3, 1};

  void read_link(sdk::Link& link) {
    for (int cell = 0, digit = 0; cell < grid.cell_count(); ++cell) {
      if (cell % 3 == 0) digit = link.take_digit(27);
      if (const int kind = digit / weights[cell % 3] % 3; kind != none) pearl.set(cell, kind);
    }
  }

  std::string link_data() const {
    std::vector<int> digits((grid.cell_count() + 2) / 3);
    for (const int cell : grid.cells()) digits[cell / 3] += weights[cell % 3] * std::max(pearl.at(cell), 0);
    std::string text;
    for (const int digit : digits) text += sdk::Link::alphabet[digit];
    return text;
  }
};

}  // namespace
}  // namespace masyu

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<masyu::Formats>)
