// All the figures on one canvas, for SVG and PNG.
#pragma once

#include <span>

#include "page.hpp"
#include "typesetter.hpp"

namespace cluemill::draw {

/// One page, just large enough for all of them. The sheet has a title, and there is at least one figure.
Document lay_out_picture(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet,
                         const Typesetter& typesetter);

}  // namespace cluemill::draw
