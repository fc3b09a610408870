// Shared libraries, through Boost.DLL.
#include <elf.h>
#include <link.h>

#include <boost/dll/shared_library.hpp>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>

#include "cluemill/host/symbol.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "host/library.hpp"
#include "support/files/system_cause.hpp"
#include "support/translations.hpp"

namespace cluemill {
namespace {

/// The loader maps a truncated library without complaint, and the process then dies of SIGBUS.
void check_whole(const std::string& file) {
  std::ifstream stream(file, std::ios::binary | std::ios::ate);
  if (!stream) throw Error(ErrorCode::bad_plugin, tr("{}: cannot be opened: {}", file, system_cause(errno)));
  const auto size = static_cast<std::uint64_t>(stream.tellg());
  const auto read = [&](std::uint64_t offset, auto& into) {
    return static_cast<bool>(
        stream.seekg(static_cast<std::streamoff>(offset)).read(reinterpret_cast<char*>(&into), sizeof into));
  };
  ElfW(Ehdr) header{};
  const bool has_header = read(0, header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
    throw Error(ErrorCode::bad_plugin,
                tr("{}: is not a shared library (no ELF header); build or install it again", file));
  bool whole = has_header && header.e_shoff + std::uint64_t{header.e_shnum} * header.e_shentsize <= size;
  for (std::uint64_t i = 0; whole && i < header.e_phnum; ++i) {
    ElfW(Phdr) segment{};
    whole =
        read(header.e_phoff + i * header.e_phentsize, segment) && segment.p_offset + segment.p_filesz <= size;
  }
  if (!whole)
    throw Error(ErrorCode::bad_plugin,
                tr("{}: is truncated, or built for another machine; build or install it again", file));
}

boost::dll::shared_library open_library(const std::string& file) {
  check_whole(file);
  namespace mode = boost::dll::load_mode;
  std::error_code failure;
  // With lazy binding, a missing symbol would end the process at its first use.
  boost::dll::shared_library library(std::filesystem::absolute(file), failure,
                                     mode::rtld_now | mode::rtld_local);
  if (failure) {
    const char* cause = dlerror();
    throw Error(ErrorCode::bad_plugin,
                tr("{}: cannot be loaded: {}", file, cause != nullptr ? cause : failure.message()));
  }
  return library;
}

/// Adds each locales/TAG/PLUGIN.po that lies beside the library.
void add_catalogues(const std::filesystem::path& folder, const std::string& plugin) {
  constexpr std::size_t most_bytes = 16 << 20;
  std::error_code absent;
  for (const auto& language : std::filesystem::directory_iterator(folder / "locales", absent)) {
    const std::string file = language.path() / (plugin + ".po");
    if (std::filesystem::is_regular_file(file, absent))
      add_translations(plugin, language.path().filename().string(), read_text_file(file, most_bytes), file);
  }
}

}  // namespace

AnyFunction load_symbol(const std::string& file, const char* symbol) {
  static std::mutex mutex;
  static auto& libraries = *new std::map<std::string, boost::dll::shared_library>;
  const std::lock_guard lock(mutex);
  auto at = libraries.find(file);
  if (at == libraries.end()) at = libraries.emplace(file, open_library(file)).first;
  if (!at->second.has(symbol))
    throw Error(ErrorCode::bad_plugin, tr("{}: does not export the symbol {}", file, symbol));
  return &at->second.get<void()>(symbol);
}

host::PluginEntry host::load_plugin_file(const std::string& file) {
  const auto entry = reinterpret_cast<PluginEntry>(load_symbol(file, "cluemill_plugin_entry"));
  const std::filesystem::path path(file);
  const std::string stem = path.stem();
  add_catalogues(path.parent_path(), stem);
  // libNAME.so serves the plugin NAME too.
  if (stem.starts_with("lib")) add_catalogues(path.parent_path(), stem.substr(3));
  return entry;
}

}  // namespace cluemill
