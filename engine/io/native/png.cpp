#include "io/png.hpp"

#include <png.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace cluemill::io {

Bitmap read_png(std::string_view bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> freed(&image, png_image_free);
  const auto check = [&](int done) {
    if (done == 0) refuse_png(image.message);
  };
  check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  Bitmap picture = white_bitmap(image.width, image.height);
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // as viewers take it
  const auto decode = [&](auto channel, png_uint_32 format, auto judge) {
    image.format = format;
    std::vector<decltype(channel)> colours(4 * picture.dark.size());
    check(png_image_finish_read(&image, nullptr, colours.data(), 0, nullptr));
    for (std::size_t pixel = 0; pixel < picture.dark.size(); ++pixel)
      picture.dark[pixel] = judge(&colours[4 * pixel]) ? 1 : 0;
  };
  if ((image.format & PNG_FORMAT_FLAG_LINEAR) == 0) {
    decode(png_byte{}, PNG_FORMAT_RGBA,
           [](const png_byte* rgba) { return looks_dark(rgba[0], rgba[1], rgba[2], rgba[3]); });
    return picture;
  }
  // Asked for 8 bits of an interlaced picture that has 16, libpng 1.6.39 of Debian 12 mixes up the rows. With
  // 16, it gives linear light, multiplied by alpha.
  constexpr unsigned full = 0xffff;
  std::vector<png_byte> shown(full + 1);
  for (unsigned light = 0; light <= full; ++light)
    shown[light] = static_cast<png_byte>(std::lround(255 * std::pow(light / double{full}, 1 / 2.2)));
  decode(png_uint_16{}, PNG_FORMAT_LINEAR_RGB_ALPHA, [&](const png_uint_16* rgba) {
    const auto plain = [&](int channel) { return shown[std::min(rgba[channel] * full / rgba[3], full)]; };
    return rgba[3] > 0 && looks_dark(plain(0), plain(1), plain(2), rgba[3] >> 8);
  });
  return picture;
}

}  // namespace cluemill::io
