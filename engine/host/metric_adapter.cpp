// The `metric` extension.
#include <cluemill/sdk/abi/metric.h>

#include <cmath>

#include "adapters.hpp"

namespace cluemill::host {
namespace {

class MetricAdapter : public MetricOffer {
 public:
  MetricAdapter(InstancePtr instance, const cluemill_metric_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.measure != nullptr, "measure");
    instance_->require(table.metrics != nullptr || table.metric_count == 0, "metrics");
    for (const cluemill_metric& offered : std::span(table.metrics, table.metric_count)) {
      instance_->require_part(offered.name != nullptr, tr_later("a metric's name"));
      instance_->require_part(offered.weights != nullptr || offered.weight_count == 0,
                              tr_later("a metric's weights"));
      OfferedMetric metric{offered.name, {}};
      for (const cluemill_weight& weight : std::span(offered.weights, offered.weight_count)) {
        instance_->require_part(weight.name != nullptr, tr_later("a weight's name"));
        metric.weights.push_back({weight.name, weight.value});
      }
      metrics_.push_back(std::move(metric));
    }
  }

  const std::vector<OfferedMetric>& metrics() const override { return metrics_; }

  std::optional<double> measure(int metric, std::string_view puzzle, std::span<const double> weights,
                                double ceiling) override {
    double value = 0;
    if (!instance_->call(table_.measure, metric, text(puzzle), weights.data(), ceiling, &value))
      return std::nullopt;
    if (std::isnan(value))
      instance_->fault(tr_later("plugin {} gave a value of {} that is not a number"), metrics_[metric].name);
    return value;
  }

 private:
  InstancePtr instance_;
  const cluemill_metric_table& table_;
  std::vector<OfferedMetric> metrics_;
};

}  // namespace

std::shared_ptr<MetricOffer> adapt_metric(const InstancePtr& instance) {
  return adapt_table<MetricAdapter, cluemill_metric_table>(instance, CLUEMILL_METRIC);
}

}  // namespace cluemill::host
