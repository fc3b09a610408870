// The pages of a book that teach: the rules of each type, and how to solve it.
#pragma once

#include <vector>

#include "edition.hpp"
#include "paginator.hpp"

namespace cluemill::draw {

/// Each set of rules once, with an example, for pages with `height` to fill.
std::vector<Block> rules_blocks(const Book& book, const Paginator& paginator, double height);

/// The edition's lessons. `first_numbers` has that of each chapter's first puzzle.
std::vector<Block> lesson_blocks(const Book& book, const Edition& edition,
                                 const std::vector<int>& first_numbers, const Paginator& paginator,
                                 double height);

}  // namespace cluemill::draw
