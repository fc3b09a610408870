#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/support/error.hpp"
#include "helpers/made.hpp"
#include "helpers/places.hpp"
#include "helpers/plain_sudoku.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

using helpers::contains;
using helpers::made;
using helpers::PlainSudoku;

struct Shape {
  const char* type;
  int box_rows;
  int box_columns;
  bool diagonals;
  std::uint64_t count;
};

void PrintTo(const Shape& shape, std::ostream* out) { *out << shape.type; }

class EverySudoku : public testing::TestWithParam<Shape> {};

TEST_P(EverySudoku, HasFourLevelsOfUniquePuzzlesWhoseScoresDoNotOverlap) {
  const Shape shape = GetParam();
  const PuzzleType type = Catalogue().load(shape.type);
  const PlainSudoku plain(shape.box_rows, shape.box_columns, shape.diagonals);
  const bool full_size = shape.box_rows * shape.box_columns >= 8;
  Workspace workspace(type);
  Rater rater(workspace);
  const auto puzzles = made(type, {.count = shape.count, .seed = 11});
  ASSERT_EQ(puzzles.size(), 4 * shape.count);

  std::set<std::string> different;
  std::vector<Range> scores(4, {unbounded, -unbounded});
  for (std::size_t number = 0; number < puzzles.size(); ++number) {
    const Generated& each = puzzles[number];
    SCOPED_TRACE(each.puzzle);
    ASSERT_EQ(each.level, static_cast<int>(number / shape.count));
    EXPECT_TRUE(plain.solves(each.solution, each.puzzle));
    EXPECT_EQ(plain.count(each.puzzle), 1);
    EXPECT_TRUE(different.insert(full_size ? each.solution : each.puzzle).second);
    const Rating rating = rater.rate(each.puzzle);
    EXPECT_EQ(rating.level, each.level);
    EXPECT_EQ(rating.score, each.score);
    scores[each.level] = {std::min(scores[each.level].low, each.score),
                          std::max(scores[each.level].high, each.score)};
    if (!full_size) continue;
    EXPECT_EQ(plain.singles_suffice(each.puzzle), each.level == 0);
    EXPECT_EQ(rating.hardest == "advanced", each.level == 3);
  }
  for (int level = 1; level < 4; ++level) EXPECT_LT(scores[level - 1].high, scores[level].low);
}

INSTANTIATE_TEST_SUITE_P(
    Generate, EverySudoku,
    testing::Values(Shape{"sudoku", 3, 3, false, 250}, Shape{"sudoku-4x4", 2, 2, false, 50},
                    Shape{"sudoku-6x6", 2, 3, false, 10}, Shape{"sudoku-x", 3, 3, true, 10},
                    Shape{"sudoku-12x12", 3, 4, false, 5}, Shape{"sudoku-16x16", 4, 4, false, 5},
                    Shape{"sudoku-25x25", 5, 5, false, 5}));

TEST(Generate, QqwingAgreesWithAnswersAndLevels) {
  if (helpers::shell("command -v qqwing").code != 0) GTEST_SKIP() << "qqwing is not installed";
  const auto puzzles = made(Catalogue().load("sudoku"), {.count = 250, .seed = 5});
  ASSERT_EQ(puzzles.size(), 1000U);
  std::string input;
  for (const Generated& each : puzzles) input += each.puzzle + '\n';
  const auto rows =
      helpers::split(helpers::shell("qqwing --solve --csv --stats --count-solutions", input).out);
  ASSERT_EQ(rows.size(), puzzles.size() + 1);
  const std::vector<std::string> verdicts{"Simple Easy", "Intermediate", "Intermediate Expert", "Expert"};
  for (std::size_t number = 0; number < puzzles.size(); ++number) {
    const auto fields = helpers::split(rows[number + 1], ',');
    EXPECT_EQ(fields[0], puzzles[number].solution);
    EXPECT_EQ(fields[1], "1");
    EXPECT_TRUE(contains(verdicts[puzzles[number].level], fields.back())) << rows[number + 1];
  }
}

TEST(Generate, GivensHaveTheSymmetryAskedFor) {
  const PuzzleType type = Catalogue().load("sudoku");
  const std::vector<std::pair<Symmetry, int (*)(int, int)>> images{
      {Symmetry::rotate180, [](int row, int column) { return (8 - row) * 9 + 8 - column; }},
      {Symmetry::rotate90, [](int row, int column) { return column * 9 + 8 - row; }},
      {Symmetry::mirror, [](int row, int column) { return row * 9 + 8 - column; }},
      {Symmetry::diagonal, [](int row, int column) { return column * 9 + row; }}};
  for (const auto& [symmetry, image] : images) {
    const auto puzzles = made(type, {.count = 3, .seed = 2, .symmetry = symmetry});
    EXPECT_EQ(puzzles.size(), 12U);
    for (const Generated& each : puzzles)
      for (int cell = 0; cell < 81; ++cell)
        ASSERT_EQ(each.puzzle[cell] == '.', each.puzzle[image(cell / 9, cell % 9)] == '.') << each.puzzle;
  }
}

TEST(Generate, AScoreRangeIsKeptAndTheCountIsTheTotal) {
  const auto puzzles = made(Catalogue().load("sudoku"), {.count = 30, .seed = 3, .score = Range{9.8, 10.2}});
  EXPECT_EQ(puzzles.size(), 30U);
  for (const Generated& each : puzzles) EXPECT_TRUE(each.score >= 9.8 && each.score <= 10.2) << each.score;
}

TEST(Generate, ATechniqueThatIsNeededIsTheHardestInTheExplanation) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  const Ladder ladder(workspace);
  for (const auto& [technique, count] :
       {std::pair{"x-wing", 20U}, {"naked-single", 5U}, {"unique-rectangle", 2U}}) {
    const auto puzzles = made(type, {.count = count, .seed = 4, .needs = technique});
    EXPECT_EQ(puzzles.size(), count);
    for (const Generated& each : puzzles) {
      int hardest = 0;
      const std::vector<Step> steps = explain(workspace, each.puzzle);
      ASSERT_FALSE(steps.empty()) << each.puzzle;
      for (const Step& step : steps) hardest = std::max(hardest, ladder.rung_named(step.technique));
      EXPECT_EQ(ladder.technique(hardest).name, technique) << each.puzzle;
    }
  }
}

TEST(Generate, APuzzleDependsOnItsNumberAndNotOnTheRestOfTheRun) {
  const PuzzleType type = Catalogue().load("sudoku");
  const auto all = made(type, {.count = 6, .seed = 9});
  const auto shard = made(type, {.levels = {"困难级"}, .count = 6, .seed = 9, .shard = {1, 3}});
  ASSERT_EQ(all.size(), 24U);
  ASSERT_EQ(shard.size(), 2U);
  EXPECT_EQ(shard[0].puzzle, all[12 + 1].puzzle);
  EXPECT_EQ(shard[1].puzzle, all[12 + 4].puzzle);
  EXPECT_NE(made(type, {.seed = 10})[0].puzzle, all[0].puzzle);
}

TEST(Generate, NoPuzzleIsAnotherTurnedMirroredOrRelabelled) {
  std::set<std::string> kinds;
  const auto puzzles = made(Catalogue().load("sudoku-4x4"), {.levels = {"easy"}, .count = 100, .seed = 1});
  for (const Generated& each : puzzles) {
    std::set<std::string> forms;
    for (int turn = 0; turn < 8; ++turn) {
      std::string form;
      std::string seen = ".";
      for (int cell = 0; cell < 16; ++cell) {
        const int row = cell / 4 ^ (turn & 1) * 3;
        const int column = cell % 4 ^ (turn >> 1 & 1) * 3;
        const char symbol = each.puzzle[turn < 4 ? row * 4 + column : column * 4 + row];
        if (seen.find(symbol) == std::string::npos) seen += symbol;
        form += std::to_string(seen.find(symbol));
      }
      forms.insert(form);
    }
    kinds.insert(*forms.begin());
  }
  EXPECT_EQ(kinds.size(), 100U);
}

TEST(Generate, ASmallTypeThatRunsOutSaysSoAndRepeatsNothing) {
  std::set<std::string> different;
  const GenerateReport report =
      generate(Catalogue().load("sudoku-4x4"),
               {.levels = {"hard"}, .count = 1'000'000, .seed = 1, .symmetry = Symmetry::rotate90},
               [&](const Generated& each) { EXPECT_TRUE(different.insert(each.puzzle).second); });
  EXPECT_GT(report.made, 0U);
  ASSERT_EQ(report.shortfalls.size(), 1U);
  EXPECT_TRUE(contains(report.shortfalls[0], "run out")) << report.shortfalls[0];
  ASSERT_EQ(report.notices.size(), 1U);
  EXPECT_EQ(report.notices[0].english(), report.shortfalls[0]);
  EXPECT_TRUE(contains(report.notices[0].in(Language::chinese), "不同的题目已经出尽"));
}

TEST(Generate, ARequestThatMakesNoSenseIsRefused) {
  const PuzzleType sudoku = Catalogue().load("sudoku");
  EXPECT_THROW(made(sudoku, {.levels = {"brutal"}}), Error);
  EXPECT_THROW(made(sudoku, {.needs = "y-ray"}), Error);
  EXPECT_THROW(made(Catalogue().load("pyramid"), {.symmetry = Symmetry::mirror}), Error);
  EXPECT_THROW(made(Catalogue().load("tsp"), {}), Error);
  EXPECT_TRUE(made(sudoku, {.levels = {"easy"}, .needs = "x-wing"}).empty());
}

}  // namespace
}  // namespace cluemill
