// Runs a network's constraints on a store, wave by wave.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "network.hpp"

namespace cluemill::constraints {

/// What takes part in a wave.
struct Means {
  Strength strength = Strength::obvious;
  std::uint32_t patterns = 0;  ///< A bit for each.

  friend bool operator==(Means, Means) = default;
};

inline constexpr std::uint32_t all_patterns = 0xffff;
inline constexpr int any_waves = std::numeric_limits<int>::max();
/// As the point on the trail from which on changes are new: every constraint has yet to run.
inline constexpr int from_start = -1;

class Propagation {
 public:
  /// Starts afresh, with the clues that the network has now. It must outlive the use.
  void reset(const Network& network);

  const Network& network() const { return *network_; }
  bool is_on(int constraint) const { return (slots_[constraint].gate & off) == 0; }
  /// One that is switched on has yet to run.
  void switch_on(int constraint, bool on) {
    slots_[constraint].gate = (slots_[constraint].gate & ~off) | (on ? 0 : off);
  }
  bool takes_part(int constraint, Means means) const {
    return (slots_[constraint].gate & barred(means)) == 0;
  }

  // Each of these is false on a contradiction, and the store's `cause` is then the constraint that met it.

  /// Runs one constraint, if it takes part. What it finds is left pending.
  bool fire(int constraint, Means means);
  /// Runs those whose variables have changed since a point. What they find is left pending.
  bool wave(Means means, int from) { return wave(means, from, false); }
  /// Waves until one finds nothing, or until so many have run. The last of a limited number is not committed.
  bool settle(Means means, int from, int waves = any_waves);

  /// Ends where settle() does with any number of waves, but sooner: each finding is committed at once. So
  /// proof() is then not the shortest.
  bool exhaust(Means means, int from);

  /// The first site that is not settled, from this one on; site_count() if there is none.
  int first_open(int site = 0) const {
    while (site < network_->site_count() && is_settled(store[site])) ++site;
    return site;
  }
  bool solved() const { return first_open() == network_->site_count(); }

  /// The constraints whose findings since a point have led up to what this one finds now. It comes first.
  const std::vector<int>& proof(int constraint, int from);

  Store store;
  std::uint64_t firings = 0;

 private:
  struct Slot {
    const Constraint* constraint;
    std::uint32_t gate;
    std::uint32_t
        stamp;  // of the wave in which it last ran, or of the point up to which it has seen the trail
  };

  // A gate has the bit of the constraint's pattern, a bit for its weakest strength, and these.
  static constexpr int first_strength = 16;
  static constexpr std::uint32_t off = 1U << 24;
  static constexpr std::uint32_t idempotent_at_first = 1U << 25;  // in its obvious form
  static constexpr std::uint32_t idempotent_later = 1U << 26;
  static constexpr std::uint32_t dear = 1U << 27;

  static std::uint32_t barred(Means means) {
    const std::uint32_t stronger = 0xeU << static_cast<int>(means.strength) & 0xf;
    return (~means.patterns & all_patterns) | stronger << first_strength | off;
  }
  bool wave(Means means, int from, bool follows_on);
  /// Sets `stamp_` above all stamps so far, with so many more to spare.
  void next_stamp(std::uint32_t spare = 0);

  const Network* network_ = nullptr;
  std::vector<Slot> slots_;
  std::uint32_t stamp_ = 0;
  std::vector<int> waiting_;  // dear constraints
  std::vector<int> proof_;
  std::vector<int> needed_before_;  // by variable: its changes before this wave are part of the proof
};

}  // namespace cluemill::constraints
