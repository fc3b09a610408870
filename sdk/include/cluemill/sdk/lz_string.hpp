// The base 64 form of lz-string, in which many puzzle sites put JSON into a link.
//
// It is LZW over UTF-16. Codes are written from their lowest bit, and fill each base 64 digit from its
// highest. Code 0 or 1 brings a new character in the next 8 or 16 bits, and code 2 ends the text. Each phrase
// gets the next code together with the first character of the one after it; if that is new, it goes first
// itself. A code is as wide as the largest that could come.
#pragma once

#include <algorithm>
#include <bit>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats.hpp"

namespace cluemill::sdk::lz_string {

inline constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr unsigned end_code = 2;

/// The text must be ASCII.
inline std::string packed(std::string_view text) {
  std::vector<bool> bits;
  const auto put = [&](unsigned value, unsigned width) {
    for (unsigned bit = 0; bit < width; ++bit) bits.push_back((value >> bit & 1) != 0);
  };
  std::map<std::string_view, unsigned> codes;
  unsigned largest = end_code;
  for (unsigned* latest = nullptr; !text.empty();) {
    std::size_t length = 1;
    while (length < text.size() && codes.contains(text.substr(0, length + 1))) ++length;
    const auto [known, is_new] = codes.try_emplace(text.substr(0, length), largest + 1);
    put(is_new ? 0 : known->second, std::bit_width(largest));
    if (is_new) put(static_cast<unsigned char>(text[0]), 8);
    if (is_new && latest != nullptr) std::swap(*latest, known->second);
    largest += is_new ? 2 : 1;
    latest = &codes.try_emplace(text.substr(0, length + 1), largest).first->second;
    text.remove_prefix(length);
  }
  put(end_code, std::bit_width(largest));
  std::string out;
  bits.resize(bits.size() / 6 * 6 + 6);
  for (std::size_t at = 0, digit = 0; at < bits.size(); ++at) {
    digit = (digit * 2 + (bits[at] ? 1 : 0)) % digits.size();
    if (at % 6 == 5) out += digits[digit];
  }
  return out.append((4 - out.size() % 4) % 4, '=');
}

/// Takes the form for addresses too, which has '-' for '/'. Throws Invalid.
inline std::u16string unpacked(std::string_view data) {
  const auto refuse = [] {
    throw Invalid(tr("the compressed data is damaged, cut short, or holds more than the limit of {} bytes",
                     int{CLUEMILL_MOST_INFLATED}));
  };
  std::size_t at = 0;
  const auto take = [&](unsigned width) {
    unsigned value = 0;
    for (unsigned bit = 0; bit < width; ++bit, ++at) {
      const std::size_t digit =
          at / 6 < data.size() ? digits.find(data[at / 6] == '-' ? '/' : data[at / 6]) : digits.npos;
      if (digit == digits.npos) refuse();
      value |= (digit >> (5 - at % 6) & 1) << bit;
    }
    return value;
  };
  std::u16string text;
  std::vector<std::pair<std::size_t, std::size_t>> phrases(end_code +
                                                           1);  // where each begins, and its length
  for (unsigned code = 0; (code = take(std::bit_width(phrases.size() - 1))) != end_code;) {
    if (code >= phrases.size() || text.size() > CLUEMILL_MOST_INFLATED) refuse();
    const std::size_t start = text.size();
    if (code < end_code) {
      text += static_cast<char16_t>(take(8U << code));
      phrases.emplace(phrases.end() - (start > 0 ? 1 : 0), start, 1);
    } else {
      // One by one, since the latest phrase ends in the first character that is added here.
      for (std::size_t next = 0; next < phrases[code].second; ++next)
        text += text[phrases[code].first + next];
    }
    phrases.emplace_back(start, text.size() - start + 1);
  }
  return text;
}

}  // namespace cluemill::sdk::lz_string
