// Black-and-white pictures: read from the bytes of a PBM or PNG file, and reduced to the size of a board.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace cluemill::io {

inline constexpr std::size_t most_picture_bytes = 128 << 20;
inline constexpr std::int64_t most_picture_pixels = 50'000'000;

struct Size {
  int rows = 0;
  int columns = 0;

  friend bool operator==(Size, Size) = default;
};

struct Bitmap {
  Size size;
  std::vector<std::uint8_t> dark;  ///< 0 or 1, row by row.
};

/// What is transparent is white. Throws Error, which does not name the file.
Bitmap read_picture(std::string_view bytes);

/// The size of the small picture that this one is an enlargement of, if there is one with at least
/// `least_side` pixels on its longer side.
std::optional<Size> size_before_scaling(const Bitmap& picture, int least_side);

/// Neither side may grow. A cell is dark where it holds at least half as much dark as the cell of an average
/// dark pixel does: nearly half of its area in a solid picture, and less in one of thin lines, which would
/// else vanish.
Bitmap reduced(const Bitmap& picture, Size size);

}  // namespace cluemill::io
