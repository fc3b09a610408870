// Nurikabe's file format: puzz.link.
#include <cluemill/sdk/exchange.hpp>

#include "nurikabe.hpp"

namespace nurikabe {
namespace {

struct Formats : Nurikabe {
  using Nurikabe::Nurikabe;

  static constexpr std::array link_names{"nurikabe"};

  void read_link(sdk::Link& link) { size.set_all(link.take_numbers(grid.cell_count())); }
  std::string link_data() const { return sdk::Link::numbers(size.all()); }
};

}  // namespace
}  // namespace nurikabe

CLUEMILL_PENCIL(cluemill::sdk::Exchanged<nurikabe::Formats>)
