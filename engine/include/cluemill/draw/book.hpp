// A book of puzzles that are already chosen, as a PDF file.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cluemill/draw/figure.hpp"

namespace cluemill {

struct Chapter {
  Workspace* workspace = nullptr;  ///< Of its type.
  std::string title{};             ///< Empty for one made of its type and level.
  std::vector<Figure> figures{};   ///< With their solutions.
  int per_page = 0;                ///< 0 for the book's own.
  /// Shown with its answer under the type's rules. Only the first chapter of each type needs one.
  std::optional<Figure> example{};
};

struct Book {
  Sheet sheet;
  std::string subtitle{};
  std::string author{};
  std::string notice{};  ///< On the back of the title page: copyright, ISBN.
  Language language = Language::english;
  bool cards = false;  ///< Each puzzle has a frame to cut along, and chapters have no opening page.
  std::vector<Chapter> chapters{};
};

struct PrintedBook {
  std::string pdf;
  int pages = 0;
  std::string cover{};  ///< Another PDF, where it was asked for.
};

/// Throws Error where the puzzles do not fit the paper, or no font has some character.
PrintedBook print_book(const Book& book);

}  // namespace cluemill
