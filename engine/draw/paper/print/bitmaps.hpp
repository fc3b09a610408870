// The files of pictures.
#pragma once

#include <string>
#include <string_view>

#include "draw/paper/printer.hpp"

namespace cluemill::draw {

Bitmap read_bitmap(std::string_view bytes, Colour ground, const PrintFailures& failures);

/// Adds the chunk by which a layout program knows a PNG's size on paper.
void note_resolution(std::string& png, double pixels_per_point);

}  // namespace cluemill::draw
