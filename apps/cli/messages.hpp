// Help and messages, in the user's language. Results are the engine's, and follow --lang alone.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/api.hpp"

namespace cluemill::cli {

/// Takes the language from --lang among the words, or else from the locale. It goes before parsing, which may
/// fail.
void choose_message_language(const std::vector<std::string>& words);

/// A field of a request as the flag that sets it: "--solver ga".
std::string spell_as_flag(std::string_view field, std::string_view value);

std::string worded(const Message& message);

/// Writes "cluemill: message" on standard error, with anything that could steer a terminal made harmless.
void report(const Message& message);

}  // namespace cluemill::cli
