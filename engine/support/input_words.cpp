#include "input_words.hpp"

#include <sstream>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/table.hpp"

namespace cluemill {
namespace {

const std::vector<std::string>& english_headings() {
  static const std::vector<std::string> headings{"puzzle", "quizzes",   "question", "puzzles",
                                                 "quiz",   "questions", "challenge"};
  return headings;
}

}  // namespace

std::vector<std::string> foreign_words(const Message& list) {
  std::vector<std::string> words;
  for (const Language language : languages()) {
    const std::string translation = list.in(language);
    if (translation == list.english()) continue;
    std::istringstream rest(translation);
    for (std::string word; std::getline(rest, word, '|');)
      if (!trim(word).empty()) words.emplace_back(trim(word));
  }
  return words;
}

const std::vector<std::string>& puzzle_headings() {
  static const std::vector<std::string> headings = [] {
    std::vector<std::string> all = foreign_words(tr_as("input: headings of a column", "puzzle|question"));
    all.insert(all.begin(), english_headings().begin(), english_headings().end());
    return all;
  }();
  return headings;
}

const std::vector<std::string>& puzzle_headings_for(std::string_view text) {
  return is_ascii(text) ? english_headings() : puzzle_headings();
}

}  // namespace cluemill
