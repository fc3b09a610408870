#include "ink.hpp"

#include <algorithm>
#include <array>

namespace cluemill::draw {
namespace {

Colour grey(Colour of) { return static_cast<Colour>(brightness(of)) * 0x010101; }

/// By their brightness alone, thin lines and the tints of a step would be too faint to print, or too much
/// alike.
Colour grey_tint(Colour of) {
  switch (of) {
    case colour::none:
      return of;
    case colour::thin:
      return 0x808080;
    case colour::hole:  // paler than any piece but a white one
      return 0xefefef;
    case colour::placed:  // beside the dark grey of what was shaded before
      return colour::ink;
    case colour::answer:
      return 0x636363;
    case colour::focus:
      return 0xe0e0e0;
    case colour::reason:
      return 0xbdbdbd;
    case colour::placed_cell:
      return 0xa8a8a8;
    default:
      return grey(of);
  }
}

bool is_faint(Colour of) { return of == colour::quiet || of == colour::thin || of == colour::answer; }

Pen* pen_of(Element& element) {
  if (Path* path = std::get_if<Path>(&element)) return &path->pen;
  if (Disc* disc = std::get_if<Disc>(&element)) return &disc->pen;
  return nullptr;
}

}  // namespace

void darken(Page& page) {
  for (Element& element : page) {
    if (Pen* pen = pen_of(element); pen != nullptr && is_faint(pen->stroke)) pen->stroke = colour::ink;
    if (Text* text = std::get_if<Text>(&element); text != nullptr && is_faint(text->colour))
      text->colour = colour::ink;
  }
}

void drop_colour(Page& page) {
  for (Element& element : page) {
    if (Pen* pen = pen_of(element)) {
      constexpr std::array marks{colour::quiet, colour::answer, colour::placed, colour::removed};
      pen->fill = grey_tint(pen->fill);
      pen->stroke = std::ranges::count(marks, pen->stroke) > 0 ? colour::ink : grey_tint(pen->stroke);
    }
    if (Text* text = std::get_if<Text>(&element); text != nullptr && text->colour != colour::paper)
      text->colour = colour::ink;
  }
}

void drop_colour(Bitmap& bitmap) {
  for (Colour& pixel : bitmap.pixels) pixel = grey(pixel);
}

}  // namespace cluemill::draw
