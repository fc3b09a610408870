// The puzzle-blind metrics, on cases worked by hand and on generated puzzles.
#include <gtest/gtest.h>

#include <string>

#include "cluemill/generate/generate.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/rate/rater.hpp"

namespace cluemill {
namespace {

class Meter {
 public:
  explicit Meter(std::string_view name)
      : type(Catalogue().load(name)), workspace_(type), rater_(workspace_) {}

  double operator()(std::string_view metric, std::string_view puzzle) {
    return rater_.measure(rater_.metric(metric), puzzle).value();
  }

  double mean(std::string_view metric, const std::string& level) {
    double sum = 0;
    const GenerateReport report =
        generate(type, {.levels = {level}, .count = 8, .seed = 3, .threads = 1},
                 [&](const Generated& made) { sum += (*this)(metric, made.puzzle); });
    EXPECT_EQ(report.made, 8U);
    return sum / static_cast<double>(report.made);
  }

  const PuzzleType type;

 private:
  Workspace workspace_;
  Rater rater_;
};

TEST(Metrics, BlanksCountsEmptyCellsAndNotSeparators) {
  EXPECT_EQ(Meter("sudoku-4x4")("blanks", ".....1..1.43.31."), 10);
  EXPECT_EQ(Meter("pyramid")("blanks", "./../.../..../AACCL/AECLLL/AECILIG/EECIIIGH/EFKKGGGHH/FFKKJJJJHH"),
            10);
}

TEST(Metrics, CandidatesMatchesCasesWorkedByHand) {
  Meter meter("sudoku");
  EXPECT_EQ(meter("candidates", std::string(81, '.')), 1);
  // The 20 peers of one given have 8 candidates, and the other 60 cells 9.
  EXPECT_DOUBLE_EQ(meter("candidates", "5" + std::string(80, '.')), (20 * 256.0 + 60 * 512) / (512 * 80));
  // Under a full first row, 18 cells have 6 candidates and 54 have 8.
  EXPECT_DOUBLE_EQ(meter("candidates", "123456789" + std::string(72, '.')),
                   (18 * 64.0 + 54 * 256) / (512 * 72));
  Meter small("sudoku-4x4");
  EXPECT_DOUBLE_EQ(small("candidates", ".234341221434321"), 2.0 / 16);
  EXPECT_EQ(small("candidates", "1234341221434321"), 0);
}

TEST(Metrics, HsolveMatchesCasesWorkedByHand) {
  Meter meter("sudoku-4x4");
  EXPECT_EQ(meter("hsolve", "1234341221434321"), 0);
  // Every unmet item is a single, so the first check of each step finds one.
  EXPECT_EQ(meter("hsolve", ".23434122143432."), 2);
}

TEST(Metrics, SearchTakesOneNodeACellWhereSinglesSuffice) {
  Meter meter("sudoku");
  EXPECT_EQ(meter.mean("search", "easy"), meter.mean("blanks", "easy"));
  EXPECT_GT(meter.mean("search", "expert"), meter.mean("blanks", "expert"));
}

TEST(Metrics, TechniqueIsTheTierOfTheHardestStep) {
  Meter meter("sudoku");
  EXPECT_EQ(meter.mean("technique", "easy"), 1);
  EXPECT_GE(meter.mean("technique", "medium"), 2);
  EXPECT_LE(meter.mean("technique", "medium"), 3);
  EXPECT_GE(meter.mean("technique", "expert"), 4);
}

TEST(Metrics, HsolveRisesWithTheLevelWhetherOrNotSolutionsAreUnique) {
  for (const char* name : {"sudoku", "pyramid"}) {
    Meter meter(name);
    EXPECT_LT(meter.mean("hsolve", "easy"), meter.mean("hsolve", "medium")) << name;
  }
}

}  // namespace
}  // namespace cluemill
