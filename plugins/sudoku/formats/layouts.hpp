// Other programs' forms of killers and jigsaws: JSudoku, arrows, SumoCue, cells beside regions, stacked
// grids.
#pragma once

#include <cluemill/sdk/stacked.hpp>

#include "shape.hpp"
#include "spelling.hpp"

namespace sudoku::formats {

/// For those on one line; false where it is none of them. Throws sdk::Invalid.
bool read_layout_form(const Spelling& spelling, const Source& source);

/// False where a plain Sudoku finds no regions in it: its rows are then ordinary grids. Throws sdk::Invalid.
bool read_stacked(const Spelling& spelling, const sdk::Stacked& stacked, const sdk::Found& found);

}  // namespace sudoku::formats
