// A wave costs its rung's weight times the size of its simplest proof. The score is
//
//   log2(1 + the dearest wave) + scarcity × log2(1 + 10 / √sites × Σ cost / the sites on offer)
//
// The first term parts the hard puzzles, and the second the easy ones. Its factor lets a level mean about the
// same on a board of any size.
#include "proof.hpp"

#include <algorithm>
#include <cmath>

#include "deduce/constrained/deducer.hpp"

namespace cluemill {
namespace {

using constraints::Rung;

// The weights begin with those of the rungs, in their order. A nested trial is not tried: that is to be
// stuck.
constexpr int stuck_weight = Rung::deep_trial;
constexpr int scarcity_weight = Rung::pattern + 1;

std::optional<double> measure(Workspace& workspace, const Measure& request) {
  if (!workspace.offers.constraints) return std::nullopt;
  constraints::Deducer& deducer = constraints::Deducer::of(workspace);
  const constraints::Playthrough& play = deducer.play(request.puzzle, deducer.scored_rungs());
  double dearest = request.weights[stuck_weight] * std::sqrt(play.open);
  double toil = dearest;
  for (const auto [rung, proof, offered] : play.waves) {
    const double cost = request.weights[deducer.rungs()[rung].technique] * proof;
    dearest = std::max(dearest, cost);
    toil += cost / offered;
  }
  toil *= 10 / std::sqrt(play.sites);
  return std::log2(1 + dearest) + request.weights[scarcity_weight] * std::log2(1 + toil);
}

}  // namespace

Metric proof_metric() {
  return {"proof",
          measure,
          true,
          {{"single", 1},
           {"combination", 4},
           {"conflict", 8},
           {"hall_set", 64},
           {"look_ahead", 40},
           {"trial", 80},
           {"stuck", 2000},
           {"pattern", 24},
           {"scarcity", 1}}};
}

}  // namespace cluemill
