#include "probing.hpp"

#include <algorithm>

namespace cluemill::constraints {
namespace {

/// A unit of work is about a search node, which is about so many constraints run.
constexpr std::uint64_t firings_a_unit = 32;

}  // namespace

void Prober::spend() {
  budget_.spend(propagation_.firings / firings_a_unit);
  propagation_.firings %= firings_a_unit;
}

bool Prober::suppose(int site, int value, const Reach& reach) {
  Store& store = propagation_.store;
  const int point = store.mark();
  store.assume(site, only(value));
  if (!propagation_.settle(reach.means, point, reach.waves)) return false;
  if (!reach.nested) return true;
  Prober inner(propagation_, budget_);
  return inner.close({reach.means, {{reach.means, 2}}}, store.mark());
}

void Prober::note_harmless(int point, const Reach& reach) {
  if (reach.waves != any_waves) return;
  const Store& store = propagation_.store;
  for (const Change& change : std::span(store.trail()).subspan(point))
    if (change.word < std::ssize(harmless_) && is_settled(store[change.word]))
      harmless_[change.word] |= store[change.word];
}

bool Prober::reached(std::span<const int> goal) const {
  if (goal.empty()) return propagation_.solved();
  return std::ranges::all_of(goal, [&](int variable) { return is_settled(propagation_.store[variable]); });
}

/// Goes round the sites from `site` on: until a whole round finds nothing or, without `whole`, to the first
/// find.
Prober::Pass Prober::pass(const Reach& reach, Means direct, std::span<const int> goal, int& site, bool whole) {
  Store& store = propagation_.store;
  const int sites = propagation_.network().site_count();
  Pass result = Pass::idle;
  forget_harmless();
  for (int left = sites; left > 0; --left, site = site + 1 == sites ? 0 : site + 1) {
    for (Values values = suspects(site); (values &= suspects(site) & ~harmless_[site]) != 0;
         values &= values - 1) {
      const int point = store.mark();
      const bool alive = suppose(site, lowest(values), reach);
      if (alive) note_harmless(point, reach);
      store.undo(point);
      spend();
      if (alive) continue;
      store.assume(site, ~only(lowest(values)));
      if (!propagation_.settle(direct, point)) return Pass::contradiction;
      result = Pass::progress;
      if (!whole || reached(goal)) return result;
      left = sites + 1;
      if (reach.waves == any_waves) forget_harmless();
    }
  }
  return result;
}

bool Prober::close(const Powers& powers, int from, std::span<const int> goal) {
  const bool alive = propagation_.settle(powers.direct, from);
  spend();
  if (!alive) return false;
  int site = goal.empty() ? 0 : std::min(goal.front(), propagation_.network().site_count() - 1);
  for (std::size_t depth = 0; depth < powers.suppositions.size() && !reached(goal);) {
    const Pass result = pass(powers.suppositions[depth], powers.direct, goal, site, depth == 0);
    if (result == Pass::contradiction) return false;
    depth = result == Pass::progress && depth > 0 ? 0 : depth + 1;
  }
  return true;
}

}  // namespace cluemill::constraints
