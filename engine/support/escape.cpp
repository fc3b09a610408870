#include "cluemill/support/escape.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "any_byte.hpp"
#include "cluemill/support/encoding.hpp"

namespace cluemill {
namespace {

bool steers_display(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// Whether all of a text is printable ASCII other than `special`.
template <unsigned char... special>
bool is_plain(std::string_view text) {
  return !any_byte(text, [](auto byte) { return (outside(byte, ' ', '~') | ... | (byte == special)); });
}

/// Apostrophes are passed over, so that a text which begins with one survives the round trip.
bool is_formula(std::string_view text) {
  for (const char character : text)
    if (character != '\'' && character != ' ')
      return character == '=' || character == '+' || character == '-' || character == '@';
  return false;
}

}  // namespace

std::string harmless(std::string_view text, bool keep_line_feeds) {
  if (is_plain(text)) return std::string(text);
  std::string shown;
  while (!text.empty()) {
    const Character next = first_character(text);
    if (next.valid && (!steers_display(next.code) || (keep_line_feeds && next.code == '\n')))
      shown += text.substr(0, next.size);
    else if (next.size == 1)
      shown += fmt::format("\\x{:02x}", static_cast<unsigned>(next.code));
    else
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(next.code));
    text.remove_prefix(next.size);
  }
  return shown;
}

std::string excerpt(std::string_view text, std::size_t most_bytes) {
  std::size_t size = 0;
  while (size < std::min(text.size(), most_bytes)) size += first_character(text.substr(size)).size;
  return '\'' + harmless(text.substr(0, size)) + (size < text.size() ? "…'" : "'");
}

void append_json(std::string& out, std::string_view text) {
  out += '"';
  if (is_plain<'"', '\\'>(text)) {
    out.append(text) += '"';
    return;
  }
  while (!text.empty()) {
    const Character next = first_character(text);
    if (!next.valid)
      out += "\\ufffd";
    else if (next.code == '\n')
      out += "\\n";
    else if (steers_display(next.code))
      out += fmt::format("\\u{:04x}", static_cast<unsigned>(next.code));
    else
      out.append(next.code == '"' || next.code == '\\' ? "\\" : "").append(text.substr(0, next.size));
    text.remove_prefix(next.size);
  }
  out += '"';
}

void append_csv(std::string& out, std::string_view text) {
  if (is_plain<'"', ',', ';'>(text) && !is_formula(text)) {
    out += text;
    return;
  }
  out += is_formula(text) ? "\"'" : "\"";
  for (const char character : harmless(text)) out.append(character == '"' ? 2 : 1, character);
  out += '"';
}

std::string_view without_formula_guard(std::string_view field) {
  return field.starts_with('\'') && is_formula(field) ? field.substr(1) : field;
}

}  // namespace cluemill
