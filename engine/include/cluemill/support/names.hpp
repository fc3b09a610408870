// Messages about names that the user got wrong.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/support/message.hpp"

namespace cluemill {

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// The known name that a misspelt one most likely stands for, or null.
const std::string* nearest_name(std::string_view name, const std::vector<std::string>& known);

/// "unknown level 'hrad'; did you mean 'hard'? Known: easy, medium, hard, expert"
Message unknown_name(const Message& what, std::string_view name, const std::vector<std::string>& known);
/// The same in English.
std::string unknown_name(std::string_view what, std::string_view name, const std::vector<std::string>& known);

}  // namespace cluemill
