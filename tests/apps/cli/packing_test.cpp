// The packing types through the real program, against a checker of our own and known counts.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "helpers/places.hpp"
#include "helpers/plain_packing.hpp"
#include "helpers/program.hpp"

namespace {

using helpers::PlainPacking;
using helpers::run;
using helpers::split;

std::vector<std::string> column(const std::vector<std::string>& lines, const std::string& name) {
  const auto names = split(lines.at(0), ',');
  const auto at = std::ranges::find(names, name) - names.begin();
  std::vector<std::string> values;
  for (std::size_t row = 1; row < lines.size(); ++row) values.push_back(split(lines[row], ',').at(at));
  return values;
}

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

/// `count` at each level; CLUEMILL_TEST_SCALE multiplies it.
void expect_sound_challenges(const std::string& type, int count, bool unique) {
  SCOPED_TRACE(type);
  if (const char* scale = std::getenv("CLUEMILL_TEST_SCALE")) count *= std::stoi(scale);
  const auto made = run("generate " + type + " --seed 5 --format csv --count " + std::to_string(count) +
                        (unique ? " --unique" : ""));
  ASSERT_EQ(made.code, 0) << made.err;
  const auto lines = split(made.out);
  const auto puzzles = column(lines, "puzzle");
  const auto solutions = column(lines, "solution");
  const auto levels = column(lines, "level");
  const auto scores = column(lines, "score");
  ASSERT_EQ(std::set(puzzles.begin(), puzzles.end()).size(), 4U * count);

  const PlainPacking plain(puzzles[0],
                           type == "pentominoes" ? PlainPacking::pentominoes : PlainPacking::toy_pieces);
  const std::map<std::string, std::pair<double, double>> bands{
      {"easy", {0, 10}}, {"medium", {10, 50}}, {"hard", {50, 250}}, {"expert", {250, 1e9}}};
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    SCOPED_TRACE(puzzles[i]);
    EXPECT_EQ(std::ranges::count(levels, levels[i]), count);
    EXPECT_TRUE(plain.answers(solutions[i], puzzles[i]));
    EXPECT_GE(std::stod(scores[i]), bands.at(levels[i]).first);
    EXPECT_LT(std::stod(scores[i]), bands.at(levels[i]).second);
    const auto placed = std::set(puzzles[i].begin(), puzzles[i].end()).size() - 2;
    EXPECT_TRUE(placed >= 2 && placed <= 10);
    EXPECT_TRUE(!unique || plain.count(puzzles[i], 2) == 1);
  }
}

TEST(Packing, MakesSoundChallengesAtFourLevels) {
  expect_sound_challenges("pyramid", 5, false);
  for (const char* type : {"pyramid-5x11", "pyramid-3d", "pentominoes"})
    expect_sound_challenges(type, 1, false);
}

TEST(Packing, MakesChallengesWithOneAnswerWhenAsked) {
  expect_sound_challenges("pyramid", 5, true);
  for (const char* type : {"pyramid-5x11", "pyramid-3d", "pentominoes"})
    expect_sound_challenges(type, 1, true);
}

TEST(Packing, TheCheckerRejectsAWrongAnswer) {
  const std::string puzzle = "./../.../..../AACCL/AECLLL/AECILIG/EECIIIGH/EFKKGGGHH/FFKKJJJJHH";
  const PlainPacking plain(puzzle, PlainPacking::toy_pieces);
  EXPECT_FALSE(plain.answers("B/BB/BDB/DDDD" + puzzle.substr(13), puzzle));
  EXPECT_TRUE(plain.answers("B/BB/BBD/DDDD" + puzzle.substr(13), puzzle));
  EXPECT_FALSE(plain.answers(puzzle, puzzle));
  EXPECT_EQ(plain.count(puzzle, 9), 2);
}

TEST(Packing, CountsTheEmptyBoards) {
  const std::map<std::string, std::string> counts{{"pyramid", "32288\n"},
                                                  {"pyramid-5x11", "371020\n"},
                                                  {"pyramid-3d", "2448\n"},
                                                  {"pentominoes", "9356\n"}};
  for (const auto& [type, count] : counts)
    EXPECT_EQ(run("count " + type + " --empty --format line").out, count);
}

TEST(Packing, CountsAndEffortEqualTheBookletTables) {
  for (const auto& [type, file] :
       {std::pair("pyramid", "triangle"), std::pair("pyramid-5x11", "rectangle")}) {
    const auto table = helpers::data_lines(std::string("pyramid/") + file + ".csv");
    if (table.empty()) GTEST_SKIP() << "the booklet data is absent";
    const std::string puzzles = joined(column(table, "puzzle"));
    for (const char* solver : {"auto", "dlx"})
      EXPECT_EQ(split(run(std::string("count ") + type + " --format line --solver " + solver, puzzles).out),
                column(table, "solutions"));
    const auto scores =
        column(split(run(std::string("rate ") + type + " --format csv", puzzles).out), "score");
    const auto efforts = column(table, "effort");
    ASSERT_EQ(scores.size(), efforts.size());
    for (std::size_t i = 0; i < scores.size(); ++i)
      EXPECT_NEAR(std::stod(scores[i]), std::stod(efforts[i]), 0.00501);
  }
}

TEST(Packing, TheEngineTakesOverOnABoardOfMoreThan64Holes) {
  const std::string type =
      "pentominoes --set 'pieces.O=##/##' --set pieces.A=## --set board=" +
      std::string(".........../.........../.........../.........../.........../...........");
  const auto made = run("generate " + type + " --level easy,medium --seed 1 --format csv");
  ASSERT_EQ(made.code, 0) << made.err;
  PlainPacking::Shapes shapes = PlainPacking::pentominoes;
  shapes.insert({{'O', "##/##"}, {'A', "##"}});
  const auto puzzles = column(split(made.out), "puzzle");
  const auto solutions = column(split(made.out), "solution");
  for (int i = 0; i < 2; ++i)
    EXPECT_TRUE(PlainPacking(puzzles.at(i), shapes).answers(solutions[i], puzzles[i]));
}

}  // namespace
