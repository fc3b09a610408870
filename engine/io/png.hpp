// Reading a PNG, with libpng or, in a browser, stb_image.
#pragma once

#include "picture.hpp"

namespace cluemill::io {

/// Throws Error.
Bitmap read_png(std::string_view bytes);

// For its twins.

/// Throws Error where that is too large.
Bitmap white_bitmap(std::int64_t width, std::int64_t height);
[[noreturn]] void refuse_png(std::string_view cause);

/// On white. Each is from 0 to 255.
inline bool looks_dark(int red, int green, int blue, int alpha) {
  constexpr int white = 255'000;
  return 2 * (white - 299 * red - 587 * green - 114 * blue) * alpha > white * 255;
}

}  // namespace cluemill::io
