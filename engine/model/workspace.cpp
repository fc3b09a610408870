#include "cluemill/model/workspace.hpp"

#include "cluemill/support/error.hpp"
#include "grid_offer.hpp"
#include "undeclared.hpp"

namespace cluemill {

Workspace::Workspace(const PuzzleType& of_type, double timeout_seconds, Language spoken)
    : type(of_type), budget(timeout_seconds), language(spoken) {
  type.attach(*this);
}

void Workspace::resize(std::string_view layout) {
  if (!offers.grid) return;
  const sdk::Grid grid = offers.grid->grid(layout);
  if (grid == offers.grid->current) return;
  board = board_of(grid);
  offers.grid->current = grid;
}

void Workspace::admit(std::string_view puzzle) {
  if (offers.grid) {
    resize(layout_of(puzzle));
    if (board.blank().size() != cells_of(puzzle).size() && offers.grid->current != offers.grid->grid(""))
      throw BadPuzzle(
          tr("{} cells, but its layout is for {}", cells_of(puzzle).size(), board.blank().size()));
  }
  board.check(puzzle);
}

std::shared_ptr<const Model> Workspace::model(std::string_view layout) {
  resize(layout);
  if (!offers.rules)
    throw Error(ErrorCode::unsupported,
                tr("{} does not state its rules as exact cover, which this needs", type.name));
  if (layout.empty()) {
    if (!bare_model_) bare_model_ = std::make_shared<const Model>(offers.rules->build(layout));
    return bare_model_;
  }
  if (layout != latest_layout_) {
    latest_model_ = std::make_shared<const Model>(offers.rules->build(layout));
    latest_layout_ = layout;
  }
  return latest_model_;
}

Problem Workspace::problem(std::string_view puzzle) {
  admit(puzzle);
  auto rules = model(layout_of(puzzle));
  return {rules, board.read(*rules, puzzle), rules->forbidden()};
}

Play Workspace::play() {
  if (!play_) play_ = offers.play ? *offers.play : undeclared::play(*this);
  return *play_;
}

}  // namespace cluemill
