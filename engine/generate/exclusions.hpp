// Puzzles that are not to be made again.
#pragma once

#include <cstdint>
#include <unordered_set>

namespace cluemill {

class Exclusions {
 public:
  /// Each is a number from Likeness.
  std::unordered_set<std::uint64_t> likenesses;
};

}  // namespace cluemill
