// Solving a list. A Sudoku takes under a microsecond, so no Python runs for each, and little is made for it.
#pragma once

#include <pybind11/pybind11.h>

#include "cluemill/api.hpp"

namespace cluemill::python {

/// A `kind` for each puzzle, with its JSON in the slot `_source`. But most differ from an earlier result only
/// in their puzzle and solution. They have `_puzzle`, and share a `_source` of that result, the bytes of all
/// their solutions, and the length of one; `_place` says which is theirs. `text_of_puzzle` turns what is not
/// a plain str into bytes.
pybind11::list solve_many(const api::Type& type, const pybind11::iterator& puzzles,
                          const api::SolveOptions& options, const api::Call& call, const pybind11::type& kind,
                          const pybind11::function& text_of_puzzle);

}  // namespace cluemill::python
