#include "cluemill/host/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "adapters.hpp"
#include "cluemill/host/home.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "library.hpp"
#include "type_file.hpp"

namespace cluemill {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

/// An empty part of a list never stands for the working directory, as it would in PATH.
void add_folders(std::string_view list, std::vector<std::string>& folders) {
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find(':', start), list.size());
    if (end > start) folders.emplace_back(list.substr(start, end - start));
    start = end + 1;
  }
}

std::vector<std::string> aliases_in(const std::string& file) {
  try {
    const Settings settings = read_settings(file);
    return SettingsReader(settings).list("aliases");
  } catch (const Error&) {
    return {};  // One bad file must not hide the other types.
  }
}

[[noreturn]] void refuse_plugin_name(const PuzzleType& type) {
  SettingsReader reader(type.settings);
  if (type.plugin.empty()) {
    for (const auto& [key, setting] : type.settings)
      if (nearest_name(key, {"plugin"}) != nullptr)
        throw Error(setting.place + ": " + unknown_name("key", key, {"plugin"}));
    throw Error(type.file + ": has no 'plugin' key, so it is not a type file");
  }
  reader.refuse("plugin", fmt::format("is '{}', but must be a plain name; give its folder with --plugin-path",
                                      type.plugin));
}

}  // namespace

Catalogue::Catalogue(const std::vector<std::string>& folders) {
  for (const std::string& folder : folders) add_folders(folder, type_folders_);
  if (const char* path = std::getenv("CLUEMILL_PLUGIN_PATH")) add_folders(path, type_folders_);
  plugin_folders_ = type_folders_;
  type_folders_.push_back(builtin_type_folder());
  plugin_folders_.push_back(builtin_plugin_folder());
}

std::vector<std::string> Catalogue::names() const {
  std::set<std::string> names;
  std::error_code ignored;
  for (const std::string& folder : type_folders_)
    for (const auto& entry : fs::directory_iterator(folder, ignored))
      if (entry.path().extension() == ".toml" && is_file(entry.path())) names.insert(entry.path().stem());
  return {names.begin(), names.end()};
}

std::string Catalogue::find_type(std::string_view type) const {
  const fs::path path(type);
  const bool has_extension = path.extension() == ".toml" || path.extension() == ".TOML";
  if (path.has_parent_path() || (has_extension && is_file(path))) return path;
  const std::string name = has_extension ? path.stem() : path;
  for (const std::string& folder : type_folders_)
    if (const fs::path file = fs::path(folder) / (name + ".toml"); is_file(file)) return file;
  if (has_extension) return path;

  std::vector<std::string> known = names();
  for (const std::string& other : names()) {
    std::string file = find_type(other + (other.ends_with(".toml") ? ".toml" : ""));
    for (const std::string& alias : aliases_in(file)) {
      if (alias == type) return file;
      known.push_back(alias);
    }
  }
  throw Error(unknown_name("type", type, known));
}

std::string Catalogue::find_plugin(const PuzzleType& type) const {
  if (type.plugin.empty() || type.plugin.find_first_of(std::string_view("/\\\0", 3)) != std::string::npos)
    refuse_plugin_name(type);
  for (const std::string& folder : plugin_folders_)
    for (const char* prefix : {"", "lib"})
      if (const fs::path file = fs::path(folder) / (prefix + type.plugin + ".so"); is_file(file)) return file;
  throw Error(
      fmt::format("{} needs the plugin {}.so, which is not in {}; build or install it, or give its "
                  "folder with --plugin-path",
                  type.file, type.plugin, join(plugin_folders_, " or ")));
}

PuzzleType Catalogue::load_text(std::string_view name, std::string_view,
                                const std::vector<std::string>& overrides) const {
  return load(name, overrides);
}

PuzzleType Catalogue::load(std::string_view type, const std::vector<std::string>& overrides) const {
  PuzzleType loaded;
  loaded.file = find_type(type);
  loaded.name = fs::path(loaded.file).stem();
  loaded.settings = read_settings(loaded.file);
  for (const std::string& assignment : overrides) override_setting(loaded.settings, assignment);
  host::apply_conditions(loaded.settings,
                         [&](const std::string& other) { return read_settings(find_type(other)); });

  SettingsReader reader(loaded.settings);
  host::read_type(reader, loaded);
  const std::string library = find_plugin(loaded);
  const cluemill_family* family = &host::load_family(library, reader.text("family"));
  const auto attach_with = [family, library](Workspace& workspace, SettingsReader& parameters) {
    const auto instance = std::make_shared<host::Instance>(*family, library, parameters, workspace);
    workspace.board = instance->board();
    workspace.offers = host::adapt(instance);
  };

  // A first instance shows which keys the plugin takes, and whether the names in the file exist.
  loaded.attach = [&](Workspace& workspace) { attach_with(workspace, reader); };
  {
    Workspace trial(loaded);
    reader.finish();
    const Rater names_checked(trial);
  }
  loaded.attach = [attach_with](Workspace& workspace) {
    SettingsReader parameters(workspace.type.settings);
    attach_with(workspace, parameters);
  };
  return loaded;
}

}  // namespace cluemill
