// A walk: first towards a puzzle that the level's techniques can solve, then towards its score.
#include <utility>

#include "methods.hpp"

namespace cluemill {
namespace {

struct Standing {
  int doubts = 0;
  Judgement judgement{};
  double miss = 0;

  std::pair<int, double> distance() const { return {doubts, miss}; }
};

Standing assess(const Judge& judge, Clay& clay) {
  Standing standing{clay.doubts()};
  if (standing.doubts > 0) return standing;
  standing.judgement = clay.judgement();
  standing.miss = judge.miss(standing.judgement);
  return standing;
}

}  // namespace

std::optional<Found> reshape(Judge& judge, Clay& clay) {
  Standing now = assess(judge, clay);
  clay.keep();
  for (int stale = 0; now.judgement.verdict != Verdict::hit; ++stale) {
    if (stale >= clay.patience()) return std::nullopt;
    if (!clay.change()) continue;
    const Standing next = assess(judge, clay);
    if (next.distance() < now.distance()) stale = 0;
    if (next.distance() <= now.distance()) {
      now = next;
      clay.keep();
    } else {
      clay.take_back();
    }
  }
  return Found{clay.puzzle(), now.judgement};
}

}  // namespace cluemill
