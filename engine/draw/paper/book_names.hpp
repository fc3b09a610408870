// What a book calls itself, its chapters and their types.
#pragma once

#include <string>
#include <vector>

#include "cluemill/draw/book.hpp"

namespace cluemill::draw {

/// The level that all of a chapter's puzzles have, or -1.
int level_of(const Chapter& chapter);

/// The title of each chapter's type, with its size or subtitle where others of that title differ in them.
std::vector<std::string> type_names(const std::vector<const Chapter*>& chapters, Language language);

/// A chapter with no title is named after its level, and after its type too where the book has several.
Book with_titles(Book book);

}  // namespace cluemill::draw
