// Type and book files as settings.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string>
#include <string_view>

#include "cluemill/support/settings.hpp"

namespace cluemill {

/// Reads a TOML file in any ordinary encoding. Throws Error with file, line and cause.
Settings read_settings(const std::string& path);
/// The same from UTF-8 text; `file` is for messages.
Settings parse_settings(std::string_view text, const std::string& file);

/// A table of a [[list]] answers to its `name`: this turns "levels.easy.score" into "levels.0.score".
std::string numbered_key(const Settings& settings, std::string_view key);

/// Applies "key=value". The value is plain text, or a TOML string, list or table.
void override_setting(Settings& settings, std::string_view assignment);

}  // namespace cluemill
