// Settings as TOML: the inverse of parse_settings().
#pragma once

#include <map>
#include <string>
#include <vector>

#include "cluemill/support/settings.hpp"

namespace cluemill::host {

/// How a kind of file is best read by people. It names keys without their tables, and never changes what the
/// file means to us.
struct TomlLayout {
  std::vector<std::string> order{};  ///< These come first in their table, and the rest in byte order.
  /// These, and all that is inside them, are strings: to other programs, a level 1 is not a level "1".
  std::vector<std::string> texts{};
  std::vector<std::string> lists{};  ///< These are lists even with one element.
  /// Whole lines, to stand above the first table of a [[list]].
  std::map<std::string, std::string> comments{};
};

std::string toml_text(const Settings& settings, const TomlLayout& layout = {});

}  // namespace cluemill::host
