// A book file, as docs/books.md describes it.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/draw/book.hpp"
#include "cluemill/generate/generate.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/support/error.hpp"
#include "draw/paper/edition.hpp"

namespace cluemill::tasks {

inline constexpr int book_format = 1;

/// Whether a section names its type by the path of a file.
inline bool is_path(std::string_view type) { return type.ends_with(".toml") || type.find('/') != type.npos; }

/// A type under some overrides. All the sections that name the same share one.
struct Kind {
  Kind(std::string named, std::vector<std::string> set, PuzzleType loaded, double timeout, Language language)
      : name(std::move(named)),
        overrides(std::move(set)),
        type(std::move(loaded)),
        workspace(type, timeout, language) {}

  std::string name;  ///< Or the path of its file.
  std::vector<std::string> overrides;
  PuzzleType type;
  Workspace workspace;
};

/// Where a chapter's puzzles come from.
struct Section {
  Message place;  ///< "book.toml:12"
  Kind* kind = nullptr;
  std::string file{};     ///< Empty where they are generated.
  int level = -1;         ///< -1 for any.
  std::size_t count = 0;  ///< 0 for all that the file has.
  std::optional<Symmetry> symmetry{};
  bool unique = false;
  std::vector<std::string> worked{};  ///< Puzzles that are not in the book, for the lessons.
};

/// A font, a picture or a file of Markdown.
struct Material {
  std::string path;
  std::string saved_as;  ///< From the folder of a saved book.
  std::string bytes;
};

struct BookFile {
  std::string path;
  Settings settings;
  Book book;  ///< Its chapters have no figures yet.
  draw::Edition edition;
  bool how_to_solve = false;
  std::vector<std::string> exclude;
  std::optional<std::uint64_t> seed;
  std::vector<Section> sections;  ///< One for each chapter.
  std::vector<std::unique_ptr<Kind>> kinds;
  std::deque<Material> materials;
  std::map<std::string, std::string> saved_names;  ///< What the keys that name materials say in a saved book.
};

/// Adds the place of a key to the message of whatever `use` finds wrong with its value.
template <class Use>
auto at_key(const BookFile& file, const std::string& key, Use use) {
  try {
    return use();
  } catch (const Error& error) {
    const auto setting = file.settings.find(key);
    const Message place = setting == file.settings.end() ? Message(file.path) : setting->second.where();
    throw Error(error.code(), place + Message(": ") + error.message());
  }
}

/// Throws Error with the place and the cause.
BookFile read_book_file(const Catalogue& catalogue, const std::string& path,
                        const std::vector<std::string>& overrides, double timeout);

/// Its articles have no prose yet, and its cover has no picture or blurb.
draw::Edition read_edition(SettingsReader& keys, int sections);
/// Gives the printer the book's fonts, and the edition its prose and pictures. Returns what the author should
/// know. Throws Error.
std::vector<Message> load_materials(BookFile& file, draw::Printer& printer);

/// Throws Error where saving would replace one of the `inputs`, or any file but those of an earlier saving of
/// a book with this title.
void check_saving(const BookFile& file, const std::string& folder, const std::vector<std::string>& inputs);
/// Writes each chapter's puzzles and the materials into `folder`, and a book.toml that reads them and
/// generates nothing. Returns the names under which it has kept those files of an earlier saving that differ.
std::vector<std::string> save_book(const BookFile& file, const std::string& folder);

}  // namespace cluemill::tasks
