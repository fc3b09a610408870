// Cleaning, measuring and wrapping text.
#include "lettering.hpp"

#include <algorithm>

#include "cluemill/support/encoding.hpp"
#include "support/unicode.hpp"

namespace cluemill::draw {
namespace {

template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const Character character = first_character(text);
    visit(character, text.substr(0, character.size));
    text.remove_prefix(character.size);
  }
}

/// XML forbids the last two.
bool is_unprintable(char32_t code) { return is_control(code) || code == 0xfffe || code == 0xffff; }

bool among(std::u32string_view codes, char32_t code) { return codes.find(code) != std::u32string_view::npos; }

double estimate_ems(char32_t code) {
  if (code >= 0x2000 || among(U"MWmw@%", code)) return 1;
  if (among(U" .,:;'!|ijlI", code)) return 0.31;
  if (among(U"()[]-/frt", code)) return 0.41;
  if (code >= 'a' && code <= 'z') return 0.59;
  return code >= '0' && code <= '9' ? 0.62 : 0.76;
}

}  // namespace

double estimate_width(std::string_view text, Font font) {
  double ems = 0;
  for_each_character(text,
                     [&](Character character, std::string_view) { ems += estimate_ems(character.code); });
  return ems * font.size * (font.bold ? 1.1 : 1);
}

std::string plain_line(std::string_view text) {
  std::string line;
  for_each_character(text, [&](Character character, std::string_view bytes) {
    if (!character.valid)
      line += "\ufffd";
    else
      line += is_unprintable(character.code) ? " " : bytes;
  });
  return line;
}

std::string plain_lines(std::string_view text) {
  std::string lines;
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1))
    lines.append(plain_line(text.substr(0, end))) += '\n';
  return lines + plain_line(text);
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

int terminal_columns(std::string_view text) {
  int columns = 0;
  for_each_character(
      text, [&](Character character, std::string_view) { columns += is_wide(character.code) ? 2 : 1; });
  return columns;
}

std::vector<std::string_view> unbreakable_pieces(std::string_view text) {
  std::vector<std::string_view> pieces;
  char32_t before = 0;
  for_each_character(text, [&](Character character, std::string_view bytes) {
    const char32_t code = character.code;
    const bool clings = among(U" ，。、；：！？）》”,.;:!?)", code) || among(U"（《“(", before);
    if (pieces.empty() || (!clings && (before == ' ' || is_wide(before) || is_wide(code))))
      pieces.push_back(bytes);
    else
      pieces.back() = {pieces.back().data(), pieces.back().size() + bytes.size()};
    before = code;
  });
  return pieces;
}

std::vector<std::string_view> break_lines(std::string_view text,
                                          const std::function<bool(std::string_view)>& fits) {
  // No line is so long, and a ruler may overflow on one.
  constexpr std::size_t most_bytes = 4000;
  const auto unpadded = [](std::string_view line) { return line.substr(0, line.find_last_not_of(' ') + 1); };
  const auto holds = [&](std::string_view line) { return line.size() <= most_bytes && fits(unpadded(line)); };
  std::vector<std::string_view> lines;
  const auto add = [&](std::string_view piece) {
    const std::string_view longer(lines.back().data(), lines.back().size() + piece.size());
    if (lines.back().empty() || holds(longer))
      lines.back() = longer;
    else
      lines.push_back(piece);
  };
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
    lines.push_back(paragraph.substr(0, 0));
    for (const std::string_view piece : unbreakable_pieces(paragraph)) {
      if (holds(piece))
        add(piece);
      else
        for_each_character(piece, [&](Character, std::string_view bytes) { add(bytes); });
    }
  }
  std::ranges::transform(lines, lines.begin(), unpadded);
  return lines;
}

std::vector<std::string> wrap(std::string_view text, Font font, double width, const Ruler& ruler) {
  const std::string plain = plain_lines(text);
  std::vector<std::string> lines;
  for (const std::string_view line :
       break_lines(plain, [&](std::string_view part) { return ruler(part, font) <= width; }))
    lines.emplace_back(trim(line));
  return lines;
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char byte : plain_line(text)) {
    switch (byte) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      default:
        escaped += byte;
    }
  }
  return escaped;
}

}  // namespace cluemill::draw
