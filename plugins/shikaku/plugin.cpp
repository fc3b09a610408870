// Shikaku's file formats: the answer in its records, the game IDs of Rectangles, and puzz.link.
#include <cluemill/sdk/exchange.hpp>

#include "shikaku.hpp"

namespace shikaku {
namespace {

struct Formats : Shikaku {
  using Shikaku::Shikaku;

  static constexpr std::array link_names{"shikaku"};

  /// The rectangles are numbered from 1, in the order of their first cells.
  std::vector<sdk::Field> answer_fields(const sdk::Answer& answer) const override {
    std::vector<int> numbers(grid.cell_count());
    int count = 0;
    for (const int first : grid.cells()) {
      if (numbers[first] != 0) continue;
      ++count;
      for (const int cell : rectangle_at(answer, first)) numbers[cell] = count;
    }
    return {{"answer", sdk::json_grid(grid, [&](int cell) { return std::to_string(numbers[cell]); })}};
  }

  void read_id(const sdk::GameId& id) {
    id.each_token(id.description, true,
                  [&](int cell, std::string_view token) { area.read_place(cell, token); });
  }
  std::string id() const {
    return sdk::GameId::size(grid) + ':' +
           sdk::GameId::tokens(grid, true, [&](int cell) { return area.token(cell); });
  }

  void read_link(sdk::Link& link) { area.set_all(link.take_numbers(grid.cell_count())); }
  std::string link_data() const { return sdk::Link::numbers(area.all()); }
};

}  // namespace
}  // namespace shikaku

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<shikaku::Formats>)
