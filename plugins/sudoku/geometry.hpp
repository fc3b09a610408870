// The SDK's shape of a Sudoku, under short names.
#pragma once

#include <cluemill/sdk/sudoku/geometry.hpp>

namespace sudoku {

using cluemill::sdk::sudoku::Candidates;
using cluemill::sdk::sudoku::CellSet;
using cluemill::sdk::sudoku::Digits;
using cluemill::sdk::sudoku::Geometry;
using cluemill::sdk::sudoku::max_cells;
using cluemill::sdk::sudoku::max_size;
using cluemill::sdk::sudoku::Unit;
using cluemill::sdk::sudoku::UnitKind;

}  // namespace sudoku
