// What a client with a screen asks for.
#include "cluemill/api/screen.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "helpers/program.hpp"

namespace {

namespace api = cluemill::api;
using helpers::contains;
using nlohmann::json;

api::Puzzle first_easy(const api::Type& type) {
  return type.generate({.levels = {"easy"}, .seed = 1}).puzzles.at(0);
}

TEST(Screen, AVerdictBlamesTheWrongEntryOrGivesTheHint) {
  const api::Type type = api::Library().load("sudoku");
  const api::Puzzle made = first_easy(type);
  const auto verdict = [&](const std::string& position) {
    return json::parse(api::player_verdict(type, made.puzzle, position, true));
  };
  EXPECT_EQ(verdict(made.solution)["solved"], true);
  EXPECT_EQ(verdict(made.puzzle)["path"]["steps"][0]["text"], type.hint(made.puzzle).steps.at(0).text);
  std::string wrong = made.solution;
  const std::size_t cell = made.puzzle.find('.');
  wrong[cell] = wrong[cell] == '1' ? '2' : '1';
  EXPECT_EQ(verdict(wrong)["faults"], json::array({cell}));
  EXPECT_THROW(verdict("123"), cluemill::BadPuzzle);
}

TEST(Screen, StepsAreDrawnAfterTheirTypeIsGone) {
  const std::string puzzle = first_easy(api::Library().load("sudoku-6x6")).puzzle;
  const std::vector<api::PicturedStep> steps = api::pictured_steps(api::Library().load("sudoku"), puzzle);
  ASSERT_EQ(std::ssize(steps), std::ranges::count(puzzle, '.'));
  EXPECT_PRED2(contains, steps.back().picture(), "<svg");
  EXPECT_NE(steps.front().picture(), steps.back().picture());
}

TEST(Screen, AClassSetHasAPageForEachPupilAndThenTheKey) {
  const api::Type type = api::Library().load("sudoku-4x4");
  const std::vector<api::Puzzle> puzzles = type.generate({.levels = {"easy"}, .count = 3, .seed = 1}).puzzles;
  const std::vector<std::string> pages = api::svg_pages(type, puzzles, {.class_set = true});
  ASSERT_EQ(pages.size(), 4U);
  EXPECT_PRED2(contains, pages[2], ">Name<");
  EXPECT_PRED2(contains, pages[3], "Answers for the teacher");
}

}  // namespace
