// What people type in place of ASCII.
#include "unicode.hpp"

#include <string_view>

#include "cluemill/support/encoding.hpp"

namespace cluemill {
namespace {

/// What people type for a blank, a rule or a separator, which no property tells; 0 for any other character.
char by_custom(char32_t code) {
  const auto among = [&](std::u32string_view codes) { return codes.find(code) != std::u32string_view::npos; };
  if (among(U"。｡·•・･∙⋅□")) return '.';
  if (among(U"−─━═┄┈╌")) return '-';
  if (among(U"│┃║┆┊╎¦")) return '|';
  if (among(U"“”")) return '"';
  if (code == U'、') return ',';
  if (code == U'×') return 'x';
  if (code == U'÷') return '/';
  if (code == U'〇') return '0';
  return code >= U'─' && code <= U'╿' ? '+' : '\0';
}

/// The ASCII look-alike of a character; 0 where it has none. Of the compatibility forms, only the full-width
/// ones count: ① and ² are no clues.
char look_alike(char32_t code) {
  if (is_blank(code)) return ' ';
  if (is_dash(code)) return '-';
  const char narrow = ascii_of_full_width(code);
  return narrow != '\0' ? narrow : by_custom(code);
}

/// The two joiners show in the emoji or letters around them.
bool is_invisible(char32_t code) { return code != 0x200c && code != 0x200d && is_ignorable_format(code); }

}  // namespace

std::string fold_to_ascii(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string folded;
  // Beside straight quotes, curly ones are part of a quoted text.
  const bool quoted = text.find('"') != std::string_view::npos;
  for (Character next{}; !text.empty(); text.remove_prefix(next.size)) {
    next = first_character(text);
    if (next.size == 1)
      folded += text[0];
    else if (next.code == U'…')
      folded += "...";  // A word processor's correction.
    else if (const char plain = look_alike(next.code); plain != 0 && !(quoted && plain == '"'))
      folded += plain;
    else if (!is_invisible(next.code))
      folded += text.substr(0, next.size);
  }
  return folded;
}

}  // namespace cluemill
