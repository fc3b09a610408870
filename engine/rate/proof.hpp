// The score of a type with constraints.
#pragma once

#include "cluemill/rate/metric.hpp"

namespace cluemill {

/// Weighs the size of the proofs that a puzzle needs, and the scarcity of its easy moves.
Metric proof_metric();

}  // namespace cluemill
