#include "trace_file.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>

#include "cluemill/support/limits.hpp"
#include "common.hpp"

namespace cluemill::cli {

TraceFile::TraceFile(const std::string& path)
    : plot_(choose_format("", path, {"csv", "svg"}) == "svg"), output_(path) {}

void TraceFile::add(std::size_t number, std::string title, std::vector<TracePoint> points) {
  const std::lock_guard lock(mutex_);
  traces_[number] = {std::move(title), std::move(points)};
  if (traces_.size() <= (plot_ ? limits::plotted_traces : limits::traces)) return;
  traces_.erase(std::prev(traces_.end()));
  cut_ = true;
}

void TraceFile::finish(Language language) {
  if (cut_) say(fmt::format("the trace holds the first {} puzzles, which is the limit", traces_.size()));
  if (plot_) {
    std::vector<TitledTrace> all;
    all.reserve(traces_.size());
    for (auto& [number, trace] : traces_) all.push_back(std::move(trace));
    output_.write(trace_svg(all, language));
  } else {
    output_.write(trace_csv_header);
    for (const auto& [number, trace] : traces_) output_.write(trace_csv(number, trace.points));
  }
  output_.finish();
}

}  // namespace cluemill::cli
