// The `grid` extension.
#include <cluemill/sdk/abi/grid.h>

#include <algorithm>

#include "adapters.hpp"
#include "cluemill/support/limits.hpp"
#include "model/grid_offer.hpp"

namespace cluemill::host {
namespace {

class GridAdapter : public GridOffer {
 public:
  GridAdapter(InstancePtr instance, const cluemill_grid_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.grid != nullptr, "grid");
  }

  sdk::Grid grid(std::string_view layout) override {
    if (latest_.rows > 0 && layout == layout_) return latest_;
    cluemill_grid given{};
    constexpr unsigned lines = sdk::on_edges | sdk::on_links;
    if (!instance_->call(table_.grid, text(layout), &given) || given.sites == 0 ||
        given.sites >= 2 * sdk::on_vertices || (given.sites & lines) == lines || given.digits < 0 ||
        given.digits > (given.from_zero != 0 ? 9 : CLUEMILL_MOST_DIGITS) ||
        (given.sites & sdk::on_double_links) == CLUEMILL_SITES_SECOND_LINKS)
      instance_->fault(tr_later("plugin {} gave a grid that cannot be"));
    const sdk::Grid grid{given.rows, given.columns, given.sites, given.digits, given.from_zero != 0};
    if (std::min(grid.rows, grid.columns) < 1 || std::max(grid.rows, grid.columns) > CLUEMILL_LONGEST_SIDE ||
        grid.site_count() < 1 || grid.site_count() > limits::cells)
      throw BadPuzzle(tr("the board is {}×{}, but the limit is {} a side, and {} cells, edges and vertices",
                         grid.rows, grid.columns, int{CLUEMILL_LONGEST_SIDE}, limits::cells));
    layout_ = layout;
    return latest_ = grid;
  }

 private:
  InstancePtr instance_;
  const cluemill_grid_table& table_;
  std::string layout_;
  sdk::Grid latest_;
};

}  // namespace

std::shared_ptr<GridOffer> adapt_grid(const InstancePtr& instance) {
  return adapt_table<GridAdapter, cluemill_grid_table>(instance, CLUEMILL_GRID);
}

}  // namespace cluemill::host
