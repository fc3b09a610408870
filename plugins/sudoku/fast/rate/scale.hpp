// From the total cost of a solve to its score, with the same bits on every machine.
#pragma once

#include <cmath>
#include <numbers>

namespace sudoku::rate {

/// log2(1 + cost), rounded to six decimals. Libraries differ in the last bit of a logarithm, so this one is
/// made of the operations that IEEE 754 fixes.
inline double score_of(double cost) {
  if (std::isinf(cost)) return cost;
  int exponent = 0;
  const double mantissa = std::frexp(1 + cost, &exponent) * std::numbers::sqrt2;
  const double ratio = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int odd = 19; odd >= 1; odd -= 2) series = series * (ratio * ratio) + 1.0 / odd;
  const double logarithm = exponent - 0.5 + 2 * std::numbers::log2e * ratio * series;
  return std::floor(logarithm * 1e6 + 0.5) / 1e6;
}

/// A cost beyond which the score is sure to be above `ceiling`.
inline double cost_beyond(double ceiling) { return std::exp2(ceiling + 1e-5) - 1; }

}  // namespace sudoku::rate
