// Hashi's file formats: the answer in its records, the game IDs of Bridges, and puzz.link.
#include <cluemill/sdk/exchange.hpp>

#include "hashi.hpp"

namespace hashi {
namespace {

struct Formats : Hashi {
  using Hashi::Hashi;

  static constexpr std::array link_names{"hashi", "hashikake", "bridges"};

  std::vector<sdk::Field> answer_fields(const sdk::Answer& answer) const override {
    std::string drawn(grid.cell_count(), '.');
    std::string bridges;
    for (const Way& way : ways()) {
      const int count = answer[way.link] + answer[grid.second(way.link)];
      if (count == 0) continue;
      for (int cell = way.from + way.step; cell < way.to; cell += way.step)
        drawn[cell] = (way.step == 1 ? "-=" : "|H")[count - 1];
      bridges.append(bridges.empty() ? "[" : ",[").append(sdk::json_cell(grid, way.from)).append(",");
      bridges.append(sdk::json_cell(grid, way.to)).append(",").append(std::to_string(count)) += ']';
    }
    const auto token = [&](int cell) {
      return island.has(cell) ? island.token(cell) : std::string(1, drawn[cell]);
    };
    return {{"answer", sdk::json_grid(grid, token)}, {"bridges", '[' + bridges + ']'}};
  }

  void read_id(const sdk::GameId& id) {
    std::string_view most = id.options.substr(std::min(id.options.find('m'), id.options.size()));
    if (const int count = sdk::take(most, "m") ? sdk::take_number(most).value_or(0) : 2; count != 2)
      throw sdk::Invalid(
          sdk::tr("this ID is of a variant of Bridges with at most {} to a pair, and Hashi has 2", count));
    if (id.options.find('L') != std::string_view::npos)
      throw sdk::Invalid(
          sdk::tr("this ID is of the variant of Bridges that allows no loops, and Hashi does"));
    id.each_token(id.description, false,
                  [&](int cell, std::string_view token) { island.read_place(cell, token); });
  }

  std::string id() const {
    for (const Way& way : ways())
      if (way.to == way.from + way.step)
        throw sdk::Invalid(sdk::tr("this format has no islands side by side, as at {}", grid.name(way.from)));
    return sdk::GameId::size(grid) +
           "m2:" + sdk::GameId::tokens(grid, false, [&](int cell) { return island.token(cell); });
  }

  void read_link(sdk::Link& link) { island.set_all(link.take_numbers(grid.cell_count())); }
  std::string link_data() const { return sdk::Link::numbers(island.all()); }
};

}  // namespace
}  // namespace hashi

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<hashi::Formats>)
