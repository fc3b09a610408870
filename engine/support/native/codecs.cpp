#include "support/codecs.hpp"

#include <uchardet.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace cluemill {

/// uchardet is asked no more than this. It needs prose, and takes a Western grid for Chinese, and a heading
/// or a grid of full-width digits for Greek, Thai or Japanese.
bool is_big5(std::string_view bytes) {
  constexpr std::size_t sample_bytes = 1024;
  const auto is_high = [](unsigned char byte) { return byte >= 0x80; };
  bytes = bytes.substr(std::ranges::find_if(bytes, is_high) - bytes.begin(), sample_bytes);
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), std::to_address(bytes.begin()), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get()) == std::string_view("BIG5");
}

std::optional<std::string> inflated(std::string_view stream, std::size_t most) {
  std::string bytes(most, '\0');
  uLongf size = bytes.size();
  if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(stream.data()),
                 stream.size()) != Z_OK)
    return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace cluemill
