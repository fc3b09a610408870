// A sentence in the workspace's language.
#pragma once

#include <fmt/format.h>

#include <string>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

template <class... Arguments>
std::string say(const Workspace& workspace, const char* english, const char* chinese,
                const Arguments&... arguments) {
  return fmt::format(fmt::runtime(workspace.language == Language::chinese ? chinese : english), arguments...);
}

}  // namespace cluemill
