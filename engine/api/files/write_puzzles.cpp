// The jobs that write files of puzzles: generate and convert.
#include "api/jobs.hpp"
#include "api/puzzle_writer.hpp"
#include "cluemill/io/merge.hpp"
#include "destination.hpp"

namespace cluemill::api {
namespace {

void write_or_fail(PuzzleWriter& writer, const InputPuzzle& input, std::optional<double> share) {
  if (const MaybeFault fault = writer.write(input, share)) writer.fail(input, *fault);
}

}  // namespace

GenerateSummary generate_file(const Type& type, const GenerateOptions& options, const Files& files,
                              const Call& call) {
  return run(call, [&](Running& running) {
    const PuzzleType& rules = type.loaded().type;
    std::vector<std::string> inputs;
    const GenerateRequest request = generate_request(
        type.loaded(), options, running, [&](const std::string& path) { inputs.push_back(path); });
    Files ordered = files;
    ordered.page.class_set |= options.order == "mixed";
    Destination destination(type.loaded(), running, ordered, type.info().formats);
    destination.document().expect(expected_count(rules, request));
    PuzzleWriter writer(destination.document(), false);
    GenerateSummary summary;
    summary.report =
        run_generation(rules, request, options.order, running,
                       [&](const InputPuzzle& made, double share) { write_or_fail(writer, made, share); });
    const bool all_made = summary.report.shortfalls.empty();
    // A run that made nothing leaves an old file alone.
    summary.complete =
        (all_made || summary.report.made > 0) && destination.finish(inputs).complete && all_made;
    return summary;
  });
}

Summary convert_files(const Type& type, bool merge, const Files& files, const Call& call) {
  return run(call, [&](Running& running) {
    PuzzleReader reader(type.loaded().type, files.inputs, OtherParameters::follow);
    Destination destination(type.loaded(), running, files, type.info().formats);
    Document& document = destination.document();
    PuzzleWriter writer(document, !merge);

    std::vector<InputPuzzle> held;
    for (InputPuzzle input; reader.read(input);) {
      CancelScope::check();
      for (const Message& remark : placed_remarks(input)) running.notice(remark);
      if (const MaybeFault fault =
              check_for_writing(document.worker().of(input).workspace, input, document.style().form))
        writer.fail(input, *fault);
      else if (merge)
        held.push_back(input);
      else
        write_or_fail(writer, input, reader.progress());
    }
    const std::size_t read = held.size();
    held = merge_shards(std::move(held));
    for (const InputPuzzle& input : held) {
      CancelScope::check();
      write_or_fail(writer, input, std::nullopt);
    }

    const Summary summary = destination.finish(inputs_of(files));
    if (read > held.size()) running.notice(tr("repeats dropped: {}", read - held.size()));
    for (const Message& barren : reader.notices()) running.notice(barren);
    // A shard may have had no share of a small count.
    return Summary{summary.complete && (reader.warnings().empty() || merge)};
  });
}

}  // namespace cluemill::api
