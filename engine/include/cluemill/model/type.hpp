// A puzzle type: what its type file says, and the way to its plugin. Immutable, and shared by all threads.
#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/support/language.hpp"
#include "cluemill/support/settings.hpp"

namespace cluemill {

class Workspace;

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Both ends are included.
struct Range {
  double low = -unbounded;
  double high = unbounded;

  bool contains(double value) const { return low <= value && value <= high; }
};

/// A puzzle's level is the first whose two ceilings both hold.
struct Level {
  std::string name;
  Words title;
  double score = unbounded;  ///< Ceiling.
  std::string technique;     ///< Ceiling: the hardest rung allowed. Empty for none.
  // What `generate` makes.
  Range aim;           ///< Of the score.
  std::string beyond;  ///< The rungs up to this one must not suffice. Empty for no such demand.
};

enum class Symmetry { none, rotate180, rotate90, mirror, diagonal };

/// The names of the symmetries, in the enumeration's order.
const std::vector<std::string>& symmetry_names();
/// Throws Error on an unknown name.
Symmetry symmetry_named(std::string_view name);

/// The [generate] table.
struct GenerateSettings {
  Symmetry symmetry = Symmetry::none;
  Range givens{0, unbounded};  ///< How many options a puzzle gives away.
  Range clues{0, unbounded};   ///< How many characters of an erasable layout it shows.
  int least_left = 1;          ///< How many it must leave to the player.
  double patience = 1;         ///< A factor on how long a walk goes on without gain.
  bool gradual = false;        ///< Digging stops as soon as a level's own rungs are needed enough.
};

struct PuzzleType {
  std::string name;
  std::string file;
  std::string plugin;
  std::vector<std::string> aliases;
  Words title;
  Words rules;
  bool unique = true;  ///< A proper puzzle has exactly one solution.

  std::vector<std::string> techniques;  ///< The ladder, easiest first.
  std::string score_metric;
  std::vector<Level> levels;
  GenerateSettings generate;
  /// The whole file with overrides applied. "score.weights." and "ga." are left to the modules that use them.
  Settings settings;

  /// Gives a new workspace an instance of the plugin.
  std::function<void(Workspace&)> attach;

  /// The overrides, each "key=value", that make it differ from its file.
  std::vector<std::string> parameters{};
  /// Loads this type with more overrides or, given a `name`, that type with these alone: null where there is
  /// none of that name. Throws Error.
  std::function<std::shared_ptr<const PuzzleType>(std::string_view name,
                                                  const std::vector<std::string>& overrides)>
      relative{};
  /// Each has the symbols of pieces that are alike, so that swapping them gives no other solution.
  std::vector<std::string> identical{};
  /// Tells it from the same type under other parameters, where its size does not: "2 stars".
  Words subtitle{};
  /// Where the file's rules have the slot {symbols}: those rules. In `rules`, it is filled for the own board.
  Words open_rules{};

  /// The index of the level with this name or title. Throws Error, listing the known ones.
  int level_named(std::string_view wanted) const;
};

}  // namespace cluemill
