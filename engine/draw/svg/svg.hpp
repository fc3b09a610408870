// Pages as SVG, with text that stays text.
#pragma once

#include <string>

#include "draw/layout/page.hpp"

namespace cluemill::draw {

/// The <path>, <circle> and <text> elements of a page.
std::string svg_elements(const Page& page);
/// One page as a file.
std::string svg_file(const Document& document, std::size_t page = 0);

}  // namespace cluemill::draw
