// Messages, catalogues and the names of languages.
#include "cluemill/support/message.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cluemill/support/error.hpp"
#include "cluemill/support/table.hpp"
#include "support/built_in.hpp"
#include "support/input_words.hpp"
#include "support/po_file.hpp"
#include "support/translations.hpp"

namespace cluemill {
namespace {

constexpr Language chinese = Language::chinese;

TEST(Message, SlotsTakeTheirArgumentsInTurnOrByNumber) {
  EXPECT_EQ(tr("{} {} {} {}", "a", 12U, 'c', 0.25).english(), "a 12 c 0.25");
  EXPECT_EQ(tr("{1}{0}{1}", "a", std::string("b")).english(), "bab");
}

TEST(Message, OtherBracesAndThoseOfArgumentsAreText) {
  EXPECT_EQ(tr("{cell} {{}} {7} {} {", "{}").english(), "{cell} {{}} {7} {} {");
  EXPECT_EQ(tr("{} {}", "{1}", "b").english(), "{1} b");
}

TEST(Message, OneMessageIsShownInEachLanguageWithItsArguments) {
  const Message message = at_place("a.toml:3", tr("'{}' {}", "value", tr("value")));
  EXPECT_EQ(message.english(), "a.toml:3: 'value' value");
  EXPECT_EQ(message.in(chinese), "a.toml:3: “value”值");
}

TEST(Message, WithoutATranslationItIsEnglishAndShowsNoContext) {
  EXPECT_EQ(tr_as("nowhere", "none of {}", 3).in(chinese), "none of 3");
  EXPECT_EQ(tr_as("known names", "none").in(chinese), "无");
  EXPECT_EQ(tr_as("known names", "none").english(), "none");
}

TEST(Message, TheClientSpellsItsFields) {
  const Message message = tr("{}, {}", Message::field("timeout"), Message::field("solver", "ga"));
  const Spelling angled = [](std::string_view field, std::string_view value) {
    return '<' + std::string(field) + '|' + std::string(value) + '>';
  };
  EXPECT_EQ(message.english(), "'timeout', 'solver=ga'");
  EXPECT_EQ(message.in(Language::english, angled), "<timeout|>, <solver|ga>");
}

TEST(Message, PartsAreJoinedInOrder) {
  EXPECT_EQ(joined({Message(1), tr("key"), Message(3)}, Message("/")).in(chinese), "1/键/3");
  EXPECT_TRUE(joined({}, Message("/")).empty());
  EXPECT_TRUE((Message() + Message("")).empty());
  Message twice("ab");
  twice += twice;
  EXPECT_EQ(twice.english(), "abab");
}

TEST(Message, WordsHaveTheirOwnChineseBeforeTheCatalogues) {
  EXPECT_EQ(Message(Words{"key", "钥匙"}).in(chinese), "钥匙");
  EXPECT_EQ(Message(Words{"key", ""}).in(chinese), "键");
  EXPECT_EQ(Message(Words{"key", "钥匙"}).english(), "key");
}

TEST(Error, KeepsItsCodeAndItsMessageForAnyLanguage) {
  const Error error = BadPuzzle(tr("value"));
  EXPECT_EQ(name_of(error.code()), "bad-puzzle");
  EXPECT_STREQ(error.what(), "value");
  EXPECT_EQ(error.message().in(chinese), "值");
  EXPECT_EQ(Error("value").message().in(chinese), "value");
  EXPECT_EQ(Error("value").code(), ErrorCode::other);
}

TEST(Language, IsNamedAsLocalesAndBrowsersNameIt) {
  for (const char* name : {"zh", "ZH", "zh-CN", "zh_CN.UTF-8", "zh-Hans-CN", "zh.GBK", "zh_TW"})
    EXPECT_EQ(language_named(name), chinese) << name;
  for (const char* name : {"en", "en_GB.UTF-8", "en@quot"})
    EXPECT_EQ(language_named(name), Language::english) << name;
  for (const char* name : {"", "z", "zhx", "-zh", "tlh"})
    EXPECT_EQ(language_named(name), std::nullopt) << name;
  for (const Language language : languages()) EXPECT_EQ(language_named(language_tag(language)), language);
}

TEST(Translations, APluginsEntriesComeBeforeTheEnginesAndReachNoOtherPlugin) {
  add_translations("locks", "zh_CN", "msgid \"key\"\nmsgstr \"钥匙\"", "zh.po");
  EXPECT_EQ(translated("key", chinese, "locks"), "钥匙");
  EXPECT_EQ(translated("value", chinese, "locks"), "值");
  EXPECT_EQ(translated("key", chinese, "pianos"), "键");
  EXPECT_EQ(translated("key", chinese), "键");
}

TEST(Translations, LaterEntriesWinAndEarlierOnesStayValid) {
  add_translations("doors", "zh", "msgid \"door\"\nmsgstr \"门\"", "old.po");
  const std::string_view earlier = translated("door", chinese, "doors");
  add_translations("doors", "zh", "msgid \"door\"\nmsgstr \"房门\"", "new.po");
  EXPECT_EQ(translated("door", chinese, "doors"), "房门");
  EXPECT_EQ(earlier, "门");
}

TEST(Translations, APluginMayBringANewLanguage) {
  add_translations("locks", "eo", "msgid \"{} of {}\"\nmsgstr \"el {1}: {0} {2} {\"", "eo.po");
  const Language esperanto = language_named("eo.UTF-8").value();
  EXPECT_EQ(std::ranges::count(languages(), esperanto), 1);
  EXPECT_EQ(Message::pattern("{} of {}", {Message(1), tr("key")}, "locks").in(esperanto), "el key: 1 {2} {");
}

TEST(Translations, ABrokenFileAddsNothing) {
  EXPECT_THROW(add_translations("locks", "vo", "msgid \"a\"\nmsgstr \"b\"\nc", "vo.po"), Error);
  EXPECT_EQ(language_named("vo"), std::nullopt);
}

TEST(Translations, EveryBuiltInFileParses) {
  ASSERT_FALSE(built_in_locales().empty());
  for (const BuiltInFile& file : built_in_locales())
    EXPECT_NO_THROW(parse_po(file.text, std::string(file.path))) << file.path;
}

TEST(InputWords, ComeFromTheCatalogueOnlyForTextThatIsNotAscii) {
  for (const char* heading : {"题目", "谜题"}) {
    EXPECT_EQ(std::ranges::count(puzzle_headings(), heading), 1);
    EXPECT_EQ(std::ranges::count(puzzle_headings_for("编号,题目"), heading), 1);
    EXPECT_EQ(std::ranges::count(puzzle_headings_for("id,puzzle"), heading), 0);
  }
  EXPECT_EQ(puzzle_headings().front(), "puzzle");
  EXPECT_TRUE(foreign_words(tr("in|no|catalogue")).empty());
}

}  // namespace
}  // namespace cluemill
