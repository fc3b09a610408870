// The ladder as the plugin's `techniques` extension, and the `se` metric.
#pragma once

#include <cluemill/sdk/techniques.hpp>

#include <optional>
#include <span>
#include <string_view>

#include "../variant.hpp"
#include "step.hpp"

namespace sudoku {

class Techniques : public Part {
 public:
  using Part::Part;

  /// In the order of techniques::ladder.
  static std::span<const sdk::Technique> techniques();
  std::optional<sdk::Step> find(sdk::Call& call, int technique, const sdk::Position& position) const;
};

/// The Sudoku Explainer rating of a puzzle with one solution. The scale is for 9×9 grids with boxes and no
/// cages; any other gets nothing.
std::optional<double> explainer_rating(sdk::Call& call, Variant& variant, std::string_view puzzle);

/// One step by a row of techniques::ladder, paid for from the call's budget.
techniques::Found find_step(sdk::Call& call, int technique, const techniques::Board& board);

}  // namespace sudoku
