#include "propagation.hpp"

#include <algorithm>

namespace cluemill::constraints {

void Propagation::reset(const Network& network) {
  network_ = &network;
  store.reset(network.domains(), network.memory());
  stamp_ = 0;
  firings = 0;
  slots_.resize(network.size());
  for (int number = 0; number < network.size(); ++number) {
    const Constraint& constraint = network[number];
    std::uint32_t gate = 1U << (first_strength + static_cast<int>(constraint.weakest()));
    if (constraint.rule.pattern >= 0) gate |= 1U << constraint.rule.pattern;
    if (!constraint.binds()) gate |= off;
    if (constraint.idempotent(Strength::obvious)) gate |= idempotent_at_first;
    if (constraint.idempotent(Strength::full)) gate |= idempotent_later;
    if (constraint.is_dear()) gate |= dear;
    slots_[number] = {&constraint, gate, 0};
  }
}

void Propagation::next_stamp(std::uint32_t spare) {
  if (++stamp_ < std::numeric_limits<std::uint32_t>::max() - spare) return;
  for (Slot& slot : slots_) slot.stamp = 0;
  stamp_ = 1;
}

bool Propagation::fire(int constraint, Means means) {
  if (!takes_part(constraint, means)) return true;
  ++firings;
  store.cause = constraint;
  return slots_[constraint].constraint->propagate(store, means.strength);
}

bool Propagation::wave(Means means, int from, bool follows_on) {
  if (from == from_start) {
    for (int constraint = 0; constraint < network_->size(); ++constraint)
      if (!fire(constraint, means)) return false;
    return true;
  }
  next_stamp();
  const std::uint32_t closed = barred(means);
  const std::uint32_t idempotent =
      means.strength == Strength::obvious ? idempotent_at_first : idempotent_later;
  const std::uint32_t stamp = stamp_;
  const int variables = network_->variable_count();
  Slot* const slots = slots_.data();
  for (const int end = store.mark(); from < end; ++from) {
    const Change change = store.trail()[from];
    if (change.word >= variables) continue;
    const Values lost = change.before & ~store[change.word];
    const int author = follows_on && (slots[change.cause].gate & idempotent) != 0 ? change.cause : no_cause;
    for (const auto [constraint, watched] : network_->watches(change.word)) {
      Slot& slot = slots[constraint];
      if (((slot.gate & closed) != 0) | (slot.stamp == stamp) | ((watched & lost) == 0) |
          (constraint == author))
        continue;
      slot.stamp = stamp;
      ++firings;
      store.cause = constraint;
      if (!slot.constraint->propagate(store, means.strength)) return false;
    }
  }
  return true;
}

bool Propagation::settle(Means means, int from, int waves) {
  for (bool follows_on = false;; follows_on = true) {
    const bool alive = wave(means, from, follows_on);
    if (!alive || store.pending().empty() || --waves == 0) {
      store.pending().clear();
      return alive;
    }
    from = store.mark();
    if (!store.commit()) return false;
  }
}

bool Propagation::exhaust(Means means, int from) {
  constexpr std::uint32_t longest_trail = 1U << 30;
  next_stamp(longest_trail);
  const std::uint32_t base = stamp_;
  const std::uint32_t closed = barred(means);
  const std::uint32_t idempotent =
      means.strength == Strength::obvious ? idempotent_at_first : idempotent_later;
  const int variables = network_->variable_count();
  Slot* const slots = slots_.data();
  const auto run = [&](int constraint) {
    Slot& slot = slots[constraint];
    ++firings;
    store.cause = constraint;
    if (!slot.constraint->propagate(store, means.strength)) return false;
    slot.stamp = base + store.mark();
    if (store.pending().empty()) return true;
    const bool alive = store.commit();
    if ((slot.gate & idempotent) != 0) slot.stamp = base + store.mark();
    return alive;
  };
  waiting_.clear();
  const auto wake = [&](int constraint) {
    if ((slots[constraint].gate & dear) == 0) return run(constraint);
    slots[constraint].stamp = base + longest_trail;
    waiting_.push_back(constraint);
    return true;
  };
  bool alive = true;
  if (from == from_start) {
    from = store.mark();
    for (int constraint = 0; constraint < network_->size() && alive; ++constraint)
      alive = (slots[constraint].gate & closed) != 0 || wake(constraint);
  }
  std::size_t served = 0;
  while (alive && (from < store.mark() || served < waiting_.size())) {
    if (from == store.mark()) {
      slots[waiting_[served]].stamp = 0;
      alive = run(waiting_[served++]);
      continue;
    }
    const Change change = store.trail()[from++];
    if (change.word >= variables) continue;
    const Values lost = change.before & ~store[change.word];
    for (const auto [constraint, watched] : network_->watches(change.word)) {
      const Slot& slot = slots[constraint];
      if (((slot.gate & closed) != 0) | (slot.stamp >= base + from) | ((watched & lost) == 0)) continue;
      if (alive = wake(constraint); !alive) break;
    }
  }
  for (const int constraint : std::span(waiting_).subspan(served)) slots[constraint].stamp = 0;
  stamp_ = base + store.mark();
  store.pending().clear();
  return alive;
}

const std::vector<int>& Propagation::proof(int constraint, int from) {
  next_stamp();
  proof_.clear();
  needed_before_.resize(network_->variable_count());
  const auto need = [&](int needed, int wave) {
    Slot& slot = slots_[needed];
    if (slot.stamp == stamp_) return;
    slot.stamp = stamp_;
    proof_.push_back(needed);
    for (const int variable : slot.constraint->rule.variables)
      if (slot.constraint->argues_from(store[variable]))
        needed_before_[variable] = std::max(needed_before_[variable], wave);
  };
  need(constraint, any_waves);
  for (int at = store.mark() - 1; at >= from; --at) {
    const Change& change = store.trail()[at];
    if (change.word < network_->variable_count() && change.cause != no_cause &&
        change.wave < needed_before_[change.word])
      need(change.cause, change.wave);
  }
  for (const int used : proof_)
    for (const int variable : slots_[used].constraint->rule.variables) needed_before_[variable] = 0;
  return proof_;
}

}  // namespace cluemill::constraints
