// Where on the board an item is.
#pragma once

#include <vector>

#include "cluemill/model/model.hpp"

namespace cluemill {

/// The cells that all its options write on or, failing that, those of its one-cell options. Where no option
/// writes, as with a cage's sum, the cells of the other items that its options use.
std::vector<int> cells_of_item(const Model& model, int item);

}  // namespace cluemill
