// For a client that reads and answers people in the same manner as the engine.
#pragma once

#include "cluemill/api.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/settings.hpp"

namespace cluemill::api {

using cluemill::harmless;
using cluemill::join;
using cluemill::parse_number;
using cluemill::trim;
using cluemill::unknown_name;

/// The parts between separators, empty ones too.
std::vector<std::string> split(std::string_view text, char separator);

/// "A..B", where either end may be left out. Throws Error, with the field's name and the example.
ScoreRange parse_range(std::string_view field, const std::string& text, std::string_view example);

/// Those of languages().
std::vector<std::string> language_tags();
/// Throws Error, with the field's name and the known tags.
Language parse_language(std::string_view field, std::string_view name);
/// The one for help and messages. A catalogue that has only what is printed names another, so that no message
/// is half translated.
Language language_for_messages(Language chosen);

}  // namespace cluemill::api
