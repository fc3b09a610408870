// The usual words for the levels easy, medium, hard and expert.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cluemill {

/// What the catalogues call the level of this name; nothing for any other than those four.
std::vector<std::string> level_aliases(std::string_view name);

}  // namespace cluemill
