// How much one file of figures can hold. Each check throws Error, with the limit.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "cluemill/draw/figure.hpp"

namespace cluemill {

/// Of a picture, or a page to play.
inline constexpr std::size_t most_on_one_page = 1000;

void check_title(std::string_view title);
void check_figure_count(PictureFormat format, std::size_t count);
/// A PNG is bounded in pixels, so its limit depends on the figures.
void check_png_size(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet);

/// About 200 to the inch; fewer for a picture so large that viewers would refuse it. Under 1 is too few to
/// read.
double pixels_per_point(const Paper& size);

}  // namespace cluemill
