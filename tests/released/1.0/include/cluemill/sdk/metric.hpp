// Offering metrics, of which a type file may make one its score:
//
//   static std::span<const Metric> metrics();
//   std::optional<double> measure(Call&, int metric, const Measure&);
//
// An empty optional declines. The contracts are those of cluemill_metric_table.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "abi/metric.h"
#include "call.hpp"

namespace cluemill::sdk {

/// {name, default value}
using Weight = cluemill_weight;
/// {name, weights, number of weights}
using Metric = cluemill_metric;

struct Measure {
  std::string_view puzzle;
  std::span<const double> weights;  ///< In the order in which the metric declares them.
  double ceiling = 0;
};

namespace detail {

template <class Family>
const cluemill_metric_table* metric_table() {
  if constexpr (requires { &Family::metrics; }) {
    static const std::span<const Metric> metrics = Family::metrics();
    static const cluemill_metric_table table{
        metrics.data(), metrics.size(),
        [](void* instance, const cluemill_call* call, std::int32_t metric, cluemill_text puzzle,
           const double* weights, double ceiling, double* value) {
          return enter<Family>(instance, call, [&](Family& family, Call& lent) {
            const Measure request{view(puzzle), {weights, metrics[metric].weight_count}, ceiling};
            const std::optional<double> found = family.measure(lent, metric, request);
            *value = found.value_or(0);
            return found.has_value();
          });
        }};
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
