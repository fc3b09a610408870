#include "cluemill/draw/trace.hpp"

#include <fmt/format.h>

#include <iterator>

#include "cluemill/draw/chart.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {
namespace {

/// A plot has no room for more; past that, it shows every second point, or third and so on.
constexpr std::size_t most_plotted = 1000;

Chart chart_of(const TitledTrace& trace, Language language) {
  const auto style = trace.points.size() == 1 ? Series::Style::dots : Series::Style::line;
  Series best{tr_as("trace", "best").in(language), style};
  Series mean{tr_as("trace", "mean").in(language), style};
  const std::size_t stride = trace.points.size() / most_plotted + 1;
  for (std::size_t index = 0; index < trace.points.size(); ++index) {
    if (index % stride != 0 && index + 1 != trace.points.size()) continue;
    const TracePoint& point = trace.points[index];
    best.points.push_back({static_cast<double>(point.generation), point.best});
    mean.points.push_back({static_cast<double>(point.generation), point.mean});
  }
  return {trace.title,
          tr_as("trace", "generation").in(language),
          tr_as("trace", "fitness").in(language),
          {best, mean}};
}

}  // namespace

std::string trace_csv(std::size_t puzzle, const std::vector<TracePoint>& trace) {
  std::string lines;
  for (const auto& [generation, best, mean] : trace)
    fmt::format_to(std::back_inserter(lines), "{},{},{:.12g},{:.3f}\n", puzzle, generation, best, mean);
  return lines;
}

std::string trace_svg(const std::vector<TitledTrace>& traces, Language language) {
  std::vector<Chart> charts;
  charts.reserve(traces.size());
  for (const TitledTrace& trace : traces) charts.push_back(chart_of(trace, language));
  return chart_svg(charts);
}

}  // namespace cluemill
