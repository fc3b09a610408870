// Reading a number that need not be whole. Emscripten's library has no std::from_chars for those.
#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace cluemill::sdk {

/// Nothing unless all of the text is one finite number, such as -1.5 or 2e3.
inline std::optional<double> decimal(std::string_view text) {
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != text.npos) return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

}  // namespace cluemill::sdk
