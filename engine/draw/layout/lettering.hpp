// Text on its way to a page or a terminal: made harmless, measured and broken into lines.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cluemill::draw {

/// What a font is for. A book may choose each but the last.
enum class Face : std::uint8_t { text, heading, digits, code };

struct Font {
  double size = 10;  ///< In points.
  bool bold = false;
  Face face = Face::text;
  bool italic = false;
};

/// The width of one line, in points.
using Ruler = std::function<double(std::string_view, Font)>;

/// A ruler that needs no fonts. It errs on the wide side, as a viewer may pick any sans-serif face.
double estimate_width(std::string_view text, Font font);

/// Valid UTF-8 on one line: control characters become spaces, and stray bytes U+FFFD.
std::string plain_line(std::string_view text);
/// Likewise, but line feeds stay.
std::string plain_lines(std::string_view text);

std::string capitalised(std::string text);

/// How many columns a terminal gives the text.
int terminal_columns(std::string_view text);

/// The pieces between which a line may break. Each keeps the spaces after it.
std::vector<std::string_view> unbreakable_pieces(std::string_view text);
/// The parts of a plain text that each fit a line: it breaks at line feeds, at spaces and between Chinese
/// characters, and anywhere in a word that is too long.
std::vector<std::string_view> break_lines(std::string_view text,
                                          const std::function<bool(std::string_view)>& fits);
/// Any text as plain lines no wider than `width`.
std::vector<std::string> wrap(std::string_view text, Font font, double width, const Ruler& ruler);

/// For the text and attributes of SVG and HTML.
std::string escape_markup(std::string_view text);

}  // namespace cluemill::draw
