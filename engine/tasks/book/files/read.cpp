// Reads a book file, and loads the types that it names.
#include <fmt/format.h>

#include <filesystem>

#include "book_file.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/names.hpp"
#include "support/translations.hpp"

namespace cluemill::tasks {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_notice_bytes = 5000;
constexpr int most_sections = 200;

/// Null unless it brings parameters of its own. A pipe cannot be read twice, so it brings none.
std::shared_ptr<const PuzzleType> type_of_first_puzzle(const PuzzleType& type, const std::string& file) {
  std::error_code absent;
  InputPuzzle first;
  if (fs::is_regular_file(file, absent)) PuzzleReader(type, {file}, OtherParameters::follow).read(first);
  return first.type;
}

class Parser {
 public:
  Parser(const Catalogue& catalogue, BookFile& file, double timeout)
      : catalogue_(catalogue), file_(file), keys_(file.settings), timeout_(timeout) {}

  void read() {
    const std::int64_t version = keys_.integer("format", book_format, 1, 1'000'000);
    if (version != book_format)
      keys_.refuse("format", tr("is {}, but this release reads format {}; upgrade", version, book_format));
    read_book_keys();
    const int sections = keys_.tables("sections");
    if (sections > most_sections)
      keys_.refuse("sections", tr("has {} tables, but the limit is {}", sections, most_sections));
    file_.edition = read_edition(keys_, std::max(sections, 1));
    if (sections > 0) keys_.skip("sections");
    // Asked for only so that a misspelling of it is recognised.
    const bool not_tables = keys_.find("sections").has_value();
    keys_.finish();
    if (sections == 0 || not_tables)
      throw Error(ErrorCode::bad_settings,
                  tr("{}: has no sections; begin each with a line [[sections]]", file_.path));
    for (int number = 0; number < sections; ++number) read_section(fmt::format("sections.{}.", number));
  }

 private:
  static std::string bounded(SettingsReader& keys, std::string_view key,
                             std::size_t most = most_title_bytes) {
    std::string text = keys.text(key);
    if (text.size() > most) keys.refuse(key, tr("is longer than {} bytes; shorten it", most));
    return text;
  }

  std::string beside(const std::string& name) const { return fs::path(file_.path).parent_path() / name; }

  Language read_language() {
    if (const auto language = language_named(keys_.text("lang", "en"))) return *language;
    keys_.refuse("lang", tr("has the {}", unknown_name(tr("value"), keys_.text("lang"), catalogue_tags())));
  }

  void read_book_keys() {
    Book& book = file_.book;
    book.sheet.title = bounded(keys_, "title");
    book.subtitle = bounded(keys_, "subtitle");
    book.author = bounded(keys_, "author");
    book.notice = bounded(keys_, "notice", most_notice_bytes);
    book.language = read_language();
    book.sheet.paper = at_key(file_, "paper", [&] { return paper_named(keys_.text("paper", "A4")); });
    book.sheet.per_page = static_cast<int>(keys_.integer("per_page", 0, 1, most_per_page));
    book.sheet.large_print = keys_.flag("large_print", false);
    book.sheet.answers = keys_.flag("answers", true) ? Answers::at_back : Answers::none;
    book.cards = keys_.flag("cards", false);
    opening_pages_ = keys_.flag("opening_pages", !book.cards);
    file_.how_to_solve = keys_.flag("how_to_solve", false);
    for (const std::string& path : keys_.list("exclude")) file_.exclude.push_back(beside(path));
    if (keys_.find("seed")) file_.seed = keys_.integer("seed", 0, 0, limits::seed);
  }

  Kind& kind_named(const std::string& name, const std::vector<std::string>& overrides) {
    const std::string found = is_path(name) ? beside(name) : name;
    PuzzleType type = catalogue_.load(found, overrides);
    for (const auto& kind : file_.kinds)
      if (kind->type.file == type.file && kind->overrides == overrides) return *kind;
    return *file_.kinds.emplace_back(
        std::make_unique<Kind>(found, overrides, std::move(type), timeout_, file_.book.language));
  }

  void read_section(const std::string& prefix) {
    // Without the prefix, so that messages spell the keys as the file does.
    Settings own;
    for (auto key = file_.settings.lower_bound(prefix);
         key != file_.settings.end() && key->first.starts_with(prefix); ++key)
      own[key->first.substr(prefix.size())] = key->second;
    SettingsReader keys(own);
    const std::string type = keys.text("type");
    const std::vector<std::string> overrides = keys.list("set");
    const std::string level = keys.text("level");
    const std::string symmetry = keys.choice("symmetry", "", symmetry_names());
    const std::string example = keys.text("example");
    const std::string example_answer = keys.text("example_answer");
    Section section{.place = own.begin()->second.where(),
                    .file = keys.text("file"),
                    .count = static_cast<std::size_t>(keys.integer("count", 0, 1, most_figures)),
                    .unique = keys.flag("unique", false),
                    .worked = keys.list("worked")};
    file_.edition.opening_pages.push_back(keys.flag("opening_page", opening_pages_));
    Chapter& chapter = file_.book.chapters.emplace_back();
    chapter.title = bounded(keys, "title");
    chapter.per_page = static_cast<int>(keys.integer("per_page", 0, 1, most_per_page));
    keys.finish();

    if (type.empty())
      throw Error(ErrorCode::bad_settings,
                  tr("{}: this section needs a type: a name, or the path of a type file", section.place));
    if (section.file.empty() && (level.empty() || section.count == 0))
      throw Error(ErrorCode::bad_settings,
                  tr("{}: this section needs a level and a count, or a file to read", section.place));
    if (!section.file.empty() && !symmetry.empty())
      keys.refuse("symmetry", tr("is for puzzles that are generated, but this section reads a file"));
    section.kind = at_key(file_, prefix + "type", [&] { return &kind_named(type, overrides); });
    if (!section.file.empty()) {
      section.file = beside(section.file);
      if (const auto brought = type_of_first_puzzle(section.kind->type, section.file))
        section.kind = &kind_named(type, brought->parameters);
    }
    if (!level.empty())
      section.level = at_key(file_, prefix + "level", [&] { return section.kind->type.level_named(level); });
    if (!symmetry.empty()) section.symmetry = symmetry_named(symmetry);
    chapter.workspace = &section.kind->workspace;
    if (!example.empty()) chapter.example = Figure{example, example_answer};
    file_.sections.push_back(std::move(section));
  }

  const Catalogue& catalogue_;
  BookFile& file_;
  SettingsReader keys_;
  double timeout_;
  bool opening_pages_ = true;
};

}  // namespace

BookFile read_book_file(const Catalogue& catalogue, const std::string& path,
                        const std::vector<std::string>& overrides, double timeout) {
  BookFile file;
  file.path = path;
  file.settings = read_settings(path);
  for (const std::string& assignment : overrides) override_setting(file.settings, assignment);
  Parser(catalogue, file, timeout).read();
  return file;
}

}  // namespace cluemill::tasks
