// The game IDs of Solo, in Simon Tatham's Portable Puzzle Collection: "3x3:b6f7_9a8…".
#pragma once

#include <string>
#include <string_view>

#include "shape.hpp"

namespace sudoku::formats {

/// The game ID or seed on a line, or an empty text.
std::string_view solo_id_in(std::string_view line);

/// False where the line has none. Throws sdk::Invalid, naming the right type where the ID is of another.
bool read_solo(const Source& source);

/// Solo takes no cage of one cell, so each becomes a given in a cage beside it. Throws sdk::Invalid where
/// that would change the puzzle, or a cell is in no cage.
std::string write_solo(Variant& variant, std::string_view puzzle);

}  // namespace sudoku::formats
