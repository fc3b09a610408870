// Calibration: on the public data, on data made from known weights, and on faulty tables.
#include "cluemill/tasks/calibrate.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/support/encoding.hpp"
#include "helpers/made.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

using helpers::contains;
using helpers::run;

class Calibrate : public testing::Test {
 protected:
  /// Generated puzzles, with their levels and their scores under other weights.
  std::string table(std::uint64_t count) const {
    const PuzzleType players =
        Catalogue().load("sudoku", {"score.weights.box=0.15", "score.weights.naked=1.2"});
    Workspace workspace(players);
    Rater rater(workspace);
    std::string text = "puzzle,label,time\n";
    for (const Generated& made : helpers::made(sudoku, {.count = count, .seed = 1, .threads = 1}))
      text +=
          fmt::format("{},{},{}\n", made.puzzle, sudoku.levels[made.level].name, rater.score(made.puzzle));
    return text;
  }

  const PuzzleType sudoku = Catalogue().load("sudoku");
  const helpers::Scratch scratch;
};

TEST_F(Calibrate, TheScoreAgreesWithPlayersAndWithANewspaper) {
  if (helpers::data_lines("difficulty/nyt.csv").empty()) GTEST_SKIP() << "the public data is absent";
  const auto on = [&](const std::string& file, const char* column, const char* metric) {
    return calibrate(
        sudoku, {.data = helpers::data_path("difficulty/" + file), .column = column, .metrics = {metric}});
  };
  EXPECT_GT(on("cloud_sudoku.csv", "mean_seconds", "score").agreements[0].agreement.spearman.value, 0.71);
  const Calibration newspaper = on("nyt.csv", "label", "hsolve");
  EXPECT_GT(newspaper.agreements.front().agreement.spearman.value, 0.92);
  EXPECT_GT(newspaper.agreements.back().agreement.spearman.value, 0.8);
  EXPECT_GT(newspaper.table.matching, 0.85);
}

TEST_F(Calibrate, FittingMovesTheWeightsTowardThoseThatMadeTheData) {
  const std::string data = scratch.write("data.csv", table(30));
  const Calibration result =
      calibrate(sudoku, {.data = data, .column = "time", .metrics = {"score"}, .fit = true});
  const Fit& fit = result.fit.value();
  EXPECT_GT(fit.held_out_after, fit.held_out_before);
  const auto growth = [&](int weight) { return fit.weights[weight].after / fit.weights[weight].before; };
  EXPECT_LT(growth(0), growth(3)) << "box against naked";

  const PuzzleType fitted = Catalogue().load(scratch.write("new.toml", calibrated_type_file(sudoku, result)));
  const Calibration again = calibrate(fitted, {.data = data, .column = "time", .metrics = {"score"}});
  EXPECT_DOUBLE_EQ(again.agreements[0].agreement.spearman.value, fit.after);
}

TEST_F(Calibrate, SevenLevelsGenerateRisingScoresThatDoNotOverlap) {
  // A sample with the hardest pyramids would only be slow.
  const std::string mild = run("generate pyramid --level easy,medium --count 15 --seed 1 --format line").out;
  for (const auto& [name, data] : {std::pair("sudoku", ""), {"pyramid", "-"}}) {
    const std::string file = scratch.path("seven.toml");
    ASSERT_EQ(run(fmt::format("calibrate {} {} --levels 7 --seed 1 -o {}", name, data, file), mild).code, 0);
    const PuzzleType seven = Catalogue().load(file);
    ASSERT_EQ(seven.levels.size(), 7U);
    EXPECT_EQ(seven.levels.back().name, "7");
    const bool has_ceilings = *data == '\0';
    EXPECT_EQ(seven.levels.front().technique, has_ceilings ? "naked-single" : "");
    EXPECT_EQ(seven.levels.back().beyond, has_ceilings ? "xyz-wing" : "");
    const std::vector<Generated> puzzles = helpers::made(seven, {.count = 2, .seed = 1});
    ASSERT_EQ(puzzles.size(), 14U);
    for (const Generated& easier : puzzles)
      for (const Generated& harder : puzzles)
        EXPECT_TRUE(easier.level >= harder.level || easier.score < harder.score) << name;
  }
}

TEST_F(Calibrate, LabelsAreOrderedByTheirNamesOrAsTold) {
  const std::string command = "calibrate sudoku - --column label --metric score";
  const std::string data = table(3);
  EXPECT_TRUE(contains(run(command, data).out, "100.0% of the puzzles get the level of their label"));
  EXPECT_TRUE(
      contains(run(command + " --order expert,hard,medium,easy --format csv", data).out, "level,12,-1,"));
  EXPECT_TRUE(contains(run(command + " --order easy,hard", data).err, "which --order lacks"));
  EXPECT_TRUE(contains(run(command + " --format svg", data).out, "</svg>"));
}

TEST_F(Calibrate, ABadRowIsNamedAndLeftOut) {
  const std::string data = table(2) + "123,easy,1\n" + std::string(81, '.') + ",easy,1\n";
  const auto outcome = run("calibrate sudoku - --column time --metric blanks", data);
  EXPECT_EQ(outcome.code, 1);
  EXPECT_TRUE(contains(outcome.err, "stdin:10: ")) << outcome.err;
  EXPECT_TRUE(contains(outcome.err, "stdin:11: the puzzle has more than one solution")) << outcome.err;
  EXPECT_TRUE(contains(outcome.out, "on 8 puzzles")) << outcome.out;
}

TEST_F(Calibrate, NoticesAndReportsComeInChineseButRecordsDoNot) {
  std::string english;
  std::string chinese;
  const Calibration result = calibrate(
      sudoku, {.data = scratch.write("data.csv", table(4) + "123,easy,1\n"),
               .column = "time",
               .metrics = {"score"},
               .levels = 2,
               .warn = [&](const std::string& text) { english += text; },
               .notify = [&](const Message& message) { chinese += message.in(Language::chinese); }});
  EXPECT_TRUE(contains(english, "data.csv:18: ") && english.ends_with("; left out")) << english;
  EXPECT_TRUE(contains(chinese, "data.csv:18: ") && chinese.ends_with("；已略去")) << chinese;

  const std::string text = calibration_report(sudoku, result, "text", Language::chinese);
  EXPECT_TRUE(contains(text, "16 道题") && contains(text, "简单级") && !contains(text, " to ")) << text;
  EXPECT_TRUE(contains(calibration_report(sudoku, result, "svg", Language::chinese), "各个新等级的出题范围"));
  const std::string records = calibration_report(sudoku, result, "csv", Language::chinese);
  EXPECT_TRUE(contains(records, " to ")) << records;
  EXPECT_EQ(records, calibration_report(sudoku, result, "csv"));
}

TEST_F(Calibrate, TheNewTypeFileKeepsEveryKeyButTheAliases) {
  const Catalogue catalogue;
  ASSERT_GE(catalogue.names().size(), 12U);
  for (const std::string& name : catalogue.names()) {
    PuzzleType type = catalogue.load(name);
    const PuzzleType copy = catalogue.load_text(name, calibrated_type_file(type, {}));
    type.settings.erase("aliases");
    EXPECT_EQ(copy.settings.size(), type.settings.size()) << name;
    for (const auto& [key, setting] : type.settings)
      EXPECT_EQ(copy.settings.at(key).text, setting.text) << key;
  }
}

TEST_F(Calibrate, AFileCalibratedInPlaceKeepsItsCommentsAndLevelNames) {
  const std::string top =
      "# Mine.\nplugin = 'sudoku'\nsize   = 6  # Small.\n\n# For children.\n[[levels]]\n"
      "name = 'mild'\ntitle = { en = 'Mild', zh = '温和' }\n";
  const std::string file =
      scratch.write("mine.toml", top + "score = 99  # A guess.\n\n[[levels]]\nname = 'hard'\n");
  const std::string puzzles = run("generate sudoku-6x6 --count 3 --seed 1 --format line").out;
  for (int round = 0; round < 2; ++round) {
    const auto outcome = run(fmt::format("calibrate {0} - --levels 2 -o {0}", file), puzzles);
    ASSERT_EQ(outcome.code, 0) << outcome.err;
    EXPECT_FALSE(contains(outcome.err, "barely")) << outcome.err;
    const PuzzleType type = Catalogue().load(file);
    const std::string text = read_text_file(file, 1 << 20);
    EXPECT_TRUE(text.starts_with(fmt::format(
        "# \"mine\", calibrated on 12 puzzles.\n{}score = {}  # A guess.\n", top, type.levels[0].score)))
        << text;
    EXPECT_LT(type.levels[0].score, 99);
    EXPECT_EQ(type.levels[1].title.english, "Hard");
  }
}

TEST_F(Calibrate, TheNewFileMeansWhatWasCalibratedWhateverItsConditions) {
  const Catalogue catalogue;
  for (const auto& [name, overrides] :
       {std::pair<std::string, std::vector<std::string>>("sudoku", {}),
        {"sudoku", {"size=6"}},
        {"sudoku", {"rules=Mine", "generate.symmetry=none", "levels.easy.title=Mild"}},
        {"sudoku-killer", {"size=6"}}}) {
    const PuzzleType type = catalogue.load(name, overrides);
    for (const int count : {2, 4, 5}) {
      Calibration result;
      for (int number = 0; number < count; ++number) {
        Level level = count == 4 ? type.levels[number] : Level{};
        if (count != 4) level.name = std::to_string(number + 1);
        if (number + 1 < count) level.score = number + 1.5;
        level.aim = {number + 1.0, level.score};
        result.levels.push_back(level);
      }
      const std::string text = calibrated_type_file(type, result);
      SCOPED_TRACE(text);
      EXPECT_TRUE(contains(text, "# Easiest first.\n"));
      const std::string file = scratch.write("new.toml", text);
      const PuzzleType copy = catalogue.load(file);
      ASSERT_EQ(std::ssize(copy.levels), count);
      for (int number = 0; number < count; ++number) {
        EXPECT_EQ(copy.levels[number].name, result.levels[number].name);
        EXPECT_EQ(copy.levels[number].score, result.levels[number].score);
        EXPECT_EQ(copy.levels[number].aim.low, result.levels[number].aim.low);
      }
      for (const auto& [key, setting] : type.settings)
        EXPECT_TRUE(key == "aliases" || key.starts_with("levels.") || key.starts_with("rules.") ||
                    copy.settings.at(key).text == setting.text)
            << key;
      EXPECT_EQ(copy.rules.chinese, type.rules.chinese);
      if (count != 4) continue;
      EXPECT_EQ(copy.levels[0].title.english, type.levels[0].title.english);
      const PuzzleType small = catalogue.load(file, {"size=4"});
      EXPECT_FALSE(contains(small.rules.english, "1 to 9"));
      EXPECT_EQ(small.levels[0].score, catalogue.load(name, {"size=4"}).levels[0].score);
    }
  }
}

TEST_F(Calibrate, AFileThatCannotBeEditedIsWrittenAfresh) {
  const PuzzleType type = Catalogue().load(scratch.write("wide.toml", "plugin ＝ \"sudoku\"\nsize ＝ 6\n"));
  EXPECT_TRUE(calibrated_type_file(type, {}).ends_with("plugin = \"sudoku\"\nsize = 6\n"));
}

TEST_F(Calibrate, LevelsThatBarelyDifferAreNamed) {
  const std::string alike = run("generate sudoku --level medium --count 24 --seed 1 --format line").out;
  const auto outcome = run("calibrate sudoku - --levels 4", alike);
  EXPECT_EQ(outcome.code, 0);
  EXPECT_TRUE(contains(outcome.err, "the levels medium and hard barely differ")) << outcome.err;
}

TEST_F(Calibrate, ARequestThatTheDataCannotAnswerIsRefused) {
  const std::string data = scratch.write("data.csv", table(2));
  for (const auto& [arguments, cause] : {std::pair("", "--column"),
                                         {"--column speed", "Known: puzzle, label, time"},
                                         {"--column time --metric luck", "hsolve"},
                                         {"--column time --metric score --fit", "at least 20"},
                                         {"--levels 9", "only 8 different scores"}}) {
    const auto outcome = run(fmt::format("calibrate sudoku {} {}", data, arguments));
    EXPECT_EQ(outcome.code, 2) << arguments;
    EXPECT_TRUE(contains(outcome.err, cause)) << outcome.err;
  }
}

}  // namespace
}  // namespace cluemill
