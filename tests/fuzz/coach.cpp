// The JSON inside a code of sudoku.coach, which mutating the code itself would never get past the checksum.
#include <zlib.h>

#include "cluemill/host/catalogue.hpp"
#include "io/recogniser.hpp"
#include "target.hpp"

using namespace cluemill;

void try_input(std::string_view bytes) {
  static const PuzzleType type = Catalogue().load("sudoku");
  static io::Recogniser reader(type, OtherParameters::follow);
  uLongf size = compressBound(bytes.size());
  std::vector<Bytef> packed(size + 1);
  compress2(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), 0);
  std::string code = "SCv7_32_";
  for (std::size_t bit = 0; bit < size * 8; bit += 5)
    code +=
        "0123456789abcdefghijklmnopqrstuv"[(packed[bit / 8] * 256 + packed[bit / 8 + 1]) >> (11 - bit % 8) &
                                           31];
  const std::vector<InputPuzzle> found = reader.read_all(code);
  require(found.size() == 1 && found[0].puzzle.empty() != found[0].error.empty(),
          "a code is a puzzle or a fault");
  require(!found[0].error.starts_with("the compressed"), "it is unpacked");
}
