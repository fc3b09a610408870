#include "io/png.hpp"

#include <stb/stb_image.h>

#include <memory>

namespace cluemill::io {

Bitmap read_png(std::string_view bytes) {
  const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0) refuse_png(stbi_failure_reason());
  Bitmap picture = white_bitmap(width, height);
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> colours(
      stbi_load_from_memory(data, size, &width, &height, &channels, STBI_rgb_alpha), stbi_image_free);
  if (!colours) refuse_png(stbi_failure_reason());
  for (std::size_t pixel = 0; pixel < picture.dark.size(); ++pixel) {
    const stbi_uc* const rgba = colours.get() + 4 * pixel;
    picture.dark[pixel] = looks_dark(rgba[0], rgba[1], rgba[2], rgba[3]) ? 1 : 0;
  }
  return picture;
}

}  // namespace cluemill::io
