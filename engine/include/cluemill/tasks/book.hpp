// From a book file to the book: makes or reads the puzzles of each section, and prints them.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cluemill/draw/book.hpp"
#include "cluemill/host/catalogue.hpp"

namespace cluemill {

struct BookRequest {
  std::string file;
  std::vector<std::string> overrides{};  ///< Each is "key=value", for a key of the book file.
  /// Empty, or a folder to fill with the puzzles and a book file that prints the same book from them.
  std::string save{};
  int threads = 0;     ///< 0 for all cores. Never changes the result.
  double timeout = 0;  ///< Seconds for one puzzle; 0 for none.
  /// May be empty. Gets what the user should know: a fresh seed, repeats left out, a length that will not
  /// bind.
  std::function<void(const std::string&)> tell{};
  /// May be empty. Called for each puzzle that is generated.
  std::function<void(std::size_t ready, std::size_t all)> progress{};
  /// May be empty. As `tell`, for any language.
  std::function<void(const Message&)> notify{};
  /// May be empty. Gets the path of each file that the book reads.
  std::function<void(const std::string&)> reads{};
  bool cover = false;                  ///< Make the cover too.
  std::vector<std::string> exclude{};  ///< Files of puzzles and saved books, besides the book file's own.
};

/// Throws Error on a fault in the book file or in a file that it names, and where a section cannot be filled.
PrintedBook make_book(const Catalogue& catalogue, const BookRequest& request);

}  // namespace cluemill
