// A variant's whole picture: the grid, its clues, and a key to them.
#pragma once

#include "canvas.hpp"

namespace cluemill::sdk::sudoku {

/// Where lines share a cell or skip one, a terminal cannot show which way each goes.
inline bool is_tangled(const Puzzle& puzzle, const Clue& line) {
  if (!line.kind->facts.is_line()) return false;
  const Grid& grid = puzzle.grid;
  const auto skips = [&](int one, int next) {
    return std::ranges::none_of(ways, [&](Grid::Spot way) { return grid.beside(one, way) == next; });
  };
  return std::ranges::adjacent_find(line.cells, skips) != line.cells.end() ||
         std::ranges::any_of(puzzle.clues, [&](const Clue& other) {
           return &other != &line && other.kind->facts.is_line() &&
                  std::ranges::find_first_of(line.cells, other.cells) != line.cells.end();
         });
}

inline void draw_puzzle(Scene& scene, const Puzzle& puzzle) {
  constexpr std::ptrdiff_t cells_a_row = 20;
  Canvas canvas(scene, puzzle);
  scene.grid(puzzle.size(), puzzle.size());
  for (int number = 0; number < puzzle.size(); ++number) scene.border(puzzle.region(number));

  std::vector<Message> unseen;
  double top = -0.4;
  for (const Kind* last = nullptr; const Clue& clue : puzzle.clues) {
    const Facts facts = clue.kind->words(puzzle);
    if (facts.form == Form::outside) top = std::min(top, canvas.outside(clue).y - 0.7);
    if (facts.form == Form::rule && facts.sample.empty()) unseen.push_back(tr(facts.title));
    if (std::exchange(last, clue.kind) != clue.kind && !facts.sample.empty())
      canvas.key(Message(facts.sample) + Message("  ") + tr(facts.title));
    clue.kind->draw(canvas, clue);
    for (auto first = clue.cells.begin(); first != clue.cells.end() && is_tangled(puzzle, clue);) {
      const bool goes_on = first != clue.cells.begin();
      const Cells row(first, first + std::min(cells_a_row, clue.cells.end() - first));
      canvas.key(Message((goes_on ? "    " : "  ") + canvas.names(row)));
      first += std::ssize(row);
    }
  }
  // So that the picture alone tells all that binds it. Two to a line fit above the smallest grid.
  for (std::size_t first = 0, a_line = puzzle.size() > 6 ? 2 : 1; first < unseen.size();
       first += a_line, top -= 0.5) {
    const Message line = joined(
        {unseen.begin() + first, unseen.begin() + std::min(first + a_line, unseen.size())}, Message(" · "));
    scene.text(Style::thin, {puzzle.size() / 2.0, top}, 0.38, scene.caption(line));
    canvas.key(line);
  }
}

}  // namespace cluemill::sdk::sudoku
