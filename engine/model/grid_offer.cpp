#include "grid_offer.hpp"

namespace cluemill {
namespace {

std::string site_name(const sdk::Grid& grid, int site) {
  const auto name_near = [&](sdk::Grid::Spot spot) { return grid.name(grid.cell_near(spot)); };
  if (grid.is_line(site) && (grid.sites & sdk::on_links) != 0)
    return name_near(grid.ends(site)[0]) + '-' + name_near(grid.ends(site)[1]) +
           (grid.is_second(site) ? "-second" : "");
  const sdk::Grid::Spot spot = grid.spot(site);
  std::string name = name_near(spot);
  if (spot.y % 2 == 0) name += spot.y == 2 * grid.rows ? "-bottom" : "-top";
  if (spot.x % 2 == 0) name += spot.x == 2 * grid.columns ? "-right" : "-left";
  return name;
}

}  // namespace

Board board_of(const sdk::Grid& grid) {
  std::string symbols = grid.symbols();
  if (grid.sites == sdk::on_cells)
    return {std::string(grid.cell_count(), '.'), std::move(symbols), grid.columns};
  std::vector<std::string> names(grid.site_count());
  for (int site = 0; site < grid.site_count(); ++site) names[site] = site_name(grid, site);
  return {std::move(names), std::move(symbols)};
}

}  // namespace cluemill
