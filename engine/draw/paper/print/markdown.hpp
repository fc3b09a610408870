// CommonMark, through cmark.
#pragma once

#include <string_view>

#include "draw/paper/prose.hpp"

namespace cluemill::draw {

/// HTML stays as it is typed, but for comments, which are dropped. A link's address follows its words.
Prose read_markdown(std::string_view text);

}  // namespace cluemill::draw
