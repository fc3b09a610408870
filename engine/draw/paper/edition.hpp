// All that a book has besides its puzzles and its title.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "binding.hpp"
#include "cluemill/draw/book.hpp"
#include "draw/layout/design.hpp"
#include "printer.hpp"
#include "prose.hpp"

namespace cluemill::draw {

/// In the order in which they are bound.
enum class BookPart : std::uint8_t { contents, rules, solving, chapter, answers, end };

/// Pages of the author's own.
struct Article {
  Prose prose{};
  BookPart before = BookPart::rules;
  std::size_t chapter = 0;  ///< Where it comes before one.
};

/// A technique, shown by one step.
struct Lesson {
  std::size_t chapter = 0;  ///< The first that needs it.
  Figure step;
  int puzzle = -1;  ///< Where the step is from that chapter: the puzzle's index.
};

struct Cover {
  std::shared_ptr<const Bitmap> picture{};
  Prose blurb{};
  Colour colour = 0x17406f;
  bool lettering = true;  ///< The front has the title and the author.
};

struct Edition {
  Design design{};
  Stock stock = Stock::white;
  bool links = true;
  int answers_per_page = 0;  ///< 0 for as many as can be read.
  int first_number = 1;
  std::vector<bool> opening_pages{};  ///< By chapter; empty for one before each, unless they are cards.
  std::vector<Article> articles{};
  std::vector<Lesson> lessons{};  ///< Those of one type stand together.
  Cover cover{};
};

/// The printer has the design's fonts. `notices` gains what a printer's shop would object to. Throws as
/// print_book() does.
PrintedBook print_edition(Printer& printer, const Book& book, const Edition& edition, bool with_cover,
                          std::vector<Message>& notices);

}  // namespace cluemill::draw
