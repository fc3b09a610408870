// Slitherlink's file formats: Loopy's game IDs, and puzz.link.
#include <cluemill/sdk/exchange.hpp>

#include "slitherlink.hpp"

namespace slitherlink {
namespace {

struct Formats : Slitherlink {
  using Slitherlink::Slitherlink;

  static constexpr std::array link_names{"slither", "slitherlink"};

  void read_id(const sdk::GameId& id) {
    if (std::string_view options = id.options; sdk::take(options, "t") && sdk::take_number(options) != 0)
      throw sdk::Invalid(sdk::tr("of Loopy's grids, only the square one, t0, is Slitherlink"));
    id.each_token(id.description, false,
                  [&](int cell, std::string_view token) { number.read_place(cell, token); });
  }
  std::string id() const {
    return sdk::GameId::size(grid) +
           "t0:" + sdk::GameId::tokens(grid, false, [&](int cell) { return number.token(cell); });
  }

  /// A question mark is as good as no clue.
  void read_link(sdk::Link& link) { number.set_all(link.take_small_numbers(grid.cell_count())); }
  std::string link_data() const { return sdk::Link::numbers(number.all()); }
};

}  // namespace
}  // namespace slitherlink

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<slitherlink::Formats>)
