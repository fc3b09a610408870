// Pages as SVG, with text that stays text.
#pragma once

#include <string>

#include "draw/layout/page.hpp"

namespace cluemill::draw {

/// The <path>, <circle> and <text> elements of a page.
std::string svg_elements(const Page& page);
/// The first page as a file.
std::string svg_file(const Document& document);

}  // namespace cluemill::draw
