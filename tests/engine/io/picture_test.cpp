// Reading PBM and PNG, and reducing a picture to a board.
#include "io/picture.hpp"

#include <gtest/gtest.h>
#include <zlib.h>

#include <array>
#include <string>

#include "cluemill/support/error.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill::io {
namespace {

using namespace std::string_literals;

/// Rows of '#' and '.', with '/' between them.
std::string drawn(const Bitmap& picture) {
  std::string text;
  for (int pixel = 0; pixel < std::ssize(picture.dark); ++pixel)
    text.append(pixel > 0 && pixel % picture.size.columns == 0 ? "/" : "") +=
        picture.dark[pixel] != 0 ? '#' : '.';
  return text;
}

Bitmap bitmap_of(std::string_view text) {
  const std::vector<std::string> rows = helpers::split(text, '/');
  Bitmap picture{{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}, {}};
  for (const char pixel : text)
    if (pixel != '/') picture.dark.push_back(pixel == '#' ? 1 : 0);
  return picture;
}

/// The picture, or why it is refused.
std::string read_or_refuse(std::string_view bytes) {
  try {
    return drawn(read_picture(bytes));
  } catch (const Error& error) {
    return error.what();
  }
}

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string chunk(const std::string& name, const std::string& data) {
  const std::string body = name + data;
  return big_endian(data.size()) + body +
         big_endian(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

struct Png {
  char colour_type;
  char depth;
  std::string lines;  ///< Each after a 0, for no filter.
  std::string chunks{};
  std::uint32_t width = 2;
  std::uint32_t height = 1;
  char interlaced = 0;

  std::string bytes() const {
    std::string packed(compressBound(lines.size()), '\0');
    uLongf size = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(lines.data()),
             lines.size());
    return "\x89PNG\r\n\x1a\n" +
           chunk("IHDR",
                 big_endian(width) + big_endian(height) + std::string{depth, colour_type, 0, 0, interlaced}) +
           chunks + chunk("IDAT", packed.substr(0, size)) + chunk("IEND", "");
  }
};

TEST(Picture, APbmIsReadHoweverItIsSpacedAndSaved) {
  for (const std::string& bytes :
       {"P1\n3 2\n1 0 1\n0 1 1\n"s, "P1 3 2 101011"s, "P1\r\n# 9 9\r\n3 # wide\r\n2\r\n101\r\n011# end"s,
        "\xEF\xBB\xBFP1\n3 2\n101\n011\n"s, "P4\n3 2\n\xA0\x60"s, "P4 # note\n3 2\n\xBF\x7F\n"s,
        "P4\r\n3 2\r\n\xA0\x60"s})
    EXPECT_EQ(read_or_refuse(bytes), "#.#/.##") << bytes;
}

TEST(Picture, TheBitsOfAPbmMayLookLikeSpacesAndComments) {
  EXPECT_EQ(read_or_refuse("P4\n8 3\n\n# "), "....#.#./..#...##/..#.....");
  EXPECT_EQ(read_or_refuse("P4\r8 1\r\n"), "....#.#.");
  EXPECT_EQ(read_or_refuse("P4\n9 2\n\x80\x80\0\x80"s), "#.......#/........#");
}

TEST(Picture, APngOfAnyColourTypeIsDarkWhereItLooksSoOnWhite) {
  const std::string blacks = chunk("PLTE", "\0\0\0\0\0\0"s);
  int number = 0;
  for (const Png& png :
       {Png{0, 1, "\0\x40"s}, Png{0, 4, "\0\x78"s}, Png{0, 8, "\0\x7f\x80"s},
        Png{0, 8, "\0\x10\0"s, chunk("tRNS", "\0\0"s)}, Png{0, 16, "\0\x70\0\x90\0"s},
        Png{2, 8, "\0\xff\0\0\xff\xff\0"s}, Png{2, 16, "\0\0\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff"s},
        Png{3, 2, "\0\x40"s, chunk("PLTE", "\xff\xff\xff\0\0\x80"s)},
        Png{3, 8, "\0\1\0"s, blacks + chunk("tRNS", "\0"s)}, Png{4, 8, "\0\0\x90\0\x70"s},
        Png{6, 8, "\0\0\0\0\xff\0\0\0\0"s}, Png{6, 16, "\0\0\0\0\0\0\0\xff\xff\0\0\0\0\0\0\0\0"s},
        Png{0, 8, "\0\0\0\xff"s, "", 2, 1, 1}})
    EXPECT_EQ(read_or_refuse(png.bytes()), "#.") << number++;
}

TEST(Picture, AnInterlacedPngKeepsItsRowsAtAnyDepth) {
  const std::string wanted =
      "#..#.##.#/.#..#..##/###...#../...##.#.#/#.#.#.#../.##..##.#/#...#...#/..##..###/#.##.#...";
  const Bitmap picture = bitmap_of(wanted);
  // The first row and column of each pass, and its steps down and across.
  constexpr std::array<std::array<int, 4>, 7> passes{
      {{0, 0, 8, 8}, {0, 4, 8, 8}, {4, 0, 8, 4}, {0, 2, 4, 4}, {2, 0, 4, 2}, {0, 1, 2, 2}, {1, 0, 2, 1}}};
  for (const int depth : {8, 16}) {
    Png png{2, static_cast<char>(depth), "", "", 9, 9, 1};
    for (const auto [top, left, down, across] : passes) {
      for (int row = top; row < 9; row += down) {
        png.lines += '\0';
        for (int column = left; column < 9; column += across)
          png.lines.append(3 * depth / 8, picture.dark[row * 9 + column] != 0 ? '\0' : '\xff');
      }
    }
    EXPECT_EQ(read_or_refuse(png.bytes()), wanted) << depth;
  }
}

TEST(Picture, ABadFileIsRefusedWithItsCause) {
  std::string damaged = Png{0, 8, "\0\0\xff"s}.bytes();
  damaged[43] ^= 1;
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "the file is empty"},
           {"\xFF\xD8\xFF\xE0\0\x10JFIF\0"s, "not a PNG or a PBM"},
           {"P2\n1 1\n9\n0\n", "not a PNG or a PBM"},
           {"P1\n0 3\n", "its width and height"},
           {"P1\n-2 1\n11", "its width and height"},
           {"P1\n2x1\n11", "its width and height"},
           {"P4\n99999999999999999999 1\n", "its width and height"},
           {"P4\n4294967296 4294967296\n", "the limit is 50000000"},
           {"P1\n2 3\n1 0\n1", "it has 1 of its 3 rows"},
           {"P4\n9 2\n\1\1\1", "it has 1 of its 2 rows"},
           {"P1\n2 2\n1 0\n0 2\n", "line 4 has '2'"},
           {"P1\n2 1\n1 0\n0 1\n", "more than the 2 by 1 pixels"},
           {damaged, "damaged or cut short"},
           {Png{0, 8, "", "", 100'000, 100'000}.bytes(), "the limit is 50000000"}})
    EXPECT_PRED2(helpers::contains, read_or_refuse(bytes), cause);
}

TEST(Picture, AFileThatLacksPixelsIsNeverRead) {
  const std::string png = Png{0, 8, "\0\0\xff"s}.bytes();
  const std::size_t after_pixels = 4 + chunk("IEND", "").size();
  for (const std::string& whole :
       {"P1\n2 2\n1 0 0 1"s, "P4\n9 2\n\1\1\1\1"s, png.substr(0, png.size() - after_pixels)})
    for (std::size_t size = 0; size < whole.size(); ++size)
      EXPECT_THROW(read_picture(whole.substr(0, size)), Error) << size;
}

TEST(Picture, AnEnlargementIsUndoneAtAnyScale) {
  const std::string wanted = "#..#.##/.#..#../###...#/...##.#/#.#.#.#";
  const Bitmap small = bitmap_of(wanted);
  for (const Size size : {Size{10, 14}, Size{15, 21}, Size{71, 100}, Size{366, 512}}) {
    Bitmap large{size, {}};
    for (int row = 0; row < size.rows; ++row)
      for (int column = 0; column < size.columns; ++column)
        large.dark.push_back(
            small.dark[(2 * row + 1) * 5 / (2 * size.rows) * 7 + (2 * column + 1) * 7 / (2 * size.columns)]);
    ASSERT_EQ(size_before_scaling(large, 5), small.size) << size.columns;
    EXPECT_EQ(drawn(reduced(large, small.size)), wanted);
  }
  EXPECT_EQ(size_before_scaling(small, 1), std::nullopt);
}

TEST(Picture, ReducingKeepsThinLinesButNotSpecksBesideSolids) {
  EXPECT_EQ(drawn(reduced(bitmap_of(".#..../.#..../.#..../.#..../######/.#...."), {2, 2})), "#./##");
  EXPECT_EQ(drawn(reduced(bitmap_of("###.../###.#./###..."), {1, 2})), "#.");
  EXPECT_EQ(drawn(reduced(bitmap_of(".../..."), {1, 2})), "..");
}

}  // namespace
}  // namespace cluemill::io
