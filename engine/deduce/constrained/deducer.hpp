// The ladder for a type with constraints: what each rung may use, and whole plays of a puzzle by it.
//
//   single       each constraint's obvious form      hall-set     with Hall sets and fish
//   combination  its full strength                   look-ahead   a supposition, for a few waves
//   conflict     two together: a value that one      trial        for any number
//                turns into another's failure        deep-trial   with conflicts inside it
//
// A rung has all that the rungs below it have, the plugin's patterns included.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/deduce/ladder.hpp"
#include "constraints/probing.hpp"

namespace cluemill::constraints {

struct Rung {
  /// The engine's are in the order of generic_techniques().
  enum Technique : std::uint8_t {
    single,
    combination,
    conflict,
    hall_set,
    look_ahead,
    trial,
    deep_trial,
    pattern,
    offered  ///< The plugin finds its steps itself.
  };

  Technique technique = single;
  Reach reach;

  bool supposes() const {
    return technique == conflict || (technique >= look_ahead && technique <= deep_trial);
  }
};

/// All that one rung gave at once.
struct Wave {
  int rung;
  int proof;    ///< The constraints that the simplest of its deductions takes.
  int offered;  ///< The sites at which a player could have got on.
};

struct Playthrough {
  std::vector<Wave> waves;
  int hardest = 0;
  int sites = 0;
  int open = 0;  ///< Sites that are left undecided.
};

class Deducer {
 public:
  /// The workspace's own.
  static Deducer& of(Workspace& workspace);
  explicit Deducer(Workspace& workspace);

  const std::vector<Rung>& rungs() const { return rungs_; }
  /// The rungs below the nested ones.
  int scored_rungs() const { return scored_rungs_; }
  /// The first so many rungs or, where the last is offered, with those up to the engine's next. An offered
  /// technique is taken to be a special case of that one, and plays and powers pass over it.
  int covering(int rungs) const {
    while (rungs < std::ssize(rungs_) && rungs_[rungs - 1].technique == Rung::offered) ++rungs;
    return rungs;
  }
  /// What the first so many rungs can do, but for suppositions below a pattern, which add little to it.
  Powers powers(int rungs) const;

  /// From the givens, always by the lowest of the first so many rungs that gives anything. The latest is
  /// kept. The puzzle must have a solution.
  const Playthrough& play(std::string_view puzzle, int rungs);
  /// Saves the plays of this puzzle some work. They throw Error if it is no solution.
  void expect(std::string_view puzzle, Answer answer);

  Workspace& workspace;
  Propagation propagation;  ///< For any one call.

 private:
  std::vector<Rung> rungs_;
  std::vector<Harmless> harmless_;  // by rung
  int scored_rungs_;
  std::string played_;
  int played_rungs_ = 0;
  Playthrough play_;
  std::string expected_;
  std::vector<int> answer_;
};

}  // namespace cluemill::constraints
