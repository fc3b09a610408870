#include "undeclared.hpp"

#include <algorithm>

namespace cluemill::undeclared {

Play play(Workspace& workspace) {
  if (workspace.offers.rules) {
    const auto bare = workspace.model("");
    for (int option = 0; option < bare->option_count(); ++option)
      if (bare->marks(option).size() > 1) return Play::pieces;
  }
  return workspace.board.symbols().size() == 1 ? Play::shading : Play::digits;
}

bool is_cage(const Model& model, int item) {
  const auto is_combination = [&](int option) {
    return model.marks(option).empty() &&
           std::ranges::any_of(model.uses(option), [](Use use) { return use.colour != 0; });
  };
  return model.has_colours() && !model.item(item).secondary &&
         std::ranges::any_of(model.options_of(item), is_combination);
}

}  // namespace cluemill::undeclared
