// Emscripten has neither uchardet nor zlib. stb_image, which is one header, inflates.
#include "support/codecs.hpp"

#include <stb/stb_image.h>

/// Whether the browser's language is written in traditional characters.
extern "C" bool browser_is_traditional();

namespace cluemill {

bool is_big5(std::string_view /*bytes*/) { return browser_is_traditional(); }

std::optional<std::string> inflated(std::string_view stream, std::size_t most) {
  std::string bytes(most, '\0');
  const int size = stbi_zlib_decode_buffer(bytes.data(), static_cast<int>(most), stream.data(),
                                           static_cast<int>(stream.size()));
  if (size < 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace cluemill
