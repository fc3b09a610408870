// Figures in the media that need no print module.
#include "cluemill/draw/figure.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/generate/generate.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/support/error.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

using helpers::contains;

constexpr const char* challenge = "./../.../..../AACCL/AECLLL/AECILIG/EECIIIGH/EFKKGGGHH/FFKKJJJJHH";

Figure easy_figure(const PuzzleType& type) {
  Figure figure;
  generate(type, {.levels = {"easy"}, .seed = 1, .threads = 1},
           [&](const Generated& made) { figure = {made.puzzle, made.solution, made.level}; });
  return figure;
}

std::string svg_of(Workspace& workspace, const Figure& figure, const Sheet& sheet = {}) {
  return draw_figures(workspace, {&figure, 1}, PictureFormat::svg, sheet);
}

/// What follows each `before` in a text, up to the next `end`.
std::vector<std::string> all_after(const std::string& text, const std::string& before, char end) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(before); at != std::string::npos; at = text.find(before, at)) {
    at += before.size();
    found.push_back(text.substr(at, text.find(end, at) - at));
  }
  return found;
}

double least(const std::string& svg, const std::string& attribute) {
  double lowest = unbounded;
  for (const std::string& value : all_after(svg, attribute + "=\"", '"'))
    lowest = std::min(lowest, std::stod(value));
  return lowest;
}

TEST(Terminal, DrawsAGridBesideItsAnswer) {
  const PuzzleType type = Catalogue().load("sudoku-4x4");
  Workspace workspace(type);
  EXPECT_EQ(draw_text(workspace, {"1.....1..1.....1", "1234341221434321"}),
            "┏━━━━━┳━━━━━┓    ┏━━━━━┳━━━━━┓\n"
            "┃ 1 · ┃ · · ┃    ┃ 1 2 ┃ 3 4 ┃\n"
            "┃ · · ┃ 1 · ┃    ┃ 3 4 ┃ 1 2 ┃\n"
            "┣━━━━━╋━━━━━┫    ┣━━━━━╋━━━━━┫\n"
            "┃ · 1 ┃ · · ┃    ┃ 2 1 ┃ 4 3 ┃\n"
            "┃ · · ┃ · 1 ┃    ┃ 4 3 ┃ 2 1 ┃\n"
            "┗━━━━━┻━━━━━┛    ┗━━━━━┻━━━━━┛\n");
}

TEST(Terminal, ShowsThePiecesLeftAndColoursOnlyWhenAsked) {
  const PuzzleType type = Catalogue().load("pyramid");
  Workspace workspace(type);
  const std::string plain = draw_text(workspace, {challenge});
  EXPECT_EQ(std::ranges::count(plain, 'B'), 5);
  EXPECT_EQ(std::ranges::count(plain, 'D'), 5);
  EXPECT_EQ(all_after(plain, "·", '\n').size(), 10U);
  EXPECT_FALSE(contains(plain, "\x1b"));
  EXPECT_TRUE(contains(draw_text(workspace, {challenge}, {.colour = true}), "48;5;"));
}

TEST(Figures, AStepMarksWhatItPlaces) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  const std::string puzzle = easy_figure(type).puzzle;
  const Problem problem = workspace.problem(puzzle);
  const Step step = explain(workspace, puzzle, 1).front();
  const Figure figure = Figure::of_step(puzzle, step, State(problem));
  const char digit = workspace.board.symbols()[problem.model->marks(step.place.front()).front().symbol];
  const std::string text = draw_text(workspace, figure);
  EXPECT_EQ(all_after(text.substr(0, text.find("[ ] placed")), "[", ']'), std::vector{std::string(1, digit)});
  EXPECT_EQ(
      all_after(svg_of(workspace, figure), R"(fill="#0f6b30" font-weight="bold" text-anchor="middle">)", '<'),
      std::vector{std::string(1, digit)});
}

TEST(Figures, APluginWithNoSceneGetsAPlainGridInEveryMedium) {
  const PuzzleType type = Catalogue().load("sudoku-4x4");
  Workspace workspace(type);
  workspace.offers.scene = nullptr;
  const Figure figure = easy_figure(type);
  std::string digits = draw_text(workspace, figure, {.puzzle = false});
  std::erase_if(digits, [](char byte) { return byte < '1' || byte > '4'; });
  EXPECT_EQ(digits, figure.solution);
  const std::string svg = svg_of(workspace, figure, {.answers = Answers::only});
  EXPECT_EQ(all_after(svg, R"(text-anchor="middle">)", '<').size(), 16U);
  EXPECT_EQ(
      all_after(draw_figures(workspace, {&figure, 1}, PictureFormat::html), R"("corners":[)", ']').size(),
      16U);
}

TEST(Figures, TextsAndLinesAreLargeEnoughToPrint) {
  for (const char* name : {"sudoku", "sudoku-x", "sudoku-killer", "calcudoku", "pyramid", "pyramid-3d"}) {
    const PuzzleType type = Catalogue().load(name);
    Workspace workspace(type);
    const Figure figure = easy_figure(type);
    EXPECT_GE(least(svg_of(workspace, figure), "font-size"), 7) << name;
    EXPECT_GE(least(svg_of(workspace, figure), "stroke-width"), 0.75) << name;
    EXPECT_GE(least(svg_of(workspace, figure, {.large_print = true}), "font-size"), 16) << name;
  }
}

TEST(Figures, ATitleStaysText) {
  const PuzzleType type = Catalogue().load("pyramid");
  Workspace workspace(type);
  const Figure figure{challenge};
  for (const PictureFormat format : {PictureFormat::svg, PictureFormat::html}) {
    const std::string file =
        draw_figures(workspace, {&figure, 1}, format, {.title = "<b>&\"=1+1</b> 数独\x1b\xff"});
    EXPECT_TRUE(contains(file, ">&lt;b&gt;&amp;&quot;=1+1&lt;/b&gt; 数独 \ufffd<"));
    EXPECT_FALSE(contains(file, "<b>"));
  }
}

TEST(Figures, APageWithoutAnswersHoldsNone) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  const Figure figure = easy_figure(type);
  const auto page = [&](Answers answers) {
    return draw_figures(workspace, {&figure, 1}, PictureFormat::html, {.answers = answers});
  };
  for (const char* field : {"\"solution\":", "\"steps\":"}) {
    EXPECT_TRUE(contains(page(Answers::at_back), field));
    EXPECT_FALSE(contains(page(Answers::none), field));
  }
}

TEST(Figures, CaptionsAndLegendsAreInTheWorkspacesLanguage) {
  const PuzzleType type = Catalogue().load("sudoku-4x4");
  Workspace workspace(type, 0, Language::chinese);
  const Figure figure = easy_figure(type);
  const std::string svg = draw_figures(workspace, std::vector{figure, figure}, PictureFormat::svg);
  for (const char* caption : {">题目 1<", ">答案 2<"}) EXPECT_TRUE(contains(svg, caption)) << caption;
  const Problem problem = workspace.problem(figure.puzzle);
  const Step step = explain(workspace, figure.puzzle, 1).front();
  EXPECT_TRUE(
      contains(draw_text(workspace, Figure::of_step(figure.puzzle, step, State(problem))), "[ ] 填入"));
}

TEST(Paper, ARefusalHasACodeAndATranslation) {
  try {
    paper_named("A9");
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), ErrorCode::unknown_name);
    EXPECT_TRUE(error.message().in(Language::chinese).starts_with("未知的纸张“A9”"));
  }
}

TEST(Paper, IsNamedOrMeasured) {
  EXPECT_DOUBLE_EQ(paper_named("letter").height, 792);
  EXPECT_DOUBLE_EQ(paper_named("6 × 9 in").width, 432);
  EXPECT_DOUBLE_EQ(paper_named("148x210mm").width, paper_named("A5").width);
  for (const char* bad : {"", "A9", "6x", "7x10", "0x0in", "-6x9in", "nanx9in", "1000x9in"})
    EXPECT_THROW(paper_named(bad), Error) << bad;
}

}  // namespace
}  // namespace cluemill
