// How much one file of figures can hold. Each check throws Error, with the limit.
#pragma once

#include <cstddef>
#include <string_view>

#include "cluemill/draw/figure.hpp"

namespace cluemill {

/// Of a picture, or a page to play.
inline constexpr std::size_t most_on_one_page = 1000;

void check_title(std::string_view title);
void check_figure_count(PictureFormat format, std::size_t count);

}  // namespace cluemill
