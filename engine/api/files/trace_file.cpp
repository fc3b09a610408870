#include "trace_file.hpp"

#include <filesystem>
#include <iterator>
#include <utility>

namespace cluemill::api {

TraceFile::TraceFile(const PuzzleType& type, Running& running, const Files& files, const std::string& path)
    : running_(running),
      plot_(choose_format("", path, {"csv", "svg"}) == "svg"),
      output_(running, files, path) {
  namespace fs = std::filesystem;
  std::error_code unknown;
  const auto name_of = [&](const std::string& file) {
    return fs::weakly_canonical(fs::absolute(file, unknown), unknown);
  };
  const bool named = !files.output.empty() && files.output != "-" && !fs::is_character_file(path, unknown);
  if (named && (name_of(path) == name_of(files.output) || output_.output.replaces(files.output)))
    throw Error(ErrorCode::bad_request,
                tr("{} and {} name the same file", Message::field("trace"), Message::field("output")));
  output_.inputs = inputs_of(files);
  output_.inputs.push_back(type.file);
}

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
