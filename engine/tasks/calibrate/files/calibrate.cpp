// Measures every metric on the sample, and puts the steps of a calibration together.
#include "cluemill/tasks/calibrate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/parallel.hpp"
#include "parts.hpp"

namespace cluemill {
namespace calibration {

void warn(const CalibrateRequest& request, const Message& message) {
  if (request.warn) request.warn(message.english());
  if (request.notify) request.notify(message);
}

Crew::Crew(const PuzzleType& type, int threads, double timeout) {
  for (int left = threads > 0 ? threads : available_threads(); left > 0; --left)
    members_.emplace_back(type, timeout);
}

void Crew::for_each(std::size_t count, const std::function<void(std::size_t, Workspace&, Rater&)>& work) {
  for_each_index(static_cast<int>(members_.size()), count, [&](std::size_t index, int worker) {
    if (interrupted()) throw Interrupted();
    Member& member = members_[worker];
    member.workspace.budget.restart();
    member.workspace.random = Random();
    work(index, member.workspace, member.rater);
  });
}

std::vector<double> Crew::scores(std::span<const std::string> puzzles, const std::vector<double>& weights) {
  for (Member& member : members_) member.rater.weights() = weights;
  std::vector<double> found(puzzles.size());
  for_each(puzzles.size(),
           [&](std::size_t index, Workspace&, Rater& rater) { found[index] = rater.score(puzzles[index]); });
  return found;
}

namespace {

/// Unless it was asked for by name, a metric stops at the last whole round that fits in this much work.
constexpr std::uint64_t work_for_a_metric = 8'000'000;
constexpr std::size_t first_round = 8;
constexpr std::size_t most_table_rows = 12;

/// Nothing where the metric does not apply.
std::optional<MetricAgreement> measure(const std::string& name, const Sample& sample,
                                       const CalibrateRequest& request, Crew& crew) {
  std::vector<std::optional<double>> values(sample.puzzles.size());
  std::atomic<std::uint64_t> work = 0;
  std::atomic<std::size_t> timeouts = 0;
  const auto goes_on = [&] {
    return !request.metrics.empty() || (2 * work <= work_for_a_metric && timeouts == 0);
  };
  for (std::size_t done = 0; done < values.size() && goes_on();) {
    const std::size_t round = std::min(values.size() - done, std::max(done, first_round));
    crew.for_each(round, [&](std::size_t index, Workspace& workspace, Rater& rater) {
      try {
        values[done + index] = rater.measure(rater.metric(name), sample.puzzles[done + index]);
      } catch (const GaveUp&) {
        ++timeouts;
      }
      work += workspace.budget.spent();
    });
    done += round;
  }
  if (timeouts > 0)
    warn(request, tr("the metric {} gave up on {} puzzles, which its row leaves out", name, timeouts.load()));

  std::vector<double> measured;
  std::vector<double> targets;
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (!values[index] || !std::isfinite(*values[index])) continue;
    measured.push_back(*values[index]);
    targets.push_back(sample.targets[index]);
  }
  if (measured.empty()) return std::nullopt;
  return MetricAgreement{name, measured.size(), agreement(measured, targets)};
}

std::vector<MetricAgreement> agreements(const PuzzleType& type, const Sample& sample,
                                        const CalibrateRequest& request, Crew& crew) {
  std::vector<MetricAgreement> rows = {
      {"score", sample.puzzles.size(), agreement(sample.scores, sample.targets)}};
  if (!type.levels.empty())
    rows.push_back({"level", sample.puzzles.size(), agreement(sample.levels, sample.targets)});
  std::vector<std::string> names = request.metrics;
  if (names.empty())
    for (const Metric& metric : crew.rater().metrics()) names.push_back(metric.name);
  for (const std::string& name : names) {
    if (std::ranges::find(rows, name, &MetricAgreement::metric) != rows.end()) continue;
    if (name == type.score_metric)
      rows.push_back({name, rows[0].puzzles, rows[0].agreement});
    else if (const auto row = measure(name, sample, request, crew))
      rows.push_back(*row);
    else if (!request.metrics.empty())
      warn(request, tr("the metric {} does not apply to {}", name, type.name));
  }
  return rows;
}

/// The level that a row of the table names, or numbers from 1.
std::optional<std::size_t> level_called(const PuzzleType& type, const std::string& label) {
  for (std::size_t index = 0; index < type.levels.size(); ++index) {
    const Level& level = type.levels[index];
    for (const std::string& name :
         {level.name, level.title.english, level.title.chinese, std::to_string(index + 1)})
      if (lower_case(name) == lower_case(label)) return index;
  }
  return std::nullopt;
}

/// Names the table's rows, and returns the highest target of each.
std::vector<double> table_rows(const Sample& sample, std::vector<Message>& names) {
  std::vector<double> values = distinct(sample.targets);
  if (!sample.labels.empty() || values.size() <= most_table_rows) {
    for (const std::string& label : sample.labels) names.emplace_back(label);
    while (names.size() < values.size()) names.emplace_back(fmt::to_string(values[names.size()]));
    return values;
  }
  std::vector<double> rising = sample.targets;
  std::ranges::sort(rising);
  std::vector<double> tops;
  for (std::size_t fifth = 1; fifth <= 5; ++fifth) {
    const double top = rising[rising.size() * fifth / 5 - 1];
    if (!tops.empty() && top == tops.back()) continue;
    names.push_back(tr_as("band of values", "{} to {}",
                          tops.empty() ? rising[0] : *std::ranges::upper_bound(rising, tops.back()), top));
    tops.push_back(top);
  }
  return tops;
}

LevelTable level_table(const PuzzleType& type, const Sample& sample) {
  LevelTable table;
  if (type.levels.empty()) return table;
  const std::vector<double> tops = table_rows(sample, table.titles);
  for (const Message& title : table.titles) table.labels.push_back(title.english());
  table.counts.assign(tops.size(), std::vector<std::size_t>(type.levels.size()));
  for (std::size_t index = 0; index < sample.targets.size(); ++index) {
    const auto row = std::ranges::lower_bound(tops, sample.targets[index]) - tops.begin();
    ++table.counts[row][static_cast<std::size_t>(sample.levels[index])];
  }
  std::size_t matching = 0;
  for (std::size_t row = 0; row < tops.size(); ++row) {
    const std::optional<std::size_t> level = level_called(type, table.labels[row]);
    if (!level) return table;
    matching += table.counts[row][*level];
  }
  table.matching = static_cast<double>(matching) / static_cast<double>(sample.targets.size());
  return table;
}

void check_request(const PuzzleType& type, const CalibrateRequest& request, Rater& rater) {
  if (request.data.empty() && (request.fit || !request.column.empty() || request.levels == 0))
    throw Error(ErrorCode::bad_request, tr("calibrate needs a table of puzzles with times or labels, and {} "
                                           "to name their column; only {} works without one",
                                           Message::field("column", "NAME"), Message::field("levels", "N")));
  if (request.fit && rater.weights().empty())
    throw Error(ErrorCode::unsupported,
                tr("{} has nothing to fit: {}, the score of {}, has no weights. {} can still cut new levels",
                   Message::field("fit"), type.score_metric, type.name, Message::field("levels", "N")));
  for (const std::string& name : request.metrics)
    if (name != "score" && name != "level") rater.metric(name);
}

void check_sample(const Sample& sample, const CalibrateRequest& request) {
  const Message source = request.data.empty() ? tr("the generated sample") : Message(request.data);
  if (sample.puzzles.size() < 2)
    throw Error(ErrorCode::bad_input, tr("{}: calibration needs at least 2 usable puzzles, but found {}",
                                         source, sample.puzzles.size()));
  if (distinct(sample.targets).size() == 1)
    throw Error(ErrorCode::bad_input, tr("{}: all usable rows have the same {}, so nothing can agree with it",
                                         source, excerpt(sample.column)));
}

}  // namespace
}  // namespace calibration

Calibration calibrate(const PuzzleType& type, const CalibrateRequest& request) {
  using namespace calibration;
  Crew crew(type, request.threads, request.timeout);
  check_request(type, request, crew.rater());
  const Sample sample = gather(type, request, crew);
  check_sample(sample, request);

  Calibration result{
      sample.scores, sample.targets, sample.labels, sample.column, sample.left_out, {}, {}, {}, {}};
  if (!sample.targets.empty()) {
    result.agreements = agreements(type, sample, request, crew);
    result.table = level_table(type, sample);
  }
  std::vector<double> scores = sample.scores;
  if (request.fit) {
    result.fit = fit_weights(type, sample, crew);
    std::vector<double> weights;
    for (const Fit::Change& change : result.fit->weights) weights.push_back(change.after);
    scores = crew.scores(sample.puzzles, weights);
    result.levels = move_levels(type.levels, sample.scores, scores);
  }
  if (request.levels > 0) {
    result.levels = cut_levels(scores, sample.targets, request.levels);
    add_techniques(result.levels, type, sample.puzzles, scores, crew);
    keep_names(result.levels, type);
    warn_of_close_levels(result.levels, scores, request);
  }
  return result;
}

}  // namespace cluemill
