// All that is asked of utf8proc, for encoding.hpp too.
#include "unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <iterator>
#include <string_view>

#include "cluemill/support/encoding.hpp"

namespace cluemill {
namespace {

const utf8proc_property_t& properties_of(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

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
  const utf8proc_property_t& properties = properties_of(code);
  if (properties.category == UTF8PROC_CATEGORY_ZS) return ' ';
  if (properties.category == UTF8PROC_CATEGORY_PD) return '-';
  if (properties.decomp_type != UTF8PROC_DECOMP_TYPE_WIDE) return by_custom(code);
  constexpr auto compatible = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
  utf8proc_int32_t narrow = 0;
  const auto size =
      utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), &narrow, 1, compatible, nullptr);
  return size == 1 && narrow < 0x80 ? static_cast<char>(narrow) : '\0';
}

/// Such as a byte-order mark or a zero-width space. The two joiners show in the emoji or letters around them.
bool is_invisible(char32_t code) {
  if (code == 0x200c || code == 0x200d) return false;
  const utf8proc_property_t& properties = properties_of(code);
  return properties.category == UTF8PROC_CATEGORY_CF && properties.bidi_class == UTF8PROC_BIDI_CLASS_BN;
}

}  // namespace

bool is_wide(char32_t code) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)) == 2; }

bool is_control(char32_t code) {
  const auto category = properties_of(code).category;
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

bool overrides_direction(char32_t code) {
  switch (properties_of(code).bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI:
      return true;
    default:
      return false;
  }
}

void append_utf8(std::string& text, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(bytes.begin(), bytes.begin() + size);
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  utf8proc_int32_t code = 0;
  const auto size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (size < 0) return {lead, 1, false};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size), true};
}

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
