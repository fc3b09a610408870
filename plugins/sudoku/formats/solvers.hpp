// What solving programs and sites hand out on one line: HoDoKu, SudokuWiki, sudoku.coach and share links.
#pragma once

#include "shape.hpp"
#include "spelling.hpp"

namespace sudoku::formats {

/// False where the line is none of these. Throws sdk::Invalid.
bool read_solvers_form(const Spelling& spelling, const Source& source);

}  // namespace sudoku::formats
