// Conformance rules on what is written: text reads back, and every puzzle and step can be drawn.
#include "cluemill/deduce/explain.hpp"
#include "cluemill/draw/figure.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/io/record.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/support/error.hpp"
#include "draw/terminal/text_canvas.hpp"
#include "rules.hpp"

namespace cluemill::check {
namespace {

void require_read_back(const PuzzleType& type, const Message& format, std::string_view text,
                       std::string_view puzzle) {
  const std::vector<InputPuzzle> read = read_puzzles(type, text);
  require(read.size() == 1,
          tr("written as {}, a puzzle reads back as {}", format, counted(read.size(), noun::puzzle)));
  require(read[0].puzzle == puzzle,
          tr("written as {}, a puzzle reads back as: {}{}", format, read[0].puzzle, read[0].cause));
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
    require_read_back(workspace.type, Message(format), text + formats.write(format, FilePart::tail), puzzle);
  }
}

void require_shown_in_terminal(const draw::View& view) {
  if (const Shape* lost = draw::lost_in_grid(view))
    throw Broken{
        tr("a terminal cannot show the shape at ({}, {}); keep shapes on the cells' middles and borders, "
           "or give a line a text to stand for it",
           lost->points[0].x, lost->points[0].y)};
}

}  // namespace

Message text_forms(Subject& subject) {
  Workspace& workspace = subject.workspace();
  const std::vector<Sample> samples = subject.samples();
  for (const auto& [puzzle, solution] : samples) {
    subject.look_at(puzzle);
    if (workspace.offers.rules) {
      const Problem problem = workspace.problem(puzzle);
      require(workspace.board.write(*problem.model, problem.forced) == cells_of(puzzle),
              tr("the givens, read as options and written again, change"));
    }
    require_read_back(subject.type, tr("one line"), puzzle + '\n', puzzle);
    for (const std::string_view name : {"jsonl", "csv"}) {
      const RecordFormat format(name, {"puzzle", "solution"});
      std::string text = format.header();
      Record(format, text).text("puzzle", puzzle).text("solution", solution).end();
      require_read_back(subject.type, Message(name), text, puzzle);
    }
    if (workspace.offers.formats) require_own_formats(workspace, puzzle);
  }
  const std::size_t own = workspace.offers.formats ? workspace.offers.formats->names().size() : 0;
  return tr_as("puzzles in formats", "{} in {}", counted(samples.size(), noun::puzzle),
               counted(3 + own, noun::format));
}

Message drawing(Subject& subject) {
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
    require(!draw_text(workspace, figure).empty(), tr("nothing is drawn"));
    draw_figures(workspace, {&figure, 1}, PictureFormat::svg);
    if (workspace.offers.grid) require_shown_in_terminal(draw::view_of(workspace, figure, true));
  }
  return tr("{} as text and SVG", counted(figures.size(), noun::figure));
}

}  // namespace cluemill::check
