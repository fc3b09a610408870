#include "cluemill/support/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <utility>

#include "any_byte.hpp"
#include "cluemill/support/error.hpp"
#include "codecs.hpp"
#include "unicode.hpp"

namespace cluemill {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
constexpr std::string_view replacement = "\xef\xbf\xbd";

bool is_high(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

bool is_utf8(std::string_view bytes) {
  for (Character next{}; !bytes.empty(); bytes.remove_prefix(next.size))
    if (next = first_character(bytes); !next.valid) return false;
  return true;
}

/// Chinese characters are pairs of high bytes, while accented letters mostly stand alone.
bool looks_chinese(std::string_view bytes) {
  std::size_t paired = 0;
  std::size_t alone = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (!is_high(bytes[at])) continue;
    const bool pair = at + 1 < bytes.size() && is_high(bytes[at + 1]);
    ++(pair ? paired : alone);
    ++at;
  }
  return paired > alone;
}

/// UTF-16 with no mark shows itself by a zero in every other byte. uchardet takes it for ASCII.
const char* unmarked_wide_encoding(std::string_view bytes) {
  bytes = bytes.substr(0, 512);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < bytes.size(); ++at) zeros[at % 2] += bytes[at] == '\0';
  if (zeros[1] * 4 > bytes.size() && zeros[0] * 8 < zeros[1]) return "UTF-16LE";
  if (zeros[0] * 4 > bytes.size() && zeros[1] * 8 < zeros[0]) return "UTF-16BE";
  return nullptr;
}

void refuse_unless_text(std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0"))
    throw Error(ErrorCode::bad_input,
                tr("this is a workbook or an archive, not text; save it as CSV, or unpack it"));
  if (bytes.starts_with("\x1f\x8b"))
    throw Error(ErrorCode::bad_input, tr("this is compressed, not text; pipe it through zcat"));
  if (bytes.starts_with("%PDF-") || bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff"))
    throw Error(ErrorCode::bad_input, tr("this is a picture or a printed page, not text"));
  const std::string_view start = bytes.substr(0, 4096);
  if (std::ranges::count(start, '\0') * 8 > std::ssize(start))
    throw Error(ErrorCode::bad_input, tr("this is binary data, not text"));
}

}  // namespace

class Decoder::Converter {
 public:
  Converter(const char* encoding, std::size_t unit) : handle_(iconv_open("UTF-8", encoding)), unit_(unit) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw Error(ErrorCode::unsupported, tr("this system cannot read {}; save the file as UTF-8", encoding));
  }
  ~Converter() { iconv_close(handle_); }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;

  /// Leaves in `bytes` the half character at its end, unless this is the `last`.
  void convert(std::string_view& bytes, bool last, std::string& text) {
    while (!bytes.empty()) {
      std::array<char, 4096> converted;
      char* from = const_cast<char*>(bytes.data());  // iconv does not write there
      char* to = converted.data();
      std::size_t left = bytes.size();
      std::size_t room = converted.size();
      const int failure = iconv(handle_, &from, &left, &to, &room) == SIZE_MAX ? errno : 0;
      text.append(converted.data(), to);
      bytes.remove_prefix(bytes.size() - left);
      if (failure == EINVAL && !last) return;
      if (failure == 0 || failure == E2BIG) continue;
      // Bytes that differ must still differ, since they may be names.
      if (unit_ == 1)
        append_utf8(text, static_cast<unsigned char>(bytes[0]));
      else
        text += replacement;
      bytes.remove_prefix(std::min(unit_, bytes.size()));
    }
  }

 private:
  iconv_t handle_;
  std::size_t unit_;
};

Decoder::Decoder() = default;
Decoder::~Decoder() = default;

void Decoder::decode(std::string_view bytes, bool last, std::string& text) {
  if (!kept_.empty()) bytes = kept_.append(bytes);
  const std::size_t from = text.size();
  if (!begun_ && (last || bytes.size() >= 4)) recognise(bytes);
  if (wide_)
    converter_->convert(bytes, last, text);
  else if (begun_)
    decode_narrow(bytes, last, text);
  kept_ = std::string(bytes);
  unify_line_ends(text, from);
}

void Decoder::recognise(std::string_view& bytes) {
  begun_ = true;
  const auto take = [&](std::string_view mark, const char* encoding) {
    if (wide_ || !bytes.starts_with(mark)) return;
    bytes.remove_prefix(mark.size());
    converter_ = std::make_unique<Converter>(encoding, std::max<std::size_t>(mark.size(), 2));
    wide_ = true;
  };
  take("\xff\xfe\0\0"sv, "UTF-32LE");
  take("\0\0\xfe\xff"sv, "UTF-32BE");
  take("\xff\xfe", "UTF-16LE");
  take("\xfe\xff", "UTF-16BE");
  if (const char* encoding = unmarked_wide_encoding(bytes)) take("", encoding);
  if (wide_) return;
  refuse_unless_text(bytes);
  if (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
}

void Decoder::decode_narrow(std::string_view& bytes, bool last, std::string& text) {
  if (is_ascii(bytes)) {
    text += std::exchange(bytes, {});
    return;
  }
  // No character of these encodings holds a byte below '0', so it is safe to cut after one.
  constexpr std::size_t most_kept = 1 << 16;
  std::size_t size = bytes.size();
  while (!last && size > 0 && static_cast<unsigned char>(bytes[size - 1]) >= '0') --size;
  if (bytes.size() - size > most_kept) {
    size = bytes.size() - 1;
    while (size + 4 > bytes.size() && (bytes[size] & 0xc0) == 0x80)
      --size;  // to the start of a UTF-8 character
  }
  std::string_view whole = bytes.substr(0, size);
  bytes.remove_prefix(size);
  if (is_utf8(whole)) {
    text += whole;
    return;
  }
  const char* encoding = !looks_chinese(whole) ? "WINDOWS-1252" : is_big5(whole) ? "BIG5" : "GB18030";
  Converter(encoding, 1).convert(whole, true, text);
}

void Decoder::unify_line_ends(std::string& text, std::size_t from) {
  if (!after_return_ && text.find('\r', from) == std::string::npos) return;
  std::size_t size = from;
  for (std::size_t at = from; at < text.size(); ++at) {
    if (!after_return_) {
      const std::size_t run = std::min(text.find('\r', at), text.size() - 1) - at;
      std::memmove(&text[size], &text[at], run);
      size += run;
      at += run;
    }
    const char character = text[at];
    if (!after_return_ || (character != '\n' && character != '\r'))
      text[size++] = character == '\r' ? '\n' : character;
    else if (character == '\r' && (at + 1 == text.size() || text[at + 1] != '\n'))
      text[size++] = '\n';  // An empty line, unless it is the "\r\r\n" that a double conversion leaves.
    after_return_ = character == '\r';
  }
  text.resize(size);
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  Decoder().decode(bytes, true, text);
  return text;
}

bool is_ascii(std::string_view text) {
  return !any_byte(text, [](auto byte) { return byte > 0x7f; });
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& character : lowered)
    if (character >= 'A' && character <= 'Z') character += 'a' - 'A';
  return lowered;
}

std::string_view trim(std::string_view text) {
  const auto blank = [](char character) {
    return character == ' ' || character == '\t' || character == '\n';
  };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

}  // namespace cluemill
