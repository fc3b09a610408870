// PO files as gettext's tools and translators' editors write them.
#include "support/po_file.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

using namespace std::string_view_literals;

PoEntries parse(std::string_view text) { return parse_po(text, "zh.po"); }

TEST(PoFile, StringsAreJoinedAndUnescaped) {
  EXPECT_EQ(parse(R"(msgid ""
msgstr "Language: zh\n"

#: a.cpp:1
msgid ""
"one "

  "two" " three" # a remark
msgstr"\"\\\n\t\101\x42#"
msgctxt "menu"
msgid "one"
msgstr "一")"),
            (PoEntries{{"one two three", "\"\\\n\tAB#"}, {"menu\4one", "一"}}));
}

TEST(PoFile, FuzzyUntranslatedPluralAndObsoleteEntriesAreLeftOut) {
  EXPECT_EQ(parse(R"(#, c-format, fuzzy
#| msgid "older"
msgctxt "guess"
msgid "a"
msgstr "1"

msgid "b"
msgstr "2"

msgid "c"
msgstr ""

msgid "d"
msgid_plural "ds"
msgstr[0] "4"
msgstr[1] "44"

#, fuzzy
#~ msgid "e"
#~ msgstr "5"

msgid "f"
msgstr "6"
)"),
            (PoEntries{{"b", "2"}, {"f", "6"}}));
}

TEST(PoFile, AnyOrdinaryEncodingAndLineEndIsRead) {
  for (const std::string_view bytes :
       {"\xef\xbb\xbfmsgid \"a\"\r\nmsgstr \"数独\"\r\n"sv, "msgid \"a\"\rmsgstr \"\xca\xfd\xb6\xc0\""sv})
    EXPECT_EQ(parse(bytes), (PoEntries{{"a", "数独"}}));
}

TEST(PoFile, AFaultNamesItsLine) {
  for (const auto& [text, place] : {std::pair{"\"a\"", "zh.po:1: "},
                                    {"msgid a", "zh.po:1: "},
                                    {"msgid \"a\\", "zh.po:1: "},
                                    {"msgid \"a\\q\"\nmsgstr \"b\"", "zh.po:1: "},
                                    {"msgid \"a\"\nmsgstr \"b", "zh.po:2: "},
                                    {"msgid \"a\"\nmsgstr \"b\"c\"", "zh.po:2: "},
                                    {"msgid \"a\"\nmsgtsr \"b\"", "zh.po:2: "},
                                    {"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"c\"", "zh.po:3: "},
                                    {"msgid \"a\"\nmsgstr \"b\"\nmsgstr \"c\"", "zh.po:3: "},
                                    {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"c\"\n", "zh.po:3: "},
                                    {"\x1f\x8b\x08", "zh.po: "}}) {
    try {
      parse(text);
      ADD_FAILURE() << text;
    } catch (const Error& error) {
      EXPECT_EQ(error.code(), ErrorCode::bad_input);
      EXPECT_TRUE(std::string_view(error.what()).starts_with(place)) << error.what();
    }
  }
}

}  // namespace
}  // namespace cluemill
