#include "labels.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "cluemill/support/encoding.hpp"
#include "support/input_words.hpp"

namespace cluemill::io {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view decoration = " \t=-*_~+|[]\",;";
constexpr std::size_t longest_label = 240;
constexpr std::size_t longest_word = 40;

constexpr std::array first_words{"answer", "challenge", "easy",   "expert", "game",   "grid",
                                 "hard",   "level",     "medium", "page",   "puzzle", "solution",
                                 "sep",    "set",       "week",   "simple"};
constexpr std::array remark_words{"solution", "solved", "generated", "given", "clue"};

bool is_digit(char character) { return character >= '0' && character <= '9'; }
bool is_letter(char character) { return (character | 32) >= 'a' && (character | 32) <= 'z'; }

bool is_prose(std::string_view text) {
  std::size_t run = 0;
  for (const char character : text) {
    const bool spacing = std::string_view(" \t:,;/#-_()[]'\"&=!?%+|").find(character) != nowhere;
    const bool foreign = static_cast<unsigned char>(character) >= 0x80;
    if (!spacing && !foreign && !is_letter(character) && !is_digit(character) && character != '.')
      return false;
    run = spacing || foreign ? 0 : run + 1;
    if (run > longest_word) return false;
  }
  return text.size() <= longest_label && (!is_ascii(text) || std::ranges::count_if(text, is_letter) > 1);
}

bool has_foreign_title_word(std::string_view text) {
  if (is_ascii(text)) return false;
  static const std::vector<std::string> words =
      foreign_words(tr_as("input: found in titles between puzzles", "puzzle|level|answer|easy|hard"));
  return std::ranges::any_of(words, [&](const std::string& word) { return text.find(word) != nowhere; });
}

}  // namespace

bool is_label(std::string_view line, bool before_first_puzzle) {
  line = trim(line);
  const std::size_t start = line.find_first_not_of(decoration);
  if (start == nowhere || line.starts_with("```") || line.starts_with("//") || line == "\x1a") return true;
  const std::string_view text = line.substr(start, line.find_last_not_of(decoration) + 1 - start);
  const bool formula = start == 1 && std::string_view("=+-").find(line[0]) != nowhere;
  if (formula || text.starts_with("http") || !is_prose(text)) return false;

  const auto mentions = [&](const char* part) { return text.find(part) != nowhere; };
  const bool capitalised = text[0] >= 'A' && text[0] <= 'Z';
  if (before_first_puzzle && (capitalised || !is_ascii(text) || text.find_first_of(",;\t") != nowhere))
    return true;
  // Numbered titles, and what solvers say of a puzzle: "The solution is unique."
  const bool remark = text.back() == '.' && std::ranges::any_of(remark_words, mentions);
  const bool sentence = (capitalised || is_digit(text[0])) && text.find(' ') != nowhere &&
                        (remark || text.back() == ')' || is_digit(text.back()));
  if (sentence || text.back() == ':' || (capitalised && text.find(": ") != nowhere)) return true;

  std::string word = lower_case(std::string(text.begin(), std::ranges::find_if_not(text, is_letter)));
  if (word.ends_with('s')) word.pop_back();
  return std::ranges::find(first_words, word) != first_words.end() || has_foreign_title_word(text);
}

}  // namespace cluemill::io
