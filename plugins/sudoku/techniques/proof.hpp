// A line of inferences from one supposition, cut down to those that matter, and how it is told.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "step.hpp"

namespace sudoku::techniques {

/// "This cell is this digit", or "is not". Laid out as cell << 6 | digit << 1 | holds.
struct Literal {
  int code;

  static Literal of(Mark mark, bool holds) { return {mark.cell << 6 | mark.digit << 1 | (holds ? 1 : 0)}; }
  /// One more than the highest code on this board.
  static int codes(const Board& board) { return board.cell_count() << 6; }

  int cell() const { return code >> 6; }
  int digit() const { return code >> 1 & 31; }
  Mark mark() const { return {cell(), digit()}; }
  bool holds() const { return (code & 1) != 0; }
  Literal opposite() const { return {code ^ 1}; }
  bool operator==(const Literal&) const = default;
};

enum class Cause : std::uint8_t {
  supposed,
  clash,           ///< With a digit in the same cell or unit.
  last_candidate,  ///< Of its cell.
  last_place,      ///< In a unit.
  refuted,         ///< By a supposition within the supposition.
};

struct Proof;

struct Inference {
  Literal literal;
  Cause cause;
  int unit = -1;                                 ///< For Cause::last_place.
  std::shared_ptr<const Proof> refutation = {};  ///< For Cause::refuted.
};

struct Proof {
  /// From the supposition to the conclusion.
  std::vector<Inference> inferences;
  /// The conclusion is the opposite of something said before.
  bool absurd = false;
  /// The number of inferences, with those of the refutations.
  int length = 0;

  /// "if r1c1 is 5, then r1c4 is 7 (its last candidate), …". The plain clashes of a long proof go unsaid.
  Message clause(const Words& words) const;
  /// The same, standing alone.
  Message sentence(const Words& words) const;
  /// All that follows the supposition: ", then r1c4 is 7 (its last candidate), …".
  Message consequences(const Words& words) const;
  /// Adds the candidates that the proof turns on to the step's pattern.
  void mark(Step& step) const;
};

/// A step that makes `literal` so, rated `base` and a tenth more each time the length grows by about 40%.
Step conclude(Literal literal, int base, int length);
int chain_rating(int base, int length);

}  // namespace sudoku::techniques
