// Opening a plugin.
#pragma once

#include <cluemill/sdk/abi/core.h>

#include <string>
#include <string_view>

#include "registry.hpp"

namespace cluemill::host {

/// The family of this name in a plugin, or its first where the name is empty. `library` is the name of a
/// registered plugin, or else a file. Throws Error, naming it.
const cluemill_family& load_family(const std::string& library, std::string_view name);

/// Loads a plugin's library, and the catalogues beside it. Throws Error, naming the file.
PluginEntry load_plugin_file(const std::string& file);

}  // namespace cluemill::host
