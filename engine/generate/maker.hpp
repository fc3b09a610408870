// Makes the puzzle of a given number. One for each thread.
#pragma once

#include <optional>

#include "clues.hpp"
#include "evolved.hpp"
#include "judge.hpp"
#include "likeness.hpp"

namespace cluemill {

struct Made {
  Generated puzzle;
  Work work;
  std::uint64_t likeness;
};

class Maker {
 public:
  Maker(const PuzzleType& type, const GenerateRequest& request);

  std::vector<Target> targets() { return targets_of(request_, workspace_, rater_); }
  /// Depends only on the type, the request, the target and the index. Throws GaveUp.
  Made make(const Target& target, std::uint64_t index);

 private:
  std::optional<Draft> draw();
  std::optional<Found> choose_clues(Judge& judge, const Draft& draft);
  /// Each tries one fresh start, and sets the solution of what it finds.
  std::optional<Found> try_draft(Judge& judge, std::string& solution);
  std::optional<Found> try_sketch(Judge& judge, std::string& solution);

  const GenerateRequest& request_;
  // Part of the random key: families that draw solutions alike would else share answers in one book.
  std::string family_;
  Workspace workspace_;
  Rater rater_;
  std::optional<Likeness> likeness_;
  std::optional<Clues> clues_;
  std::optional<Sketch> sketch_;    // for a type with constraints
  std::uint64_t answered_ = 0;      // the sketches for this puzzle that had an answer
  std::optional<Breeder> breeder_;  // for GenerateMethod::ga
};

}  // namespace cluemill
