// Which language the program speaks, and where.
#include <gtest/gtest.h>

#include "helpers/program.hpp"

namespace {

using helpers::contains;
using helpers::Outcome;
using helpers::run;

Outcome run_in(const std::string& locale, const std::string& arguments, std::string_view input = "") {
  return helpers::shell(locale + " cluemill " + arguments, input);
}

const std::string chinese_locale = "LANG=zh_CN.UTF-8";

TEST(Languages, HelpAndMessagesFollowTheLocaleUnlessLangIsGiven) {
  for (const std::string& locale :
       {chinese_locale, std::string("LC_MESSAGES=zh_TW"), std::string("LANG=C LC_ALL=zh")})
    EXPECT_TRUE(contains(run_in(locale, "generate --help").out, "每个等级出几道")) << locale;
  EXPECT_TRUE(contains(run_in(chinese_locale, "--help --lang en").out, "Usage:"));
  EXPECT_TRUE(contains(run_in(chinese_locale + " LC_ALL=C", "--help").out, "Usage:"));
  EXPECT_TRUE(contains(run_in("LANG=xx_YY", "--help").out, "Usage:"));
  EXPECT_TRUE(contains(run("--lang=zh-CN solve").err, "缺少 TYPE"));
  EXPECT_TRUE(contains(run_in(chinese_locale, "generate sudoku --count").err, "--count 后面要跟一个值"));
  EXPECT_TRUE(contains(run_in(chinese_locale, "generate sudoku --unique=3").err, "--unique 不带值"));
  EXPECT_TRUE(contains(run("list --lang xx").err, "unknown --lang 'xx'"));
}

TEST(Languages, EveryLineOfHelpIsChineseOrNamesOnly) {
  for (const char* command :
       {"", "generate", "solve", "count", "book", "calibrate", "plugin", "plugin new"}) {
    const std::string help = run(std::string(command) + " --help --lang zh").out;
    EXPECT_TRUE(contains(help, "用法:")) << command;
    for (const char* english : {" the ", " and ", "Options", "Subcommands", "Positionals", "REQUIRED"})
      EXPECT_FALSE(contains(help, english)) << help;
  }
}

TEST(Languages, AFolderThatCannotBeMadeHasItsCauseInChinese) {
  EXPECT_PRED2(contains, run("plugin new dots --dir /dev/null/dots --lang zh").err, "不是文件夹");
}

TEST(Languages, ResultsNeverFollowTheLocale) {
  const std::string input = run("generate sudoku --level easy --seed 1 --format line").out + "123\n" +
                            std::string(81, '.') + "\n11" + std::string(79, '.') + '\n';
  for (const char* command :
       {"solve sudoku --format jsonl", "solve sudoku", "rate sudoku", "hint sudoku --format csv"}) {
    const Outcome english = run(command, input);
    const Outcome chinese = run_in(chinese_locale, command, input);
    EXPECT_EQ(english.code, 1) << command;
    EXPECT_TRUE(contains(english.out, "invalid")) << command;
    EXPECT_EQ(chinese.out, english.out) << command;
    EXPECT_TRUE(contains(chinese.err, "4 道题中有 3 道失败")) << chinese.err;
  }
}

TEST(Languages, TheUsualChineseNamesAreAliases) {
  const std::vector<std::pair<std::string, std::string>> requests{
      {"金字塔 --level 简单", "pyramid --level easy"},
      {"九宫数独 --level 一般，困难、专家", "sudoku --level medium,hard,expert"},
      {"立体智慧金字塔 --level 简单", "pyramid-3d --level easy"},
      {"四宫格 --level 简单", "sudoku-4x4 --level easy"}};
  for (const auto& [alias, name] : requests) {
    const Outcome made = run("generate --seed 1 --format jsonl " + alias);
    EXPECT_TRUE(contains(made.out, "\"solution\"")) << made.err;
    EXPECT_EQ(made.out, run("generate --seed 1 --format jsonl " + name).out);
  }
}

TEST(Languages, WhatSolveWritesInChineseReadsBack) {
  const std::string puzzles =
      run("generate sudoku --level easy --seed 1 --format line").out + std::string(81, '.') + '\n';
  const std::string text = run("solve sudoku --lang zh", puzzles).out;
  EXPECT_TRUE(contains(text, "可能的解 2")) << text;
  EXPECT_EQ(run("convert sudoku --format line", text).out, puzzles);
}

}  // namespace
