#include "bitmaps.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <zlib.h>

#include <cmath>

#include "owned.hpp"

namespace cluemill::draw {
namespace {

constexpr int most_pixels = 100'000'000;
constexpr int longest_side = 32'000;  // Cairo's limit

/// A size of nothing ends the loading before any memory is taken.
void check_size(GdkPixbufLoader* loader, int width, int height, gpointer too_large) {
  if (std::int64_t{width} * height <= most_pixels && std::max(width, height) <= longest_side) return;
  *static_cast<bool*>(too_large) = true;
  gdk_pixbuf_loader_set_size(loader, 0, 0);
}

Bitmap flattened(const GdkPixbuf* picture, Colour ground) {
  Bitmap bitmap{gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)};
  bitmap.pixels.reserve(static_cast<std::size_t>(bitmap.width) * bitmap.height);
  const int channels = gdk_pixbuf_get_n_channels(picture);
  for (std::ptrdiff_t row = 0; row < bitmap.height; ++row) {
    const guint8* pixel = gdk_pixbuf_read_pixels(picture) + row * gdk_pixbuf_get_rowstride(picture);
    for (int column = 0; column < bitmap.width; ++column, pixel += channels) {
      const Colour alpha = channels == 4 ? pixel[3] : 255;
      const auto shown = [&](int channel) {
        return (pixel[channel] * alpha + (ground >> (16 - 8 * channel) & 0xff) * (255 - alpha)) / 255;
      };
      bitmap.pixels.push_back(shown(0) << 16 | shown(1) << 8 | shown(2));
    }
  }
  return bitmap;
}

/// The loaders take a file that is cut short for one that is still coming.
void count_rows(GdkPixbufLoader* /*loader*/, int /*left*/, int top, int /*width*/, int height,
                gpointer rows) {
  int& reached = *static_cast<int*>(rows);
  reached = std::max(reached, top + height);
}

std::string big_endian(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

}  // namespace

Bitmap read_bitmap(std::string_view bytes, Colour ground, const PrintFailures& failures) {
  // The loader is named, since others that may be installed follow references to further files.
  const Owned<GdkPixbufLoader> loader(
      gdk_pixbuf_loader_new_with_type(bytes.starts_with("\x89PNG") ? "png" : "jpeg", nullptr));
  if (!loader) failures.no_picture();
  bool too_large = false;
  g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(check_size), &too_large);
  int rows = 0;
  g_signal_connect(loader.get(), "area-updated", G_CALLBACK(count_rows), &rows);
  const bool written =
      !bytes.empty() && gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()),
                                                bytes.size(), nullptr) != FALSE;
  const int rows_in_file = rows;
  const bool whole = gdk_pixbuf_loader_close(loader.get(), nullptr) != FALSE && written;
  if (too_large) failures.picture_too_large(most_pixels);
  GdkPixbuf* read = gdk_pixbuf_loader_get_pixbuf(loader.get());
  if (!whole || read == nullptr || rows_in_file < gdk_pixbuf_get_height(read)) failures.no_picture();
  return flattened(Owned<GdkPixbuf>(gdk_pixbuf_apply_embedded_orientation(read)).get(), ground);
}

void note_resolution(std::string& png, double pixels_per_point) {
  constexpr std::size_t after_header = 33;
  constexpr double points_a_metre = 72 / 0.0254;
  const std::string each_way = big_endian(std::lround(pixels_per_point * points_a_metre));
  const std::string chunk = "pHYs" + each_way + each_way + '\1';
  const auto sum = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
  png.insert(after_header, big_endian(chunk.size() - 4) + chunk + big_endian(sum));
}

}  // namespace cluemill::draw
