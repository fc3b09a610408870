// Reading a file that is no text.
#pragma once

#include <cstddef>
#include <string>

namespace cluemill {

/// Like read_text_file(), but the bytes as they are.
std::string read_binary_file(const std::string& path, std::size_t most_bytes);

}  // namespace cluemill
