#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "helpers/made.hpp"
#include "helpers/program.hpp"
#include "plain_layouts.hpp"

namespace cluemill {
namespace {

using helpers::contains;
using helpers::made;

struct LayoutCase {
  std::string type;
  int size;
  int stars;  // 0 for a puzzle of digits
  std::uint64_t count;
};

void PrintTo(const LayoutCase& given, std::ostream* out) { *out << given.type << '-' << given.size; }

PuzzleType load(const LayoutCase& given) {
  std::vector<std::string> settings{fmt::format("size={}", given.size)};
  if (given.stars > 0) settings.push_back(fmt::format("stars={}", given.stars));
  return Catalogue().load(given.type, settings);
}

std::vector<plain::Cells> groups_of(const std::string& puzzle, int size) {
  return plain::groups_of(helpers::split(puzzle, ':')[1], size);
}

void expect_only_solution(const LayoutCase& given, const Generated& each) {
  if (given.stars > 0) {
    EXPECT_EQ(plain::StarPuzzle(given.size, given.stars, each.puzzle).solutions(),
              std::vector{each.solution});
    return;
  }
  const plain::DigitPuzzle puzzle(given.type, given.size, each.puzzle);
  EXPECT_TRUE(puzzle.solved_by(each.solution));
  EXPECT_EQ(puzzle.count(), 1);
  if (each.level != 1) {
    EXPECT_EQ(puzzle.singles_suffice(), each.level == 0);
  }
}

void expect_printable_layout(const LayoutCase& given, const std::string& puzzle) {
  const auto groups = groups_of(puzzle, given.size);
  const auto sized = [&](int fewest, int most) {
    return std::ranges::count_if(
        groups, [&](const auto& cells) { return std::ssize(cells) >= fewest && std::ssize(cells) <= most; });
  };
  if (given.type == "sudoku-jigsaw") {
    EXPECT_EQ(sized(given.size, given.size), given.size);
    return;
  }
  EXPECT_EQ(cells_of(puzzle), std::string(given.size * given.size, '.'));
  if (given.stars > 0) {
    EXPECT_EQ(sized(2 * given.stars, 3 * given.size), given.size);
  } else {
    EXPECT_LE(sized(1, 1), 2);
    EXPECT_EQ(sized(1, 5), std::ssize(groups));
  }
}

std::pair<std::string, std::string> expected_field(const LayoutCase& given, const std::string& puzzle) {
  if (given.type == "sudoku-jigsaw" || given.stars > 0) {
    std::vector<int> regions(given.size * given.size);
    for (int region = 0; const plain::Cells& cells : groups_of(puzzle, given.size)) {
      for (const int cell : cells) regions[cell] = region;
      ++region;
    }
    return {"regions", fmt::format("[{}]", fmt::join(regions, ","))};
  }
  std::vector<std::string> cages;
  for (const plain::Cage& cage : plain::DigitPuzzle(given.type, given.size, puzzle).cages) {
    const std::string clue =
        given.type == "calcudoku" ? fmt::format(R"("op":"{}","target")", cage.op) : R"("sum")";
    cages.push_back(fmt::format(R"({{"cells":[{}],{}:{}}})", fmt::join(cage.cells, ","), clue, cage.target));
  }
  return {"cages", fmt::format("[{}]", fmt::join(cages, ","))};
}

/// By itself, or within a range such as r2c3–r2c5.
bool names_cell(const std::string& text, const Board& board, int cell) {
  for (const int step : {1, board.columns()})
    for (int first = cell; first >= 0; first -= step)
      for (int last = cell; last < board.cell_count(); last += step) {
        const bool in_line = step > 1 || first / board.columns() == last / board.columns();
        const std::string rest = first == last ? "" : "–" + board.cell_name(last);
        if (in_line && contains(text, board.cell_name(first) + rest)) return true;
      }
  return false;
}

/// Each step shows on the board, agrees with the solution, is no guess, and speaks the workspace's language.
void expect_followable_steps(Workspace& workspace, const std::string& puzzle, const std::string& solution) {
  const auto model = workspace.model(layout_of(puzzle));
  std::string board(cells_of(puzzle));
  for (const Step& step : explain(workspace, puzzle)) {
    SCOPED_TRACE(step.text);
    const std::vector<Mark> placed = marks_of(*model, step.place);
    const std::vector<Mark> removed = marks_of(*model, step.remove);
    EXPECT_FALSE(placed.empty() && removed.empty());
    for (const auto [cell, symbol] : placed) board[cell] = workspace.board.symbols()[symbol];
    for (const auto [cell, symbol] : removed) EXPECT_NE(solution[cell], workspace.board.symbols()[symbol]);
    for (const Mark mark : placed.empty() ? removed : placed)
      EXPECT_TRUE(names_cell(step.text, workspace.board, mark.cell));
    EXPECT_TRUE(step.technique != "search" && step.technique != "choice" && step.technique != "deep-trial");
    EXPECT_TRUE(step.text.ends_with(workspace.language == Language::chinese ? "。" : "."));
    EXPECT_EQ(step.text.find_first_of("aeo{") == std::string::npos, workspace.language == Language::chinese);
  }
  EXPECT_EQ(board, solution);
}

class EveryLayoutType : public testing::TestWithParam<LayoutCase> {};

TEST_P(EveryLayoutType, HasFourLevelsOfUniquePuzzlesThatAPlayerCanWorkOut) {
  const LayoutCase& given = GetParam();
  const PuzzleType type = load(given);
  Workspace english(type);
  Workspace chinese(type, 0, Language::chinese);
  Rater rater(english);
  const Ladder& ladder = rater.ladder();
  const int medium_tier = ladder.technique(rater.rungs_allowed(1) - 1).tier;
  const auto puzzles = made(type, {.count = given.count, .seed = 5});
  ASSERT_EQ(puzzles.size(), 4 * given.count);

  for (std::size_t number = 0; number < puzzles.size(); ++number) {
    const Generated& each = puzzles[number];
    SCOPED_TRACE(each.puzzle);
    ASSERT_EQ(each.level, static_cast<int>(number / given.count));
    expect_only_solution(given, each);
    expect_printable_layout(given, each.puzzle);
    EXPECT_EQ(english.offers.layout->fields(layout_of(each.puzzle)),
              std::vector{expected_field(given, each.puzzle)});

    const Rating rating = rater.rate(each.puzzle);
    EXPECT_EQ(rating.level, each.level);
    EXPECT_EQ(rating.score, each.score);
    for (const Generated& other : puzzles) EXPECT_TRUE(other.level >= each.level || other.score < each.score);
    const int tier =
        rating.hardest == "advanced" ? 5 : ladder.technique(ladder.rung_named(rating.hardest)).tier;
    EXPECT_GT(tier, each.level == 3 ? medium_tier : each.level == 2 ? 1 : 0);
    expect_followable_steps(number % 2 == 0 ? english : chinese, each.puzzle, each.solution);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Layouts, EveryLayoutType,
    testing::Values(LayoutCase{"sudoku-jigsaw", 9, 0, 5}, LayoutCase{"sudoku-jigsaw", 7, 0, 2},
                    LayoutCase{"sudoku-killer", 9, 0, 2}, LayoutCase{"sudoku-killer", 6, 0, 2},
                    LayoutCase{"calcudoku", 6, 0, 5}, LayoutCase{"calcudoku", 4, 0, 2},
                    LayoutCase{"star-battle", 8, 1, 2}, LayoutCase{"star-battle", 10, 2, 1}));

TEST(LayoutTypes, MeetAScoreOrATechniqueWithoutALevel) {
  const LayoutCase given{"calcudoku", 6, 0, 3};
  const PuzzleType type = load(given);
  Workspace workspace(type);
  Rater rater(workspace);
  const auto scored = made(type, {.count = 3, .seed = 1, .score = Range{11, 11.5}});
  const auto needing = made(type, {.count = 3, .seed = 1, .needs = "look-ahead"});
  ASSERT_EQ(scored.size() + needing.size(), 6U);
  for (const Generated& each : scored) {
    EXPECT_NEAR(rater.score(each.puzzle), 11.25, 0.25);
    EXPECT_EQ(plain::DigitPuzzle(given.type, 6, each.puzzle).count(), 1);
  }
  for (const Generated& each : needing) EXPECT_EQ(rater.rate(each.puzzle).hardest, "look-ahead");
}

TEST(LayoutTypes, CalcudokuKeepsToTheOperationsAskedFor) {
  const PuzzleType type = Catalogue().load("calcudoku", {"operations=+-", "largest_cage=3"});
  const auto puzzles = made(type, {.levels = {"easy"}, .count = 5, .seed = 2});
  ASSERT_EQ(puzzles.size(), 5U);
  for (const Generated& each : puzzles) {
    for (const plain::Cage& cage : plain::DigitPuzzle("calcudoku", 6, each.puzzle).cages) {
      EXPECT_TRUE(contains(cage.cells.size() == 1 ? "=" : "+-", std::string(1, cage.op)));
      EXPECT_LE(cage.cells.size(), 3U);
    }
  }
}

TEST(LayoutTypes, AHintNamesTheCageAndItsCombinations) {
  const PuzzleType type = Catalogue().load("calcudoku", {"size=3"});
  Workspace workspace(type);
  EXPECT_EQ(explain(workspace, ".........:aabccbddb:3+6*1-4+", 1).at(0).text,
            "The 3+ cage at r1c1 is 1+2, so r1c1 and r1c2 cannot be 3.");
}

TEST(LayoutTypes, ASumTellsWhatALongCageLacks) {
  const PuzzleType type = Catalogue().load("sudoku-killer");
  Workspace workspace(type);
  Ladder ladder(workspace);
  std::string letters = "aaaaaaaabccccccccb";
  for (const char row : std::string("defghij")) letters.append(9, row);
  const std::string puzzle = std::string(81, '.') + ':' + letters + ":36+10+44+45+45+45+45+45+45+45";
  const Problem problem = workspace.problem(puzzle);
  State state(problem);
  apply(ladder.find(ladder.rung_named("cage-sum"), puzzle, state, false, false).value(), state);
  for (int digit = 1; digit <= 9; ++digit) {
    EXPECT_EQ(state.is_open(digit - 1), digit != 9) << "r1c1";
    EXPECT_EQ(state.is_open(9 * 9 + digit - 1), digit != 1) << "r2c1";
  }
}

TEST(LayoutTypes, MalformedLayoutsAreRefusedWithTheCause) {
  struct Fault {
    const char* type;
    int size;
    const char* layout;
    const char* cause;
  };
  const std::vector<Fault> faults{
      {"sudoku-jigsaw", 4, "aabbaabbccddccd", "each of the 16 cells, but has 15"},
      {"sudoku-jigsaw", 4, "aabbaabbccddcc?d", "place 15 holds no letter"},
      {"sudoku-jigsaw", 4, "aabbaabbccddccda", "the region at r3c3 has 3 connected cells, but needs 4"},
      {"sudoku-killer", 4, "aabbaabbccddccdd", "4 cages, but 0 sums"},
      {"sudoku-killer", 4, "aabbaabbccddccdd:10+10+10+x",
       "the sum of the cage at r3c3 is not a positive number"},
      {"sudoku-killer", 4, "aabbaabbccddccdd:10+10+10+9", "add up to 39, but the grid's digits to 40"},
      {"sudoku-killer", 4, "aaaaaaaaccddccdd:20+10+10",
       "the cage at r1c1 has more cells than there are digits"},
      {"calcudoku", 3, "aabccbddb:3+6*1-", "4 cages, but 3 clues"},
      {"calcudoku", 3, "aabccbddb:3+6*1-4", "clue 4 is not a positive number followed by"},
      {"calcudoku", 3, "aabccbddb:3+99999999999*1-4+", "clue 2 is not a positive number"},
      {"calcudoku", 3, "aabccbddb:3+6/1-4+", "the cage at r1c3 has 3 cells, but '/' takes 2"},
      {"calcudoku", 3, "aabccbddb:3=6*1-4+", "the cage at r1c1 has 2 cells, but '=' takes 1"},
      {"calcudoku", 4, "aaaaaaaaaaaaaaaa:40*", "'*' takes at most 9"},
      {"star-battle", 5, "aaaaabbbbbcccccdddddeeeef", "6 connected regions, but the board needs 5"}};
  for (const Fault& fault : faults) {
    const PuzzleType type = load({fault.type, fault.size, 0, 0});
    Workspace workspace(type);
    try {
      solve(workspace, workspace.board.blank() + ':' + fault.layout);
      ADD_FAILURE() << fault.layout << " was accepted";
    } catch (const BadPuzzle& error) {
      EXPECT_TRUE(contains(error.what(), fault.cause)) << error.what();
    }
  }
}

}  // namespace
}  // namespace cluemill
