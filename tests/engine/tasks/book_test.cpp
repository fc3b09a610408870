// Book files: what is read, what is saved, and what the user is told.
#include "cluemill/tasks/book.hpp"

#include <gtest/gtest.h>

#include "cluemill/support/error.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"
#include "tasks/book/files/book_file.hpp"

namespace cluemill {
namespace {

using helpers::contains;

const std::string section = "[[sections]]\ntype = '四宫格'\nlevel = 'easy'\ncount = 2\n";

class BookFiles : public testing::Test {
 protected:
  tasks::BookFile read(const std::string& text, const std::vector<std::string>& overrides = {}) const {
    return tasks::read_book_file(Catalogue(), scratch.write("book.toml", text), overrides, 0);
  }

  Message refusal(const std::string& text, const std::vector<std::string>& overrides = {}) const {
    try {
      read(text, overrides);
    } catch (const Error& error) {
      return error.message();
    }
    return Message("(accepted)");
  }

  const helpers::Scratch scratch;
};

TEST_F(BookFiles, TheLanguageMayNameARegion) {
  EXPECT_EQ(read("lang = 'zh-CN'\n" + section).book.language, Language::chinese);
  EXPECT_EQ(read("lang = 'en_GB'\n" + section).book.language, Language::english);
  EXPECT_TRUE(contains(refusal("lang = 'tlh'\n" + section).english(),
                       "book.toml:1: 'lang' has the unknown value 'tlh'. Known: en, zh, de, es"));
}

TEST_F(BookFiles, AFaultIsNamedInChineseWithItsPlace) {
  EXPECT_TRUE(contains(refusal("[[sections]]\ntype = 'sudoku'\n").in(Language::chinese),
                       "book.toml:2: 本章需要等级"));
  EXPECT_TRUE(contains(refusal("[[sections]]\ntype = 'soduku'\nfile = 'a'\n").in(Language::chinese),
                       "book.toml:2: 未知的题型“soduku”"));
  EXPECT_TRUE(refusal(section, {"paper=A99"}).english().starts_with("'parameters': "));
}

TEST_F(BookFiles, ASavedBookReadsBackWithEveryTextIntact) {
  const tasks::BookFile first = read(R"(title = "2024"
author = "李 \"Lee\" \\"
notice = "\nOne line.\n\nAnother."
lang = "zh-CN"
answers = false
)" + section + "title = 'true'\nset = ['symbols=ABCD']\nper_page = 6\n");
  tasks::save_book(first, scratch.path("saved"));
  const std::string saved = helpers::read_file(scratch.path("saved/book.toml"));
  EXPECT_TRUE(saved.starts_with("format = 1\ntitle = \"2024\"\n")) << saved;
  EXPECT_TRUE(
      contains(saved, "\n\n[[sections]]\ntitle = \"true\"\ntype = \"四宫格\"\nset = [ \"symbols=ABCD\" ]\n"))
      << saved;

  const tasks::BookFile again = read(saved);
  EXPECT_EQ(again.book.author, first.book.author);
  EXPECT_EQ(again.book.notice, "\nOne line.\n\nAnother.");
  EXPECT_EQ(again.book.language, Language::chinese);
  EXPECT_EQ(again.book.sheet.answers, Answers::none);
  EXPECT_EQ(again.book.chapters.at(0).per_page, 6);
  EXPECT_EQ(again.sections.at(0).file, scratch.path("section-1.jsonl"));
}

TEST_F(BookFiles, BothCallbacksHearEachNotice) {
  std::vector<std::string> english;
  std::vector<std::string> chinese;
  make_book(Catalogue(),
            {.file = scratch.write("book.toml", section),
             .tell = [&](const std::string& text) { english.push_back(text); },
             .notify = [&](const Message& message) { chinese.push_back(message.in(Language::chinese)); }});
  ASSERT_EQ(english.size(), 2U);
  ASSERT_EQ(chinese.size(), 2U);
  EXPECT_TRUE(english[0].starts_with("seed ") && contains(english[1], "print-on-demand")) << english[1];
  EXPECT_TRUE(contains(chinese[1], "按需印刷")) << chinese[1];
}

}  // namespace
}  // namespace cluemill
