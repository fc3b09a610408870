// Suppositions: a value is tried, and ruled out if it leads to a contradiction.
#pragma once

#include <optional>
#include <span>

#include "cluemill/support/budget.hpp"
#include "count_masks.hpp"
#include "harmless.hpp"

namespace cluemill::constraints {

/// How far a supposition is followed.
struct Reach {
  Means means;
  int waves = any_waves;
  bool nested = false;  ///< Within it, each value is supposed for two waves.

  friend bool operator==(const Reach&, const Reach&) = default;
};

/// All that a player may use.
struct Powers {
  Means direct;
  std::optional<Reach> supposition{};
};

class Prober {
 public:
  /// Both must outlive it.
  Prober(Propagation& propagation, Budget& budget) : propagation_(propagation), budget_(budget) {}

  /// The values of a site that may be false: all that are open, but for that of the answer.
  Values suspects(int site) const {
    const Values open = propagation_.store[site];
    if (is_settled(open)) return 0;
    return answer.empty() ? open : open & ~only(answer[site]);
  }

  /// Supposes a value, and leaves the store where that has led. False on a contradiction.
  bool suppose(int site, int value, const Reach& reach);
  /// Supposes each suspect of a site that is not known to be harmless, and leaves the store as it was. While
  /// it stands at a contradiction, `failed(value, point)` is told where on the trail that began.
  template <class Failed>
  void try_values(int site, const Reach& reach, Harmless& harmless, Failed failed) {
    Store& store = propagation_.store;
    for (Values rest = suspects(site); (rest &= ~harmless.at(site)) != 0; rest &= rest - 1) {
      const int point = store.mark();
      if (!suppose(site, lowest(rest), reach))
        failed(lowest(rest), point);
      else if (!reach.nested)
        harmless.note(point, reach.waves == any_waves);
      store.undo(point);
      spend();
    }
  }

  /// Deduces all that the powers give, or stops once the `goal` variables are settled. False on a
  /// contradiction. Constraints must have run on all changes before `from`. With `harmless`, which must be
  /// for the powers' supposition, it goes on from what earlier calls have tried.
  bool close(const Powers& powers, int from, std::span<const int> goal = {}, Harmless* harmless = nullptr);

  /// Whether a short search finds another solution than `answer`, which differs at one of these sites. Then
  /// no supposition can settle them. Constraints must have run on all changes; the store is left as it was.
  bool finds_rival(Means means, std::span<const int> sites);

  /// Charges the budget with the work so far. Throws what that throws.
  void spend() {
    constexpr std::uint64_t firings_a_unit = 32;  // about a node of a search
    budget_.spend(propagation_.firings / firings_a_unit);
    propagation_.firings %= firings_a_unit;
  }

  /// A solution, if one is known. Its values can never fail, so they are not supposed; no result changes.
  Answer answer;
  /// The sites at which close() has seen a value fail, which it tries first. Clear it for another board.
  std::vector<int> fruitful;
  /// Propagation::proof() is wanted of a supposition that fails.
  bool shortest_proofs = false;

 private:
  Values failing(int site, const Reach& reach, Harmless* harmless);
  bool dive(Means means, int variable, Values values, int& failures_left);
  bool deduce(Means means, int from);
  bool reached(std::span<const int> goal) const;

  Propagation& propagation_;
  Budget& budget_;
  Harmless own_;
  CountMasks masks_;
};

}  // namespace cluemill::constraints
