// The easiest steps from a position to a solution, one at a time and in words.
#pragma once

#include <optional>
#include <string_view>

#include "walk.hpp"

namespace cluemill {

class Explainer {
 public:
  /// The position must have a solution, and `puzzle` must outlive it.
  Explainer(Workspace& workspace, std::string_view puzzle, std::string_view marks);
  Explainer(const Explainer&) = delete;
  Explainer& operator=(const Explainer&) = delete;

  /// Carries a step out. Nothing once the board is finished.
  std::optional<Step> next();
  const State& state() const { return state_; }

 private:
  Step find();

  Workspace& workspace_;
  const bool unique_;  // by its entries alone, since marks do not make a deadly pattern deadly
  const Problem problem_;
  State state_;
  Ladder ladder_;
  const bool pieces_;
  LadderWalk walk_;
};

}  // namespace cluemill
