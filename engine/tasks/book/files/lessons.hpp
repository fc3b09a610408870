// Chooses the steps that teach a book's techniques.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "book_file.hpp"

namespace cluemill::tasks {

/// Gives puzzles like those of a chapter that are not in the book.
using Spares = std::function<const std::vector<std::string>&(std::size_t chapter)>;

/// For each technique that each type's puzzles need, in the order in which a reader will want them. A step is
/// from a spare puzzle where one has it, so that it gives no answer away.
std::vector<draw::Lesson> choose_lessons(const Book& book, const Spares& spares);

}  // namespace cluemill::tasks
