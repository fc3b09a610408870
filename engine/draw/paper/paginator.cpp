// Margins, page breaks and page numbers.
#include "paginator.hpp"

#include "binding.hpp"
#include "cluemill/support/error.hpp"
#include "support/cancellation.hpp"

namespace cluemill::draw {
namespace {

Margins margins_for(const Paper& paper, Margins asked, double gutter, bool bound) {
  const double usual = std::clamp(std::min(paper.width, paper.height) / 13, 22.0, 36.0);
  for (double* margin : {&asked.top, &asked.bottom, &asked.outer})
    if (*margin == 0) *margin = usual;
  asked.inner = asked.inner == 0 ? std::max(usual, gutter + (bound ? 18 : 3)) : std::max(asked.inner, gutter);
  if (!bound) asked.outer = asked.inner;
  // Lines reach beyond the box that they are drawn along.
  for (double* margin : {&asked.top, &asked.bottom, &asked.outer})
    *margin = std::max(*margin, least_margin + 3);
  asked.inner = std::max(asked.inner, gutter + 3);
  return asked;
}

}  // namespace

Paginator::Paginator(const Paper& paper, const Typesetter& typesetter, double gutter, bool bound)
    : document_{paper},
      typesetter_(&typesetter),
      bound_(bound),
      margins_(margins_for(paper, typesetter.design.margins, gutter, bound)) {
  if (std::min(width(), height({})) < inch / 2)
    throw Error(ErrorCode::bad_request, tr("the margins leave no room on this paper; make them narrower"));
}

double Paginator::height(const Heading& heading) const {
  return document_.paper.height - margins_.top - margins_.bottom - footer_height() - heading.height();
}

void Paginator::add(const Heading& heading, Painter paint, bool numbered) {
  const int index = next_page();
  const bool right_hand = index % 2 == 0;
  const double left = right_hand ? margins_.inner : margins_.outer;
  const Box head{left, margins_.top, left + width(), margins_.top + heading.height()};
  const Box body{head.left, head.bottom, head.right, head.bottom + height(heading)};
  const Paragraph number{{std::to_string(index + 1)}, typesetter_->font(9), colour::quiet};
  const Align outwards = right_hand ? Align::right : Align::left;
  const bool centred = !bound_ || typesetter_->design.headings == HeadingStyle::centred;

  document_.pages.emplace_back(
      [=, paint = std::move(paint), foot = body.bottom + footer_height(), setter = typesetter_] {
        CancelScope::check();
        Page page;
        heading.paint(page, head, setter->ruler);
        if (paint) paint(page, body);
        if (numbered)
          number.paint(page, {body.left, foot - number.height(), body.right, foot},
                       centred ? Align::centre : outwards);
        setter->finish(page);
        return page;
      });
}

std::vector<int> Paginator::flow(const Heading& heading, const std::vector<Block>& blocks,
                                 const Heading* later) {
  constexpr double rounding = 1e-6;
  std::vector<int> pages;
  for (auto first = blocks.begin(); first != blocks.end();) {
    const Heading& above = first == blocks.begin() || later == nullptr ? heading : *later;
    const double room = height(above) + rounding;
    if (first->height > room)
      throw Error(ErrorCode::bad_request,
                  tr("the paper is too small for this; choose a larger one, or a shorter title"));
    auto end = first + 1;
    for (double used = first->height;
         end != blocks.end() && !end->new_page && (used += end->space_before + end->height) <= room;)
      ++end;
    auto kept = end;
    while (end != blocks.end() && kept != first && (kept - 1)->keep_with_next) --kept;
    if (kept != first) end = kept;

    pages.resize(end - blocks.begin(), next_page());
    add(above, [on_page = std::vector<Block>(first, end)](Page& page, const Box& body) {
      paint_blocks(page, body, on_page);
    });
    first = end;
  }
  return pages;
}

void Paginator::turn_to_right() {
  if (next_page() % 2 == 1) add({}, nullptr, false);
}

void Paginator::bookmark(std::string_view title, int nested_page) {
  const bool nested = nested_page >= 0;
  document_.bookmarks.push_back({plain_line(title), nested ? nested_page : next_page(), nested});
}

Document Paginator::take(std::string_view title, std::string_view author) {
  document_.title = plain_line(title);
  document_.author = plain_line(author);
  return std::move(document_);
}

std::vector<Block> blocks_of(const Paragraph& paragraph, double space_before) {
  std::vector<Block> blocks;
  for (const std::string& line : paragraph.lines) {
    const Paragraph one{{line}, paragraph.font, paragraph.colour};
    blocks.push_back({one.height(), [=](Page& page, const Box& box) { one.paint(page, box); },
                      blocks.empty() ? space_before : 0});
  }
  return blocks;
}

void append_kept(std::vector<Block>& blocks, const Paragraph& paragraph, double space_before) {
  for (Block& line : blocks_of(paragraph, space_before)) {
    line.keep_with_next = true;
    blocks.push_back(std::move(line));
  }
}

double height_of(std::span<const Block> blocks) {
  double height = blocks.empty() ? 0 : -blocks.front().space_before;
  for (const Block& block : blocks) height += block.space_before + block.height;
  return height;
}

void paint_blocks(Page& page, const Box& box, std::span<const Block> blocks) {
  double top = box.top;
  for (const Block& block : blocks) {
    if (&block != blocks.data()) top += block.space_before;
    block.paint(page, {box.left, top, box.right, top + block.height});
    top += block.height;
  }
}

Document with_gutter(const std::function<Document(double gutter)>& lay_out) {
  for (double gutter = least_gutter(1);;) {
    Document document = lay_out(gutter);
    const double needed = least_gutter(static_cast<int>(document.pages.size()));
    if (needed <= gutter) return document;
    gutter = needed;
  }
}

}  // namespace cluemill::draw
