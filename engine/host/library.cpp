#include "library.hpp"

#include <span>
#include <vector>

#include "adapters.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "words.hpp"

namespace cluemill::host {
namespace {

template <class Body>
auto shielded(const std::string& library, Body body) {
  try {
    return body();
  } catch (...) {
    throw Error(ErrorCode::bad_plugin, tr("plugin {} let an exception escape", library));
  }
}

std::span<const cluemill_family> families_in(const std::string& library) {
  const PluginEntry registered = registered_entry(library);
  const cluemill_plugin* plugin =
      shielded(library, registered != nullptr ? registered : load_plugin_file(library));
  if (plugin != nullptr && plugin->abi_version != CLUEMILL_ABI_VERSION)
    throw Error(
        ErrorCode::bad_plugin,
        tr("plugin {} has ABI version {}, but this release takes {}; build it with this release's SDK",
           library, plugin->abi_version, CLUEMILL_ABI_VERSION));
  if (plugin == nullptr || plugin->families == nullptr || plugin->family_count == 0)
    throw Error(ErrorCode::bad_plugin,
                tr("plugin {} has a null table entry: {}", library, tr("its families")));
  return {plugin->families, plugin->family_count};
}

template <class Table, class Lent>
void lend(const cluemill_family& whole_library, const char* name, const Lent& lent) {
  if (whole_library.extension == nullptr) return;
  const auto* table = static_cast<const Table*>(whole_library.extension(nullptr, name));
  if (table != nullptr && table->lend != nullptr) table->lend(&lent);
}

}  // namespace

const cluemill_family& load_family(const std::string& library, std::string_view name) {
  const cluemill_family* wanted = nullptr;
  std::vector<std::string> known;
  for (const cluemill_family& family : families_in(library)) {
    const std::string_view its_name = family.name != nullptr ? family.name : "";
    if (its_name == CLUEMILL_LIBRARY) {
      shielded(library, [&] {
        lend<cluemill_words_table>(family, CLUEMILL_WORDS, host_words());
        lend<cluemill_reading_table>(family, CLUEMILL_READING, host_reading());
      });
      continue;
    }
    known.emplace_back(its_name);
    if (wanted == nullptr && (name.empty() || name == its_name)) wanted = &family;
  }
  if (wanted == nullptr)
    throw Error(ErrorCode::unknown_name,
                tr("plugin {}: {}", library, unknown_name(tr("family"), name, known)));
  return *wanted;
}

}  // namespace cluemill::host
