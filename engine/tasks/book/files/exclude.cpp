#include "tasks/book/exclude.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "book_file.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "generate/likeness.hpp"
#include "search/answer.hpp"
#include "support/cancellation.hpp"

namespace cluemill::tasks {
namespace {

namespace fs = std::filesystem;

using Types = std::vector<const PuzzleType*>;

/// Adds puzzles of one type.
class Collector {
 public:
  Collector(const PuzzleType& type, Exclusions& all) : workspace_(type), likeness_(workspace_), all_(all) {}

  /// One with no solution could not be made anyway.
  void add(const InputPuzzle& input) {
    CancelScope::check();
    if (input.type && input.type.get() != &workspace_.type) {
      if (!guest_ || guest_type_ != input.type) guest_ = std::make_unique<Collector>(*input.type, all_);
      guest_type_ = input.type;
      return guest_->add(input);
    }
    std::string solution = input.notes.solution;
    workspace_.admit(input.puzzle);
    if (!layout_of(input.puzzle).empty() && !is_answer(workspace_, input.puzzle, solution)) {
      const Solutions found = solve(workspace_, input.puzzle);
      if (found.count == 0) return;
      solution = found.texts.front();
    }
    all_.likenesses.insert(likeness_.of(input.puzzle, solution));
  }

 private:
  Workspace workspace_;
  Likeness likeness_;
  Exclusions& all_;
  std::shared_ptr<const PuzzleType> guest_type_;
  std::unique_ptr<Collector> guest_;
};

class ExclusionReader {
 public:
  ExclusionReader(const Catalogue& catalogue, const Types& types,
                  const std::function<void(const std::string&)>& reads)
      : catalogue_(catalogue), types_(types), reads_(reads) {}

  void add(const std::string& path) {
    std::error_code absent;
    if (const fs::path inside = fs::path(path) / "book.toml"; fs::exists(inside, absent))
      add_book(inside);
    else if (path.ends_with(".toml"))
      add_book(path);
    else
      add_file(path, types_);
  }

  Exclusions all;

 private:
  /// Some type must make sense of the whole file. Otherwise the one that got furthest tells what is wrong.
  void add_file(const std::string& path, const Types& types) {
    if (reads_) reads_(path);
    if (std::error_code absent; types.size() > 1 && fs::is_other(path, absent))
      throw Error(ErrorCode::bad_input,
                  tr("{}: a book of several types cannot exclude a pipe; name a file", path));
    bool understood = false;
    std::pair<std::size_t, Message> fault;  // how many were good, and the first that was not
    for (const PuzzleType* type : types) {
      std::size_t good = 0;
      const Message cause = read_as(*type, path, good);
      understood |= cause.empty();
      if (fault.second.empty() || good > fault.first) fault = {good, cause};
    }
    if (!understood) throw Error(ErrorCode::bad_input, fault.second);
  }

  /// The first fault, if there is one.
  Message read_as(const PuzzleType& type, const std::string& path, std::size_t& good) {
    PuzzleReader reader(type, {path}, OtherParameters::follow);
    Collector collector(type, all);
    Message fault;
    for (InputPuzzle input; reader.read(input);) {
      try {
        if (!input.error.empty()) throw BadPuzzle(input.cause);
        collector.add(input);
        ++good;
      } catch (const BadPuzzle& error) {
        if (fault.empty() && !input.of_other_type)
          fault = at_place(fmt::format("{}:{}", input.file, input.line), error.message());
      }
    }
    return fault;
  }

  void add_book(const fs::path& path) {
    if (reads_) reads_(path);
    const Settings settings = read_settings(path);
    const int sections = SettingsReader(settings).tables("sections");
    for (int number = 0; number < std::max(sections, 1); ++number) {
      SettingsReader keys(settings, fmt::format("sections.{}.", number));
      if (!keys.find("file"))
        throw Error(ErrorCode::bad_input,
                    tr("{}: this is no saved book, so its puzzles are not known; make that book with {}, and "
                       "exclude that folder",
                       path.string(), Message::field("save", "DIR")));
      try {
        add_section(keys, path.parent_path());
      } catch (const Error& error) {
        throw Error(error.code(), at_place(path.string(), error.message()));
      }
    }
  }

  void add_section(SettingsReader& keys, const fs::path& folder) {
    const std::string name = keys.text("type");
    const PuzzleType type =
        catalogue_.load(is_path(name) ? (folder / name).string() : name, keys.list("set"));
    add_file(folder / keys.text("file"), {&type});
    Collector collector(type, all);
    for (const std::string& puzzle : keys.list("worked")) collector.add({.puzzle = puzzle});
    if (const auto example = keys.find("example")) collector.add({.puzzle = *example});
  }

  const Catalogue& catalogue_;
  const Types& types_;
  const std::function<void(const std::string&)>& reads_;
};

}  // namespace

std::shared_ptr<const Exclusions> read_exclusions(const Catalogue& catalogue,
                                                  const std::vector<std::string>& paths, const Types& types,
                                                  const std::function<void(const std::string&)>& reads) {
  if (paths.empty()) return nullptr;
  ExclusionReader reader(catalogue, types, reads);
  for (const std::string& path : paths) reader.add(path);
  return std::make_shared<const Exclusions>(std::move(reader.all));
}

}  // namespace cluemill::tasks
