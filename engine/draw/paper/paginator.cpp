// Margins, headings and page numbers.
#include "paginator.hpp"

#include <array>

#include "cluemill/support/error.hpp"
#include "support/cancellation.hpp"

namespace cluemill::draw {

double least_gutter(int pages) {
  static constexpr std::array longest{150, 300, 500, 700};
  return 27.0 +
         9.0 * static_cast<double>(std::ranges::count_if(longest, [&](int most) { return pages > most; }));
}

Paginator::Paginator(const Paper& paper, const Typesetter& typesetter, double gutter, bool bound)
    : document_{paper},
      typesetter_(&typesetter),
      bound_(bound),
      outer_(std::clamp(std::min(paper.width, paper.height) / 13, 22.0, 36.0)),
      inner_(std::max(outer_, gutter + (bound ? 18 : 3))) {
  if (!bound) outer_ = inner_;
}

double Paginator::height(const Heading& heading) const {
  return document_.paper.height - 2 * outer_ - footer_height() - heading.height();
}

Heading Paginator::heading(std::string_view title, double size, std::string_view text) const {
  return {typesetter_->paragraph(title, typesetter_->font(size, true), width()),
          typesetter_->paragraph(text, typesetter_->font(9.5), width(), colour::quiet)};
}

void Paginator::add(const Heading& heading, Painter paint, bool numbered) {
  const int index = next_page();
  const bool right_hand = index % 2 == 0;
  const double left = right_hand ? inner_ : outer_;
  const Box head{left, outer_, left + width(), outer_ + heading.height()};
  const Box body{head.left, head.bottom, head.right, head.bottom + height(heading)};
  const Font font = typesetter_->font(9);
  const Align outwards = right_hand ? Align::right : Align::left;
  const Align number_align = bound_ ? outwards : Align::centre;

  document_.pages.emplace_back([=, paint = std::move(paint), foot = body.bottom + footer_height()] {
    CancelScope::check();
    Page page;
    if (!heading.title.lines.empty()) {
      heading.title.paint(page, head);
      heading.text.paint(page, {head.left, head.top + heading.title.height(), head.right, head.bottom});
      const double rule = head.bottom - 13;
      page.emplace_back(Path{{{{head.left, rule}, {head.right, rule}}},
                             false,
                             {.stroke = colour::thin, .width = thinnest_line}});
    }
    if (paint) paint(page, body);
    const Paragraph number{{std::to_string(index + 1)}, font, colour::quiet};
    if (numbered) number.paint(page, {body.left, foot - number.height(), body.right, foot}, number_align);
    return page;
  });
}

void Paginator::flow(const Heading& heading, const std::vector<Block>& blocks) {
  const double room = height(heading);
  for (auto first = blocks.begin(); first != blocks.end();) {
    if (first->height > room)
      throw Error(ErrorCode::bad_request,
                  tr("the paper is too small for this; choose a larger one, or a shorter title"));
    auto end = first + 1;
    for (double used = first->height;
         end != blocks.end() && (used += end->space_before + end->height) <= room;)
      ++end;
    auto kept = end;
    while (end != blocks.end() && kept != first && (kept - 1)->keep_with_next) --kept;
    if (kept != first) end = kept;

    add(heading, [on_page = std::vector<Block>(first, end)](Page& page, const Box& body) {
      double top = body.top - on_page.front().space_before;
      for (const Block& block : on_page) {
        top += block.space_before;
        block.paint(page, {body.left, top, body.right, top + block.height});
        top += block.height;
      }
    });
    first = end;
  }
}

void Paginator::turn_to_right() {
  if (next_page() % 2 == 1) add({}, nullptr, false);
}

void Paginator::bookmark(std::string_view title, bool nested) {
  document_.bookmarks.push_back({plain_line(title), next_page(), nested});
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

Document with_gutter(const std::function<Document(double gutter)>& lay_out) {
  for (double gutter = least_gutter(1);;) {
    Document document = lay_out(gutter);
    const double needed = least_gutter(static_cast<int>(document.pages.size()));
    if (needed <= gutter) return document;
    gutter = needed;
  }
}

}  // namespace cluemill::draw
