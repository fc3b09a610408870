// A calibration as text, records or plots.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cluemill/draw/chart.hpp"
#include "cluemill/io/record.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/random.hpp"
#include "cluemill/tasks/calibrate.hpp"

namespace cluemill {
namespace {

using Rows = std::vector<std::vector<std::string>>;

/// Puts messages into the report's language.
struct Wording {
  Language language;
  Spelling spelling;

  std::string operator()(const Message& message) const { return message.in(language, spelling); }
  std::string line(const Message& message) const { return (*this)(message) + '\n'; }
  std::vector<std::string> row(const std::vector<Message>& messages) const {
    std::vector<std::string> texts(messages.size());
    std::ranges::transform(messages, texts.begin(), *this);
    return texts;
  }
};

/// The first column is flush left and the others flush right.
std::string aligned(const Rows& rows) {
  const auto width_of = [](const std::string& text) {
    // fmt pads by the width on a terminal, which for Chinese is not the number of characters.
    const std::size_t room = 2 * text.size();
    return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
  };
  std::vector<std::size_t> widths(rows[0].size());
  for (const auto& row : rows)
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], width_of(harmless(row[column])));
  std::string out;
  for (const auto& row : rows) {
    out += fmt::format("{:<{}}", harmless(row[0]), widths[0]);
    for (std::size_t column = 1; column < row.size(); ++column)
      out += fmt::format("  {:>{}}", harmless(row[column]), widths[column]);
    out += '\n';
  }
  return out;
}

std::string estimate_text(const Estimate& estimate) {
  if (std::isnan(estimate.value)) return "-";
  return fmt::format("{:.3f} [{:5.2f}, {:5.2f}]", estimate.value, estimate.low, estimate.high);
}

std::string agreement_text(const Calibration& result, const Wording& worded) {
  Rows rows = {worded.row({tr_as("calibration", "metric"), tr_as("calibration", "puzzles"),
                           Message("Spearman"), Message("Pearson"), Message("gamma")})};
  bool sampled = false;
  for (const auto& [metric, puzzles, agreement] : result.agreements) {
    rows.push_back({metric, std::to_string(puzzles), estimate_text(agreement.spearman),
                    estimate_text(agreement.pearson), estimate_text(agreement.gamma)});
    sampled |= puzzles < result.scores.size();
  }
  return worded.line(tr("Agreement with {} on {} puzzles, with 95% confidence intervals",
                        excerpt(result.column), result.scores.size())) +
         aligned(rows) +
         (sampled ? worded.line(tr("Slow metrics are measured on a sample; {} takes every puzzle.",
                                   Message::field("metric", "NAME")))
                  : "");
}

std::string table_text(const PuzzleType& type, const Calibration& result, const Wording& worded) {
  Rows rows = {{result.column}};
  for (const Level& level : type.levels)
    rows[0].push_back(worded.language == Language::english ? level.name : level.title.in(worded.language));
  for (std::size_t row = 0; row < result.table.labels.size(); ++row) {
    const bool titled = row < result.table.titles.size();
    rows.push_back({titled ? worded(result.table.titles[row]) : result.table.labels[row]});
    for (const std::size_t count : result.table.counts[row]) rows.back().push_back(std::to_string(count));
  }
  const auto& matching = result.table.matching;
  return worded.line(tr("Our levels against the data")) + aligned(rows) +
         (matching ? worded.line(tr("{}% of the puzzles get the level of their label.",
                                    fmt::format("{:.1f}", 100 * *matching)))
                   : "");
}

std::string fit_text(const Fit& fit, const Wording& worded) {
  Rows rows = {worded.row({Message(), tr_as("calibration", "before"), tr_as("calibration", "after")})};
  for (const auto& [weight, before, after] : fit.weights)
    rows.push_back({weight, fmt::format("{}", before), fmt::format("{}", after)});
  rows.push_back({"Spearman", fmt::format("{:.3f}", fit.before), fmt::format("{:.3f}", fit.after)});
  rows.push_back({worded(tr("cross-validated, {} folds", fit.folds)),
                  fmt::format("{:.3f}", fit.held_out_before), fmt::format("{:.3f}", fit.held_out_after)});
  return worded.line(tr("The score's weights, fitted to {} puzzles", fit.puzzles)) + aligned(rows) +
         (fit.held_out_after > fit.held_out_before
              ? ""
              : worded.line(
                    tr("Fitting does no better on puzzles that it has not seen: the old weights will do.")));
}

std::string levels_text(const Calibration& result, const Wording& worded) {
  Rows rows = {worded.row({tr_as("calibration", "level"), tr_as("calibration", "score up to"),
                           tr_as("calibration", "generates from"), tr_as("calibration", "to"),
                           tr_as("calibration", "technique up to"), tr_as("calibration", "beyond")})};
  const auto bound = [](double value) { return std::isinf(value) ? "-" : fmt::format("{}", value); };
  const auto name = [](const std::string& technique) { return technique.empty() ? "-" : technique; };
  for (const Level& level : result.levels)
    rows.push_back({level.name, bound(level.score), bound(level.aim.low), bound(level.aim.high),
                    name(level.technique), name(level.beyond)});
  return worded.line(tr("New levels, from {} puzzles", result.scores.size())) + aligned(rows);
}

std::string text_report(const PuzzleType& type, const Calibration& result, const Wording& worded) {
  std::vector<std::string> sections;
  if (!result.agreements.empty()) sections.push_back(agreement_text(result, worded));
  if (!result.table.labels.empty()) sections.push_back(table_text(type, result, worded));
  if (result.fit) sections.push_back(fit_text(*result.fit, worded));
  if (!result.levels.empty()) sections.push_back(levels_text(result, worded));
  return join(sections, "\n");
}

double rounded(double value) { return std::round(value * 1e6) / 1e6; }

void add_estimate(Record& record, const std::string& name, const Estimate& estimate) {
  record.number(name, rounded(estimate.value))
      .number(name + "_low", rounded(estimate.low))
      .number(name + "_high", rounded(estimate.high));
}

void add_fit(const Fit& fit, const RecordFormat& format, std::string& out) {
  for (const auto& [weight, before, after] : fit.weights)
    Record(format, out)
        .text("record", "weight")
        .text("name", weight)
        .number("before", before)
        .number("after", after)
        .end();
  const auto add = [&](std::string_view name, double before, double after) {
    Record record(format, out);
    record.text("record", "fit").integer("puzzles", fit.puzzles).text("name", name);
    record.number("before", rounded(before)).number("after", rounded(after)).end();
  };
  add("spearman", fit.before, fit.after);
  add("cross_validated_spearman", fit.held_out_before, fit.held_out_after);
}

std::string records_report(const PuzzleType& type, const Calibration& result, std::string_view kind) {
  const RecordFormat format(
      kind,
      {"record",      "metric",       "puzzles", "spearman",  "spearman_low", "spearman_high", "pearson",
       "pearson_low", "pearson_high", "gamma",   "gamma_low", "gamma_high",   "label",         "level",
       "name",        "before",       "after",   "score",     "aim_low",      "aim_high"});
  std::string out = format.header();
  for (const auto& [metric, puzzles, agreement] : result.agreements) {
    Record record(format, out);
    record.text("record", "agreement").text("metric", metric).integer("puzzles", puzzles);
    add_estimate(record, "spearman", agreement.spearman);
    add_estimate(record, "pearson", agreement.pearson);
    add_estimate(record, "gamma", agreement.gamma);
    record.end();
  }
  for (std::size_t row = 0; row < result.table.labels.size(); ++row) {
    for (std::size_t level = 0; level < type.levels.size(); ++level) {
      Record record(format, out);
      record.text("record", "table").integer("puzzles", result.table.counts[row][level]);
      record.text("label", result.table.labels[row]).text("level", type.levels[level].name).end();
    }
  }
  if (result.fit) add_fit(*result.fit, format, out);
  for (const Level& level : result.levels) {
    Record record(format, out);
    record.text("record", "level").text("level", level.name).number("score", level.score);
    record.number("aim_low", level.aim.low).number("aim_high", level.aim.high).end();
  }
  return out;
}

/// A picture with more dots shows no more, and is slow to open.
constexpr std::size_t most_dots = 3000;

/// The highest target to draw: a few players who left the clock running would flatten all the other dots.
double highest_drawn(std::vector<double> targets) {
  std::ranges::sort(targets);
  const double nearly_all = targets[targets.size() * 99 / 100];
  return targets.back() - nearly_all > nearly_all - targets.front() ? nearly_all : targets.back();
}

Chart scatter_chart(const Calibration& result, const Wording& worded) {
  const double highest = highest_drawn(result.targets);
  const bool cut = highest < std::ranges::max(result.targets);
  Chart chart{worded(cut ? tr("Each puzzle, without the highest 1%") : tr("Each puzzle")),
              worded(tr_as("calibration", "score")),
              result.column,
              {{"", Series::Style::cloud}},
              result.labels};
  Random random;
  for (std::size_t index = 0; index < std::min(result.scores.size(), most_dots); ++index) {
    if (result.targets[index] > highest) continue;
    const double jitter = result.labels.empty() ? 0 : 0.6 * (random.unit() - 0.5);
    chart.series[0].points.push_back({result.scores[index], result.targets[index] + jitter});
  }
  return chart;
}

Chart agreement_chart(const Calibration& result, const Wording& worded) {
  Chart chart{worded(tr("Agreement, with 95% confidence intervals")),
              worded(tr("Spearman with {}", result.column)),
              "",
              {{"", Series::Style::intervals}}};
  for (auto row = result.agreements.rbegin(); row != result.agreements.rend(); ++row) {
    const auto y = static_cast<double>(chart.y_names.size());
    const Estimate& estimate = row->agreement.spearman;
    for (const double x : {estimate.low, estimate.value, estimate.high})
      chart.series[0].points.push_back({x, y});
    chart.y_names.push_back(row->metric);
  }
  return chart;
}

Chart levels_chart(const Calibration& result, const Wording& worded) {
  Chart chart{worded(tr("What each new level generates")),
              worded(tr_as("calibration", "score")),
              worded(tr_as("calibration", "level")),
              {{"", Series::Style::intervals}}};
  const auto [least, most] = std::ranges::minmax(result.scores);
  for (const Level& level : result.levels) {
    const auto y = static_cast<double>(chart.y_names.size());
    const double low = std::isinf(level.aim.low) ? std::min(least, level.aim.high) : level.aim.low;
    const double high = std::isinf(level.aim.high) ? std::max(most, low) : level.aim.high;
    for (const double x : {low, (low + high) / 2, high}) chart.series[0].points.push_back({x, y});
    chart.y_names.push_back(level.name);
  }
  return chart;
}

std::string svg_report(const Calibration& result, const Wording& worded) {
  std::vector<Chart> charts;
  if (!result.targets.empty()) charts = {scatter_chart(result, worded), agreement_chart(result, worded)};
  if (!result.levels.empty()) charts.push_back(levels_chart(result, worded));
  return chart_svg(charts);
}

}  // namespace

std::string calibration_report(const PuzzleType& type, const Calibration& calibration,
                               std::string_view format, Language language, Spelling spelling) {
  const Wording worded{language, spelling};
  if (format == "text") return text_report(type, calibration, worded);
  return format == "svg" ? svg_report(calibration, worded) : records_report(type, calibration, format);
}

}  // namespace cluemill
