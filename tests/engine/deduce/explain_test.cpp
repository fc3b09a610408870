#include "cluemill/deduce/explain.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/search/solve.hpp"
#include "deduce/diagnose.hpp"
#include "helpers/made.hpp"
#include "helpers/program.hpp"
#include "support/translations.hpp"

namespace cluemill {
namespace {

using helpers::contains;

const std::string hard = "9.4..6.....2.1...3...2.98..2......7.4.3...9.8.1......5..86.4...7...5.4.....3..5.6";

/// Plays the steps on the text of the puzzle, as a player would.
std::string play(Workspace& workspace, const std::string& puzzle, const std::vector<Step>& steps) {
  std::string cells(cells_of(puzzle));
  const auto model = workspace.model(layout_of(puzzle));
  for (const Step& step : steps) {
    EXPECT_FALSE(step.text.empty());
    for (const Mark mark : marks_of(*model, step.place))
      cells[workspace.board.cells()[mark.cell].position] = workspace.board.symbols()[mark.symbol];
  }
  return cells;
}

void expect_no_right_value_removed(Workspace& workspace, const Generated& made,
                                   const std::vector<Step>& steps) {
  const auto model = workspace.model(layout_of(made.puzzle));
  const auto right = [&](Mark mark) {
    return workspace.board.symbol_at(made.solution, mark.cell) == mark.symbol;
  };
  for (const Step& step : steps)
    for (const int option : step.remove)
      EXPECT_TRUE(model->marks(option).empty() || !std::ranges::all_of(model->marks(option), right))
          << step.text;
}

class EveryType : public testing::TestWithParam<const char*> {};

TEST_P(EveryType, StepsEndAtTheAnswerAndNeverRemoveARightValue) {
  const PuzzleType type = Catalogue().load(GetParam());
  Workspace workspace(type);
  const auto puzzles = helpers::made(type, {.seed = 21, .unique = true});
  EXPECT_EQ(puzzles.size(), 4U);
  for (const Generated& made : puzzles) {
    SCOPED_TRACE(made.puzzle);
    const std::vector<Step> steps = explain(workspace, made.puzzle);
    EXPECT_EQ(play(workspace, made.puzzle, steps), made.solution);
    expect_no_right_value_removed(workspace, made, steps);
    EXPECT_EQ(std::ranges::count(steps, "choice", &Step::technique), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Explain, EveryType,
                         testing::Values("sudoku", "sudoku-4x4", "sudoku-6x6", "sudoku-x", "sudoku-12x12",
                                         "pyramid", "pyramid-5x11", "pyramid-3d", "pentominoes"));

TEST(Explain, WhereSeveralAnswersRemainAStepSaysThatItIsAChoice) {
  for (const auto& [name, puzzle] :
       {std::pair{"sudoku-4x4", ".....1..1.43.31."},
        {"pyramid", "./../.../..../...../....../......./......../........./JJJJ......"}}) {
    const PuzzleType type = Catalogue().load(name);
    Workspace workspace(type);
    const std::vector<Step> steps = explain(workspace, puzzle);
    const auto choice = std::ranges::find(steps, "choice", &Step::technique);
    ASSERT_NE(choice, steps.end());
    EXPECT_TRUE(contains(choice->text, "a choice") || contains(choice->text, "more than one answer"));
    const std::string answer = play(workspace, puzzle, steps);
    EXPECT_FALSE(contains(answer, "."));
    EXPECT_EQ(solve(workspace, answer).count, 1U);
  }
}

TEST(Explain, EveryStepOfAPackingPuzzlePutsAPieceDown) {
  const PuzzleType type = Catalogue().load("pyramid");
  Workspace workspace(type);
  const auto puzzles = helpers::made(type, {.count = 2, .seed = 8});
  ASSERT_EQ(puzzles.size(), 8U);
  for (const Generated& made : puzzles) {
    const std::vector<Step> steps = explain(workspace, made.puzzle);
    const std::string answer = play(workspace, made.puzzle, steps);
    EXPECT_FALSE(contains(answer, ".")) << answer;
    EXPECT_EQ(solve(workspace, answer).count, 1U) << answer;
    for (const Step& step : steps) EXPECT_EQ(step.place.size(), 1U) << step.text;
  }
}

TEST(Explain, NoRungBelowThatOfAStepHadOneToOffer) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  Ladder ladder(workspace);
  const Problem problem = workspace.problem(hard);
  State state(problem);
  for (const Step& step : explain(workspace, hard)) {
    for (int rung = 0; rung < ladder.rung_named(step.technique); ++rung)
      EXPECT_FALSE(ladder.find(rung, hard, state, true, false)) << step.text;
    apply(step, state);
  }
  EXPECT_TRUE(state.covered());
}

TEST(Explain, ThePluginsShortCutUpTheLadderEqualsClimbingStepByStep) {
  for (const char* name : {"sudoku", "sudoku-6x6", "sudoku-x"}) {
    const PuzzleType type = Catalogue().load(name);
    Workspace workspace(type);
    Ladder ladder(workspace);
    const int rungs = ladder.rung_named("xyz-wing") + 1;
    const auto puzzles = helpers::made(type, {.count = 10, .seed = 6});
    ASSERT_EQ(puzzles.size(), 40U);
    for (const Generated& made : puzzles)
      EXPECT_EQ(ladder.climb(made.puzzle, rungs), ladder.climb_by_steps(made.puzzle, rungs)) << made.puzzle;
  }
}

TEST(Explain, TheEnginesOwnLadderSolvesSudokuInEitherLanguage) {
  const PuzzleType type =
      Catalogue().load("sudoku", {R"(techniques=["naked-single", "single", "conflict", "hall-set", "trial",)"
                                  R"("deep-trial", "hidden-pair", "xyz-wing"])"});
  for (const Language language : {Language::english, Language::chinese}) {
    Workspace workspace(type, 0, language);
    const std::vector<Step> steps = explain(workspace, hard);
    EXPECT_EQ(play(workspace, hard, steps), solve(workspace, hard).texts.at(0));
    for (const Step& step : steps) EXPECT_EQ(contains(step.text, "。"), language == Language::chinese);
  }
}

TEST(Diagnose, GivensThatClashAreNamed) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  const Diagnosis diagnosis = diagnose(workspace, std::string(hard).replace(8, 1, "9"));
  EXPECT_TRUE(diagnosis.clash);
  EXPECT_TRUE(contains(diagnosis.text, "r1c1") && contains(diagnosis.text, "r1c9")) << diagnosis.text;
}

TEST(Diagnose, AWrongGivenThatClashesWithNoneIsNamed) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  const Diagnosis diagnosis = diagnose(workspace, std::string(hard).replace(1, 1, "5"));
  EXPECT_FALSE(diagnosis.clash);
  EXPECT_TRUE(contains(diagnosis.text, "5 in r1c2")) << diagnosis.text;
}

TEST(Diagnose, AFlawCanBeToldInAnotherLanguageThanTheWorkspaces) {
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  const Message cause = find_flaw(workspace, std::string(hard).replace(1, 1, "5")).cause;
  EXPECT_TRUE(contains(cause.english(), "removing 5 in r1c2")) << cause.english();
  EXPECT_TRUE(contains(cause.in(Language::chinese), "去掉r1c2填5")) << cause.in(Language::chinese);
  const Message twice = ambiguity(workspace, hard, std::string(hard).replace(0, 1, "8"));
  EXPECT_EQ(twice.english(), "more than one solution: r1c1 is '9' in one and '8' in another");
  EXPECT_EQ(twice.in(Language::chinese), "不止一个解：r1c1在一个解中是“9”，在另一个解中是“8”");
}

TEST(Diagnose, AFlawNamesItsGivensInAThirdLanguage) {
  add_translations("", "lb", R"(msgid "givens clash: {} is taken twice, by {} and {}"
msgstr "{1} gegen {2}"
msgctxt "a symbol and its cell"
msgid "{} in {}"
msgstr "{} im Feld {}")",
                   "lb.po");
  const PuzzleType type = Catalogue().load("sudoku");
  Workspace workspace(type);
  const Message cause = find_flaw(workspace, std::string(hard).replace(8, 1, "9")).cause;
  EXPECT_EQ(cause.in(language_named("lb").value()), "9 im Feld r1c1 gegen 9 im Feld r1c9");
}

TEST(Explain, ARungIsFoundByItsTitleInAnyLanguage) {
  const PuzzleType type = Catalogue().load("pyramid");
  Workspace workspace(type);
  const Ladder ladder(workspace);
  for (const char* name : {"hall-set", "Hall set", "占位排除"})
    EXPECT_EQ(ladder.technique(ladder.rung_named(name)).name, "hall-set");
}

TEST(Hint, IsOneStepWithItsCellsInARecord) {
  const auto hint = helpers::run("hint sudoku-4x4 --format jsonl", "1234341221434.21\n");
  EXPECT_EQ(hint.code, 0);
  EXPECT_TRUE(contains(hint.out, R"("place":[{"cell":"r4c2","value":"3"}],"remove":[],"because":["r4c2"]}])"))
      << hint.out;
}

TEST(Hint, OnAnAmbiguousPuzzleIsNoSuccess) {
  const auto hint = helpers::run("hint sudoku-4x4 --format jsonl", ".....1..1.43.31.\n");
  EXPECT_EQ(hint.code, 1);
  EXPECT_TRUE(contains(hint.out, R"("status":"multiple")")) << hint.out;
}

}  // namespace
}  // namespace cluemill
