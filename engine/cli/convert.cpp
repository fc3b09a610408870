// cluemill convert
#include <fmt/format.h>

#include <algorithm>

#include "cluemill/io/merge.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/search/steps.hpp"
#include "cluemill/support/error.hpp"
#include "each_puzzle.hpp"
#include "pictures.hpp"
#include "puzzle_writer.hpp"

namespace cluemill::cli {
namespace {

/// Whether the solution that came with a puzzle is one: it keeps the givens, leaves nothing open, and obeys
/// the rules.
bool has_true_solution(Workspace& workspace, const InputPuzzle& input) {
  const std::string& solution = input.notes.solution;
  if (solution.empty() || workspace.board.empty()) return false;
  const auto kept = [](char given, char answer) { return given == '.' || given == answer; };
  if (!std::ranges::equal(cells_of(input.puzzle), solution, kept)) return false;
  try {
    const Solutions found = solve(workspace, solution + input.puzzle.substr(solution.size()), {.limit = 1});
    return found.count == 1 && found.texts[0] == solution;
  } catch (const BadPuzzle&) {
    return false;
  }
}

/// Only what is printed for a player must be a proper puzzle; other formats take any that is well formed.
std::optional<Fault> check(Workspace& workspace, InputPuzzle& input, Form form) {
  if (!input.error.empty()) return Fault{"invalid", input.error};
  workspace.budget.restart();
  try {
    if (workspace.offers.rules)
      workspace.problem(input.puzzle);
    else if (workspace.offers.steps)
      workspace.offers.steps->begin(input.puzzle);
    if (form == Form::line || form == Form::puzzles) return std::nullopt;
    if (!has_true_solution(workspace, input)) input.notes.solution.clear();
    return form == Form::picture && !workspace.board.empty() ? fault_of(workspace, input.puzzle)
                                                             : std::nullopt;
  } catch (const BadPuzzle& error) {
    return Fault{"invalid", error.what()};
  } catch (const GaveUp& error) {
    return Fault{"gave-up", error.what()};
  }
}

int run(const Arguments& arguments) {
  const PuzzleType type = load_type(arguments);
  const bool merging = arguments.has("--merge");
  const std::vector<std::string> files = input_files(arguments);
  PuzzleReader reader(type, files);
  PuzzleWriter writer(arguments, type, !merging);
  Destination& destination = writer.destination();
  if (!reader.progress()) destination.hide_progress();

  std::vector<InputPuzzle> held;
  for (InputPuzzle input; reader.read(input);) {
    if (interrupted()) throw Interrupted();
    if (const auto fault = check(writer.workspace(), input, destination.style().form))
      writer.fail(input, *fault);
    else if (merging)
      held.push_back(input);
    else
      writer.write(input, reader.progress());
  }
  const std::size_t read = held.size();
  held = merge_shards(std::move(held));
  for (const InputPuzzle& input : held) {
    if (interrupted()) throw Interrupted();
    writer.write(input, std::nullopt);
  }

  const int code = destination.finish(files);
  if (read > held.size()) say(fmt::format("repeats dropped: {}", read - held.size()));
  std::ranges::for_each(reader.warnings(), say);
  // A shard may have had no share of a small count.
  return reader.warnings().empty() || merging ? code : some_failed;
}

}  // namespace

Command convert_command() {
  return {"convert", "Write the same puzzles in another format, printed ones included",
          with_sheet_flags({flags::type(),
                            flags::files(),
                            {"--merge", "", "Order the records of shards as one run would, and drop repeats"},
                            flags::timeout(),
                            flags::set(),
                            flags::format(),
                            flags::output()}),
          run};
}

}  // namespace cluemill::cli
