// Suppositions: a value is tried, and ruled out if it leads to a contradiction.
#pragma once

#include <span>
#include <vector>

#include "cluemill/support/budget.hpp"
#include "propagation.hpp"

namespace cluemill::constraints {

/// How far a supposition is followed.
struct Reach {
  Means means;
  int waves = any_waves;
  bool nested = false;  ///< Within it, each value is supposed for two waves.
};

/// All that a player may use.
struct Powers {
  Means direct;
  std::vector<Reach> suppositions{};  ///< The shortest first.
};

class Prober {
 public:
  /// Both must outlive it.
  Prober(Propagation& propagation, Budget& budget) : propagation_(propagation), budget_(budget) {}

  /// Supposes a value, and leaves the store where that has led. False on a contradiction.
  bool suppose(int site, int value, const Reach& reach);
  /// The values of a site that may be false: all that are open, but for that of the answer.
  Values suspects(int site) const {
    const Values open = propagation_.store[site];
    if (is_settled(open)) return 0;
    return answer.empty() ? open : open & ~only(answer[site]);
  }

  /// Deduces all that the powers give, or stops once the `goal` variables are settled. False on a
  /// contradiction. Constraints must have run on all changes before `from`.
  bool close(const Powers& powers, int from, std::span<const int> goal = {});

  // What a supposition has led to without harm is itself harmless, until the store changes.

  /// Starts to keep track of that.
  void forget_harmless() { harmless_.assign(propagation_.network().site_count(), 0); }
  /// Call it after a suppose() that began at a point and met no contradiction, before undoing that.
  void note_harmless(int point, const Reach& reach);
  Values harmless(int site) const { return harmless_[site]; }

  /// Charges the budget with the work so far. Throws what that throws.
  void spend();

  /// A solution, if one is known. Its values can never fail, so they are not supposed; no result changes.
  Answer answer;

 private:
  enum class Pass : std::uint8_t { idle, progress, contradiction };

  Pass pass(const Reach& reach, Means direct, std::span<const int> goal, int& site, bool whole);
  bool reached(std::span<const int> goal) const;

  Propagation& propagation_;
  Budget& budget_;
  std::vector<Values> harmless_;
};

}  // namespace cluemill::constraints
