// Puzzles in bytes. files/reader.cpp has those in files and pipes.
#include "cluemill/io/reader.hpp"

#include "recogniser.hpp"

namespace cluemill {

std::vector<InputPuzzle> read_puzzles(const PuzzleType& type, std::string_view bytes) {
  return io::Recogniser(type).read_all(bytes);
}

}  // namespace cluemill
