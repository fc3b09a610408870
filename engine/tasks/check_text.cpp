// Conformance rules on what is written: text reads back, and every puzzle and step can be drawn.
#include <fmt/format.h>

#include "check_rules.hpp"
#include "cluemill/deduce/explain.hpp"
#include "cluemill/draw/figure.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/io/record.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill::check {
namespace {

void require_read_back(const PuzzleType& type, std::string_view format, std::string_view text,
                       std::string_view puzzle) {
  const std::vector<InputPuzzle> read = read_puzzles(type, text);
  require(read.size() == 1,
          fmt::format("written as {}, a puzzle reads back as {}", format, counted(read.size(), "puzzle")));
  require(read[0].puzzle == puzzle,
          fmt::format("written as {}, a puzzle reads back as: {}{}", format, read[0].puzzle, read[0].error));
}

void require_own_formats(Workspace& workspace, std::string_view puzzle) {
  FormatsOffer& formats = *workspace.offers.formats;
  for (const std::string& format : formats.names()) {
    std::string text = formats.write(format, FilePart::head);
    try {
      text += formats.write(format, FilePart::puzzle, puzzle);
    } catch (const BadPuzzle&) {
      continue;  // The format cannot hold this puzzle, and says so.
    }
    require_read_back(workspace.type, format, text + formats.write(format, FilePart::tail), puzzle);
  }
}

}  // namespace

std::string text_forms(Subject& subject) {
  Workspace& workspace = subject.workspace();
  const std::vector<Sample> samples = subject.samples();
  for (const auto& [puzzle, solution] : samples) {
    subject.look_at(puzzle);
    if (workspace.offers.rules) {
      const Problem problem = workspace.problem(puzzle);
      require(workspace.board.write(*problem.model, problem.forced) == cells_of(puzzle),
              "the givens, read as options and written again, change");
    }
    require_read_back(subject.type, "one line", puzzle + '\n', puzzle);
    for (const std::string_view name : {"jsonl", "csv"}) {
      const RecordFormat format(name, {"puzzle", "solution"});
      std::string text = format.header();
      Record(format, text).text("puzzle", puzzle).text("solution", solution).end();
      require_read_back(subject.type, name, text, puzzle);
    }
    if (workspace.offers.formats) require_own_formats(workspace, puzzle);
  }
  const std::size_t own = workspace.offers.formats ? workspace.offers.formats->names().size() : 0;
  return fmt::format("{} in {}", counted(samples.size(), "puzzle"), counted(3 + own, "format"));
}

std::string drawing(Subject& subject) {
  Workspace& workspace = subject.workspace();
  std::vector<Figure> figures;
  for (const auto& [puzzle, solution] : subject.samples()) figures.push_back({puzzle, solution});
  for (const Generated& each : subject.generated) {
    subject.look_at(each.puzzle);
    const Problem problem = workspace.problem(each.puzzle);
    for (const Step& step : explain(workspace, each.puzzle, 1))
      figures.push_back(Figure::of_step(each.puzzle, step, State(problem)));
  }
  for (const Figure& figure : figures) {
    subject.look_at(figure.puzzle);
    require(!draw_text(workspace, figure).empty(), "nothing is drawn");
    draw_figures(workspace, {&figure, 1}, PictureFormat::svg);
  }
  return counted(figures.size(), "figure") + " as text and SVG";
}

}  // namespace cluemill::check
