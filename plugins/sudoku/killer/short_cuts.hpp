// Offers the killer's player to the engine: as a climb, as a score and as a solver.
#pragma once

#include <cluemill/sdk/metric.hpp>
#include <cluemill/sdk/solver.hpp>

#include "player.hpp"

namespace sudoku {

class CageShortCuts : public Part {
 public:
  explicit CageShortCuts(Variant& variant) : Part(variant), player_(variant.geometry()) {}

  /// Sudoku's, which decline, and then `cage-scan`.
  static std::span<const sdk::Metric> metrics();
  std::optional<double> measure(sdk::Call& call, int metric, const sdk::Measure& request);
  std::optional<int> climb(sdk::Call& call, std::string_view puzzle, std::span<const int> ladder);
  /// Declines unless deductions fill the grid, which proves that it is the only solution.
  std::optional<std::uint64_t> count(sdk::Call& call, std::string_view puzzle, const sdk::Count& request);

  /// The ladder of the latest climb, if it was on this layout and did not suffice. Otherwise the basics.
  std::span<const int> ladder_for(std::string_view layout) const;
  /// So that no puzzle depends on those that were made before it.
  void forget_climb() { failed_ladder_.clear(); }

 private:
  /// False where the givens clash.
  bool start(std::string_view puzzle);

  killer::Player player_;
  std::optional<std::string> layout_;  ///< What the player was started on.
  std::vector<int> failed_ladder_;     ///< Of a climb on `layout_`.
};

}  // namespace sudoku
