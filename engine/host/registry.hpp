// Plugins that are linked into the program. Any thread may call.
#pragma once

#include <cluemill/sdk/abi/core.h>

#include <string>
#include <string_view>

namespace cluemill::host {

using PluginEntry = const cluemill_plugin* (*)();

/// Makes the plugin known by `name`, ahead of any file and of an earlier one of that name. Throws Error
/// where the name is empty or the entry null.
void register_plugin(std::string name, PluginEntry entry);
bool is_registered(std::string_view name);
/// Null where there is none.
PluginEntry registered_entry(std::string_view name);

}  // namespace cluemill::host
