// All the figures on one canvas, for SVG and PNG.
#pragma once

#include <span>

#include "page.hpp"
#include "typesetter.hpp"

namespace cluemill::draw {

struct Framing {
  bool bare = false;  ///< No title, caption or margin.
  int number = 0;     ///< Of a figure that is one of a series.
};

/// One page, just large enough for all of them. There is at least one figure.
Document lay_out_picture(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet,
                         const Typesetter& typesetter, Framing framing);

}  // namespace cluemill::draw
