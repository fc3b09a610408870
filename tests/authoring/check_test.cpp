// The conformance suite passes a sound plugin, and names the rule that each broken one breaks.
#include "cluemill/tasks/check.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cluemill/host/catalogue.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

using helpers::contains;

CheckReport check_latin(const std::string& setting, const CheckRequest& request = {}) {
  return check_type(Catalogue({helpers::build_path("tests/authoring")}).load("latin", {setting}), request);
}

Verdict verdict_on(const CheckReport& report, std::string_view rule) {
  return *std::ranges::find(report.verdicts, rule, &Verdict::rule);
}

TEST(Check, ASoundPluginPassesEveryRule) {
  const CheckReport report = check_latin("fault=none");
  for (const Verdict& verdict : report.verdicts)
    EXPECT_EQ(verdict.outcome, Verdict::passed) << verdict.text();
  EXPECT_TRUE(report.passed());
}

struct Fault {
  std::string setting;
  std::string rule;
  std::string words;
};

TEST(Check, EachFaultFailsItsRule) {
  for (const Fault& fault : std::initializer_list<Fault>{
           {"fault=throws", "rules", "out of cheese"},
           {"fault=unused-item", "rules", "too few options use region 1"},
           {"fault=layout", "layouts", "breaks the layout"},
           {"fault=text", "text", "reads back"},
           {"fault=twin-options", "marks", "same marks"},
           {"fault=solver", "solver", "counts 1 solution, but"},
           {"fault=parts", "solver", "add up to"},
           {"fault=steps", "steps", "that the rules allow"},
           {"fault=genome", "genome", "breaks the rules"},
           {"check.puzzles=11..............:o...............", "examples", "no solution"},
           {"fault=unsound", "deductions", "last-in-row places"},
           {"fault=mute", "deductions", "without a reason"},
           {"fault=climb", "deductions", "climb gives"},
           {"fault=drawing", "drawing", "cell"},
           {"fault=history", "determinism", "rating changes"},
           {"fault=static", "threads", "other threads"},
       }) {
    const CheckReport report = check_latin(fault.setting);
    const Verdict verdict = verdict_on(report, fault.rule);
    EXPECT_FALSE(report.passed()) << fault.setting;
    EXPECT_TRUE(verdict.outcome == Verdict::failed && contains(verdict.detail, fault.words))
        << fault.setting << '\n'
        << report.text();
  }
}

CheckReport check_mosaic(const std::string& setting) {
  return check_type(Catalogue({helpers::build_path("tests/authoring")}).load("mosaic", {setting}), {});
}

TEST(Check, ASoundPencilPuzzlePasses) {
  const CheckReport report = check_mosaic("fault=none");
  EXPECT_TRUE(report.passed()) << report.text();
  for (const char* rule : {"levels", "uniqueness", "deductions", "drawing"})
    EXPECT_EQ(verdict_on(report, rule).outcome, Verdict::passed) << report.text();
}

TEST(Check, AWrongPatternFailsAndIsNamed) {
  const CheckReport report = check_mosaic("fault=pattern");
  const Verdict verdict = verdict_on(report, "layouts");
  EXPECT_TRUE(verdict.outcome == Verdict::failed && contains(verdict.detail, "neighbours")) << report.text();
}

TEST(Check, ADrawingThatATerminalCannotShowFails) {
  const CheckReport report = check_mosaic("fault=drawing");
  const Verdict verdict = verdict_on(report, "drawing");
  EXPECT_TRUE(verdict.outcome == Verdict::failed && contains(verdict.detail, "terminal cannot show"))
      << report.text();
}

TEST(Check, AVerdictComesInChineseWithItsColumnsInLine) {
  const CheckReport report = check_latin("fault=twin-options");
  const std::string failed = verdict_on(report, "marks").message().in(Language::chinese);
  EXPECT_TRUE(failed.starts_with("未通过   标记         两组不同的选项")) << failed;
  const Verdict skipped = verdict_on(report, "determinism");
  EXPECT_EQ(skipped.message().in(Language::chinese), "跳过     可复现性     请先修正标记\n");
  EXPECT_EQ(skipped.text(), "skipped  determinism  mend the marks first\n");
}

TEST(Check, AVerdictSpellsOutControlCharacters) {
  const Verdict verdict{"own", Verdict::failed, "a\x1b", "b\x1b", Message("a\x1b")};
  EXPECT_EQ(verdict.text(), "FAILED   own          a\\x1b\n                      b\\x1b\n");
  EXPECT_FALSE(contains(verdict.message().in(Language::chinese), "\x1b"));
}

TEST(Check, ALevelOutOfReachFailsAndPointsToCalibrate) {
  const Verdict verdict = verdict_on(check_latin("levels.easy.aim=[0.2, 0.4]", {.timeout = 0.5}), "levels");
  EXPECT_EQ(verdict.outcome, Verdict::failed);
  EXPECT_TRUE(contains(verdict.detail, "easy") && contains(verdict.detail, "calibrate")) << verdict.detail;
}

TEST(Check, AFailingCaseIsFilledInUntilItIsSmall) {
  const std::string puzzle = verdict_on(check_latin("fault=parts"), "solver").puzzle;
  ASSERT_EQ(puzzle.size(), 33U);
  EXPECT_EQ(puzzle.substr(0, 16).find('.'), std::string::npos) << puzzle;
}

TEST(Check, TheCommandExitsWithOneOnAFailure) {
  const std::string command =
      "--plugin-path " + helpers::build_path("tests/authoring") + " plugin check latin";
  EXPECT_EQ(helpers::run(command).code, 0);
  const helpers::Outcome broken = helpers::run(command + " --set fault=mute");
  EXPECT_EQ(broken.code, 1);
  EXPECT_TRUE(contains(broken.out, "FAILED   deductions")) << broken.out;
}

}  // namespace
}  // namespace cluemill
