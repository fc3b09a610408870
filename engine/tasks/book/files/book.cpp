// Fills the chapters of a book file with puzzles, none of them twice.
#include "cluemill/tasks/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "book_file.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "constraints/same_rules.hpp"
#include "deduce/diagnose.hpp"
#include "generate/likeness.hpp"
#include "lessons.hpp"
#include "search/answer.hpp"
#include "tasks/book/exclude.hpp"

namespace cluemill {
namespace tasks {
namespace {

/// Away from the seeds that people choose, whose first puzzles it would have to pass over.
constexpr std::uint64_t spare_seed = limits::seed;
constexpr std::uint64_t spares_a_section = 6;
constexpr std::size_t most_doubts_told = 5;

/// The answer to print: `offered` where it is right. Throws BadPuzzle unless the puzzle is proper.
std::string proper_answer(Workspace& workspace, const std::string& puzzle, const std::string& offered,
                          bool unique) {
  workspace.budget.restart();
  if (!workspace.offers.rules && !offered.empty()) return offered;
  if (workspace.board.empty())
    throw BadPuzzle(
        tr("it has no solution beside it; solve the file first, with {}", Message::field("format", "jsonl")));
  const Solutions found = solve(workspace, puzzle);
  if (found.count == 0)
    throw BadPuzzle(workspace.offers.rules ? find_flaw(workspace, puzzle).cause : tr("it has no solution"));
  if (found.count > 1 && (unique || workspace.type.unique))
    throw BadPuzzle(ambiguity(workspace, found.texts[0], found.texts[1]));
  return found.count > 1 && is_answer(workspace, puzzle, offered) ? offered : found.texts.front();
}

class Editor {
 public:
  Editor(BookFile& file, const BookRequest& request, std::shared_ptr<const Exclusions> excluded)
      : file_(file), request_(request), excluded_(std::move(excluded)) {}

  void fill() {
    const std::size_t sections = file_.sections.size();
    // What is given goes first, so that what is generated can avoid it.
    for (std::size_t index = 0; index < sections; ++index) {
      check_example(file_.sections[index], chapter(index));
      check_worked(file_.sections[index]);
      if (!file_.sections[index].file.empty()) read(file_.sections[index], chapter(index));
      wanted_ += std::max(file_.sections[index].count, chapter(index).figures.size());
      if (wanted_ > most_figures)
        throw Error(ErrorCode::over_limit,
                    tr("{}: a book holds at most {} puzzles", file_.sections[index].place, most_figures));
    }
    for (std::size_t index = 0; index < sections; ++index)
      if (file_.sections[index].file.empty()) make(index);

    std::set<const Kind*> introduced;
    for (std::size_t index = 0; index < sections; ++index) {
      const Section& section = file_.sections[index];
      if (introduced.insert(section.kind).second && !chapter(index).example)
        add_example(section, chapter(index));
    }
    if (file_.how_to_solve)
      file_.edition.lessons = choose_lessons(file_.book, std::bind_front(&Editor::spares, this));
  }

  void tell(const Message& message) const {
    if (request_.tell) request_.tell(message.english());
    if (request_.notify) request_.notify(message);
  }

 private:
  Chapter& chapter(std::size_t index) { return file_.book.chapters[index]; }
  static std::string family_of(const Section& section) {
    return section.kind->type.plugin + ' ' + SettingsReader(section.kind->type.settings).text("family");
  }
  static std::string key_of(const Section& section, const std::string& puzzle) {
    return section.kind->type.plugin + ' ' + puzzle;
  }

  void check_example(const Section& section, Chapter& chapter) {
    if (!chapter.example) return;
    Figure& example = *chapter.example;
    try {
      chapter.workspace->admit(example.puzzle);
      example.solution = proper_answer(*chapter.workspace, example.puzzle, example.solution, false);
    } catch (const Error& error) {
      throw Error(error.code(), tr("{}: the example: {}", section.place, error.message()));
    }
    taken_.insert(key_of(section, example.puzzle));
  }

  void check_worked(const Section& section) {
    for (const std::string& puzzle : section.worked) try {
        section.kind->workspace.admit(puzzle);
        proper_answer(section.kind->workspace, puzzle, "", false);
        taken_.insert(key_of(section, puzzle));
      } catch (const Error& error) {
        throw Error(error.code(), tr("{}: a puzzle in 'worked': {}", section.place, error.message()));
      }
  }

  /// A record's own level stands, so that a saved book is reprinted as it was. `doubt` tells where it rates
  /// otherwise.
  static int level_of(const InputPuzzle& input, Workspace& workspace, std::optional<Rater>& rater,
                      Message& doubt) {
    const std::vector<Level>& levels = workspace.type.levels;
    if (levels.empty()) return -1;
    if (!rater) rater.emplace(workspace);
    const auto noted = std::ranges::find(levels, input.notes.level, &Level::name);
    if (noted == levels.end()) return rater->rate(input.puzzle).level;
    try {
      if (const int rated = rater->rate(input.puzzle).level; rated >= 0 && rated != noted - levels.begin())
        doubt = tr("{}:{}: printed as {}, as its record says, but it rates {}", input.file, input.line,
                   noted->name, levels[rated].name);
    } catch (const GaveUp&) {  // NOLINT(bugprone-empty-catch): the label is then all that is known
    }
    return static_cast<int>(noted - levels.begin());
  }

  void read(const Section& section, Chapter& chapter) {
    Workspace& workspace = *chapter.workspace;
    PuzzleReader reader(workspace.type, {section.file});
    std::optional<Rater> rater;
    const std::size_t most = section.count > 0 ? section.count : most_figures + 1;
    Likeness likeness(workspace);
    std::size_t excluded = 0;
    std::size_t repeats = 0;
    std::size_t doubts = 0;
    for (InputPuzzle input; chapter.figures.size() < most && reader.read(input);) {
      Figure figure{input.puzzle};
      Message doubt;
      try {
        if (!input.error.empty()) throw BadPuzzle(input.cause);
        figure.solution = proper_answer(workspace, input.puzzle, input.notes.solution, section.unique);
        figure.level = level_of(input, workspace, rater, doubt);
      } catch (const Error& error) {
        throw Error(error.code(), at_place(fmt::format("{}:{}", input.file, input.line), error.message()));
      }
      if (section.level >= 0 && figure.level != section.level) continue;
      if (excluded_ && excluded_->likenesses.contains(likeness.of(figure.puzzle, figure.solution))) {
        ++excluded;
        continue;
      }
      if (!taken_.insert(key_of(section, figure.puzzle)).second) {
        ++repeats;
        continue;
      }
      chapter.figures.push_back(std::move(figure));
      for (const Message& remark : placed_remarks(input)) tell(remark);
      if (!doubt.empty() && ++doubts <= most_doubts_told) tell(doubt);
    }
    if (doubts > most_doubts_told)
      tell(tr("{}: {} more rate otherwise than their records say", section.file, doubts - most_doubts_told));
    if (repeats > 0) tell(tr("{}: passed over {} that the book has already", section.file, repeats));
    if (excluded > 0) tell(tr("{}: passed over {} that are excluded", section.file, excluded));
    const std::size_t needed = std::max<std::size_t>(section.count, 1);
    if (chapter.figures.size() < needed)
      throw Error(ErrorCode::bad_input,
                  tr(section.level >= 0
                         ? tr_later("{}: {} has {} new puzzles at this level, but this section needs {}")
                         : tr_later("{}: {} has {} new puzzles, but this section needs {}"),
                     section.place, section.file, chapter.figures.size(), needed));
  }

  GenerateRequest request_for(const Section& section, int level) const {
    return {.levels = {section.kind->type.levels[level].name},
            .symmetry = section.symmetry,
            .unique = section.unique,
            .threads = request_.threads,
            .timeout = request_.timeout,
            .known = [this, &section](
                         const std::string& puzzle) { return taken_.contains(key_of(section, puzzle)); },
            .excluded = excluded_};
  }

  /// The first section of some rules and a level has the puzzles that `generate` makes from the book's seed.
  std::uint64_t seed_for(std::size_t index) {
    if (!file_.seed) {
      file_.seed = fresh_seed();
      tell(tr("seed {}", *file_.seed));
    }
    const Section& section = file_.sections[index];
    const auto alike = [&](const Section& other) {
      if (!other.file.empty() ||
          other.kind->type.levels[other.level].name != section.kind->type.levels[section.level].name)
        return false;
      return other.kind == section.kind || (family_of(other) == family_of(section) &&
                                            same_rules(other.kind->workspace, section.kind->workspace, ""));
    };
    const auto before = std::ranges::count_if(std::span(file_.sections).first(index), alike);
    return before == 0 ? *file_.seed : Random(*file_.seed, before).next() & limits::seed;
  }

  void make(std::size_t index) {
    const Section& section = file_.sections[index];
    GenerateRequest request = request_for(section, section.level);
    request.count = section.count;
    request.seed = seed_for(index);
    const GenerateReport report = generate(section.kind->type, request, [&](const Generated& made) {
      taken_.insert(key_of(section, made.puzzle));
      chapter(index).figures.push_back({made.puzzle, made.solution, made.level});
      if (request_.progress) request_.progress(std::min(taken_.size(), wanted_), wanted_);
    });
    if (!report.shortfalls.empty())
      throw Error(ErrorCode::gave_up, section.place + Message(": ") + report.notices.front());
  }

  /// One of the easiest level that is not in the book. A type that has none left goes without.
  void add_example(const Section& section, Chapter& chapter) const {
    if (section.kind->type.levels.empty()) return;
    GenerateRequest request = request_for(section, 0);
    request.seed = spare_seed;
    generate(section.kind->type, request,
             [&](const Generated& made) { chapter.example = Figure{made.puzzle, made.solution}; });
  }

  /// At the hardest level that the chapter has.
  const std::vector<std::string>& spares(std::size_t index) {
    Section& section = file_.sections[index];
    const int level = std::ranges::max_element(chapter(index).figures, {}, &Figure::level)->level;
    if (!section.worked.empty() || level < 0) return section.worked;
    GenerateRequest request = request_for(section, level);
    request.count = spares_a_section;
    request.seed = spare_seed - 1;
    generate(section.kind->type, request,
             [&](const Generated& made) { section.worked.push_back(made.puzzle); });
    return section.worked;
  }

  BookFile& file_;
  const BookRequest& request_;
  const std::shared_ptr<const Exclusions> excluded_;
  std::set<std::string> taken_;
  std::size_t wanted_ = 0;
};

}  // namespace
}  // namespace tasks

PrintedBook make_book(const Catalogue& catalogue, const BookRequest& request) {
  using namespace tasks;
  BookFile file = read_book_file(catalogue, request.file, request.overrides, request.timeout);
  const std::unique_ptr<draw::Printer> printer = draw::make_printer();
  std::vector<Message> notices = load_materials(file, *printer);

  std::vector<std::string> inputs{request.file};
  for (const Material& material : file.materials) inputs.push_back(material.path);
  for (const Section& section : file.sections) {
    inputs.push_back(section.kind->type.file);
    if (!section.file.empty()) inputs.push_back(section.file);
  }
  std::vector<const PuzzleType*> types;
  types.reserve(file.kinds.size());
  for (const auto& kind : file.kinds) types.push_back(&kind->type);
  file.exclude.insert(file.exclude.end(), request.exclude.begin(), request.exclude.end());
  auto excluded = read_exclusions(catalogue, file.exclude, types,
                                  [&](const std::string& path) { inputs.push_back(path); });
  if (request.reads) std::ranges::for_each(inputs, request.reads);
  if (!request.save.empty()) check_saving(file, request.save, inputs);
  Editor editor(file, request, std::move(excluded));
  editor.fill();
  PrintedBook printed = draw::print_edition(*printer, file.book, file.edition, request.cover, notices);
  if (!request.save.empty())
    for (const std::string& kept : save_book(file, request.save))
      editor.tell(tr("what was saved there before is kept as {}", kept));
  for (const Message& notice : notices) editor.tell(notice);
  return printed;
}

}  // namespace cluemill
