// Solving a list. A Sudoku takes under a microsecond, so no Python runs for each, and little is made for it.
#pragma once

#include <pybind11/pybind11.h>

#include "cluemill/api.hpp"

namespace cluemill::python {

/// A `kind` for each puzzle. Most results differ from the one before only in their puzzle and solution: they
/// have those in the slots `_puzzle` and `_solution`, and share a dict of the rest in `_like`. Any other has
/// its JSON in `_source`. `text_of_puzzle` turns what is not a plain str into bytes.
pybind11::list solve_many(const api::Type& type, const pybind11::iterable& puzzles,
                          const api::SolveOptions& options, const api::Call& call, const pybind11::type& kind,
                          const pybind11::function& text_of_puzzle);

}  // namespace cluemill::python
