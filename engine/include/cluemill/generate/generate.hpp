// Making puzzles at a requested level, on all cores.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cluemill/model/type.hpp"
#include "cluemill/support/shard.hpp"

namespace cluemill {

class Exclusions;

enum class GenerateMethod { steer, ga };

struct GenerateRequest {
  /// Level names or titles. None means all levels or, with `score`, `needs` or `left`, any level.
  std::vector<std::string> levels{};
  std::uint64_t count = 1;  ///< For each level, over all shards.
  std::uint64_t seed = 0;
  std::optional<Range> score{};
  std::string needs{};  ///< The hardest step is this technique.
  std::optional<Symmetry> symmetry{};
  bool unique = false;  ///< Demand one solution even where the type does not.
  GenerateMethod method = GenerateMethod::steer;
  Shard shard{};
  int threads = 0;     ///< 0 for all cores. Never changes the result.
  double timeout = 0;  ///< Seconds for one puzzle; 0 for none.
  /// May be empty. Passes over a puzzle, like a repeat, when it returns true.
  std::function<bool(const std::string& puzzle)> known{};
  /// For pieces: so many are left to the player, whatever the level says.
  std::optional<Range> left{};
  /// May be null. Puzzles that are passed over, along with their turned, mirrored and relabelled copies.
  std::shared_ptr<const Exclusions> excluded{};
};

struct Generated {
  std::string puzzle;
  std::string solution;
  int level = 0;  ///< Index into the type's levels.
  double score = 0;
  std::uint64_t index = 0;
};

struct GenerateReport {
  std::uint64_t made = 0;
  std::vector<std::string> shortfalls;  ///< A message for each level that got fewer than asked.
  // The work that went into the puzzles handed out.
  std::uint64_t solutions_drawn = 0;
  std::uint64_t solver_calls = 0;
  std::uint64_t rater_calls = 0;
  std::vector<Message> notices{};  ///< The shortfalls, for any language.
};

/// Hands the puzzles to `take` in order, one call at a time. Throws Error on a request that makes no sense.
GenerateReport generate(const PuzzleType& type, const GenerateRequest& request,
                        const std::function<void(const Generated&)>& take);

}  // namespace cluemill
