// Encodings, tables, and keeping text harmless.
#include <gtest/gtest.h>
#include <iconv.h>

#include <array>
#include <nlohmann/json.hpp>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/random.hpp"
#include "cluemill/support/table.hpp"
#include "support/unicode.hpp"

namespace cluemill {
namespace {

using namespace std::string_view_literals;
using Numbers = std::vector<std::optional<double>>;

constexpr std::array spellings{"ab 数独\n1\n"sv,
                               "\xef\xbb\xbf"
                               "ab 数独\r\n1\r\n"sv,
                               "ab 数独\r1\r"sv,
                               "ab \xca\xfd\xb6\xc0\r\n1\r\n"sv,
                               "\xff\xfe"
                               "a\0b\0 \0\x70\x65\xec\x72\r\0\n\0"
                               "1\0\n\0"sv,
                               "\xfe\xff\0a\0b\0 \x65\x70\x72\xec\0\n\0"
                               "1\0\n"sv};

TEST(Encoding, EverySpellingGivesTheSameTextHoweverItIsCut) {
  for (const std::string_view bytes : spellings) {
    for (std::size_t piece = 1; piece <= bytes.size(); ++piece) {
      Decoder decoder;
      std::string text;
      for (std::size_t at = 0; at < bytes.size(); at += piece)
        decoder.decode(bytes.substr(at, piece), false, text);
      decoder.decode("", true, text);
      EXPECT_EQ(text, "ab 数独\n1\n") << harmless(bytes) << " in pieces of " << piece;
    }
  }
}

TEST(Encoding, ALongRunOfChineseIsNotCutInsideACharacter) {
  std::string bytes;
  while (bytes.size() < 200'000) bytes += "数";
  Decoder decoder;
  std::string text;
  decoder.decode(bytes.substr(0, 100'000), false, text);
  decoder.decode(bytes.substr(100'000), true, text);
  EXPECT_TRUE(text == bytes);
}

TEST(Encoding, UnmarkedUtf16AndWindows1252AreKnown) {
  EXPECT_EQ(to_utf8("1\0"
                    "2\0"
                    "3\0"sv),
            "123");
  EXPECT_EQ(to_utf8("R\xe4tsel"), "Rätsel");
}

std::string encoded(std::string text, const char* encoding) {
  std::string bytes(4 * text.size(), '\0');
  char* from = text.data();
  char* to = bytes.data();
  std::size_t left = text.size();
  std::size_t space = bytes.size();
  iconv_t converter = iconv_open(encoding, "UTF-8");
  EXPECT_EQ(iconv(converter, &from, &left, &to, &space), 0U) << text;
  iconv_close(converter);
  return bytes.substr(0, bytes.size() - space);
}

TEST(Encoding, AWordOrARowOfCellsIsEnoughToTellIt) {
  for (const char* text :
       {"题目,答案\n..9..8", "第1题", "数独", "．．９．．８", "。。9。。8", "□□9□□8", "│..9│"})
    EXPECT_EQ(to_utf8(encoded(text, "GBK")), text);
  for (const char* text : {"Énigmes d’été", "..9…8", "“x”", "niño"})
    EXPECT_EQ(to_utf8(encoded(text, "WINDOWS-1252")), text);
}

TEST(Encoding, AWesternGridIsNotChinese) {
  for (const char* row :
       {"43·6·1·8·\n", "4\u00a03\u00a00\u00a06\u00a00\n", "4¦3¦0¦6¦0¦0¦1¦0¦8\n", "•9•8•6•1–3\n"}) {
    std::string text = "# Rätsel für März\n";
    for (int rows = 0; rows < 9; ++rows) text += row;
    EXPECT_EQ(to_utf8(encoded(text, "WINDOWS-1252")), text);
  }
}

TEST(Encoding, ASentenceTellsBig5FromGbk) {
  const std::string text = "# 這些題目是我們在學校上課的時候用的，有一些比較難，大家可以先從第一個開始做。\n";
  for (const char* encoding : {"GBK", "BIG5"}) EXPECT_EQ(to_utf8(encoded(text, encoding)), text) << encoding;
}

TEST(Unicode, FoldingDropsAZeroWidthSpaceButKeepsAnEmojiWhole) {
  EXPECT_EQ(fold_to_ascii("1\u200b2 👩\u200d🎨"), "12 👩\u200d🎨");
}

TEST(Unicode, OverlongFormsSurrogatesAndHalfCharactersAreNotValid) {
  for (const std::string_view bytes :
       {"\xc0\xaf", "\xe0\x80\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe6\x95", "\x80"}) {
    EXPECT_FALSE(first_character(bytes).valid) << harmless(bytes);
    EXPECT_EQ(first_character(bytes).size, 1U);
  }
  EXPECT_EQ(first_character("😀!").code, U'😀');
}

TEST(Unicode, LookAlikesFoldButOtherCompatibilityFormsStay) {
  for (char32_t code = U'！'; code <= U'～'; ++code) {
    std::string wide;
    append_utf8(wide, code);
    EXPECT_EQ(fold_to_ascii(wide), std::string(1, static_cast<char>(code - U'！' + '!')));
  }
  EXPECT_EQ(fold_to_ascii("\ufeff1\u200b\u00a0\u2009\u3000‐‑‒–—―−。·…│┼×〇"), "1   -------.....|+x0");
  EXPECT_EQ(fold_to_ascii("①²é数￥\xff"), "①²é数￥\xff");
}

TEST(Unicode, ChineseAndEmojiAreWide) {
  for (const char32_t code : U"数，。Ａ한😀"sv) EXPECT_TRUE(is_wide(code)) << static_cast<unsigned>(code);
  for (const char32_t code : U"aé×│“★ｱ"sv) EXPECT_FALSE(is_wide(code)) << static_cast<unsigned>(code);
}

TEST(Encoding, WhatIsNoTextIsRefused) {
  for (const std::string_view bytes : {"PK\3\4abc"sv, "%PDF-1.7"sv, "\x1f\x8b\x08"sv, "\0\0\0\0\0\0\0\0"sv})
    EXPECT_THROW(to_utf8(bytes), Error);
}

Numbers times(std::string_view text) {
  const Table table(text, "t.csv", {"puzzle"});
  return table.numbers(table.column("Mean Time"));
}

TEST(Table, TitlesEmptyRowsAndDecimalCommasAreOrdinary) {
  EXPECT_EQ(times("Club times;\n\nPuzzle;mean_time\na;1,5\n;\nb;1.234,5\n\"c;\nd\";1:02\ne;n/a\n"),
            (Numbers{1.5, 1234.5, 62, std::nullopt}));
}

TEST(Table, OtherRowsSettleACommaThatCouldMeanEither) {
  EXPECT_EQ(times("puzzle,mean time\na,\"1,234\"\nb,2.5"), (Numbers{1234, 2.5}));
  EXPECT_THROW(times("puzzle,mean time\na,\"1,234\""), Error);
}

TEST(Table, ARowThatIsTooWideOrNeverEndsIsAnError) {
  EXPECT_THROW(times("puzzle,mean time\na,1,5"), Error);
  EXPECT_THROW(times("puzzle,mean time\n\"a,1\nb,2"), Error);
}

TEST(AnyByte, FindsAnOddByteWhereverItStands) {
  for (std::size_t size = 0; size < 50; ++size) {
    EXPECT_TRUE(is_ascii(std::string(size, '~')));
    for (std::size_t place = 0; place < size; ++place) {
      EXPECT_FALSE(is_ascii(std::string(size, '~').replace(place, 1, "\x80")));
      EXPECT_EQ(harmless(std::string(size, ' ').replace(place, 1, "\x1f")).size(), size + 3);
    }
  }
}

TEST(Escape, ACsvFieldIsNeverAFormulaAndReadsBack) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (int size = random.below(6); size > 0; --size) text += random.pick("=+-@'\",;a1"sv);
    std::string row;
    append_csv(row, text);
    const std::size_t start = row.starts_with('"') ? 1 : 0;
    EXPECT_EQ("=+-@"sv.find(row[start]), std::string_view::npos) << row;
    std::vector<std::string> fields;
    ASSERT_TRUE(split_row(row, ',', fields));
    EXPECT_EQ(fields, std::vector{text}) << row;
  }
}

TEST(Escape, JsonReadsBackAndEscapesOnlyWhatItMust) {
  std::string text;
  for (char32_t code = 0; code < 0x3100; ++code) append_utf8(text, code);
  std::string json;
  append_json(json, text);
  EXPECT_TRUE(nlohmann::json::parse(json) == text);
  EXPECT_TRUE(harmless(json) == json);
  json.clear();
  append_json(json, "数×/\n\x7f\u2028");
  EXPECT_EQ(json, R"("数×/\n\u007f\u2028")");
}

TEST(Escape, NothingThatSteersATerminalSurvives) {
  EXPECT_EQ(harmless("\x1b[2J\xc2\x9b\xff数\r"), "\\x1b[2J\\u009b\\xff数\\x0d");
  std::string json;
  append_json(json, "\"\\\x1b\xff");
  EXPECT_EQ(json, R"("\"\\\u001b\ufffd")");
}

}  // namespace
}  // namespace cluemill
