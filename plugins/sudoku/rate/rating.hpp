// The plugin's metrics, `wave` and `se`, and its short cut up the ladder. A killer has its own.
#pragma once

#include <cluemill/sdk/metric.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../fast/rate/rater.hpp"
#include "../variant.hpp"

namespace sudoku {

class Rating : public Part {
 public:
  using Part::Part;

  static std::span<const sdk::Metric> metrics();
  std::optional<double> measure(sdk::Call& call, int metric, const sdk::Measure& request);
  /// `ladder` holds rows of techniques::ladder.
  std::optional<int> climb(sdk::Call& call, std::string_view puzzle, std::span<const int> ladder);

 private:
  rate::Rater& rater_for(std::string_view puzzle);
  rate::Givens givens_of(std::string_view puzzle);
  double wave(const sdk::Measure& request);

  std::string regions_;  ///< The layout that geometry_ was made for, if it is a jigsaw's.
  std::optional<Geometry> geometry_;
  std::optional<rate::Rater> rater_;
  std::vector<std::uint8_t> givens_;
  Candidates candidates_;
  std::vector<rate::Rung> rungs_;
};

}  // namespace sudoku
