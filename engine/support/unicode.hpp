// Properties of characters, as utf8proc has them.
#pragma once

#include <string>

namespace cluemill {

/// Whether it takes two columns of a terminal.
bool is_wide(char32_t code);

/// Whether it is a control character, or parts lines or paragraphs.
bool is_control(char32_t code);

/// Whether it begins or ends an override of the direction of writing.
bool overrides_direction(char32_t code);

void append_utf8(std::string& text, char32_t code);

}  // namespace cluemill
