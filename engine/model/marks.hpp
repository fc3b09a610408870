// A player's marks, as they follow the '~' of a position. Each cell of the board has one of these:
//
//   .      no mark
//   x      a cross: nothing goes here
//   (124)  the candidates that are left
//
// Marks under an entry mean nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

inline constexpr char marks_sign = '~';

/// By cell: the symbols that are left, or nothing where it is not marked.
using CellMarks = std::vector<std::optional<std::string>>;

/// An empty text marks no cell. Throws BadPuzzle.
CellMarks read_marks(const Board& board, std::string_view text);
/// Likewise, and a candidate piece stands for those that are identical to it.
CellMarks marks_meant(const Workspace& workspace, std::string_view text);
/// Empty where no cell is marked.
std::string write_marks(const CellMarks& marks);

/// `puzzle~marks`, or only the puzzle where there are none.
std::string position_of(std::string_view puzzle, std::string_view marks);

/// A puzzle as exact cover, without the options that the marks rule out. Throws BadPuzzle.
Problem marked_problem(Workspace& workspace, std::string_view puzzle, std::string_view marks);

/// The symbols that open options write on a cell, in the board's order.
std::string candidates_in(const Board& board, const State& state, int cell);

}  // namespace cluemill
