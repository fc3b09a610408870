#include "puzzle_writer.hpp"

#include <algorithm>
#include <utility>

#include "cluemill/io/heading.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/search/steps.hpp"
#include "constraints/same_rules.hpp"
#include "io/parameters.hpp"
#include "model/records_offer.hpp"
#include "search/answer.hpp"

namespace cluemill::api {
namespace {

Figure figure_of(const PuzzleType& type, const InputPuzzle& input) {
  const auto level = std::ranges::find(type.levels, input.notes.level, &Level::name);
  return {input.puzzle, input.notes.solution,
          level == type.levels.end() ? -1 : static_cast<int>(level - type.levels.begin())};
}

}  // namespace

void describe(Workspace& workspace, const InputPuzzle& input, Puzzle& puzzle) {
  puzzle.type = workspace.type.name;
  puzzle.level = input.notes.level;
  puzzle.score = input.notes.score;
  puzzle.puzzle = position_of(input.puzzle, input.marks);
  puzzle.solution = input.notes.solution;
  puzzle.seed = input.notes.seed;
  puzzle.index = input.notes.index;
  puzzle.parameters = io::parameters_json(workspace.type.parameters);
  puzzle.layout.clear();
  if (workspace.offers.layout) puzzle.layout = workspace.offers.layout->fields(layout_of(input.puzzle));
  if (workspace.offers.records)
    for (auto& field : workspace.offers.records->write(input.puzzle, input.notes.solution))
      puzzle.layout.push_back(std::move(field));
}

/// Only what is printed for a player must be a proper puzzle; other formats take any that is well formed.
MaybeFault check_for_writing(Workspace& workspace, InputPuzzle& input, Form form) {
  MaybeFault improper;
  const MaybeFault fault = attempt(workspace, input, [&] {
    if (workspace.offers.rules)
      workspace.problem(input.puzzle);
    else if (workspace.offers.steps)
      workspace.offers.steps->begin(input.puzzle);
    if (form == Form::line || form == Form::puzzles) return;
    if (!is_answer(workspace, input.puzzle, input.notes.solution)) input.notes.solution.clear();
    if (form == Form::picture && !workspace.board.empty()) improper = fault_of(workspace, input.puzzle);
  });
  return fault ? fault : improper;
}

PuzzleWriter::PuzzleWriter(Document& document, bool faults) : document_(document), faults_(faults) {
  set_fields();
}

void PuzzleWriter::set_fields() {
  Fields fields = faults_ ? with_fault_fields(puzzle_fields(record_)) : puzzle_fields(record_);
  // These come last, so that no column of a type that gains them moves. The first puzzle may have no answer.
  Workspace& workspace = document_.worker().workspace;
  if (const auto& own = workspace.offers.records) {
    workspace.resize("");
    for (const auto& [name, value] : own->write(workspace.board.blank(), workspace.board.blank())) {
      std::erase(fields, name);
      fields.push_back(name);
    }
  }
  for (const auto& [name, value] : more_) fields.push_back(name);
  if (!record_.parameters.empty() || !workspace.type.parameters.empty()) fields.emplace_back("parameters");
  document_.set_fields(fields);
}

MaybeFault PuzzleWriter::write(const InputPuzzle& input, std::optional<double> share,
                               std::vector<std::pair<std::string, std::string>> more) {
  more_ = std::move(more);
  Workspace& workspace = document_.worker().of(input).workspace;
  workspace.budget.restart();
  try {
    switch (document_.style().form) {
      case Form::line:
        results_.out.append(position_of(input.puzzle, input.marks)) += '\n';
        break;
      case Form::records:
        append_record(workspace, input);
        break;
      case Form::text:
        append_text(workspace, input);
        break;
      case Form::picture:
        Reply(document_.running(), document_.style(), input, results_).add(figure_of(workspace.type, input));
        break;
      case Form::puzzles:
        append_plugin_format(workspace, input.puzzle);
        break;
    }
  } catch (const BadPuzzle& error) {
    results_.clear();
    return Fault{Status::invalid, error.message()};
  }
  find_left_out(workspace, input);
  results_.done = 1;
  document_.write(results_, share);
  return std::nullopt;
}

void PuzzleWriter::fail(const InputPuzzle& input, const Fault& fault) {
  Reply reply(document_.running(), document_.style(), input, results_);
  faults_ ? reply.fail(fault) : reply.complain(fault.cause);
  results_.done = 1;
  document_.write(results_, std::nullopt);
}

/// Reads back what was written, once for each run of puzzles with the same parameters.
void PuzzleWriter::find_left_out(Workspace& workspace, const InputPuzzle& input) {
  const Form form = document_.style().form;
  const bool bare =
      form == Form::line || form == Form::puzzles || (form == Form::records && record_.parameters.empty());
  if (!bare || !input.type || std::exchange(read_back_, input.type) == input.type) return;
  InputPuzzle again;
  document_.worker().read_one(form == Form::puzzles ? results_.out : input.puzzle, again);
  // Parameters that only shaped the puzzle, such as its size, are in its layout.
  Workspace& own = document_.worker().workspace;
  if (own.offers.grid && !again.type && again.puzzle == input.puzzle &&
      same_rules(workspace, own, layout_of(input.puzzle)) &&
      std::ranges::equal(workspace.type.levels, own.type.levels, {}, &Level::score, &Level::score))
    return;
  Reply(document_.running(), document_.style(), input, results_)
      .keep_only((again.type ? *again.type : document_.worker().workspace.type).parameters);
}

void PuzzleWriter::append_record(Workspace& workspace, const InputPuzzle& input) {
  describe(workspace, input, record_);
  // Only a layout tells which fields it adds, so the header waits for the first.
  if (document_.fresh()) set_fields();
  record_.layout.insert(record_.layout.end(), more_.begin(), more_.end());
  const RecordFormat& format = document_.style().records;
  if (format.csv() && format.fields().back() != "parameters") record_.parameters.clear();
  Record record(format, results_.out);
  add_fields(record, record_, format);
  record.end();
}

void PuzzleWriter::append_text(Workspace& workspace, const InputPuzzle& input) {
  std::string& out = results_.out;
  append_heading(out, workspace.type, input.notes, workspace.language);
  out += draw_text(workspace, figure_of(workspace.type, input), {.colour = document_.style().colour});
  out.append("puzzle: ").append(position_of(input.puzzle, input.marks)) += '\n';
  if (!input.notes.solution.empty()) out.append("solution: ").append(input.notes.solution) += '\n';
  out += '\n';
}

void PuzzleWriter::append_plugin_format(Workspace& workspace, std::string_view puzzle) {
  FormatsOffer& plugin = *workspace.offers.formats;
  const std::string& format = document_.style().format;
  if (std::ranges::count(plugin.names(), format) == 0)
    throw BadPuzzle(tr("{} cannot hold a puzzle of this size or with these parameters", format));
  if (between_) results_.out += *between_;
  results_.out += plugin.write(format, FilePart::puzzle, puzzle);
  if (!between_) between_ = plugin.write(format, FilePart::between);
}

}  // namespace cluemill::api
