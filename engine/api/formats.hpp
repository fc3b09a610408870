// The formats that every type is written in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cluemill::api {

/// `puzzles` is a format that the plugin writes.
enum class Form { text, line, records, picture, puzzles };

Form form_of(std::string_view format);

/// The first is the default.
std::vector<std::string> common_formats();
std::vector<std::string> formats_without_pictures();

}  // namespace cluemill::api
