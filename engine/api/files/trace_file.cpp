#include "trace_file.hpp"

#include <iterator>
#include <utility>

namespace cluemill::api {

TraceFile::TraceFile(Running& running, const Files& files, const std::string& path)
    : running_(running),
      plot_(choose_format("", path, {"csv", "svg"}) == "svg"),
      output_(running, files, path) {}

void TraceFile::add(std::size_t number, std::string title, std::vector<TracePoint> points) {
  const std::lock_guard lock(mutex_);
  traces_[number] = {std::move(title), std::move(points)};
  if (traces_.size() <= (plot_ ? limits::plotted_traces : limits::traces)) return;
  traces_.erase(std::prev(traces_.end()));
  cut_ = true;
}

void TraceFile::finish() {
  if (cut_) running_.notice(tr("the trace holds the first {} puzzles, which is the limit", traces_.size()));
  if (plot_) {
    std::vector<TitledTrace> all;
    all.reserve(traces_.size());
    for (auto& [number, trace] : traces_) all.push_back(std::move(trace));
    output_.write(trace_svg(all, running_.call.language));
  } else {
    output_.write(trace_csv_header);
    for (const auto& [number, trace] : traces_) output_.write(trace_csv(number, trace.points));
  }
  output_.finish();
}

}  // namespace cluemill::api
