// The shapes of a killer's cages, and the plugin's short cuts against the engine's plain ways.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "helpers/made.hpp"
#include "helpers/program.hpp"
#include "plain_layouts.hpp"

namespace cluemill {
namespace {

PuzzleType killer(const std::vector<std::string>& settings) {
  return Catalogue().load("sudoku-killer", settings);
}

/// The cages of puzzles of every level, each of which is shown to have just its one solution.
std::vector<std::vector<plain::Cells>> cages_made(int size, std::vector<std::string> settings,
                                                  const std::vector<std::string>& levels = {}) {
  settings.push_back(fmt::format("size={}", size));
  std::vector<std::vector<plain::Cells>> all;
  for (const Generated& each : helpers::made(killer(settings), {.levels = levels, .count = 3, .seed = 2})) {
    const plain::DigitPuzzle puzzle("sudoku-killer", size, each.puzzle);
    EXPECT_TRUE(puzzle.solved_by(each.solution)) << each.puzzle;
    EXPECT_EQ(puzzle.count(), 1) << each.puzzle;
    all.push_back(plain::groups_of(helpers::split(each.puzzle, ':')[1], size));
  }
  EXPECT_FALSE(all.empty());
  return all;
}

/// Random layouts, hard and ambiguous ones too. Every other one has a few givens.
std::vector<std::string> drafts(Workspace& workspace, int count) {
  std::vector<std::string> all;
  while (std::ssize(all) < count) {
    const std::string solution = random_solution(workspace);
    const auto layout = workspace.offers.layout->propose(solution);
    if (!layout) continue;
    std::string cells = workspace.board.blank();
    for (std::size_t cell = 0; cell < cells.size() && all.size() % 2 == 1; cell += 11)
      cells[cell] = solution[cell];
    all.push_back(cells + ':' + *layout);
  }
  return all;
}

TEST(KillerCages, HaveAtLeastTwoCellsAtEveryLevel) {
  for (const int size : {4, 6, 9})
    for (const auto& cages : cages_made(size, {}))
      for (const plain::Cells& cage : cages) EXPECT_GE(cage.size(), 2U);
}

TEST(KillerCages, KeepBetweenTheSmallestAndTheLargest) {
  for (const auto& cages : cages_made(6, {"smallest_cage=3", "largest_cage=4"}, {"medium"}))
    for (const plain::Cells& cage : cages) EXPECT_TRUE(cage.size() == 3 || cage.size() == 4);
  EXPECT_THROW(Workspace(killer({"smallest_cage=5"})), Error);
  EXPECT_THROW(Workspace(killer({"smallest_cage=0"})), Error);
}

TEST(KillerCages, SurviveAHalfTurnOnRequest) {
  for (const int size : {6, 9}) {
    for (const auto& cages : cages_made(size, {"symmetric_cages=true"})) {
      std::set<std::set<int>> upright;
      std::set<std::set<int>> turned;
      for (plain::Cells cage : cages) {
        EXPECT_GE(cage.size(), 2U);
        upright.emplace(cage.begin(), cage.end());
        for (int& cell : cage) cell = size * size - 1 - cell;
        turned.emplace(cage.begin(), cage.end());
      }
      EXPECT_EQ(upright, turned);
    }
  }
}

class KillerShortCuts : public testing::TestWithParam<std::vector<std::string>> {};

TEST_P(KillerShortCuts, ScoreAsTheEnginesScanDoes) {
  std::vector<std::string> settings = GetParam();
  const PuzzleType type = killer(settings);
  settings.emplace_back("score.metric=scan");
  const PuzzleType plain_type = killer(settings);
  Workspace workspace(type);
  Workspace plain_workspace(plain_type);
  Rater quick(workspace);
  Rater slow(plain_workspace);
  for (const std::string& draft : drafts(workspace, 10))
    EXPECT_EQ(quick.score(draft), slow.score(draft)) << draft;
}

TEST_P(KillerShortCuts, ClimbAsTheStepsDo) {
  const PuzzleType type = killer(GetParam());
  Workspace workspace(type);
  Ladder ladder(workspace);
  const int rungs = ladder.rung_named("look-ahead");
  for (const std::string& draft : drafts(workspace, 16))
    EXPECT_EQ(ladder.climb(draft, rungs, false), ladder.climb_by_steps(draft, rungs, false)) << draft;
}

INSTANTIATE_TEST_SUITE_P(
    Shapes, KillerShortCuts,
    testing::Values(std::vector<std::string>{"size=9"}, std::vector<std::string>{"size=4"},
                    std::vector<std::string>{"size=6", "diagonals=true"},
                    std::vector<std::string>{"size=8", "smallest_cage=1", "largest_cage=8"}));

TEST(KillerSolver, CountsAsPlainSearchDoesWhereSumsAreSwapped) {
  const PuzzleType type = killer({"size=6"});
  Workspace workspace(type);
  for (const std::string& draft : drafts(workspace, 60)) {
    const std::vector<std::string> parts = helpers::split(draft, ':');
    std::vector<std::string> sums = helpers::split(parts[2], '+');
    for (int swaps = 0; swaps < 2; ++swaps, std::swap(sums.front(), sums.back())) {
      std::string puzzle = workspace.board.blank() + ':' + parts[1];
      for (const std::string& sum : sums) puzzle += (&sum == sums.data() ? ':' : '+') + sum;
      EXPECT_EQ(solve(workspace, puzzle, {.limit = 2}).count,
                std::min<std::uint64_t>(2, plain::DigitPuzzle("sudoku-killer", 6, puzzle).count()))
          << puzzle;
    }
  }
}

}  // namespace
}  // namespace cluemill
