// The API's larger tasks: books, calibration, and starting and checking a plugin. A build without files lacks
// them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cluemill/api/files.hpp"

namespace cluemill::api {

struct BookOptions {
  std::string file{};                     ///< The book file; "-" is standard input.
  std::vector<std::string> parameters{};  ///< Each is "key=value", for a key of the book file.
  std::optional<std::uint64_t> seed{};    ///< Instead of the book file's.
  std::optional<Language> language{};     ///< Likewise.
  /// Empty, or a folder to fill with the puzzles and a book file that prints the same book from them.
  std::string save{};
  std::string cover{};                 ///< Empty, or the PDF file for the cover.
  std::vector<std::string> exclude{};  ///< As for generate; besides the book file's own.
};

/// With no output named, the PDF takes the book file's name, in the working directory.
void make_book(const Library& library, const BookOptions& options, const Files& files, const Call& call = {});

struct CalibrateOptions {
  std::string data{};                  ///< A table of puzzles; if empty, a sample is generated.
  std::string column{};                ///< Of times or labels; more is harder.
  std::vector<std::string> order{};    ///< The labels, easiest first.
  std::vector<std::string> metrics{};  ///< None means all that apply, the slow ones on a sample.
  bool fit = false;
  int levels = 0;                       ///< How many to cut; 0 keeps the type's.
  std::optional<std::uint64_t> seed{};  ///< Of a sample; nothing for a fresh one.
};

/// The output is the report where it has a report's extension, or there is no new type. Otherwise it is the
/// new type file, and the report goes to standard output.
Summary calibrate(const Type& type, const CalibrateOptions& options, const Files& files,
                  const Call& call = {});

/// Writes a CMake project for the type `name` into `folder`, which must be empty or absent.
void new_plugin(const std::string& name, const std::string& folder);

struct PluginCheckOptions {
  std::uint64_t count = 2;  ///< Puzzles to try at each level.
  std::uint64_t seed = 1;
};

inline constexpr std::uint64_t most_checked = 10'000;

/// Runs the conformance checks, and gives `take` the lines of each verdict as soon as it is reached.
Summary check_plugin(const Type& type, const PluginCheckOptions& options,
                     const std::function<void(const std::string&)>& take, const Call& call = {});

}  // namespace cluemill::api
