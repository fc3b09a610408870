#include "harmless.hpp"

namespace cluemill::constraints {

void Harmless::forget(const Propagation& propagation, Means means) {
  propagation_ = &propagation;
  means_ = means;
  const Network& network = propagation.network();
  stride_ = std::max(network.grid().digits, 1) + 1;
  values_.assign(network.site_count(), 0);
  reached_.resize(values_.size() * stride_);
  overwritten_.clear();
  disturbed_ = {};
  seen_ = propagation.store.mark();
}

void Harmless::note(int point, bool followed_out) {
  const Network& network = propagation_->network();
  const Store& store = propagation_->store;
  const std::span<const Change> changes = std::span(store.trail()).subspan(point);
  Footprint reached;
  for (const Change& change : changes)
    if (change.word < network.variable_count()) reached.add(network.footprint_bit(change.word));
  for (const Change& change : changes.first(followed_out ? changes.size() : 1)) {
    const int site = change.word;
    if (site >= network.site_count() || !is_settled(store[site]) || (values_[site] & store[site]) != 0)
      continue;
    values_[site] |= store[site];
    const int index = site * stride_ + lowest(store[site]);
    overwritten_.emplace_back(index, reached_[index]);
    reached_[index] = reached;
  }
}

void Harmless::update() {
  const Network& network = propagation_->network();
  const Store& store = propagation_->store;
  for (; seen_ < store.mark(); ++seen_) {
    const int variable = store.trail()[seen_].word;
    if (variable >= network.variable_count()) continue;
    for (const Network::Watch watch : network.watches(variable))
      if (propagation_->takes_part(watch.constraint, means_)) disturb(watch.constraint);
  }
  if (!disturbed_.meets(disturbed_)) return;
  for (int site = 0; site < std::ssize(values_); ++site)
    for (Values rest = values_[site]; rest != 0; rest &= rest - 1)
      values_[site] &= ~(reached_[site * stride_ + lowest(rest)].meets(disturbed_) ? rest & -rest : 0);
  disturbed_ = {};
}

void Harmless::restore(const Saved& saved) {
  values_ = saved.values;
  disturbed_ = saved.disturbed;
  seen_ = saved.seen;
  for (; overwritten_.size() > saved.overwritten; overwritten_.pop_back())
    reached_[overwritten_.back().first] = overwritten_.back().second;
}

}  // namespace cluemill::constraints
