// Copies the SDK's template, with the project's name and this installation's place filled in.
#include "cluemill/tasks/scaffold.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>

#include "cluemill/host/home.hpp"
#include "cluemill/support/error.hpp"
#include "support/files/system_cause.hpp"

namespace cluemill {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name = 40;

/// The name becomes file names, a CMake target and a word on the command line.
void check_name(const std::string& name) {
  const auto letter = [](char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); };
  const auto allowed = [&](char each) {
    return letter(each) || (each >= '0' && each <= '9') || each == '-' || each == '_';
  };
  if (name.empty() || name.size() > longest_name || !letter(name.front()) ||
      !std::ranges::all_of(name, allowed))
    throw Error(
        ErrorCode::bad_request,
        tr("'{}' cannot name a plugin: use up to {} letters, digits, '-' and '_', beginning with a letter",
           name, longest_name));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string cmake_escaped(std::string text) {
  for (const char special : {'\\', '"', '$', ';'})
    text = replaced(text, std::string{special}, std::string{'\\', special});
  return text;
}

/// The text of each file of the template, by its path below the template's folder.
std::map<std::string, std::string> read_template() {
  const auto incomplete = [](const fs::path& path) {
    return Error(ErrorCode::bad_input,
                 tr("{}: cannot be read; this installation is incomplete", path.string()));
  };
  const fs::path root = fs::path(home()) / "share/cluemill/template";
  std::map<std::string, std::string> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root, error)) {
    if (entry.is_directory(error)) continue;
    std::ifstream stream(entry.path(), std::ios::binary);
    if (!stream) throw incomplete(entry.path());
    files[entry.path().lexically_relative(root)].assign(std::istreambuf_iterator<char>(stream), {});
  }
  if (files.empty()) throw incomplete(root);
  return files;
}

void check_unused(const fs::path& folder) {
  std::error_code error;
  if (fs::exists(folder, error) && !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))
    throw Error(ErrorCode::bad_request,
                tr("{}: exists and is not an empty folder; choose another name, or another place with {}",
                   folder.string(), Message::field("dir")));
}

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw Error(ErrorCode::write_failed,
                tr("{}: cannot be made: {}", folder.string(), system_cause(error.value())));
}

}  // namespace

std::vector<std::string> scaffold_plugin(const std::string& name, const std::string& folder) {
  check_name(name);
  std::map<std::string, std::string> files;
  for (const auto& [file, text] : read_template())
    files[replaced(file, "example", name)] =
        replaced(replaced(text, "@NAME@", name), "@HOME@", cmake_escaped(home()));

  check_unused(folder);
  make_folder(folder);
  std::vector<std::string> names;
  for (const auto& [file, text] : files) {
    const fs::path path = fs::path(folder) / file;
    make_folder(path.parent_path());
    std::ofstream stream(path, std::ios::binary);
    if (!(stream << text).flush())
      throw Error(ErrorCode::write_failed, tr("{}: cannot be written", path.string()));
    names.push_back(file);
  }
  return names;
}

}  // namespace cluemill
