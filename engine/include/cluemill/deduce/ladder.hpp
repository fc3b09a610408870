// The ladder of deductions: the type's techniques, the plugin's and the engine's, easiest first.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

class Ladder {
 public:
  /// Throws Error where the type names a technique that does not exist.
  explicit Ladder(Workspace& workspace);

  int size() const { return static_cast<int>(rungs_.size()); }
  const Technique& technique(int rung) const { return rungs_[rung].technique; }
  /// Throws Error on an unknown name, listing the known ones.
  int rung_named(std::string_view name) const;
  /// How many rungs come before the first of a higher tier.
  int rungs_to_tier(int tier) const;

  /// A step by one rung, if it has any. The state is changed on the way, and restored.
  std::optional<Step> find(int rung, std::string_view puzzle, State& state, bool unique, bool worded);
  /// The highest rung that a solve from the givens needs among the first `rungs`, always taking the lowest
  /// that applies; `rungs` where they do not suffice. The puzzle must have a solution; `unique` allows
  /// techniques that assume that it has only one.
  int climb(std::string_view puzzle, int rungs, bool unique = false);
  /// The same, one step at a time, without the plugin's short cut.
  int climb_by_steps(std::string_view puzzle, int rungs, bool unique = false);
  /// Whether the plugin finds a rung's steps itself.
  bool offered(int rung) const { return rungs_[rung].offered; }

 private:
  struct Rung {
    Technique technique;
    bool offered;  // by the plugin
    int number;    // among the plugin's techniques or the engine's
  };

  Workspace& workspace_;
  std::vector<Rung> rungs_;
  std::vector<int> offered_start_;  // the numbers of the rungs below the engine's first
};

/// Carries a step out.
void apply(const Step& step, State& state);

}  // namespace cluemill
