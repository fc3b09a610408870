// The shipped type files are built in, and stand in builtin_type_folder().
#include "host/folders.hpp"

#include "cluemill/host/home.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/support/error.hpp"
#include "support/built_in.hpp"

namespace cluemill {
namespace {

const BuiltInFile* built_in_type(const std::string& path) {
  for (const BuiltInFile& file : built_in_types())
    if (path == builtin_type_folder() + '/' + std::string(file.path)) return &file;
  return nullptr;
}

}  // namespace

bool host::is_file(const std::string& path) { return built_in_type(path) != nullptr; }

std::vector<std::string> host::files_in(const std::string& folder) {
  std::vector<std::string> names;
  if (folder == builtin_type_folder())
    for (const BuiltInFile& file : built_in_types()) names.emplace_back(file.path);
  return names;
}

std::string host::plugin_file(const PuzzleType& type, const std::vector<std::string>& /*folders*/) {
  throw Error(ErrorCode::bad_plugin,
              tr("{} needs the plugin {}, which is not registered; a build without files cannot load one",
                 type.file, type.plugin));
}

Settings read_settings(const std::string& path) {
  if (const BuiltInFile* file = built_in_type(path)) return parse_settings(file->text, path);
  throw Error(ErrorCode::unsupported,
              tr("{}: this build reads no files; name a built-in type, or load one from its text", path));
}

}  // namespace cluemill
