// Puzzles in bytes. files/reader.cpp has those in files and pipes.
#include "cluemill/io/reader.hpp"

#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "recogniser.hpp"

namespace cluemill {

std::vector<InputPuzzle> read_puzzles(const PuzzleType& type, std::string_view bytes) {
  return io::Recogniser(type).read_all(bytes);
}

std::vector<Message> placed_remarks(const InputPuzzle& input) {
  const std::string place = input.file.empty() ? "" : harmless(input.file) + ':' + std::to_string(input.line);
  std::vector<Message> all = input.remarks;
  for (Message& remark : all) remark = at_place(place, remark);
  return all;
}

}  // namespace cluemill
