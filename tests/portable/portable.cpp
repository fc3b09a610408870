// Uses the API as a program with no files, threads or CaDiCaL would, and prints the puzzles that it makes.
// GoogleTest needs files and signals, so this goes without.
#include <cluemill/api.hpp>

#include <algorithm>
#include <iostream>
#include <stdexcept>

namespace {

namespace api = cluemill::api;

void require(bool holds, const std::string& claim) {
  if (!holds) throw std::logic_error("it is not so that " + claim);
}

/// Returns the puzzles, one a line.
std::string does_the_main_job(const api::Type& type, const std::vector<std::string>& levels) {
  const api::Call call{.threads = 2};
  const std::vector<api::Puzzle> made = type.generate({.levels = levels, .seed = 1}, call).puzzles;
  require(!made.empty(), "a puzzle is made");
  std::string lines;
  for (const api::Puzzle& each : made) {
    const api::Solved solved = type.solve(each.puzzle, {}, call);
    require(solved.ok() && type.check(each.puzzle, solved.solution).solved, "a puzzle is solved");
    require(type.rate(each.puzzle).level == each.level, "a puzzle has its level");
    require(!type.hint(each.puzzle).steps.at(0).text.empty(), "a hint has words");
    require(type.draw(each.puzzle, "svg").find("</svg>") != std::string::npos, "a puzzle is drawn");
    lines += each.puzzle + '\n';
  }
  require(type.read(type.write(made, "csv")).at(0).puzzle == made[0].puzzle, "what is written is read");
  return lines;
}

bool refuses_pdf(const api::Type& type) {
  try {
    type.draw(type.info().empty_board, "pdf");
  } catch (const cluemill::Error& error) {
    return error.code() == cluemill::ErrorCode::unsupported;
  }
  return false;
}

}  // namespace

int main() try {
  const api::Library library;
  require(std::ranges::count(library.types(), "sudoku") == 1, "the types are listed");
  for (const char* name : {"sudoku", "pyramid"})
    std::cout << does_the_main_job(library.load(name), {"easy", "medium"});

  const api::Type small = library.load_text("small", "plugin = 'sudoku'\nsize = 4\n");
  require(small.count(small.info().empty_board, {}, {.threads = 2}).count == 288, "grids are counted");
  require(small.solve("123434122143....").solution == "1234341221434321", "a type from text solves");
  require(refuses_pdf(small), "a PDF is refused as unsupported");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
