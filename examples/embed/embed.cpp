// Embeds the engine: makes a Sudoku and solves it, cancels a long call, and goes on to a hint and a drawing.
#include <cluemill/api.hpp>

#include <iostream>

int main() try {
  const cluemill::api::Type sudoku = cluemill::api::Library().load("sudoku");
  const std::string puzzle = sudoku.generate({.levels = {"hard"}, .seed = 1}).puzzles.at(0).puzzle;
  std::cout << puzzle << '\n' << sudoku.solve(puzzle).solution << '\n';
  const cluemill::api::CancelToken token;
  try {
    sudoku.generate({.count = 1'000'000}, {.cancel = token, .progress = [&](auto) { token.cancel(); }});
  } catch (const cluemill::Error& error) {
    std::cout << name_of(error.code()) << '\n';
  }
  std::cout << sudoku.hint(puzzle).steps.at(0).text << '\n' << sudoku.draw(puzzle, "text");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
