#include "document.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cluemill/model/formats.hpp"
#include "constraints/same_rules.hpp"
#include "draw/capacity.hpp"
#include "io/parameters.hpp"

namespace cluemill::api {

static_assert(Page::most_per_page == most_per_page);

draw::Presentation presentation_of(const Page& page, Answers answers) {
  if (page.per_page != 0) check_range("per_page", page.per_page, 1, most_per_page);
  if (page.dpi != 0) check_range("dpi", page.dpi, Page::least_dpi, Page::most_dpi);
  check_title(page.title);
  return {.sheet = {.title = page.title,
                    .paper = paper_named(page.paper),
                    .per_page = page.per_page,
                    .large_print = page.large_print,
                    .answers = page.answers ? answers : Answers::none},
          .black_only = page.black_only,
          .bare = page.bare,
          .transparent = page.transparent,
          .dpi = page.dpi,
          .class_set = page.class_set};
}

Document::Document(Running& running, Worker& worker, Style style, draw::Presentation presentation,
                   std::function<void(std::string_view)> send)
    : running_(running),
      worker_(worker),
      style_(std::move(style)),
      list_(style_.format),
      send_(std::move(send)) {
  if (style_.form == Form::picture)
    press_.emplace(*picture_format_named(style_.format), std::move(presentation));
}

void Document::begin() {
  if (std::exchange(begun_, true)) return;
  if (style_.form == Form::records) send_(style_.records.header());
  if (style_.form == Form::puzzles)
    send_(worker_.workspace.offers.formats->write(style_.format, FilePart::head));
}

void Document::end() {
  begin();
  if (std::exchange(ended_, true)) return;
  if (style_.form == Form::puzzles)
    send_(worker_.workspace.offers.formats->write(style_.format, FilePart::tail));
  send_(list_.end());
  if (!figures_.empty()) send_(press_->draw(artist(), figures_));
}

void Document::expect(double count) {
  if (style_.form != Form::picture || send_apart_) return;
  expected_ = static_cast<std::size_t>(std::ceil(count));
  if (style_.format != "png") check_figure_count(*picture_format_named(style_.format), expected_);
}

void Document::add(Drawn& drawn) {
  const PictureFormat format = *picture_format_named(style_.format);
  if (figures_.empty() && drawn.type) artist_ = std::make_unique<Worker>(drawn.type, worker_.workspace);
  if (figures_.empty() && format == PictureFormat::png && expected_ > 1)
    press_->check_png_size(artist(), std::vector(std::min(expected_, most_on_one_page + 1), drawn.figure));
  const PuzzleType& type = drawn.type ? *drawn.type : worker_.workspace.type;
  if (&type != &artist().type) {
    Workspace own(type);
    if (!same_rules(artist(), own, layout_of(drawn.figure.puzzle))) {
      ++failed_;
      return running_.notice(
          at_place(drawn.place, tr("one picture holds puzzles of one size and rules only")));
    }
    if (!std::ranges::equal(type.levels, artist().type.levels, {}, &Level::name, &Level::name))
      drawn.figure.level = -1;
  }
  figures_.push_back(std::move(drawn.figure));
  if (format == PictureFormat::png && figures_.size() > most_on_one_page)
    press_->check_png_size(artist(), figures_);
  check_figure_count(format, figures_.size());
}

void Document::add_apart(const Drawn& drawn) {
  if (!drawn.type)
    artist_.reset();
  else if (drawn.type.get() != &artist().type)
    artist_ = std::make_unique<Worker>(drawn.type, worker_.workspace);
  // A puzzle that fails keeps its number, so that mending it renumbers no other.
  drawn_apart_ = std::max(drawn_apart_, static_cast<int>(done_ + drawn.before)) + 1;
  const draw::Press::Apart files = press_->draw_apart(artist(), drawn.figure, drawn_apart_);
  send_apart_(drawn_apart_, false, files.figure);
  if (!files.answer.empty()) send_apart_(drawn_apart_, true, files.answer);
}

void Document::write(Results& results, std::optional<double> share) {
  if (results.done == 0) return;
  for (Drawn& drawn : results.figures) send_apart_ ? add_apart(drawn) : add(drawn);
  begin();
  send_(list_.framed(results.out));
  for (const Message& notice : results.notices) running_.notice(notice);
  if (!results.left_out.empty() && !std::exchange(told_left_out_, true))
    running_.notice(tr("this {} has no place for{}; give that when you read it, or write jsonl",
                       style_.format, io::spelt_parameters(results.left_out)));
  done_ += results.done;
  failed_ += results.failed;
  results.clear();
  running_.progress({done_, share});
}

}  // namespace cluemill::api
