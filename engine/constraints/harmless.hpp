// The values that have been supposed without a contradiction. A supposition need be tried again only once
// some constraint that it reached has changed.
//
// A loop counts as reaching nothing, or else every line would disturb every supposition. So this can miss
// that two paths have joined far away; where that matters, forget() and look again.
#pragma once

#include <vector>

#include "propagation.hpp"

namespace cluemill::constraints {

class Harmless {
 public:
  /// Starts with none, for suppositions that these means follow.
  void forget(const Propagation& propagation, Means means);

  Values at(int site) const { return values_[site]; }
  /// A supposition that began at a point has ended without harm, and has not been undone yet. If it was
  /// `followed_out`, so are all the values that it has led to.
  void note(int point, bool followed_out);
  /// A constraint has been switched on.
  void disturb(int constraint) { disturbed_.add(propagation_->network().footprint(constraint)); }
  /// Takes in the changes of the store since the last time.
  void update();

  /// What an undo of the store needs to bring this back too.
  struct Saved {
    std::vector<Values> values;
    Footprint disturbed;
    int seen;
    std::size_t overwritten;
  };
  Saved save() const { return {values_, disturbed_, seen_, overwritten_.size()}; }
  void restore(const Saved& saved);

 private:
  const Propagation* propagation_ = nullptr;
  Means means_;
  int stride_ = 0;
  std::vector<Values> values_;      // by site
  std::vector<Footprint> reached_;  // by site and value
  std::vector<std::pair<int, Footprint>> overwritten_;
  Footprint disturbed_;
  int seen_ = 0;  // a point on the trail
};

}  // namespace cluemill::constraints
