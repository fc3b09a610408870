// Solving a puzzle in one-line form, with the plugin's solver where it has one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"
#include "cluemill/search/search.hpp"

namespace cluemill {

struct Solve {
  SearchMethod method = SearchMethod::automatic;
  std::uint64_t limit = 2;
  std::uint64_t work = no_limit;  ///< Bounds the engine's search; a plugin's solver bounds itself.
  Shard shard{};
  bool keep = true;          ///< Whether the solutions are wanted, or only their number.
  std::string_view marks{};  ///< The player's, as after the '~' of a position. Solutions must keep to them.
};

struct Solutions {
  std::uint64_t count = 0;
  bool complete = false;  ///< No limit stopped it.
  std::vector<std::string> texts;
  std::string solver;
};

/// Throws BadPuzzle where the puzzle is malformed. Givens that clash give no solution.
Solutions solve(Workspace& workspace, std::string_view puzzle, const Solve& request = {});

/// A random solution of the board under a layout, or an empty text where none was found in bounded work.
std::string random_solution(Workspace& workspace, std::string_view layout = "");

}  // namespace cluemill
