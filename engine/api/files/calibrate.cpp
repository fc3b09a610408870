// A calibration, written as a report or as a new type file.
#include "cluemill/tasks/calibrate.hpp"

#include "cluemill/api/tasks.hpp"
#include "cluemill/support/encoding.hpp"
#include "destination.hpp"

namespace cluemill::api {
namespace {

/// Whether the output is for the new type, and not for the report.
bool writes_type(const std::string& output, bool has_new_type) {
  const std::string path = lower_case(output);
  if (path.ends_with(".toml") && !has_new_type)
    throw Error(ErrorCode::bad_request, tr("there is no new type file to write without {} or {}",
                                           Message::field("fit"), Message::field("levels", "N")));
  for (const std::string_view extension : {".txt", ".jsonl", ".json", ".csv", ".svg"})
    if (path.ends_with(extension)) return false;
  return has_new_type && !path.empty();
}

}  // namespace

Summary calibrate(const Type& type, const CalibrateOptions& options, const Files& files, const Call& call) {
  return run(call, [&](Running& running) {
    if (options.levels != 0) check_range("levels", options.levels, 1, limits::levels);
    const CalibrateRequest request{
        .data = options.data,
        .column = options.column,
        .order = options.order,
        .metrics = options.metrics,
        .fit = options.fit,
        .levels = options.levels,
        .seed = options.data.empty() && options.levels > 0 ? running.seed(options.seed) : 0,
        .threads = running.threads(),
        .timeout = call.timeout,
        .notify = [&](const Message& message) { running.notice(message); }};
    const bool has_new_type = options.fit || options.levels > 0;
    const bool to_type = writes_type(files.output, has_new_type);
    const std::string format =
        choose_format(files.format, to_type ? "" : files.output, {"text", "jsonl", "json", "csv", "svg"});
    Target target(running, files);
    if (!options.data.empty() && target.output.replaces(options.data))
      throw Error(ErrorCode::bad_request, tr("{} names the data, which would be lost; choose another file",
                                             Message::field("output")));

    const PuzzleType& old_type = type.loaded().type;
    const Calibration result = cluemill::calibrate(old_type, request);
    JsonList list(format);
    std::string report(list.framed(calibration_report(old_type, result, format == "json" ? "jsonl" : format,
                                                      call.language, call.spelling)));
    report += list.end();
    target.inputs = {old_type.file};
    target.finish(to_type ? calibrated_type_file(old_type, result) : report);
    if (to_type && files.output != "-") {
      Target(running, files, "-").finish(report);
      running.notice(tr("wrote {}", files.output));
    }
    if (has_new_type && !to_type)
      running.notice(tr("add {} to keep this as a type file", Message::field("output", "NEW.toml")));
    return Summary{result.left_out == 0};
  });
}

}  // namespace cluemill::api
