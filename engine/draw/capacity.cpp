#include "capacity.hpp"

#include <algorithm>
#include <cmath>

#include "cluemill/support/error.hpp"
#include "draw/layout/picture.hpp"
#include "support/cancellation.hpp"

namespace cluemill {

void check_title(std::string_view title) {
  if (title.size() > most_title_bytes)
    throw Error(ErrorCode::over_limit, tr("the title is longer than {} bytes; shorten it", most_title_bytes));
}

void check_figure_count(PictureFormat format, std::size_t count) {
  if (format == PictureFormat::pdf && count > most_figures)
    throw Error(ErrorCode::over_limit,
                tr("one pdf holds at most {} figures, the limit; make several", most_figures));
  if (format != PictureFormat::pdf && count > most_on_one_page)
    throw Error(
        ErrorCode::over_limit,
        tr("one picture or page to play holds at most {} figures, the limit; use pdf, or make several",
           most_on_one_page));
}

void check_png_size(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet) {
  const auto typesetter = draw::Typesetter::of(sheet, workspace.language, draw::estimate_width);
  const auto fit = [&](std::size_t count) {
    CancelScope::check();
    return count <= most_on_one_page &&
           pixels_per_point(
               draw::lay_out_picture(workspace, figures.first(count), sheet, typesetter).paper) >= 1;
  };
  if (fit(figures.size())) return;
  std::size_t most = 0;
  for (std::size_t too_many = figures.size(); most + 1 < too_many;) {
    const std::size_t middle = (most + too_many) / 2;
    (fit(middle) ? most : too_many) = middle;
  }
  throw Error(ErrorCode::over_limit,
              tr("one png holds at most {} of these, the limit; use pdf, or make several", most));
}

double pixels_per_point(const Paper& size) {
  constexpr double most_pixels = 60e6;
  constexpr double longest_side = 32'000;
  return std::min({3.0, std::sqrt(most_pixels / (size.width * size.height)),
                   longest_side / std::max(size.width, size.height)});
}

}  // namespace cluemill
