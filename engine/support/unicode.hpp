// Properties of characters, as utf8proc or the browser has them.
#pragma once

#include <string>

namespace cluemill {

/// Whether it takes two columns of a terminal.
bool is_wide(char32_t code);

/// Whether it is a control character, or parts lines or paragraphs.
bool is_control(char32_t code);

/// Whether it begins or ends an override of the direction of writing.
bool overrides_direction(char32_t code);

/// The categories Zs and Pd.
bool is_blank(char32_t code);
bool is_dash(char32_t code);

/// Such as a byte-order mark or a zero-width space.
bool is_ignorable_format(char32_t code);

/// 0 where it is not the full-width form of an ASCII character.
char ascii_of_full_width(char32_t code);

void append_utf8(std::string& text, char32_t code);

}  // namespace cluemill
