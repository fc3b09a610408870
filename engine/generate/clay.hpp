// What a walk towards a target changes, bit by bit.
#pragma once

#include <memory>
#include <string>

#include "judge.hpp"
#include "sketch.hpp"

namespace cluemill {

class Clay {
 public:
  virtual ~Clay() = default;

  /// How much the target's rungs leave undecided; 0 for a proper puzzle.
  virtual int doubts() = 0;
  /// Where there are no doubts.
  virtual Judgement judgement() = 0;
  virtual std::string puzzle() = 0;

  /// A walk ends after so many changes that brought it no nearer.
  virtual int patience() const = 0;
  /// Tries a small change, near the doubts of what was kept last. False where it made none.
  virtual bool change() = 0;
  virtual void keep() = 0;
  virtual void take_back() = 0;
};

/// A layout for a fixed solution, under exact cover. Both must outlive it.
std::unique_ptr<Clay> clay_of(Judge& judge, const Draft& draft);
/// A sketch as its plugin varies or perturbs it, or else its answer.
std::unique_ptr<Clay> clay_of(Judge& judge, Sketch& sketch);
/// Likewise, for a sketch that has yet to be carved: it is a hit once the target's rungs solve it with all
/// its clues.
std::unique_ptr<Clay> rough_clay_of(Judge& judge, Sketch& sketch);

}  // namespace cluemill
