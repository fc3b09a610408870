// Reads a book file, and loads the types that it names.
#include <fmt/format.h>

#include <filesystem>

#include "book_file.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/names.hpp"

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
  Parser(const Catalogue& catalogue, std::string path, const Settings& settings, double timeout)
      : catalogue_(catalogue),
        path_(std::move(path)),
        settings_(settings),
        keys_(settings),
        timeout_(timeout) {}

  BookFile read() {
    const std::int64_t version = keys_.integer("format", book_format, 1, 1'000'000);
    if (version != book_format)
      keys_.refuse("format", tr("is {}, but this release reads format {}; upgrade", version, book_format));
    read_cover();
    const int sections = keys_.tables("sections");
    if (sections > most_sections)
      keys_.refuse("sections", tr("has {} tables, but the limit is {}", sections, most_sections));
    if (sections > 0) keys_.skip("sections");
    // Asked for only so that a misspelling of it is recognised.
    const bool not_tables = keys_.find("sections").has_value();
    keys_.finish();
    if (sections == 0 || not_tables)
      throw Error(ErrorCode::bad_settings,
                  tr("{}: has no sections; begin each with a line [[sections]]", path_));
    for (int number = 0; number < sections; ++number) read_section(fmt::format("sections.{}.", number));
    return std::move(file_);
  }

 private:
  static std::string bounded(SettingsReader& keys, std::string_view key,
                             std::size_t most = most_title_bytes) {
    std::string text = keys.text(key);
    if (text.size() > most) keys.refuse(key, tr("is longer than {} bytes; shorten it", most));
    return text;
  }

  /// Adds the place of a key to the message of whatever `use` finds wrong with its value.
  template <class Use>
  auto at(const std::string& key, Use use) const {
    try {
      return use();
    } catch (const Error& error) {
      const auto setting = settings_.find(key);
      const Message place = setting == settings_.end() ? Message(path_) : setting->second.where();
      throw Error(error.code(), place + Message(": ") + error.message());
    }
  }

  std::string beside(const std::string& name) const { return fs::path(path_).parent_path() / name; }

  Language read_language() {
    if (const auto language = language_named(keys_.text("lang", "en"))) return *language;
    std::vector<std::string> tags;
    for (const Language known : languages()) tags.push_back(language_tag(known));
    keys_.refuse("lang", tr("has the {}", unknown_name(tr("value"), keys_.text("lang"), tags)));
  }

  void read_cover() {
    Book& book = file_.book;
    book.sheet.title = bounded(keys_, "title");
    book.subtitle = bounded(keys_, "subtitle");
    book.author = bounded(keys_, "author");
    book.notice = bounded(keys_, "notice", most_notice_bytes);
    book.language = read_language();
    file_.paper = keys_.text("paper", "A4");
    book.sheet.paper = at("paper", [&] { return paper_named(file_.paper); });
    book.sheet.per_page = static_cast<int>(keys_.integer("per_page", 0, 1, most_per_page));
    book.sheet.large_print = keys_.flag("large_print", false);
    book.sheet.answers = keys_.flag("answers", true) ? Answers::at_back : Answers::none;
    book.cards = keys_.flag("cards", false);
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
    for (auto key = settings_.lower_bound(prefix); key != settings_.end() && key->first.starts_with(prefix);
         ++key)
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
                    .unique = keys.flag("unique", false)};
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
    section.kind = at(prefix + "type", [&] { return &kind_named(type, overrides); });
    if (!section.file.empty()) {
      section.file = beside(section.file);
      if (const auto brought = type_of_first_puzzle(section.kind->type, section.file))
        section.kind = &kind_named(type, brought->parameters);
    }
    if (!level.empty())
      section.level = at(prefix + "level", [&] { return section.kind->type.level_named(level); });
    if (!symmetry.empty()) section.symmetry = symmetry_named(symmetry);
    chapter.workspace = &section.kind->workspace;
    if (!example.empty()) chapter.example = Figure{example, example_answer};
    file_.sections.push_back(std::move(section));
  }

  const Catalogue& catalogue_;
  std::string path_;
  const Settings& settings_;
  SettingsReader keys_;
  double timeout_;
  BookFile file_;
};

}  // namespace

BookFile read_book_file(const Catalogue& catalogue, const std::string& path,
                        const std::vector<std::string>& overrides, double timeout) {
  Settings settings = read_settings(path);
  for (const std::string& assignment : overrides) override_setting(settings, assignment);
  return Parser(catalogue, path, settings, timeout).read();
}

}  // namespace cluemill::tasks
