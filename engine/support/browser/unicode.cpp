// Emscripten has no utf8proc. Its C library converts and measures, and the browser knows the properties.
#include "support/unicode.hpp"

#include <array>
#include <climits>
#include <clocale>
#include <cwchar>

#include "cluemill/support/encoding.hpp"

/// Whether a character matches a regular expression of JavaScript. The pattern must be a literal.
extern "C" bool browser_matches(const char* pattern, char32_t code);

namespace cluemill {
namespace {

void use_utf8() { [[maybe_unused]] static const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8"); }

}  // namespace

bool is_blank(char32_t code) { return browser_matches(R"(\p{Zs})", code); }

bool is_dash(char32_t code) { return browser_matches(R"(\p{Pd})", code); }

bool is_ignorable_format(char32_t code) {
  return browser_matches(R"((?=\p{Cf})(?!\p{Bidi_Control})\p{Default_Ignorable_Code_Point})", code);
}

char ascii_of_full_width(char32_t code) {
  return code >= U'！' && code <= U'～' ? static_cast<char>(code - U'！' + '!') : '\0';
}

bool is_wide(char32_t code) { return wcwidth(static_cast<wchar_t>(code)) == 2; }

bool is_control(char32_t code) {
  return (code < ' ' || code > '~') && browser_matches(R"([\p{Cc}\p{Zl}\p{Zp}])", code);
}

bool overrides_direction(char32_t code) {
  return code >= 0x202a && browser_matches(R"(\p{Bidi_Control})", code);
}

void append_utf8(std::string& text, char32_t code) {
  use_utf8();
  std::array<char, MB_LEN_MAX> bytes{};
  const std::size_t size = std::wcrtomb(bytes.data(), static_cast<wchar_t>(code), nullptr);
  if (size <= bytes.size()) text.append(bytes.data(), size);
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  use_utf8();
  wchar_t code = 0;
  std::mbstate_t state{};
  const std::size_t size = std::mbrtowc(&code, text.data(), text.size(), &state);
  if (size > text.size()) return {lead, 1, false};
  return {static_cast<char32_t>(code), size, true};
}

}  // namespace cluemill
