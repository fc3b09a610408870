#include "host/folders.hpp"

#include <filesystem>

#include "cluemill/host/toml.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"

namespace cluemill {

namespace fs = std::filesystem;

bool host::is_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::vector<std::string> host::files_in(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored))
    if (entry.is_regular_file(ignored)) names.push_back(entry.path().filename());
  return names;
}

std::string host::plugin_file(const PuzzleType& type, const std::vector<std::string>& folders) {
  std::vector<Message> searched;
  for (const std::string& folder : folders) {
    for (const char* prefix : {"", "lib"})
      if (std::string file = fs::path(folder) / (prefix + type.plugin + ".so"); is_file(file)) return file;
    searched.emplace_back(folder);
  }
  throw Error(
      ErrorCode::bad_plugin,
      tr("{} needs the plugin {}.so, which is not in {}; build or install it, or give its folder with {}",
         type.file, type.plugin, joined(searched, tr_as("between folders", " or ")),
         Message::field("plugin_path")));
}

Settings read_settings(const std::string& path) {
  return parse_settings(read_text_file(path, limits::settings_bytes), path);
}

}  // namespace cluemill
