#include "heading.hpp"

namespace cluemill::draw {
namespace {

constexpr double space_below = 13;
constexpr double band_padding = 4;
constexpr double band_inset = 9;

double blanks_height(const Heading& heading) {
  return heading.blanks.empty() ? 0 : heading.text.leading() + 20;
}

/// The first has twice the room of each other.
void paint_blanks(Page& page, const Box& box, const Heading& heading, const Ruler& ruler) {
  const Font font = heading.text.font;
  const double share = box.width() / static_cast<double>(heading.blanks.size() + 1);
  const double y = box.top + heading.text.leading() + 8;
  double left = box.left;
  for (const std::string& label : heading.blanks) {
    const double right = left + share * (&label == heading.blanks.data() ? 2 : 1);
    page.emplace_back(Text{{left, y - font.size * 0.45}, label, font});
    page.emplace_back(line_between({left + ruler(label, font) + font.size / 2, y},
                                   {right - (&label == &heading.blanks.back() ? 0 : font.size), y},
                                   colour::ink));
    left = right;
  }
}

}  // namespace

double Heading::height() const {
  if (title.lines.empty()) return 0;
  return blanks_height(*this) + title.height() + text.height() + space_below +
         (style == HeadingStyle::ruled ? 5 : 2 * band_padding);
}

void Heading::paint(Page& page, Box box, const Ruler& ruler) const {
  if (title.lines.empty()) return;
  const double rule = box.top + height() - space_below;
  paint_blanks(page, box, *this, ruler);
  box.top += blanks_height(*this);
  if (style == HeadingStyle::banded) {
    const double bottom = box.top + title.height() + 2 * band_padding;
    page.emplace_back(rectangle({box.left, box.top, box.right, bottom}, {colour::ink}));
    title.paint(page, {box.left + band_inset, box.top + band_padding, box.right, bottom});
    return text.paint(page, {box.left, bottom + band_padding, box.right, bottom});
  }
  const bool centred = style == HeadingStyle::centred;
  const Align align = centred ? Align::centre : Align::left;
  title.paint(page, box, align);
  text.paint(page, {box.left, box.top + title.height(), box.right, rule}, align);
  page.emplace_back(line_between({box.left, rule}, {box.right, rule}, centred ? colour::ink : colour::thin));
  if (centred) page.emplace_back(line_between({box.left, rule - 2.5}, {box.right, rule - 2.5}, colour::ink));
}

Heading heading_of(const Typesetter& typesetter, std::string_view title, double size, std::string_view text,
                   double width) {
  const HeadingStyle style = typesetter.design.headings;
  const bool banded = style == HeadingStyle::banded;
  return {typesetter.paragraph(title, typesetter.heading_font(size), width - (banded ? 2 * band_inset : 0),
                               banded ? colour::paper : colour::ink),
          typesetter.paragraph(text, typesetter.font(9.5), width, colour::quiet), style};
}

}  // namespace cluemill::draw
