#include "probing.hpp"

#include <algorithm>

namespace cluemill::constraints {

bool Prober::suppose(int site, int value, const Reach& reach) {
  Store& store = propagation_.store;
  const int point = store.mark();
  store.assume(site, only(value));
  const bool quick = reach.waves == any_waves && !shortest_proofs;
  if (!(quick ? propagation_.exhaust(reach.means, point)
              : propagation_.settle(reach.means, point, reach.waves)))
    return false;
  if (!reach.nested) return true;
  Prober inner(propagation_, budget_);
  return inner.close({reach.means, Reach{reach.means, 2}}, store.mark());
}

bool Prober::reached(std::span<const int> goal) const {
  if (goal.empty()) return propagation_.solved();
  return std::ranges::all_of(goal, [&](int variable) { return is_settled(propagation_.store[variable]); });
}

/// Hall sets are dear, so they wait until the rest has no more to give.
bool Prober::deduce(Means means, int from) {
  Store& store = propagation_.store;
  if (means.strength <= Strength::full) return propagation_.exhaust(means, from);
  while (propagation_.exhaust({Strength::full, means.patterns}, from) && propagation_.wave(means, from)) {
    if (store.pending().empty()) return true;
    from = store.mark();
    if (!store.commit()) break;
  }
  return false;
}

bool Prober::dive(Means means, int variable, Values values, int& failures_left) {
  Store& store = propagation_.store;
  const Network& network = propagation_.network();
  const int point = store.mark();
  store.assume(variable, values);
  bool found = propagation_.exhaust(means, point);
  failures_left -= found ? 0 : 1;
  if (found) {
    int next = -1;
    for (int fewest = 32; const int each : network.decisive()) {
      if (is_settled(store[each]) || how_many(store[each]) >= fewest) continue;
      next = each;
      if (fewest = how_many(store[each]); fewest == 2) break;
    }
    found = next < 0 &&
            std::ranges::all_of(network.loops(), [&](int loop) { return propagation_.fire(loop, means); });
    // A rival is mostly like the answer.
    for (Values rest = next < 0 ? 0 : store[next]; rest != 0 && !found && failures_left > 0;) {
      const Values value = only((rest & only(answer[next])) != 0 ? answer[next] : lowest(rest));
      found = dive(means, next, value, failures_left);
      rest &= ~value;
    }
  }
  store.undo(point);
  return found;
}

bool Prober::finds_rival(Means means, std::span<const int> sites) {
  int failures_left = 12;
  means.strength = std::min(means.strength, Strength::full);
  const bool found = std::ranges::any_of(sites, [&](int site) {
    return failures_left > 0 && site < propagation_.network().site_count() && suspects(site) != 0 &&
           dive(means, site, suspects(site), failures_left);
  });
  spend();
  return found;
}

/// By the masks, where there is no `harmless`.
Values Prober::failing(int site, const Reach& reach, Harmless* harmless) {
  Values failed = 0;
  if (harmless != nullptr) {
    try_values(site, reach, *harmless, [&](int value, int /*point*/) { failed |= only(value); });
    return failed;
  }
  for (Values rest = suspects(site); rest != 0; rest &= rest - 1) {
    failed |= masks_.fails(site, lowest(rest), reach.waves) ? rest & -rest : 0;
    propagation_.firings += 8;
  }
  return failed;
}

bool Prober::close(const Powers& powers, int from, std::span<const int> goal, Harmless* harmless) {
  const bool alive = deduce(powers.direct, from);
  spend();
  if (!alive || !powers.supposition || reached(goal)) return alive;
  if (!powers.supposition->nested && masks_.load(propagation_, powers.supposition->means))
    harmless = nullptr;
  else if (harmless == nullptr)
    (harmless = &own_)->forget(propagation_, powers.supposition->means);

  Store& store = propagation_.store;
  const Means cheap{std::min(powers.direct.strength, Strength::full), powers.direct.patterns};
  const int sites = propagation_.network().site_count();
  bool consistent = true;
  // False once there is no more to do.
  const auto probe = [&](int site) {
    const Values failed = failing(site, *powers.supposition, harmless);
    if (failed == 0) return true;
    if (std::ranges::find(fruitful, site) == fruitful.end()) fruitful.push_back(site);
    const int point = store.mark();
    // Where every value fails, any of them shows a constraint that does.
    if (!store.assume(site, ~failed)) {
      consistent = suppose(site, lowest(failed), *powers.supposition);
      return false;
    }
    consistent = propagation_.exhaust(cheap, point);
    return consistent && !reached(goal);
  };
  const auto update = [&] { harmless != nullptr ? harmless->update() : masks_.update(store); };

  // Round and round the sites, until a whole round finds nothing; but first those that have borne fruit
  // before.
  int site = goal.empty() ? 0 : std::min(goal.front(), sites - 1);
  for (int round_start = -1; round_start < store.mark();) {
    round_start = store.mark();
    for (int seen = -1; seen < store.mark();) {
      seen = store.mark();
      update();
      for (std::size_t known = 0; known < fruitful.size(); ++known)
        if (!probe(fruitful[known])) return consistent;
    }
    const int before = store.mark();
    for (int left = sites; left > 0; --left, site = site + 1 == sites ? 0 : site + 1)
      if (!probe(site)) return consistent;
    if (powers.direct.strength != cheap.strength && !deduce(powers.direct, round_start)) return false;
    if (store.mark() == before) break;
  }
  return true;
}

}  // namespace cluemill::constraints
