// gettext's PO files. Its own library reads only compiled ones, from disk, in one language a process.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace cluemill {

/// Translations by their English, which has its context and '\4' before it where there is one.
using PoEntries = std::map<std::string, std::string, std::less<>>;

/// Takes any ordinary encoding. Entries that are fuzzy, untranslated or plural are left out. Throws Error,
/// naming `file` and the line.
PoEntries parse_po(std::string_view bytes, const std::string& file);

}  // namespace cluemill
