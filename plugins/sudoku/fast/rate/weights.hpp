// The weights of the wave score, which a type file may set by name. wave.hpp has the formula.
#pragma once

#include <array>

namespace sudoku::rate {

/// All are positive. The first four say how visible a move is, the others what a standstill costs.
struct Weights {
  double box = 1.2;       ///< A hidden single in a box.
  double line = 0.3;      ///< A hidden single in a row, a column or a diagonal.
  double pointed = 0.25;  ///< A hidden single in a box that only pointing reveals.
  double naked = 0.15;
  double locked = 0.06;
  double pattern = 0.3;
  double refutation = 32;
};

struct NamedWeight {
  const char* name;
  double Weights::* member;
};

inline constexpr std::array named_weights = {
    NamedWeight{"box", &Weights::box},
    NamedWeight{"line", &Weights::line},
    NamedWeight{"pointed", &Weights::pointed},
    NamedWeight{"naked", &Weights::naked},
    NamedWeight{"locked", &Weights::locked},
    NamedWeight{"pattern", &Weights::pattern},
    NamedWeight{"refutation", &Weights::refutation},
};

}  // namespace sudoku::rate
