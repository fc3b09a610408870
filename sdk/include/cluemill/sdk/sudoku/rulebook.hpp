// A variant's rules in words.
#pragma once

#include "kind.hpp"

namespace cluemill::sdk::sudoku {

/// `in_colour`: for a link, where lines have other looks than on paper.
inline std::vector<Message> rules_in_words(const Puzzle& puzzle, bool irregular, bool in_colour = false) {
  const int size = puzzle.size();
  std::vector<Message> sentences{
      irregular
          ? tr("Fill the grid so that every row, every column and every region holds each of 1 to {} once.",
               size)
          : tr("Fill the grid so that every row, every column and every box holds each of 1 to {} once.",
               size)};
  std::vector<std::string_view> told;
  const auto tell = [&](const char* rule, const Facts& facts) {
    if (*rule == 0 || std::ranges::count(told, rule) > 0) return;
    told.emplace_back(rule);
    sentences.push_back(
        tr(rule, size, (size + 1) / 2, in_colour ? Message(facts.link_look) : tr(facts.look)));
  };
  // A negative rule follows the marks that it is about.
  for (const bool negative : {false, true}) {
    for (const Clue& clue : puzzle.clues) {
      const Facts facts = clue.kind->words(puzzle);
      if (facts.unless.empty() == negative) continue;
      tell(facts.rule, facts);
      if (!clue.numbers.empty()) tell(facts.numbered_rule, facts);
    }
  }
  return sentences;
}

}  // namespace cluemill::sdk::sudoku
