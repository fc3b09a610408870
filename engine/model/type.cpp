#include "cluemill/model/type.hpp"

#include <algorithm>

#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "level_aliases.hpp"

namespace cluemill {

const std::vector<std::string>& symmetry_names() {
  static const std::vector<std::string> names{"none", "rotate180", "rotate90", "mirror", "diagonal"};
  return names;
}

Symmetry symmetry_named(std::string_view name) {
  const auto found = std::ranges::find(symmetry_names(), name);
  if (found == symmetry_names().end())
    throw Error(ErrorCode::unknown_name, unknown_name(tr("symmetry"), name, symmetry_names()));
  return static_cast<Symmetry>(found - symmetry_names().begin());
}

int PuzzleType::level_named(std::string_view wanted) const {
  if (levels.empty()) throw Error(ErrorCode::unsupported, tr("{} has no levels", name));
  const auto named = std::ranges::find(levels, wanted, &Level::name);
  if (named != levels.end()) return static_cast<int>(named - levels.begin());
  for (int index = 0; index < std::ssize(levels); ++index)
    for (const Language language : languages())
      if (wanted == levels[index].title.in(language)) return index;
  for (int index = 0; index < std::ssize(levels); ++index)
    if (std::ranges::count(level_aliases(levels[index].name), wanted) > 0) return index;

  std::vector<std::string> known;
  known.reserve(2 * levels.size());
  for (const Level& level : levels) known.push_back(level.name);
  for (const Level& level : levels) {
    const std::string& chinese = level.title.in(Language::chinese);
    if (chinese != level.name && chinese != level.title.english) known.push_back(chinese);
  }
  throw Error(ErrorCode::unknown_name, unknown_name(tr("level"), wanted, known));
}

}  // namespace cluemill
