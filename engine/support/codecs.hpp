// What is asked of uchardet and zlib, or of what stands for them in a browser.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cluemill {

/// Of bytes that look like Chinese in some encoding of two bytes.
bool is_big5(std::string_view bytes);

/// The bytes of a zlib stream; nothing where it is damaged, or holds more than `most`.
std::optional<std::string> inflated(std::string_view stream, std::size_t most);

}  // namespace cluemill
