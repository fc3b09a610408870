// The jobs that read puzzles from files, and write a result for each.
#include <algorithm>
#include <filesystem>

#include "api/jobs.hpp"
#include "cluemill/support/encoding.hpp"
#include "destination.hpp"
#include "trace_file.hpp"

namespace cluemill::api {
namespace {

/// The job's, those of a bad puzzle, and last those that the type adds, so that no column of CSV moves.
Fields fields_of(const Type& type, const Running& running, const Job& job) {
  Fields fields = with_fault_fields(job.fields);
  Solved sample;
  sample.puzzle = type.info().empty_board;
  if (std::ranges::count(fields, "solution") > 0) sample.solution = sample.puzzle;
  add_type_fields(type.loaded().lend(running.call)->workspace, sample);
  for (const auto& [name, value] : sample.fields) fields.push_back(name);
  fields.insert(fields.end(), job.last_fields.begin(), job.last_fields.end());
  return fields;
}

/// `inputs` are those that the job has read by itself.
Summary run_on_files(const Type& type, Running& running, const Job& job, const Files& files,
                     std::vector<std::string> inputs = {}) {
  PuzzleReader reader(type.loaded().type, files.inputs, OtherParameters::follow);
  Destination destination(type.loaded(), running, files, job.formats, fields_of(type, running, job),
                          job.answers);
  Document& document = destination.document();
  for_each_puzzle(type.loaded(), running, job, document.style(),
                  {.read = [&](InputPuzzle& next, bool wait) { return reader.read(next, wait); },
                   .share = [&] { return reader.progress(); },
                   .write =
                       [&](Results& results, std::optional<double> share, bool dry) {
                         document.write(results, share);
                         if (dry) destination.flush();
                       }});
  for (const Message& barren : reader.notices()) running.notice(barren);
  std::ranges::copy(inputs_of(files), std::back_inserter(inputs));
  return {destination.finish(inputs).complete && reader.warnings().empty()};
}

}  // namespace

Summary solve_files(const Type& type, const SolveOptions& options, const std::string& trace,
                    const Files& files, const Call& call) {
  return run(call, [&](Running& running) {
    std::optional<TraceFile> traces;
    TakeTrace take;
    if (!trace.empty())
      take = [&](std::size_t number, std::string place, std::vector<TracePoint> points) {
        traces->add(number, std::move(place), std::move(points));
      };
    const Job job = solve_job(type.loaded(), running, options, take);
    if (take) traces.emplace(type.loaded().type, running, files, trace);
    const Summary summary = run_on_files(type, running, job, files);
    if (traces) traces->finish();
    return summary;
  });
}

Summary count_files(const Type& type, const CountOptions& options, const Files& files, const Call& call) {
  return run(call, [&](Running& running) {
    return run_on_files(type, running, count_job(running, options, false), files);
  });
}

Summary count_empty_board(const Type& type, const CountOptions& options, const Files& files,
                          const Call& call) {
  return run(call, [&](Running& running) {
    const Job job = count_job(running, options, true);
    const std::string& board = type.info().empty_board;
    if (board.empty())
      throw Error(ErrorCode::unsupported,
                  tr("{} has no empty board to count the solutions of", type.info().name));
    Destination destination(type.loaded(), running, files, job.formats, fields_of(type, running, job));
    Document& document = destination.document();
    bool taken = false;
    for_each_puzzle(type.loaded(), running, job, document.style(),
                    {.read =
                         [&](InputPuzzle& next, bool /*wait*/) {
                           next.puzzle = board;
                           return !std::exchange(taken, true);
                         },
                     .share = [] { return std::nullopt; },
                     .write = [&](Results& results, std::optional<double> share,
                                  bool /*dry*/) { document.write(results, share); }});
    return destination.finish();
  });
}

Summary rate_files(const Type& type, const std::vector<std::string>& metrics, const Files& files,
                   const Call& call) {
  return run(call, [&](Running& running) {
    return run_on_files(type, running, rate_job(type.loaded(), running, metrics), files);
  });
}

Summary explain_files(const Type& type, const ExplainOptions& options, const Files& files, const Call& call) {
  return run(call, [&](Running& running) {
    StepOptions steps = options.steps;
    std::vector<std::string> inputs;
    if (std::error_code none;
        std::filesystem::exists(steps.from, none) && !std::filesystem::is_directory(steps.from, none))
      steps.from = read_text_file(inputs.emplace_back(steps.from), limits::line_bytes);
    const Type printed = type_of_printed(type, steps.from, call);
    return run_on_files(printed, running,
                        explain_job(printed.loaded(), running, steps, options.hint, options.brief), files,
                        inputs);
  });
}

}  // namespace cluemill::api
