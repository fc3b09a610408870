// Between the finders and a model in which the option of a digit in a cell is cell × size + digit.
#pragma once

#include <cluemill/sdk/techniques.hpp>

#include "step.hpp"

namespace cluemill::sdk::sudoku::finders {

inline Board board_at(const Geometry& geometry, const Position& position, Promise promise) {
  Candidates candidates(geometry.cell_count());
  CellSet filled;
  for (int cell = 0, option = 0; cell < geometry.cell_count(); ++cell) {
    for (int digit = 0; digit < geometry.size(); ++digit, ++option) {
      if (position.chosen(option)) filled.set(cell);
      if (position.chosen(option) || position.open(option)) candidates[cell] |= bit(digit);
    }
  }
  return {geometry, std::move(candidates), filled, promise};
}

inline Work metered(Call& call, std::int64_t limit) {
  constexpr int inferences_a_search_node = 16;
  return Work(limit, [&call](std::int64_t work) { call.spend(work / inferences_a_search_node); });
}

inline Found find_metered(Call& call, Found (*find)(const Board&, Work&), const Board& board) {
  // Some seconds' worth. The hardest 9×9 puzzles known take a third of it for all their steps together.
  constexpr std::int64_t most_work_a_step = 200'000'000;
  Work work = metered(call, most_work_a_step);
  Found step = find(board, work);
  work.flush();
  return step;
}

/// It has no items yet.
inline sdk::Step told(Call& call, const Step& step, const Words& words, bool worded) {
  const auto options_of = [&](const std::vector<Mark>& marks) {
    std::vector<int> options;
    options.reserve(marks.size());
    for (const Mark mark : marks) options.push_back(mark.cell * words.geometry().size() + mark.digit);
    return options;
  };
  return {.place = options_of(step.place),
          .remove = options_of(step.remove),
          .because = options_of(step.pattern),
          .text = worded ? spaced(call.text(step.text(words))) : ""};
}

}  // namespace cluemill::sdk::sudoku::finders
