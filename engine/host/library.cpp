#include "library.hpp"

#include <elf.h>
#include <fmt/format.h>
#include <link.h>

#include <boost/dll/shared_library.hpp>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>
#include <span>

#include "cluemill/host/symbol.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"

namespace cluemill {
namespace {

/// The loader maps a truncated library without complaint, and the process then dies of SIGBUS.
void check_whole(const std::string& file) {
  std::ifstream stream(file, std::ios::binary | std::ios::ate);
  if (!stream) throw Error(fmt::format("{}: cannot be opened: {}", file, std::strerror(errno)));
  const auto size = static_cast<std::uint64_t>(stream.tellg());
  const auto read = [&](std::uint64_t offset, auto& into) {
    return static_cast<bool>(
        stream.seekg(static_cast<std::streamoff>(offset)).read(reinterpret_cast<char*>(&into), sizeof into));
  };
  ElfW(Ehdr) header{};
  const bool has_header = read(0, header);
  if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
    throw Error(file + ": is not a shared library (no ELF header); build or install it again");
  bool whole = has_header && header.e_shoff + std::uint64_t{header.e_shnum} * header.e_shentsize <= size;
  for (std::uint64_t i = 0; whole && i < header.e_phnum; ++i) {
    ElfW(Phdr) segment{};
    whole =
        read(header.e_phoff + i * header.e_phentsize, segment) && segment.p_offset + segment.p_filesz <= size;
  }
  if (!whole) throw Error(file + ": is truncated, or built for another machine; build or install it again");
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
    throw Error(fmt::format("{}: cannot be loaded: {}", file, cause != nullptr ? cause : failure.message()));
  }
  return library;
}

}  // namespace

AnyFunction load_symbol(const std::string& file, const char* symbol) {
  static std::mutex mutex;
  static auto& libraries = *new std::map<std::string, boost::dll::shared_library>;
  const std::lock_guard lock(mutex);
  auto at = libraries.find(file);
  if (at == libraries.end()) at = libraries.emplace(file, open_library(file)).first;
  if (!at->second.has(symbol)) throw Error(fmt::format("{}: does not export the symbol {}", file, symbol));
  return &at->second.get<void()>(symbol);
}

const cluemill_family& host::load_family(const std::string& file, std::string_view name) {
  const auto entry =
      reinterpret_cast<const cluemill_plugin* (*)()>(load_symbol(file, "cluemill_plugin_entry"));
  const cluemill_plugin* plugin = nullptr;
  try {
    plugin = entry();
  } catch (...) {
    throw Error(fmt::format("plugin {} let an exception escape", file));
  }
  if (plugin != nullptr && plugin->abi_version != CLUEMILL_ABI_VERSION)
    throw Error(fmt::format(
        "plugin {} has ABI version {}, but this release takes {}; build it with this release's SDK", file,
        plugin->abi_version, CLUEMILL_ABI_VERSION));
  if (plugin == nullptr || plugin->families == nullptr || plugin->family_count == 0)
    throw Error(fmt::format("plugin {} has a null table entry: its families", file));
  std::vector<std::string> known;
  for (const cluemill_family& family : std::span(plugin->families, plugin->family_count)) {
    known.emplace_back(family.name != nullptr ? family.name : "");
    if (name.empty() || name == known.back()) return family;
  }
  throw Error(fmt::format("plugin {}: {}", file, unknown_name("family", name, known)));
}

}  // namespace cluemill
