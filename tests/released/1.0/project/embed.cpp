// Embeds the engine: prints a Sudoku at each level, with its score.
#include <cluemill/generate/generate.hpp>
#include <cluemill/host/catalogue.hpp>

#include <iostream>

int main() try {
  const cluemill::PuzzleType sudoku = cluemill::Catalogue().load("sudoku");
  cluemill::generate(sudoku, {.seed = 1}, [&](const cluemill::Generated& made) {
    std::cout << made.puzzle << ' ' << sudoku.levels[made.level].name << ' ' << made.score << '\n';
  });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
