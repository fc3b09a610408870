#include "host/toml_writer.hpp"

#include <gtest/gtest.h>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/host/toml.hpp"

namespace cluemill {
namespace {

using Texts = std::map<std::string, std::string>;

Texts texts_of(const Settings& settings) {
  Texts texts;
  for (const auto& [key, setting] : settings) texts[key] = setting.text;
  return texts;
}

void expect_read_back(const Settings& settings, const host::TomlLayout& layout = {}) {
  const std::string text = host::toml_text(settings, layout);
  EXPECT_EQ(texts_of(parse_settings(text, "written")), texts_of(settings)) << text;
}

TEST(TomlWriter, EveryShippedTypeFileReadsBackTheSame) {
  const Catalogue catalogue;
  ASSERT_GE(catalogue.names().size(), 12U);
  for (const std::string& name : catalogue.names())
    expect_read_back(read_settings(catalogue.find_type(name)));
}

TEST(TomlWriter, AnyValueReadsBackLetterForLetter) {
  for (const std::string text :
       {"", "007", "-0", "1.0", "8.7", "8.500001", "1e+20", "1e-07", "9007199254740993",
        "99999999999999999999", "-inf", "nan", "true", "a \"b\" \\ 'c' # d", "\t\r\x1b\x7f",
        "\nfirst\n\nlast\n", "数独＝　\xe2\x80\xa8", "0.10000000000000001\n0.1\n10.1\n0.10000000000000001"}) {
    const Settings settings{{"0.1.key", {text, ""}}, {"key", {text, ""}}};
    expect_read_back(settings);
    expect_read_back(settings, {.texts = {"key"}});
    expect_read_back(settings, {.lists = {"key"}});
  }
}

TEST(TomlWriter, AnyKeyReadsBack) {
  Settings settings;
  for (const char* key : {"rules", "rules.en", "拼块.a b", "list.0.a", "list.0.inner.0.b", "list.0.table.c",
                          "list.1.a", "gap.0.a", "gap.2.a", "a..b"})
    settings[key] = {"x", ""};
  expect_read_back(settings);
}

TEST(TomlWriter, AFileIsLaidOutAsAPersonWouldWriteIt) {
  const std::string text = R"(title = { en = "Mine", zh = "我的" }
size = 6
tricks = [ "one" ]

[score]
metric = "wave"

[score.weights]
box = 1.2

# About levels.
[[levels]]
name = "1"
aim = [ 8.500001, inf ]

[[levels]]
name = "2"
)";
  EXPECT_EQ(host::toml_text(parse_settings(text, "mine"), {.order = {"name", "title"},
                                                           .texts = {"name", "title"},
                                                           .lists = {"tricks"},
                                                           .comments = {{"levels", "# About levels.\n"}}}),
            text);
}

}  // namespace
}  // namespace cluemill
