#include "level_aliases.hpp"

#include <utility>

#include "cluemill/support/message.hpp"

namespace cluemill {

std::vector<std::string> level_aliases(std::string_view name) {
  std::vector<std::string> aliases;
  for (const Message& level : {tr_as("level alias", "easy"), tr_as("level alias", "medium"),
                               tr_as("level alias", "hard"), tr_as("level alias", "expert")}) {
    if (level.english() != name) continue;
    for (const Language language : languages())
      if (std::string alias = level.in(language); alias != name) aliases.push_back(std::move(alias));
  }
  return aliases;
}

}  // namespace cluemill
