#include "cluemill/model/workspace.hpp"

#include "cluemill/support/error.hpp"

namespace cluemill {

Workspace::Workspace(const PuzzleType& of_type, double timeout_seconds, Language spoken)
    : type(of_type), budget(timeout_seconds), language(spoken) {
  type.attach(*this);
}

std::shared_ptr<const Model> Workspace::model(std::string_view layout) {
  if (!offers.rules) throw Error(type.name + " does not state its rules as exact cover, which this needs");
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
  board.check(puzzle);
  auto rules = model(layout_of(puzzle));
  return {rules, board.read(*rules, puzzle), rules->forbidden()};
}

Play Workspace::play() {
  if (play_) return *play_;
  play_ = board.symbols().size() == 1 ? Play::shading : Play::digits;
  if (offers.rules) {
    const auto bare = model("");
    for (int option = 0; option < bare->option_count(); ++option)
      if (bare->marks(option).size() > 1) play_ = Play::pieces;
  }
  return *play_;
}

}  // namespace cluemill
