#include "document.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cluemill/model/formats.hpp"

namespace cluemill::api {

static_assert(Page::most_per_page == most_per_page);

Sheet sheet_of(const Page& page, Answers answers) {
  if (page.per_page != 0) check_range("per_page", page.per_page, 1, most_per_page);
  return {.title = page.title,
          .paper = paper_named(page.paper),
          .per_page = page.per_page,
          .large_print = page.large_print,
          .answers = page.answers ? answers : Answers::none};
}

Document::Document(Running& running, Workspace& workspace, Style style, Sheet sheet,
                   std::function<void(std::string_view)> send)
    : running_(running),
      workspace_(workspace),
      style_(std::move(style)),
      sheet_(std::move(sheet)),
      send_(std::move(send)) {}

void Document::begin() {
  if (std::exchange(begun_, true)) return;
  if (style_.form == Form::records) send_(style_.records.header());
  if (style_.form == Form::puzzles) send_(workspace_.offers.formats->write(style_.format, FilePart::head));
}

void Document::end() {
  begin();
  if (std::exchange(ended_, true)) return;
  if (style_.form == Form::puzzles) send_(workspace_.offers.formats->write(style_.format, FilePart::tail));
  if (!figures_.empty())
    send_(draw_figures(workspace_, figures_, *picture_format_named(style_.format), sheet_));
}

void Document::write(Results& results, std::optional<double> share) {
  if (results.done == 0) return;
  if (figures_.size() + results.figures.size() > most_figures)
    throw Error(ErrorCode::over_limit, tr("one {} file holds at most {} figures, the limit; make several",
                                          style_.format, most_figures));
  std::ranges::move(results.figures, std::back_inserter(figures_));
  begin();
  send_(results.out);
  for (const Message& notice : results.notices) running_.notice(notice);
  done_ += results.done;
  failed_ += results.failed;
  results.clear();
  running_.progress({done_, share});
}

}  // namespace cluemill::api
