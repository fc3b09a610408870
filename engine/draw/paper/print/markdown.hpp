// CommonMark, through cmark.
#pragma once

#include <string_view>

#include "draw/paper/prose.hpp"

namespace cluemill::draw {

/// HTML stays as it is typed, but for <br> and comments. Front matter is dropped. A link's address follows
/// its words.
Prose read_markdown(std::string_view typed);

}  // namespace cluemill::draw
