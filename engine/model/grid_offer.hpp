// Boards whose size each puzzle settles. The SDK's cluemill_grid_table has the contracts.
#pragma once

#include <cluemill/sdk/grid.hpp>
#include <string_view>

#include "cluemill/model/board.hpp"
#include "cluemill/model/offers.hpp"

namespace cluemill {

class GridOffer : public Offer {
 public:
  virtual sdk::Grid grid(std::string_view layout) = 0;

  sdk::Grid current;        ///< That of the workspace's board.
  bool rectangles = false;  ///< A player marks its edges by drawing rectangles.
};

/// Each site is a cell of the board. Edges and vertices are named after a cell: "r2c3-top", "r2c3-top-left",
/// and a link "r2c3-r2c4" or "r2c3-r2c4-second".
Board board_of(const sdk::Grid& grid);

}  // namespace cluemill
