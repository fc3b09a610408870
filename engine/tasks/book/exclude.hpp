// Reads the puzzles that a run must not repeat.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cluemill/host/catalogue.hpp"
#include "generate/exclusions.hpp"

namespace cluemill::tasks {

/// Each path is a file of puzzles, or a saved book's folder or book file. Records of other types than these
/// are passed over. `reads` may be empty, and gets each file. Null for no paths. Throws Error.
std::shared_ptr<const Exclusions> read_exclusions(const Catalogue& catalogue,
                                                  const std::vector<std::string>& paths,
                                                  const std::vector<const PuzzleType*>& types,
                                                  const std::function<void(const std::string&)>& reads = {});

}  // namespace cluemill::tasks
