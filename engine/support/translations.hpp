// The catalogues: those of locales/, which are built in, and those that plugins bring. Any thread may call.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/support/language.hpp"

namespace cluemill {

/// The translation of `key`, which is English with perhaps a context and '\4' before it: from the catalogue
/// of the plugin `domain`, or else the engine's, or else the English. Valid as long as `key` is.
std::string_view translated(std::string_view key, Language language, std::string_view domain = "");

/// Those of languages().
std::vector<std::string> catalogue_tags();

/// Adds a plugin's PO file for the language `tag`, for the life of the process. Its entries win over earlier
/// ones. Throws Error, naming `file` and the line.
void add_translations(std::string_view domain, std::string_view tag, std::string_view po_text,
                      const std::string& file);

}  // namespace cluemill
