// A page as a list of things to ink, in points from its top left corner. SVG, PNG and PDF all start here.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "lettering.hpp"
#include "view.hpp"

namespace cluemill::draw {

/// 0xRRGGBB
using Colour = std::uint32_t;

namespace colour {
inline constexpr Colour none = 0xffffffff;
inline constexpr Colour paper = 0xffffff;
inline constexpr Colour ink = 0x000000;
inline constexpr Colour quiet = 0x555d68;
inline constexpr Colour thin = 0x9199a3;
inline constexpr Colour shade = 0xe2e6eb;
inline constexpr Colour pale = 0xc6c6c6;
inline constexpr Colour dark = 0x858585;
inline constexpr Colour hole = 0xd3d8df;  ///< Far enough from white for a white piece to stand out.
inline constexpr Colour answer = 0x1d5bb0;
inline constexpr Colour focus = 0xfff2b3;
inline constexpr Colour placed = 0x0f6b30;
inline constexpr Colour placed_cell = 0xc4edcf;
inline constexpr Colour reason = 0xb9d7ff;
inline constexpr Colour removed = 0xc81e1e;
}  // namespace colour

/// The thinnest line and the smallest texts that print-on-demand services take.
inline constexpr double thinnest_line = 0.75;
inline constexpr double smallest_text = 7;
inline constexpr double smallest_large_text = 16;

/// The faces that pages ask for, best first.
inline constexpr const char* font_families = "Lato,DejaVu Sans,WenQuanYi Micro Hei,sans-serif";

struct Pen {
  Colour fill = colour::none;
  Colour stroke = colour::none;
  double width = 0;
  double dash = 0;     ///< The length of a dash and of a gap; 0 for a solid line.
  bool round = false;  ///< Ends and corners.
};

struct Path {
  std::vector<std::vector<Point>> runs;
  bool closed = false;
  Pen pen{};
};

struct Disc {
  Point centre;
  double radius = 0;
  Pen pen{};
};

enum class Align : std::uint8_t { left, centre, right };

struct Text {
  Point at;  ///< Halfway up its capitals.
  std::string words;
  Font font{};
  Align align = Align::left;
  Colour colour = colour::ink;
  bool downward = false;  ///< Turned a quarter clockwise about `at`.

  double baseline() const { return at.y + 0.36 * font.size; }
};

/// An area that leads to another page.
struct Link {
  Box area;
  int page = 0;  ///< From 0.
};

/// Opaque, row by row.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels{};
};

/// It fills the area, and loses what overhangs on two opposite sides.
struct Image {
  Box area;
  std::shared_ptr<const Bitmap> bitmap;
};

using Element = std::variant<Path, Disc, Text, Link, Image>;
using Page = std::vector<Element>;

inline Path rectangle(const Box& box, Pen pen) {
  return {{{{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}}},
          true,
          pen};
}

Path rounded_rectangle(const Box& box, double radius, Pen pen);

/// As thin as may be printed.
inline Path line_between(Point from, Point to, Colour ink) {
  return {{{from, to}}, false, {.stroke = ink, .width = thinnest_line}};
}

struct Bookmark {
  std::string title;
  int page = 0;         ///< From 0.
  bool nested = false;  ///< Under the last one that is not.
};

/// Pages are made one at a time, as they are printed.
struct Document {
  Paper paper;
  std::string title{};
  std::string author{};
  std::vector<std::function<Page()>> pages{};
  std::vector<Bookmark> bookmarks{};
  bool links = true;  ///< False: a PDF has no links, bookmarks or metadata.
  bool transparent = false;
};

}  // namespace cluemill::draw
