// Text on its way to a page or a terminal: made harmless, measured and broken into lines.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cluemill::draw {

struct Font {
  double size = 10;  ///< In points.
  bool bold = false;
};

/// The width of one line, in points.
using Ruler = std::function<double(std::string_view, Font)>;

/// A ruler that needs no fonts. It errs on the wide side, as a viewer may pick any sans-serif face.
double estimate_width(std::string_view text, Font font);

/// Valid UTF-8 on one line: control characters become spaces, and stray bytes U+FFFD.
std::string plain_line(std::string_view text);

std::string capitalised(std::string text);

/// How many columns a terminal gives the text.
int terminal_columns(std::string_view text);

/// Plain lines no wider than `width`, broken at line feeds, at spaces and between Chinese characters.
std::vector<std::string> wrap(std::string_view text, Font font, double width, const Ruler& ruler);

/// For the text and attributes of SVG and HTML.
std::string escape_markup(std::string_view text);

}  // namespace cluemill::draw
