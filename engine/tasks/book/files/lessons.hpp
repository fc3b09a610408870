// Chooses the steps that teach a book's techniques.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "book_file.hpp"

namespace cluemill::tasks {

/// Gives puzzles like those of a chapter that are not in the book.
using Spares = std::function<const std::vector<std::string>&(std::size_t chapter)>;

/// One for each technique that each type's puzzles need, easiest first. A step is from a spare puzzle where
/// one has it, so that it gives no answer away.
std::vector<draw::Lesson> choose_lessons(const Book& book, const Spares& spares);

}  // namespace cluemill::tasks
