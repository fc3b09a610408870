// The cover of a paperback: back, spine and front on one page, with bleed.
#pragma once

#include <vector>

#include "draw/layout/typesetter.hpp"
#include "edition.hpp"

namespace cluemill::draw {

/// For an interior of so many pages. The book has its titles. Throws Error where the words do not fit.
Document lay_out_cover(const Book& book, const Edition& edition, int pages, const Typesetter& typesetter,
                       std::vector<Message>& notices);

}  // namespace cluemill::draw
