#include "registry.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "cluemill/support/error.hpp"

namespace cluemill::host {
namespace {

struct Registry {
  std::mutex mutex;
  std::map<std::string, PluginEntry, std::less<>> entries;
};

/// Made on first use and never destroyed, since plugins register before main().
Registry& registry() {
  static Registry& instance = *new Registry;
  return instance;
}

}  // namespace

void register_plugin(std::string name, PluginEntry entry) {
  if (name.empty() || entry == nullptr)
    throw Error(ErrorCode::bad_request, tr("to be registered, a plugin needs a name and an entry function"));
  const std::lock_guard lock(registry().mutex);
  registry().entries[std::move(name)] = entry;
}

bool is_registered(std::string_view name) { return registered_entry(name) != nullptr; }

PluginEntry registered_entry(std::string_view name) {
  const std::lock_guard lock(registry().mutex);
  const auto found = registry().entries.find(name);
  return found == registry().entries.end() ? nullptr : found->second;
}

}  // namespace cluemill::host
