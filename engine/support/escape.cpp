#include "cluemill/support/escape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "any_byte.hpp"
#include "cluemill/support/encoding.hpp"
#include "unicode.hpp"

namespace cluemill {
namespace {

bool steers_display(char32_t code) { return is_control(code) || overrides_direction(code); }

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
  // The library escapes either all that is not ASCII or none of it. So Chinese is copied, and what would
  // steer a terminal is handed over with the rest that needs escaping.
  for (Character next{}; !text.empty(); text.remove_prefix(next.size)) {
    next = first_character(text);
    const std::string_view bytes = text.substr(0, next.size);
    if (next.valid && next.code != '"' && next.code != '\\' && !steers_display(next.code)) {
      out += bytes;
    } else {
      const std::string quoted =
          nlohmann::json(bytes).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
      out.append(quoted, 1, quoted.size() - 2);
    }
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
