// Loose pages: numbered puzzles with their answers at the back, or the steps of a solution.
#pragma once

#include <span>

#include "draw/layout/page.hpp"
#include "draw/layout/typesetter.hpp"

namespace cluemill::draw {

/// Numbered pages of the sheet's paper. The sheet has a title, and there is at least one figure. All the
/// arguments must outlive the document.
Document lay_out_sheet(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet,
                       bool class_set, const Typesetter& typesetter);

}  // namespace cluemill::draw
