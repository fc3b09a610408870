#include "cluemill/rate/rater.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"

namespace cluemill {
namespace {

std::vector<double> default_weights(const std::vector<Weight>& weights) {
  std::vector<double> values(weights.size());
  std::ranges::transform(weights, values.begin(), &Weight::value);
  return values;
}

/// Where the plugin declines, the engine's metric of that name still answers.
void add_offered(const MetricOffer& offer, std::vector<Metric>& metrics) {
  for (int number = 0; number < std::ssize(offer.metrics()); ++number) {
    const OfferedMetric& offered = offer.metrics()[number];
    auto at = std::ranges::find(metrics, offered.name, &Metric::name);
    if (at == metrics.end()) at = metrics.insert(at, {offered.name, nullptr});
    at->measure = [number, fallback = at->measure, weights = default_weights(at->weights)](
                      Workspace& workspace, const Measure& request) {
      const auto value =
          workspace.offers.metric->measure(number, request.puzzle, request.weights, request.ceiling);
      return value || !fallback ? value : fallback(workspace, {request.puzzle, weights, request.ceiling});
    };
    at->weights = offered.weights;
  }
}

/// Runs a look-up of a name from the type file, so that a failure names the place.
template <class Find>
decltype(auto) at_key(const PuzzleType& type, const std::string& key, Find find) {
  try {
    return find();
  } catch (const Error& error) {
    SettingsReader(type.settings).refuse(key, tr("names an {}", error.message()));
  }
}

}  // namespace

Rater::Rater(Workspace& workspace, std::vector<Metric> metrics)
    : workspace_(workspace), ladder_(workspace), metrics_(std::move(metrics)) {
  const PuzzleType& type = workspace.type;
  if (workspace.offers.metric) add_offered(*workspace.offers.metric, metrics_);
  score_metric_ = at_key(type, "score.metric", [&] { return &metric(type.score_metric); });
  SettingsReader reader(type.settings, "score.weights.");
  for (const Weight& weight : score_metric_->weights)
    weights_.push_back(reader.number(weight.name, weight.value, 0, 1e9));
  reader.finish();

  for (const Level& level : type.levels) {
    const std::string table = fmt::format("levels.{}.", rungs_allowed_.size());
    if (!level.beyond.empty())
      at_key(type, table + "beyond", [&] { return ladder_.rung_named(level.beyond); });
    if (const std::string within = SettingsReader(type.settings).text(table + "within"); !within.empty())
      at_key(type, table + "within", [&] { return ladder_.rung_named(within); });
    if (level.technique.empty()) {
      rungs_allowed_.push_back(ladder_.size() + 1);
      continue;
    }
    rungs_allowed_.push_back(
        at_key(type, table + "technique", [&] { return ladder_.rung_named(level.technique); }) + 1);
    rated_rungs_ = std::max(rated_rungs_, rungs_allowed_.back());
  }
  named_rungs_ = rated_rungs_ > 0 ? rated_rungs_ : ladder_.rungs_to_tier(type.unique ? 4 : 2);
  if (rated_rungs_ == 0) rated_rungs_ = ladder_.rungs_to_tier(2);
}

const Metric& Rater::metric(std::string_view name) const {
  std::vector<std::string> known;
  for (const Metric& candidate : metrics_) {
    if (candidate.name == name) return candidate;
    known.push_back(candidate.name);
  }
  throw Error(ErrorCode::unknown_name, tr("{}; a metric that is not among these does not apply to {}",
                                          unknown_name(tr("metric"), name, known), workspace_.type.name));
}

std::optional<double> Rater::measure(const Metric& metric, std::string_view puzzle) {
  return metric.measure(workspace_,
                        {puzzle, &metric == score_metric_ ? weights_ : default_weights(metric.weights)});
}

double Rater::score(std::string_view puzzle, double ceiling) {
  // The margin keeps a value that rounds down to the ceiling exact.
  const auto value = score_metric_->measure(workspace_, {puzzle, weights_, ceiling + 1e-6});
  if (!value)
    throw Error(ErrorCode::unsupported, tr("{} has no score: the metric {} does not apply to it",
                                           workspace_.type.name, score_metric_->name));
  return std::round(*value * 1e6) / 1e6;
}

int Rater::level(double score, int rung) const {
  const std::vector<Level>& levels = workspace_.type.levels;
  const int last = static_cast<int>(levels.size()) - 1;
  for (int index = 0; index < last; ++index)
    if (score <= levels[index].score && rung < rungs_allowed_[index]) return index;
  return last;
}

Rating Rater::rate(std::string_view puzzle) {
  const double value = score(puzzle);
  const int rung = workspace_.offers.rules ? climb(puzzle, named_rungs_) : named_rungs_;
  return {level(value, rung), value, rung < named_rungs_ ? ladder_.technique(rung).name : "advanced"};
}

}  // namespace cluemill
