// A finished page in other inks.
#pragma once

#include "page.hpp"

namespace cluemill::draw {

/// Grey and blue text and lines become black, for weak eyes. Tints stay.
void darken(Page& page);
/// Text and the lines of cages, answers and steps become black, and the rest grey.
void drop_colour(Page& page);
void drop_colour(Bitmap& bitmap);

}  // namespace cluemill::draw
