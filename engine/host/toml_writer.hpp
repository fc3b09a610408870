// Settings as TOML: the inverse of parse_settings().
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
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

/// `text` with the fewest statements changed, added and removed that make it hold `settings`. Every comment
/// stays, but for those inside a value that changes. To remove one table of a [[list]], leave its number out.
/// Throws as parse_settings() does, and gives nothing for the full-width syntax that only it forgives.
std::optional<std::string> edited_toml(std::string_view text, const Settings& settings,
                                       const TomlLayout& layout = {});

/// Whether both have the same keys and values, wherever they came from.
bool same_texts(const Settings& one, const Settings& other);

}  // namespace cluemill::host
