// A speed kernel: suppositions on a board of marks whose rules are all counts, with a bit for each site.
// Its plain twin is Prober::suppose.
#pragma once

#include <cstdint>
#include <vector>

#include "propagation.hpp"

namespace cluemill::constraints {

class CountMasks {
 public:
  /// Takes the constraints that these means use. False where it does not apply to them.
  bool load(const Propagation& propagation, Means means);
  /// Takes in what the store has settled.
  void update(const Store& store);
  /// Whether a supposition meets a contradiction within so many waves.
  bool fails(int site, int value, int waves) const;

 private:
  using Sites = std::uint64_t;

  struct Count {
    Sites sites;
    int least;
    int most;
  };

  int sites_ = 0;
  std::vector<Count> all_;
  std::vector<Count> open_;  // on the sites that are open, less the marks that they have
  std::size_t needy_ = 0;    // so many of those come first, and need more marks
};

}  // namespace cluemill::constraints
