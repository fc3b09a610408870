// What pictures, sheets and books share: their fonts and language, paragraphs, and the caption over a figure.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cluemill/support/message.hpp"
#include "design.hpp"
#include "drawing.hpp"
#include "page.hpp"

namespace cluemill::draw {

/// Lines that are ready to set.
struct Paragraph {
  std::vector<std::string> lines;
  Font font;
  Colour colour = colour::ink;
  double spacing = 1.35;

  double leading() const { return font.size * spacing; }
  double height() const { return leading() * static_cast<double>(lines.size()); }
  /// From the top of `box`.
  void paint(Page& page, const Box& box, Align align = Align::left) const;
};

struct Caption {
  std::string name;
  std::string remark{};  ///< At the right.
  int level = -1;        ///< Shown as so many dots out of `levels`.
  int levels = 0;
  int link = -1;  ///< The page that it leads to. The remark then follows the name.
};

/// From green for the easiest level to red for the hardest.
Colour level_colour(int level, int levels);
/// The distance between the dots of a level, in ems.
inline constexpr double dot_pitch = 0.72;
/// A row of dots that ends at `right`; gives its left end.
double paint_level_dots(Page& page, Point right, double size, int level, int levels);

struct Typesetter {
  Ruler ruler;
  Language language = Language::english;
  double least_text = smallest_text;
  Design design{};

  static Typesetter of(const Sheet& sheet, Language spoken, Ruler measuring, Design look) {
    return {std::move(measuring), spoken, sheet.large_print ? smallest_large_text : smallest_text,
            std::move(look)};
  }

  bool large_print() const { return least_text > smallest_text; }

  Font font(double size, bool bold = false) const { return {std::max(size, least_text), bold}; }
  Font heading_font(double size) const { return {std::max(size, least_text), true, Face::heading}; }
  Paragraph paragraph(std::string_view text, Font in, double width, Colour ink = colour::ink) const {
    return {wrap(text, in, width, ruler), in, ink};
  }

  /// In the largest size, from that of `in` down, that breaks no word and keeps to `height`. Throws Error.
  Paragraph display(std::string_view text, Font in, double width, double height, Colour ink) const;

  /// With its top left corner there.
  void paint(Page& page, const Drawing& drawing, Point corner, double unit) const;
  /// Puts a whole page into the inks that it is printed in.
  void finish(Page& page) const;

  /// Shortens a caption to the width of `row`: first its level loses its name, and then its dots.
  void paint_caption(Page& page, const Box& row, const Caption& caption, Font in) const;
  static double caption_height(Font in) { return in.size * 1.75; }

  Caption puzzle_caption(const Workspace& workspace, const Figure& figure, std::string name) const;
  /// "3. Hidden single" for each step, counted afresh in each puzzle.
  std::vector<std::string> step_names(Workspace& workspace, std::span<const Figure> steps) const;
};

/// The names of a type and a level as they are printed.
std::string type_title(const PuzzleType& type, Language language);
std::string level_title(const Level& level, Language language);

}  // namespace cluemill::draw
