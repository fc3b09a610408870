// The digits that some sets hold at least once, and at least twice.
#pragma once

#include "geometry.hpp"

namespace sudoku {

struct DigitTally {
  Digits once = 0;
  Digits twice = 0;

  void add(Digits digits) {
    twice |= once & digits;
    once |= digits;
  }
  Digits lone() const { return once & ~twice; }
};

}  // namespace sudoku
