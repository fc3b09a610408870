// read, write and draw: puzzles from and to bytes.
#include "cluemill/api/screen.hpp"
#include "puzzle_writer.hpp"

namespace cluemill::api {
namespace {

void write_all(Document& document, std::span<const Puzzle> puzzles) {
  Worker& worker = document.worker();
  PuzzleWriter writer(document, false);
  InputPuzzle input;
  std::size_t number = 0;
  for (const Puzzle& puzzle : puzzles) {
    CancelScope::check();
    const Message place = tr("puzzle {}", ++number);
    if (!puzzle.error.empty()) throw_if(Fault{Status::invalid, Message(puzzle.error)}, place);
    worker.read_one(puzzle.parameters.empty() ? puzzle.puzzle : to_json(puzzle), input);
    input.notes = {puzzle.solution, puzzle.level, puzzle.score, puzzle.seed, puzzle.index};
    throw_if(check_for_writing(worker.of(input).workspace, input, document.style().form), place);
    throw_if(writer.write(input, static_cast<double>(number) / puzzles.size()), place);
  }
  if (document.failed() > 0) throw BadPuzzle(tr("one picture holds puzzles of one size and rules only"));
  if (document.blank()) throw Error(ErrorCode::bad_request, tr("there is no puzzle to draw"));
}

}  // namespace

std::vector<Puzzle> Type::read(std::string_view bytes, const Call& call) const {
  return run(call, [&](Running& running) {
    const auto worker = loaded_->lend(call);
    const std::vector<InputPuzzle> inputs =
        io::Recogniser(loaded_->type, OtherParameters::follow).read_all(bytes);
    std::vector<Puzzle> puzzles;
    puzzles.reserve(inputs.size());
    for (const InputPuzzle& input : inputs) {
      CancelScope::check();
      for (const Message& remark : input.remarks) running.notice(remark);
      Puzzle& puzzle = puzzles.emplace_back(Puzzle{.line = input.line});
      Workspace& workspace = worker->of(input).workspace;
      if (const auto fault = attempt(workspace, input, [&] { describe(workspace, input, puzzle); }))
        puzzle.error = running.worded(fault->cause);
    }
    running.progress({puzzles.size(), 1});
    return puzzles;
  });
}

std::string Type::write(std::span<const Puzzle> puzzles, std::string_view format, const Page& page,
                        const Call& call) const {
  return run(call, [&](Running& running) {
    const std::string name(format);
    check_choice("format", name, info().formats);
    const auto worker = loaded_->lend(call);
    std::string bytes;
    Document document(running, *worker, Style(name, {}), presentation_of(page),
                      [&](std::string_view more) { bytes += more; });
    write_all(document, puzzles);
    document.end();
    return bytes;
  });
}

std::vector<std::string> svg_pages(const Type& type, std::span<const Puzzle> puzzles, const Page& page,
                                   const Call& call) {
  return run(call, [&](Running& running) {
    const auto worker = type.loaded().lend(call);
    Document document(running, *worker, Style("pdf", {}), presentation_of(page), [](std::string_view) {});
    write_all(document, puzzles);
    return document.svg_pages();
  });
}

std::string Type::draw(std::string_view puzzle, std::string_view format, const Page& page,
                       const Call& call) const {
  return run(call, [&](Running& running) {
    check_choice("format", std::string(format), {"text", "svg", "png", "pdf", "html"});
    const auto worker = loaded_->lend(call);
    InputPuzzle input;
    worker->read_one(puzzle, input);
    Workspace& workspace = worker->of(input).workspace;
    // A board may be drawn whatever is on it, but a page to play needs a proper puzzle.
    throw_if(check_for_writing(workspace, input, format == "html" ? Form::picture : Form::line));
    const Figure figure{input.puzzle};
    std::string bytes =
        format == "text"
            ? draw_text(workspace, figure)
            : draw::Press(*picture_format_named(format), presentation_of(page)).draw(workspace, {&figure, 1});
    running.progress({1, 1});
    return bytes;
  });
}

}  // namespace cluemill::api
