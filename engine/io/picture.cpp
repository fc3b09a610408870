#include "picture.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "png.hpp"

namespace cluemill::io {
namespace {

[[noreturn]] void refuse_picture(const Message& cause) { throw Error(ErrorCode::bad_input, cause); }

/// "P1" or "P4", the width and the height, with white space and comments between them. Then P1 has a digit
/// for each pixel, and P4 one white space and a bit for each, with every row filled up to whole bytes.
class PbmReader {
 public:
  explicit PbmReader(std::string_view bytes) : all_(bytes), rest_(bytes.substr(2)) {}

  Bitmap read() {
    const std::int64_t width = side();
    Bitmap picture = white_bitmap(width, side());
    all_[1] == '1' ? read_digits(picture) : read_bits(picture);
    skip_space();
    if (!rest_.empty())
      refuse_picture(tr("this PBM has more than the {} by {} pixels that its header states",
                        picture.size.columns, picture.size.rows));
    return picture;
  }

 private:
  static constexpr std::string_view spaces = " \t\n\v\f\r";

  bool at_space() const { return !rest_.empty() && spaces.find(rest_[0]) != std::string_view::npos; }

  void skip_comment() {
    if (rest_.starts_with('#')) rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
  }

  void skip_space() {
    for (skip_comment(); at_space(); skip_comment()) rest_.remove_prefix(1);
  }

  std::int64_t side() {
    skip_space();
    std::int64_t pixels = 0;
    rest_.remove_prefix(std::from_chars(rest_.data(), rest_.data() + rest_.size(), pixels).ptr -
                        rest_.data());
    skip_comment();
    if (pixels < 1 || !(rest_.empty() || at_space()))
      refuse_picture(
          tr("a PBM needs its width and height after {}, as whole numbers from 1", all_.substr(0, 2)));
    return pixels;
  }

  [[noreturn]] static void refuse_short(std::size_t rows, Size size) {
    refuse_picture(tr("this PBM is cut short: it has {} of its {} rows", rows, size.rows));
  }

  void read_digits(Bitmap& picture) {
    for (std::size_t pixel = 0; pixel < picture.dark.size(); ++pixel) {
      skip_space();
      if (rest_.empty()) refuse_short(pixel / picture.size.columns, picture.size);
      if (rest_[0] != '0' && rest_[0] != '1')
        refuse_picture(tr("line {} has {}, but a pixel of a PBM is 0 or 1",
                          1 + std::ranges::count(all_.substr(0, all_.size() - rest_.size()), '\n'),
                          excerpt(rest_.substr(0, first_character(rest_).size))));
      picture.dark[pixel] = rest_[0] - '0';
      rest_.remove_prefix(1);
    }
  }

  void read_bits(Bitmap& picture) {
    const auto [rows, columns] = picture.size;
    const std::size_t row_bytes = (columns + 7) / 8;
    // A header that was written on Windows ends in two bytes, and the second must not be taken for pixels.
    const bool two = rest_.starts_with("\r\n") && rest_.size() > 1 + rows * row_bytes;
    rest_.remove_prefix(std::min<std::size_t>(two ? 2 : 1, rest_.size()));
    if (rest_.size() < rows * row_bytes) refuse_short(rest_.size() / row_bytes, picture.size);
    for (int row = 0; row < rows; ++row, rest_.remove_prefix(row_bytes))
      for (int column = 0; column < columns; ++column)
        picture.dark[row * columns + column] =
            static_cast<std::uint8_t>(rest_[column / 8]) >> (7 - column % 8) & 1;
  }

  std::string_view all_;
  std::string_view rest_;
};

/// Empty where the bytes are no text.
std::string text_or_nothing(std::string_view bytes) {
  try {
    return to_utf8(bytes);
  } catch (const Error&) {
    return "";
  }
}

/// Whether each of the places is less than a pixel from a border, where `pixels` are cut into so many cells.
bool on_borders(const std::vector<int>& places, std::int64_t pixels, std::int64_t cells) {
  return std::ranges::all_of(places, [&](int place) {
    const std::int64_t past = place * cells % pixels;
    return std::min(past, pixels - past) < cells;
  });
}

}  // namespace

Bitmap white_bitmap(std::int64_t width, std::int64_t height) {
  if (width > most_picture_pixels / height)
    throw Error(ErrorCode::over_limit,
                tr("the picture is {} pixels wide and {} high, but the limit is {} in all; scale it down",
                   width, height, most_picture_pixels));
  return {{static_cast<int>(height), static_cast<int>(width)}, std::vector<std::uint8_t>(width * height)};
}

void refuse_png(std::string_view cause) {
  refuse_picture(tr("this PNG is damaged or cut short ({})", harmless(cause)));
}

Bitmap read_picture(std::string_view bytes) {
  if (bytes.empty()) refuse_picture(tr("the file is empty"));
  if (bytes.starts_with("\x89PNG")) return read_png(bytes);
  if (bytes.starts_with("P4")) return PbmReader(bytes).read();
  if (const std::string text = text_or_nothing(bytes); trim(text).starts_with("P1"))
    return PbmReader(std::string_view(text).substr(text.find('P'))).read();
  refuse_picture(tr("this is not a PNG or a PBM (P1 or P4); save the picture as one of those"));
}

std::optional<Size> size_before_scaling(const Bitmap& picture, int least_side) {
  const auto [height, width] = picture.size;
  std::vector<std::uint8_t> differs(width);
  std::vector<int> level_edges;
  for (int row = 0; row < height; ++row) {
    const std::uint8_t* const line = &picture.dark[row * width];
    if (row > 0 && !std::equal(line, line + width, line - width)) level_edges.push_back(row);
    for (int column = 1; column < width; ++column) differs[column] |= line[column] ^ line[column - 1];
  }
  std::vector<int> upright_edges;
  for (int column = 1; column < width; ++column)
    if (differs[column] != 0) upright_edges.push_back(column);

  // Under a scale that is not whole, edges are rounded. Below this one, any edge would pass for such.
  constexpr int least_broken_scale = 4;
  constexpr int most_cells = 10'000;
  const std::int64_t longer = std::max(height, width);
  for (std::int64_t cells = least_side; 2 * cells <= longer && cells <= most_cells; ++cells) {
    const auto scaled = [&](int pixels) { return static_cast<int>((pixels * cells + longer / 2) / longer); };
    const Size size{scaled(height), scaled(width)};
    if ((longer % cells == 0 || longer >= least_broken_scale * cells) && size.rows > 0 && size.columns > 0 &&
        on_borders({height, width}, longer, cells) && on_borders(level_edges, height, size.rows) &&
        on_borders(upright_edges, width, size.columns))
      return size;
  }
  return std::nullopt;
}

Bitmap reduced(const Bitmap& picture, Size size) {
  const auto [height, width] = picture.size;
  // Along a side, a pixel is `cells` units long and a cell `pixels`. So a pixel lies in one cell, or in two.
  struct Share {
    int cell;
    std::int64_t first;
    std::int64_t second;
  };
  const auto share = [](std::int64_t pixel, std::int64_t pixels, std::int64_t cells) {
    const std::int64_t cell = pixel * cells / pixels;
    const std::int64_t first = std::min(cells, (cell + 1) * pixels - pixel * cells);
    return Share{static_cast<int>(cell), first, cells - first};
  };
  const int stride = size.columns + 1;  // with a spare row and column, for second shares of nothing
  std::vector<std::int64_t> covered((size.rows + 1) * stride);
  for (int row = 0; row < height; ++row) {
    const Share down = share(row, height, size.rows);
    for (int column = 0; column < width; ++column) {
      if (picture.dark[row * width + column] == 0) continue;
      const Share across = share(column, width, size.columns);
      std::int64_t* const cell = &covered[down.cell * stride + across.cell];
      cell[0] += down.first * across.first;
      cell[1] += down.first * across.second;
      cell[stride] += down.second * across.first;
      cell[stride + 1] += down.second * across.second;
    }
  }
  double sum = 0;
  double squares = 0;
  for (const std::int64_t area : covered) {
    sum += static_cast<double>(area);
    squares += static_cast<double>(area * area);
  }
  const auto usual = static_cast<std::int64_t>(sum == 0 ? 1 : squares / sum);
  Bitmap small{size, {}};
  for (int row = 0; row < size.rows; ++row)
    for (int column = 0; column < size.columns; ++column)
      small.dark.push_back(2 * covered[row * stride + column] >= usual ? 1 : 0);
  return small;
}

}  // namespace cluemill::io
