#include "cluemill/host/home.hpp"

#include <filesystem>

namespace cluemill {
namespace {

std::string& given_home() {
  static std::string folder;
  return folder;
}

bool pinned = false;

}  // namespace

void pin_home(std::string folder) {
  set_home(std::move(folder));
  pinned = true;
}

void set_home(std::string folder) { given_home() = std::move(folder); }

std::string home() {
  if (pinned) return given_home();
  std::error_code failure;
  const auto above = std::filesystem::read_symlink("/proc/self/exe", failure).parent_path().parent_path();
  if (given_home().empty() || std::filesystem::is_directory(above / CLUEMILL_TYPE_DIR, failure)) return above;
  return given_home();
}

std::string builtin_plugin_folder() { return home() + "/" CLUEMILL_PLUGIN_DIR; }
std::string builtin_type_folder() { return home() + "/" CLUEMILL_TYPE_DIR; }

}  // namespace cluemill
