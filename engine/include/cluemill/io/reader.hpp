// Reads puzzles from files and pipes as they come, in any form that the engine or the type's plugin knows.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/type.hpp"

namespace cluemill {

/// What a record says of its puzzle besides. None of it has been checked against the rules.
struct Notes {
  std::string solution{};  ///< Empty, or it fits the board.
  std::string level{};
  std::optional<double> score{};
  std::optional<std::uint64_t> seed{};
  std::optional<std::uint64_t> index{};

  void clear() {
    solution.clear();
    level.clear();
    score.reset();
    seed = index = std::nullopt;
  }
};

struct InputPuzzle {
  std::string puzzle{};  ///< In one-line form, with cells that fit the board. Empty where there is an error.
  std::string error{};   ///< Why it could not be read.
  std::string_view file{};  ///< Lives as long as the reader.
  std::uint64_t line = 0;
  Notes notes{};
  Message cause{};  ///< Only where there is an `error`: the same, for any language.
  /// Only with OtherParameters::follow, and where the puzzle brings some: the reader's type under those.
  std::shared_ptr<const PuzzleType> type{};
  std::string marks{};             ///< The player's, where it is a position: what follows the '~'.
  std::vector<Message> remarks{};  ///< What the user should know about the way that it was read.
  bool of_other_type = false;      ///< Its record names a known type that is not the reader's.
};

/// Each after the puzzle's file and line.
std::vector<Message> placed_remarks(const InputPuzzle& input);

/// What becomes of a puzzle that brings parameters of its own, in its record or by its size. Unless they are
/// followed, it is an error where they change the rules.
enum class OtherParameters : std::uint8_t { refuse, follow };

class PuzzleReader {
 public:
  /// No path, or "-", is standard input. Throws Error at once on a file that is missing or a directory.
  /// The type must outlive the reader.
  PuzzleReader(const PuzzleType& type, std::vector<std::string> paths,
               OtherParameters others = OtherParameters::refuse);
  ~PuzzleReader();
  PuzzleReader(const PuzzleReader&) = delete;
  PuzzleReader& operator=(const PuzzleReader&) = delete;

  /// Fills `next`, reusing its memory. False at the end or, without `wait`, where a pipe has no more yet.
  /// Throws Error where a file is not text, or where all the input holds no puzzle, good or bad.
  bool read(InputPuzzle& next, bool wait = true);

  /// How much of the input has been read, from 0 to 1; nothing where a pipe is among it.
  std::optional<double> progress() const;
  /// A message for each file that held no puzzle.
  const std::vector<std::string>& warnings() const;
  /// The same, for any language.
  std::vector<Message> notices() const;

 private:
  class Files;
  std::unique_ptr<Files> files_;
};

/// All the puzzles in a text of any ordinary encoding.
std::vector<InputPuzzle> read_puzzles(const PuzzleType& type, std::string_view bytes);

}  // namespace cluemill
