#include "cluemill/rate/metric.hpp"
#include "effort.hpp"
#include "ga_metric.hpp"
#include "proof.hpp"
#include "scan.hpp"
#include "simple_metrics.hpp"

namespace cluemill {

std::vector<Metric> standard_metrics() {
  std::vector<Metric> metrics = {blanks_metric(), candidates_metric(), technique_metric(), hsolve_metric(),
                                 search_metric()};
  metrics.push_back(scan_metric());
  metrics.push_back(effort_metric());
  metrics.push_back(ga_metric());
  metrics.push_back(proof_metric());
  return metrics;
}

}  // namespace cluemill
