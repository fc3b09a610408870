#include "walk.hpp"

#include <algorithm>
#include <utility>

#include "cluemill/deduce/propagate.hpp"

namespace cluemill {

std::optional<RungStep> LadderWalk::next() const {
  for (int rung = 0; rung < rungs; ++rung) {
    if (ladder.technique(rung).tier > top_tier) continue;
    if (auto step = ladder.find(rung, puzzle, state, unique, worded)) return RungStep{rung, std::move(*step)};
  }
  return std::nullopt;
}

int LadderWalk::run(const Took& took) const {
  int hardest = 0;
  while (!is_solved(state) && !state.dead()) {
    std::optional<RungStep> found = next();
    if (!found) break;
    hardest = std::max(hardest, found->rung);
    const std::size_t point = state.trail().size();
    apply(found->step, state);
    if (took && !took(found->step, point)) break;
  }
  return hardest;
}

}  // namespace cluemill
