// All that is asked of utf8proc, for encoding.hpp too.
#include "support/unicode.hpp"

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

}  // namespace

bool is_blank(char32_t code) { return properties_of(code).category == UTF8PROC_CATEGORY_ZS; }

bool is_dash(char32_t code) { return properties_of(code).category == UTF8PROC_CATEGORY_PD; }

bool is_ignorable_format(char32_t code) {
  const utf8proc_property_t& properties = properties_of(code);
  return properties.category == UTF8PROC_CATEGORY_CF && properties.bidi_class == UTF8PROC_BIDI_CLASS_BN;
}

char ascii_of_full_width(char32_t code) {
  if (properties_of(code).decomp_type != UTF8PROC_DECOMP_TYPE_WIDE) return '\0';
  constexpr auto compatible = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
  utf8proc_int32_t narrow = 0;
  const auto size =
      utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), &narrow, 1, compatible, nullptr);
  return size == 1 && narrow < 0x80 ? static_cast<char>(narrow) : '\0';
}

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

}  // namespace cluemill
