// The solutions of an exact cover problem in a file.
#include <algorithm>

#include "api/formats.hpp"
#include "api/jobs.hpp"
#include "cluemill/io/dlx.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/escape.hpp"
#include "destination.hpp"

namespace cluemill::api {
namespace {

/// Writes solutions as they come, and then their number.
class CoverReport {
 public:
  CoverReport(Running& running, const Files& files, bool listing, const DlxFile& file)
      : running_(running),
        format_(choose_format(files.format, files.output, formats_without_pictures())),
        in_records_(form_of(format_) == Form::records),
        listing_(listing),
        records_(format_, listing_
                              ? std::vector<std::string>{"solution", "count", "complete", "status", "error"}
                              : std::vector<std::string>{"count", "complete", "status", "error"}),
        out_(running, files),
        list_(format_) {
    out_.inputs = inputs_of(files);
    for (int option = 0; listing_ && option < file.problem.model->option_count(); ++option)
      options_.push_back(in_records_ ? file.option_text(option) : harmless(file.option_text(option)));
    out_.write(records_.header());
  }

  void solution(std::span<const int> chosen) {
    sorted_.assign(chosen.begin(), chosen.end());
    std::ranges::sort(sorted_);
    texts_.resize(sorted_.size());
    for (std::size_t i = 0; i < sorted_.size(); ++i) texts_[i] = options_[sorted_[i]];
    buffer_.clear();
    if (in_records_) {
      Record(records_, buffer_).list("solution", texts_).end();
    } else {
      const char* const between = format_ == "line" ? " | " : "\n";
      for (const std::string& text : texts_) buffer_.append(buffer_.empty() ? "" : between).append(text);
      buffer_ += format_ == "line" ? "\n" : "\n\n";
    }
    out_.write(list_.framed(buffer_));
  }

  void total(const SearchResult& result, Shard shard) {
    buffer_.clear();
    if (in_records_)
      Record(records_, buffer_).integer("count", result.count).flag("complete", result.complete).end();
    else if (format_ == "text")
      buffer_ = running_.worded(count_in_words(result.count, result.complete, shard)) + '\n';
    else
      buffer_ = std::to_string(result.count) + '\n';
    finish();
  }

  void gave_up(const Message& cause) {
    buffer_ = format_ == "line" ? "\n" : "";
    if (in_records_)
      Record(records_, buffer_)
          .text("status", name_of(Status::gave_up))
          .text("error", running_.worded(cause))
          .end();
    finish();
  }

 private:
  void finish() {
    out_.write(list_.framed(buffer_));
    out_.finish(list_.end());
  }

  Running& running_;
  std::string format_;
  bool in_records_;
  bool listing_;
  RecordFormat records_;
  Target out_;
  JsonList list_;
  std::vector<std::string> options_;
  std::vector<int> sorted_;
  std::vector<std::string> texts_;
  std::string buffer_;
};

}  // namespace

Summary cover_file(const CountOptions& options, bool all, const Files& files, const Call& call) {
  return run(call, [&](Running& running) {
    Search request = count_request(options, running.threads());
    Budget budget(call.timeout);
    if (files.inputs.size() > 1)
      throw Error(ErrorCode::bad_request,
                  tr("an exact cover problem is one file, not {}", files.inputs.size()));
    const std::string path = inputs_of(files)[0];
    const std::string name = path == "-" ? "stdin" : path;
    const DlxFile file = parse_dlx(read_text_file(path, limits::dlx_bytes), name);
    for (const Message& warning : file.notices) running.notice(warning);

    CoverReport report(running, files, all, file);
    if (all) request.found = [&](std::span<const int> chosen) { report.solution(chosen); };
    try {
      report.total(search(file.problem, request, budget), request.shard);
      return Summary{true};
    } catch (const GaveUp& error) {
      report.gave_up(error.message());
      running.notice(at_place(name, error.message()));
      return Summary{false};
    }
  });
}

}  // namespace cluemill::api
