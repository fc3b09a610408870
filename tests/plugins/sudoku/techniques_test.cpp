// The step finders: worked examples, soundness on every geometry, and agreement with the fast rater.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <set>
#include <stdexcept>
#include <string>

#include "fast/rate/rater.hpp"
#include "helpers/places.hpp"
#include "solve/solver.hpp"
#include "techniques/explainer.hpp"
#include "techniques/ladder.hpp"

namespace sudoku::techniques {
namespace {

constexpr std::int64_t ample = 1'000'000'000;

const Geometry& nine() {
  static const Geometry geometry(3, 3);
  return geometry;
}

Geometry jigsaw() {
  std::vector<int> regions;
  for (const char region : std::string_view("000111"
                                            "002113"
                                            "022133"
                                            "422533"
                                            "442553"
                                            "444555"))
    regions.push_back(region - '0');
  return {2, 3, false, regions};
}

Words words_for(const Geometry& geometry) {
  return {geometry, geometry.size() < 10 ? "123456789" : "ABCDEFGHIJKLMNOPQRSTUVWXY"};
}

Candidates candidates_of(std::string_view puzzle) {
  Candidates candidates;
  for (const char cell : puzzle.substr(0, 81))
    candidates.push_back(cell == '.' ? nine().all_digits() : bit(cell - '1'));
  return candidates;
}

Board board_of(const Geometry& geometry, const Candidates& givens,
               Promise promise = Promise::one_solution_from_givens) {
  CellSet filled;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) filled[cell] = exactly_one(givens[cell]);
  return {geometry, givens, filled, promise};
}

Solution solution_of(const Candidates& givens) {
  Solution solution;
  Solver(nine()).count(givens,
                       {.on_solution = [&](auto found) { solution.assign(found.begin(), found.end()); }});
  return solution;
}

Found find(std::string_view name, const Board& board, std::int64_t limit = ample) {
  Work work(limit);
  return std::find_if(ladder.begin(), ladder.end(), [&](const Technique& each) { return each.name == name; })
      ->find(board, work);
}

/// The step changes something, agrees with the solution, and is told with its conclusion last.
void expect_sound(const Step& step, const Board& board, const Solution& solution) {
  EXPECT_NE(step.place.empty(), step.remove.empty());
  for (const Mark mark : step.place)
    EXPECT_TRUE(board.has(mark.cell, mark.digit) && solution[mark.cell] == mark.digit);
  for (const Mark mark : step.remove)
    EXPECT_TRUE(board.has(mark.cell, mark.digit) && solution[mark.cell] != mark.digit);
  for (const Mark mark : step.pattern) EXPECT_TRUE(board.has(mark.cell, mark.digit));
  const std::string changed =
      board.geometry().cell_name((step.place.empty() ? step.remove : step.place).front().cell);
  const std::string english = step.text(words_for(board.geometry())).english();
  EXPECT_NE(english.find(changed, english.rfind(" So ")), std::string::npos) << english;
  EXPECT_EQ(english.find('{'), std::string::npos) << english;
}

/// Always takes the easiest of the first `rungs` techniques. Gives the hardest used, or -1 if they do not
/// suffice.
int walk(Board board, const Solution& solution, std::size_t rungs, std::set<std::string_view>& used) {
  int hardest = 0;
  while (!board.solved()) {
    Work work(ample);
    Found step;
    std::size_t rung = 0;
    for (; rung < rungs && !step; ++rung) step = ladder[rung].find(board, work);
    if (!step) return -1;
    hardest = std::max(hardest, static_cast<int>(rung) - 1);
    used.insert(ladder[rung - 1].name);
    expect_sound(*step, board, solution);
    board.apply(step->place, step->remove);
  }
  return hardest;
}

/// Empties cells of the solution, from a random one on, while the puzzle stays unique.
Candidates minimal_puzzle(const Geometry& geometry, const Solution& solution, std::mt19937_64& random) {
  Solver solver(geometry);
  Candidates givens;
  for (const int digit : solution) givens.push_back(bit(digit));
  std::vector<int> cells(givens.size());
  std::iota(cells.begin(), cells.end(), 0);
  for (std::size_t left = cells.size(); left > 0; --left) {
    const int cell = std::exchange(cells[random() % left], cells[left - 1]);
    givens[cell] = geometry.all_digits();
    if (solver.count(givens).solutions > 1) givens[cell] = bit(solution[cell]);
  }
  return givens;
}

/// An empty 9×9 in which the listed cells have only the listed digits.
Board with_marks(std::initializer_list<std::pair<int, std::string_view>> cells,
                 Promise promise = Promise::none) {
  Candidates candidates(81, nine().all_digits());
  for (const auto& [row_column, digits] : cells) {
    Digits& open = candidates[(row_column / 10 - 1) * 9 + row_column % 10 - 1];
    open = 0;
    for (const char digit : digits) open |= bit(digit - '1');
  }
  return {nine(), candidates, {}, promise};
}

std::string told(std::string_view name, const Board& board) {
  const Found step = find(name, board);
  return step ? step->text(words_for(board.geometry())).english() : "nothing";
}

TEST(Techniques, ALastCellComesBeforeAnyOtherHiddenSingle) {
  std::string puzzle = "............1...........1...1.........." + std::string(42, '.');
  puzzle.replace(9 * 6, 9, "..1......");
  EXPECT_EQ(told("hidden-single", board_of(nine(), candidates_of(puzzle))),
            "In box 1, the only place left for 1 is r1c1. So r1c1 is 1.");
  puzzle.replace(9 * 8, 9, "2345.1789");
  EXPECT_EQ(told("hidden-single", board_of(nine(), candidates_of(puzzle))),
            "r9c5 is the last empty cell of row 9, and only 6 is missing. So r9c5 is 6.");
}

TEST(Techniques, AnXyWingIsToldCaseByCase) {
  const Board board = with_marks({{11, "12"}, {15, "13"}, {51, "23"}});
  EXPECT_EQ(told("xy-wing", board),
            "r1c1 is 1 or 2. If it is 1, then r1c5 is 3; if it is 2, then r5c1 is 3. In every case r1c5 or "
            "r5c1 is 3, "
            "and no cell that sees them all can be. So r5c5 cannot be 3.");
}

TEST(Techniques, LargeGridsAreToldInTheirOwnSymbols) {
  const Geometry geometry(4, 4);
  Candidates candidates(256, geometry.all_digits());
  candidates[255] = bit(11);
  EXPECT_EQ(told("naked-single", Board(geometry, candidates, {}, Promise::none)),
            "Every candidate of r16c16 but L is ruled out. So r16c16 is L.");
}

TEST(Techniques, UniquenessIsUsedOnlyWhenPromised) {
  const auto rectangle = [](Promise promise) {
    return told("unique-rectangle", with_marks({{11, "12"}, {14, "12"}, {21, "12"}, {24, "127"}}, promise));
  };
  EXPECT_TRUE(rectangle(Promise::one_solution_from_givens).ends_with("So r2c4 cannot be 1 or 2."));
  EXPECT_EQ(rectangle(Promise::one_solution), "nothing");
  EXPECT_EQ(rectangle(Promise::none), "nothing");
}

TEST(Techniques, ARectangleAcrossFourBoxesIsNoTrap) {
  const Board board =
      with_marks({{11, "12"}, {14, "12"}, {41, "12"}, {44, "127"}}, Promise::one_solution_from_givens);
  EXPECT_EQ(told("unique-rectangle", board), "nothing");
}

TEST(Techniques, EveryFinderIsSoundOnAnyPencilMarksOfAnyGeometry) {
  std::mt19937_64 random(1);
  std::set<std::string_view> used;
  for (const Geometry& geometry :
       {Geometry(2, 2), Geometry(2, 3), jigsaw(), Geometry(3, 3), Geometry(3, 3, true), Geometry(3, 4)}) {
    for (int round = 0; round < 12; ++round) {
      const Solution solution = Solver(geometry).random_grid(std::ref(random)).value();
      Candidates candidates;
      for (const int digit : solution) {
        candidates.push_back(bit(digit));
        for (int extra = 0; extra <= round % 4; ++extra)
          candidates.back() |= bit(static_cast<int>(random() % geometry.size()));
      }
      const Board board(geometry, candidates, {}, Promise::none);
      for (const Technique& technique : ladder) {
        SCOPED_TRACE(technique.name);
        const Found step = find(technique.name, board);
        if (!step) continue;
        used.insert(technique.name);
        expect_sound(*step, board, solution);
      }
    }
  }
  for (const std::string_view promised : {"unique-rectangle", "unique-loop", "bug", "nested-chain"})
    EXPECT_TRUE(used.insert(promised).second) << promised;
  EXPECT_EQ(used.size(), ladder.size());
}

TEST(Techniques, TheLadderFinishesRandomPuzzlesAndItsFirstRungsMatchTheFastRater) {
  std::mt19937_64 random(2);
  std::set<std::string_view> used;
  for (const auto& [geometry, rounds] :
       {std::pair{Geometry(3, 3), 120}, {Geometry(3, 3, true), 6}, {Geometry(2, 3), 30}, {jigsaw(), 60}}) {
    rate::Rater rater(geometry);
    for (int round = 0; round < rounds; ++round) {
      const Solution solution = Solver(geometry).random_grid(std::ref(random)).value();
      const Candidates givens = minimal_puzzle(geometry, solution, random);
      const int hardest = walk(board_of(geometry, givens), solution, ladder.size(), used);
      ASSERT_GE(hardest, 0);
      EXPECT_EQ(rater.climb(rate::Marks(givens), rate::all_rungs),
                hardest < std::ssize(rate::all_rungs) ? hardest : rate::does_not_suffice);
    }
  }
  EXPECT_TRUE(used.contains("unique-rectangle"));
}

TEST(Techniques, RareTechniquesSolveThePuzzlesThatNeedThem) {
  for (const auto& [name, puzzle] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"unique-loop",
            "..7..5...6....9..852.6...1..8.2..7..9...7.....6..18...2.....5........39..16....2."},
           {"bug", "9.4..1...5...3.8.7.1......3..9.2.........5.9.1.5....6.............6.74...7.18...2"},
           {"dynamic-chain",
            "...9..8.4.8...........3...9..5..1...7...2.9..8.9..6..2.67.............13...479.2."},
       }) {
    std::set<std::string_view> used;
    const Candidates givens = candidates_of(puzzle);
    EXPECT_GE(walk(board_of(nine(), givens), solution_of(givens), ladder.size(), used), 0);
    EXPECT_TRUE(used.contains(name)) << name;
  }
}

TEST(Techniques, NestedChainsRefuteCandidatesSoundly) {
  const Candidates givens =
      candidates_of("....9..8...6.......71...23.1....4..8..38.9.4..4.16..2..2...15..7..2.......4.8..1.");
  Board board = board_of(nine(), givens, Promise::one_solution);
  for (int round = 0; round < 10; ++round) {
    const Found step = find("nested-chain", board);
    ASSERT_TRUE(step);
    expect_sound(*step, board, solution_of(givens));
    board.apply(step->place, step->remove);
  }
}

TEST(Techniques, ASearchThatCannotSucceedStopsWithItsWork) {
  const Geometry geometry(5, 5);
  const Board empty(geometry, Candidates(625, geometry.all_digits()), {}, Promise::one_solution_from_givens);
  for (const Technique& technique : ladder) {
    Work work(100'000);
    EXPECT_FALSE(technique.find(empty, work)) << technique.name;
    EXPECT_LT(work.spent(), 300'000) << technique.name;
  }
}

TEST(Techniques, TheCallerCanStopTheWork) {
  Work work(ample, [](std::int64_t) { throw std::runtime_error("stop"); });
  EXPECT_THROW(explainer_rating(board_of(nine(), Candidates(81, nine().all_digits())), work),
               std::runtime_error);
  EXPECT_LT(work.spent(), 200'000);
}

TEST(Techniques, OneOfTheHardestPuzzlesKnownNeedsNoGuess) {
  const std::vector<std::string> puzzles = helpers::data_lines("speed/hardest1106.txt");
  if (puzzles.empty()) GTEST_SKIP() << "the public data is absent";
  std::set<std::string_view> used;
  const Candidates givens = candidates_of(puzzles.front());
  EXPECT_EQ(walk(board_of(nine(), givens), solution_of(givens), ladder.size(), used), std::ssize(ladder) - 1);
}

TEST(ExplainerRating, AgreesWithSukakuExplainerOnASample) {
  const std::vector<std::string> rows = helpers::data_lines("difficulty/exchange.csv");
  if (rows.empty()) GTEST_SKIP() << "the public data is absent";
  int sampled = 0;
  int near = 0;
  for (std::size_t row = 1; row < rows.size(); row += 16, ++sampled) {
    const auto expected = static_cast<int>(std::lround(std::stod(rows[row].substr(82)) * 10));
    Work work(ample);
    const int rating = explainer_rating(board_of(nine(), candidates_of(rows[row])), work).value();
    EXPECT_TRUE(rating == expected || expected > 44) << rows[row] << " is rated " << rating;
    near += std::abs(rating - expected) <= 5 ? 1 : 0;
  }
  EXPECT_GE(near, sampled * 95 / 100);
}

}  // namespace
}  // namespace sudoku::techniques
