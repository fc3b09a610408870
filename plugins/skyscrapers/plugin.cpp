// The file formats of Skyscrapers: the game IDs of Towers, and puzz.link. Each has the sides, then any
// givens.
#include <cluemill/sdk/exchange.hpp>

#include "skyscrapers.hpp"

namespace skyscrapers {
namespace {

struct Formats : Skyscrapers {
  using Skyscrapers::Skyscrapers;

  static constexpr std::array link_names{"skyscrapers", "building", "skyscraper"};

  std::array<sdk::Clues*, 4> sides() const { return {&top, &bottom, &left, &right}; }
  bool any_given() const { return std::ranges::max(given) > 0; }

  void read_id(const sdk::GameId& id) {
    const std::size_t comma = id.description.find(',');
    const auto numbers = sdk::GameId::clues(id.description.substr(0, comma), '/', 4 * grid.digits);
    for (int at = 0; at < 4 * grid.digits; ++at)
      sides()[at / grid.digits]->read_place(at % grid.digits, numbers[at]);
    if (comma != std::string_view::npos)
      id.each_token(id.description.substr(comma + 1), true,
                    [&](int cell, std::string_view token) { read_given(cell, token); });
  }

  std::string id() const {
    std::string text = sdk::GameId::size(grid, true) + ':';
    for (const sdk::Clues* side : sides())
      for (int line = 0; line < grid.digits; ++line)
        text.append(side->has(line) ? side->token(line) : "") += '/';
    text.pop_back();
    return any_given()
               ? text + ',' +
                     sdk::GameId::tokens(grid, true, [&](int cell) { return answer_token(given, cell); })
               : text;
  }

  void read_link(sdk::Link& link) {
    const std::vector<int> numbers = link.take_numbers(4 * grid.digits);
    for (int side = 0; side < 4; ++side)
      sides()[side]->set_all(std::span(numbers).subspan(static_cast<std::size_t>(side) * grid.digits));
    if (link.data.empty() || link.data == "/") return;
    const std::vector<int> heights = link.take_numbers(grid.cell_count());
    for (const int cell : grid.cells())
      if (heights[cell] >= 0) read_given(cell, std::to_string(heights[cell]));
  }

  std::string link_data() const {
    std::vector<int> numbers;
    for (const sdk::Clues* side : sides()) std::ranges::copy(side->all(), std::back_inserter(numbers));
    std::vector<int> heights = given;
    std::ranges::replace(heights, 0, -1);
    return sdk::Link::numbers(numbers) + (any_given() ? sdk::Link::numbers(heights) : "");
  }
};

}  // namespace
}  // namespace skyscrapers

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<skyscrapers::Formats>)
