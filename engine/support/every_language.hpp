// A message from code that can only word a text in one given language, as the board does its names.
#pragma once

#include <functional>
#include <string>

#include "cluemill/support/message.hpp"

namespace cluemill {

/// Calls `text` now, once for each of languages(). A language that is added later gets the English.
Message in_every_language(const std::function<std::string(Language)>& text);

}  // namespace cluemill
