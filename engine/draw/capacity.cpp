#include "capacity.hpp"

#include "cluemill/support/error.hpp"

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

}  // namespace cluemill
