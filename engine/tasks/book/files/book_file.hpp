// A book file, as docs/printing.md describes it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/draw/book.hpp"
#include "cluemill/generate/generate.hpp"
#include "cluemill/host/catalogue.hpp"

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
};

struct BookFile {
  Book book;  ///< Its chapters have no figures yet.
  std::string paper;
  std::optional<std::uint64_t> seed;
  std::vector<Section> sections;  ///< One for each chapter.
  std::vector<std::unique_ptr<Kind>> kinds;
};

/// Throws Error with the place and the cause.
BookFile read_book_file(const Catalogue& catalogue, const std::string& path,
                        const std::vector<std::string>& overrides, double timeout);

/// Throws Error where saving would replace one of the `inputs`, or any file but those of an earlier saving of
/// a book with this title.
void check_saving(const BookFile& file, const std::string& folder, const std::vector<std::string>& inputs);
/// Writes each chapter's puzzles into `folder`, and a book.toml that reads them and generates nothing.
/// Returns the names under which it has kept those files of an earlier saving that differ.
std::vector<std::string> save_book(const BookFile& file, const std::string& folder);

}  // namespace cluemill::tasks
