#include "host/toml_writer.hpp"

#include <gtest/gtest.h>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/support/encoding.hpp"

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

std::string edited(const std::string& text, const std::vector<std::string>& assignments,
                   const std::vector<std::string>& removed = {}) {
  Settings settings = parse_settings(text, "old");
  for (const std::string& assignment : assignments) override_setting(settings, assignment);
  for (const std::string& prefix : removed)
    std::erase_if(settings, [&](const auto& entry) { return entry.first.starts_with(prefix); });
  return host::edited_toml(text, settings, {.order = {"name", "score", "aim"}, .texts = {"name"}}).value();
}

TEST(TomlEditor, OnlyTheValuesThatDifferChange) {
  EXPECT_EQ(
      edited("# Top\n\"数独\"  = 'x'   # é\nsize=0x10\nlist = [\n  1,\n]  # End\n[a.b]\nc = { d = 1 }",
             {"数独=y", "list=[2.5, 3]", "a.b.c.e=8.7"}),
      "# Top\n\"数独\"  = \"y\"   # é\nsize=0x10\nlist = [2.5, 3]  # End\n[a.b]\nc = { d = 1, e = 8.7 }\n");
}

TEST(TomlEditor, NewKeysAndTablesJoinTheirKind) {
  EXPECT_EQ(edited("a.b = 1\n\n[[levels]]\nname = \"x\"\naim = 1\n\n# Last\n[z]\ny = 1\n",
                   {"a.c=2", "levels.0.score=3", "levels.1.name=2", "new.key=4"}),
            "a.b = 1\na.c = 2\n\n[new]\nkey = 4\n\n[[levels]]\nname = \"x\"\nscore = 3\naim = 1\n\n"
            "[[levels]]\nname = \"2\"\n\n# Last\n[z]\ny = 1\n");
}

TEST(TomlEditor, WhatIsRemovedLeavesItsComments) {
  EXPECT_EQ(
      edited("a = 1  # A\nb = 2\n\n[[list]]  # First\nc = 3\n\n[[list]]\nc = 4\n", {}, {"a", "list.0."}),
      "# A\nb = 2\n\n# First\n[[list]]\nc = 4\n");
}

TEST(TomlEditor, AnyShippedTypeFileCanBeEditedIntoAnyOther) {
  const Catalogue catalogue;
  std::vector<std::string> texts = {"levels = [{ name = 'a' }, { name = 'b' }]\nscore.weights.box = 1\n",
                                    "[title]\nen = '''\na\n'''\n[score.weights]\nbox = 1\n"
                                    "[[levels]]\n[levels.title]\nen = 'a'\n"};
  for (const std::string& name : catalogue.names())
    texts.push_back(read_text_file(catalogue.find_type(name), 1 << 20));
  for (const std::string& text : texts) {
    EXPECT_EQ(trim(edited(text, {})), trim(text));
    for (const std::string& other : texts) {
      const Settings wanted = parse_settings(other, "other");
      const std::string result = host::edited_toml(text, wanted).value();
      ASSERT_EQ(texts_of(parse_settings(result, result)), texts_of(wanted)) << result;
    }
  }
}

}  // namespace
}  // namespace cluemill
