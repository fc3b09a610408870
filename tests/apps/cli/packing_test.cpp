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

/// How many blocks the holes of a flat board make, and how many its beads.
int blocks_and_gaps(const std::string& puzzle) {
  std::vector<std::string> rows = split(puzzle, '/');
  const auto clear = [&](const auto& self, std::size_t row, std::size_t column, bool hole) -> void {
    if (row >= rows.size() || column >= rows[row].size() || rows[row][column] == ' ' ||
        (rows[row][column] == '.') != hole)
      return;
    rows[row][column] = ' ';
    for (const std::size_t step : {std::size_t{1}, SIZE_MAX}) {
      self(self, row + step, column, hole);
      self(self, row, column + step, hole);
    }
  };
  int parts = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      parts += rows[row][column] != ' ' ? 1 : 0;
      clear(clear, row, column, rows[row][column] == '.');
    }
  }
  return parts;
}

int pieces_left(const std::string& puzzle) {
  return 14 - static_cast<int>(std::set(puzzle.begin(), puzzle.end()).size());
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
  const std::map<std::string, std::pair<int, int>> left{
      {"easy", {2, 4}}, {"medium", {5, 6}}, {"hard", {7, 8}}, {"expert", {9, 10}}};
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    SCOPED_TRACE(puzzles[i]);
    EXPECT_EQ(std::ranges::count(levels, levels[i]), count);
    EXPECT_TRUE(plain.answers(solutions[i], puzzles[i]));
    EXPECT_GE(std::stod(scores[i]), bands.at(levels[i]).first);
    EXPECT_LT(std::stod(scores[i]), bands.at(levels[i]).second);
    EXPECT_GE(pieces_left(puzzles[i]), left.at(levels[i]).first);
    EXPECT_LE(pieces_left(puzzles[i]), left.at(levels[i]).second);
    EXPECT_TRUE(type == "pyramid-3d" || blocks_and_gaps(puzzles[i]) == 2);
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

TEST(Packing, LeavesAsManyPiecesAsAskedTogetherOrScattered) {
  for (const bool scattered : {false, true}) {
    const auto made = split(
        run(std::string(
                "generate pyramid --left 3..5 --count 30 --seed 1 --format line --set generate.scattered=") +
            (scattered ? "true" : "false"))
            .out);
    std::set<int> left;
    for (const std::string& puzzle : made) left.insert(pieces_left(puzzle));
    EXPECT_EQ(left, (std::set{3, 4, 5}));
    EXPECT_EQ(std::ranges::any_of(made, [](const auto& puzzle) { return blocks_and_gaps(puzzle) > 2; }),
              scattered);
  }
  EXPECT_EQ(
      pieces_left(split(run("generate pyramid --left 6 --level easy --seed 1 --format line").out).at(0)), 6);
  EXPECT_EQ(run("generate pyramid --left 12..13").code, 2);
  EXPECT_EQ(run("generate sudoku --left 3").code, 2);
}

TEST(Packing, ComesInTheOrderAskedFor) {
  const std::string request = "generate pyramid --level easy,medium --count 4 --seed 1 --format csv --order ";
  const auto by_level = split(run(request + "level").out);
  const auto mixed = split(run(request + "mixed").out);
  const auto rising = split(run(request + "rising").out);
  ASSERT_EQ(by_level.size(), 9U);
  EXPECT_TRUE(std::ranges::is_permutation(by_level, rising));
  EXPECT_TRUE(std::ranges::is_sorted(column(rising, "score"), {},
                                     [](const std::string& score) { return std::stod(score); }));
  for (std::size_t place = 0; place < 8; ++place)
    EXPECT_EQ(mixed.at(1 + place), by_level[1 + place / 2 + place % 2 * 4]);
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
