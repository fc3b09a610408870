// The line above a drawn puzzle: "# TYPE, easy, score 6.125, seed 42, index 0", and last any parameters.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string>
#include <string_view>

#include "cluemill/io/reader.hpp"

namespace cluemill {

/// Appends the line. What the notes lack is left out, and so is the solution.
void append_heading(std::string& out, const PuzzleType& type, const Notes& notes, Language language);

/// What such a line says, in any language. Any other comment says nothing.
Notes read_heading(const PuzzleType& type, std::string_view line);

}  // namespace cluemill
