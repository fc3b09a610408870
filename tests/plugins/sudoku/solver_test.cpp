// Holds every Sudoku solver equal to its plain twin, and both to a brute force that shares nothing with them.
#include "solve/solver.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cstdlib>
#include <random>
#include <set>

#include "helpers/places.hpp"
#include "solve/matching.hpp"

namespace sudoku {
namespace {

/// The rules from first principles, without Geometry.
struct Shape {
  int box_rows;
  int box_columns;
  bool diagonals = false;
  std::vector<int> regions = {};

  int size() const { return box_rows * box_columns; }
  Geometry geometry() const { return {box_rows, box_columns, diagonals, regions}; }
  Candidates empty() const { return Candidates(size() * size(), (Digits{1} << size()) - 1); }

  bool must_differ(int one, int other) const {
    const auto [row, column] = std::div(one, size());
    const auto [other_row, other_column] = std::div(other, size());
    if (row == other_row || column == other_column) return one != other;
    if (diagonals && row == column && other_row == other_column) return true;
    if (diagonals && row + column == size() - 1 && other_row + other_column == size() - 1) return true;
    if (!regions.empty()) return regions[one] == regions[other];
    return row / box_rows == other_row / box_rows && column / box_columns == other_column / box_columns;
  }

  bool accepts(const Candidates& puzzle, const Solution& grid) const {
    for (int cell = 0; cell < std::ssize(puzzle); ++cell) {
      if ((puzzle[cell] >> grid.at(cell) & 1) == 0) return false;
      for (int other = 0; other < cell; ++other)
        if (grid[cell] == grid[other] && must_differ(cell, other)) return false;
    }
    return true;
  }
};

void brute_force(const Shape& shape, const Candidates& open, Solution& grid, std::set<Solution>& found) {
  constexpr Digits filled = ~Digits{0};
  const int cell = static_cast<int>(
      std::ranges::min_element(open, {}, [](Digits digits) { return std::popcount(digits); }) - open.begin());
  if (open[cell] == filled) {
    found.insert(grid);
    return;
  }
  for (int digit = 0; digit < shape.size(); ++digit) {
    if ((open[cell] >> digit & 1) == 0) continue;
    Candidates next = open;
    next[cell] = filled;
    for (int other = 0; other < std::ssize(open); ++other)
      if ((next[other] >> digit & 1) != 0 && next[other] != filled && shape.must_differ(cell, other))
        next[other] ^= Digits{1} << digit;
    grid[cell] = digit;
    brute_force(shape, next, grid, found);
  }
}

std::vector<Isa> machine_isas() {
  std::vector<Isa> isas;
  for (const Isa isa : {Isa::baseline, Isa::avx2, Isa::avx512})
    if (isa <= machine_isa()) isas.push_back(isa);
  return isas;
}

template <class AnySolver>
std::vector<Solution> solutions_of(AnySolver& solver, const Candidates& puzzle, std::uint64_t limit) {
  std::vector<Solution> found;
  const auto keep = [&found](auto digits) { found.emplace_back(digits.begin(), digits.end()); };
  const Tally tally = solver.count(puzzle, {.limit = limit, .on_solution = keep});
  EXPECT_FALSE(tally.gave_up);
  EXPECT_EQ(tally.solutions, found.size());
  return found;
}

Candidates parse(std::string_view text, int size) {
  Candidates puzzle;
  for (const char symbol : text)
    puzzle.push_back(symbol == '.' || symbol == '0' ? (1U << size) - 1
                                                    : 1U << (symbol - (size > 9 ? 'A' : '1')));
  return puzzle;
}

nine::Text text_of(const Solution& grid) {
  nine::Text text;
  std::ranges::transform(grid, text.begin(), [](int digit) { return static_cast<char>('1' + digit); });
  return text;
}

/// Blanks about `blanks` cells in a hundred, a fifth of them with pencil marks. Half get a wrong given.
Candidates random_puzzle(const Shape& shape, Solver& solver, int blanks, std::mt19937_64& random) {
  const Solution grid = solver.random_grid(std::ref(random)).value();
  Candidates puzzle = shape.empty();
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    const Digits answer = Digits{1} << grid[cell];
    if (static_cast<int>(random() % 100) >= blanks) puzzle[cell] = answer;
    if (random() % 5 == 0) puzzle[cell] &= random() | answer;
  }
  const Digits wrong = Digits{1} << random() % shape.size();
  if (random() % 2 == 0) puzzle[random() % grid.size()] = wrong;
  return puzzle;
}

Shape jigsaw() {
  Shape shape{2, 3};
  for (const char region : std::string_view("000011002111222231423333444355445555"))
    shape.regions.push_back(region - '0');
  return shape;
}

/// Batches must give, on every instruction set, what the general solver finds, in one and the same order.
void expect_batches_agree(const std::vector<std::string>& lines) {
  const Shape shape{3, 3};
  GeneralSolver twin(shape.geometry());
  Solver alone(shape.geometry(), Isa::baseline);
  std::vector<nine::Text> puzzles(lines.size());
  std::vector<std::vector<nine::Text>> expected(lines.size());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    lines[index].copy(puzzles[index].data(), nine::cell_count);
    const Candidates puzzle = parse(lines[index], 9);
    const std::vector<Solution> found = solutions_of(alone, puzzle, 2);
    ASSERT_EQ(found.size(), twin.count(puzzle, {}).solutions) << lines[index];
    ASSERT_TRUE(found.size() < 2 || found[0] != found[1]) << lines[index];
    for (const Solution& grid : found) {
      ASSERT_TRUE(shape.accepts(puzzle, grid)) << lines[index];
      expected[index].push_back(text_of(grid));
    }
  }
  for (const Isa isa : machine_isas()) {
    std::vector<nine::Answer> answers(lines.size());
    Solver(shape.geometry(), isa).solve_batch(puzzles, answers);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const auto& [count, solutions] = answers[index];
      if (count == nine::undecided && alone.count(parse(lines[index], 9)).guesses >= Kernels::patience)
        continue;
      ASSERT_NE(count, nine::undecided) << lines[index];
      ASSERT_EQ(std::vector(solutions.begin(), solutions.begin() + count), expected[index]) << lines[index];
    }
  }
}

/// The first lines of a benchmark file, or all of them when CLUEMILL_TEST_ALL_DATA is set.
std::vector<std::string> sample(const std::string& name, std::size_t count) {
  std::vector<std::string> lines = helpers::data_lines("speed/" + name + ".txt");
  if (std::getenv("CLUEMILL_TEST_ALL_DATA") == nullptr) lines.resize(std::min(lines.size(), count));
  return lines;
}

constexpr const char* sparse_contradiction =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
constexpr const char* sparse_ambiguity =
    "001000000200000000003000000400000005005000600600000040007103000800000000009020000";

TEST(Solver, FindsTheSolutionsOfBruteForceOnEveryShape) {
  const std::vector<std::pair<Shape, int>> shapes = {{{2, 2}, 85}, {{2, 3}, 70},       {jigsaw(), 70},
                                                     {{3, 3}, 58}, {{3, 3, true}, 62}, {{3, 4}, 48},
                                                     {{4, 3}, 48}, {{4, 4}, 45},       {{4, 4, true}, 45}};
  std::mt19937_64 random(1);
  for (const auto& [shape, blanks] : shapes) {
    GeneralSolver twin(shape.geometry());
    Solver baseline(shape.geometry(), Isa::baseline);
    std::set<std::size_t> outcomes;
    for (int round = 0; round < 40; ++round) {
      const Candidates puzzle = random_puzzle(shape, baseline, blanks - round % 3 * 12, random);
      std::set<Solution> expected;
      Solution scratch(puzzle.size());
      brute_force(shape, puzzle, scratch, expected);
      outcomes.insert(std::min<std::size_t>(expected.size(), 2));

      const std::vector<Solution> found = solutions_of(baseline, puzzle, unlimited);
      for (const std::vector<Solution>& list : {found, solutions_of(twin, puzzle, unlimited)})
        ASSERT_TRUE(std::ranges::equal(std::multiset(list.begin(), list.end()), expected));
      for (const Isa isa : machine_isas()) {
        Solver solver(shape.geometry(), isa);
        ASSERT_EQ(solutions_of(solver, puzzle, unlimited), found);
      }
    }
    EXPECT_EQ(outcomes.size(), 3U) << "unsolvable, unique and ambiguous puzzles must all occur";
  }
}

TEST(Solver, BatchesAgreeWithThePlainTwinOnRandomGrids) {
  std::mt19937_64 random(2);
  Solver solver(Geometry(3, 3));
  std::vector<std::string> lines = {sparse_contradiction, sparse_ambiguity, std::string(81, '1')};
  for (int round = 0; round < 1500; ++round) {
    const nine::Text grid = text_of(solver.random_grid(std::ref(random)).value());
    std::string& line = lines.emplace_back(grid.begin(), grid.end());
    for (char& cell : line)
      if (static_cast<int>(random() % 100) < round % 101) cell = '.';
    const auto wrong = static_cast<char>('1' + random() % 9);
    if (round % 2 == 0) line[random() % line.size()] = wrong;
  }
  for (const int count : {0, 1, 17}) expect_batches_agree({lines.begin(), lines.begin() + count});
  expect_batches_agree(lines);
}

TEST(Solver, BatchesAgreeWithThePlainTwinOnTheBenchmarks) {
  if (sample("minimal", 1).empty()) GTEST_SKIP() << "the public data is absent";
  for (const char* name : {"minimal", "17clue", "top1465", "several_solutions"})
    expect_batches_agree(sample(name, 300));
  for (const char* name : {"hardest11plus", "hardest1106"}) expect_batches_agree(sample(name, 30));
}

TEST(Solver, AgreesWithThePlainTwinOnTheSixteenBenchmark) {
  const std::vector<std::string> lines = sample("16x16", 30);
  if (lines.empty()) GTEST_SKIP() << "the public data is absent";
  const Shape shape{4, 4};
  GeneralSolver twin(shape.geometry());
  for (const Isa isa : machine_isas()) {
    Solver solver(shape.geometry(), isa);
    for (const std::string& line : lines) {
      const Candidates puzzle = parse(line, 16);
      EXPECT_TRUE(shape.accepts(puzzle, solutions_of(solver, puzzle, 1).at(0))) << line;
      EXPECT_EQ(solver.count(puzzle, {.limit = 50}).solutions, twin.count(puzzle, {.limit = 50}).solutions);
    }
  }
}

TEST(Solver, BeliefsSolveTheLargestBenchmarkInFewGuesses) {
  const std::vector<std::string> lines = sample("25x25", 4);
  if (lines.empty()) GTEST_SKIP() << "the public data is absent";
  const Shape shape{5, 5};
  Solver solver(shape.geometry());
  for (const std::string& line : lines) {
    const Candidates puzzle = parse(line, 25);
    const auto check = [&](auto grid) { EXPECT_TRUE(shape.accepts(puzzle, {grid.begin(), grid.end()})); };
    EXPECT_EQ(solver.count(puzzle, {.max_guesses = 4000, .on_solution = check}).solutions, 2U) << line;
  }
}

TEST(Solver, BeliefsSolveHalfFilledLargeGridsInFewGuesses) {
  const Shape shape{5, 5};
  Solver solver(shape.geometry());
  std::mt19937_64 random(6);
  for (int round = 0; round < 3; ++round) {
    const Solution grid = solver.random_grid(std::ref(random)).value();
    Candidates puzzle = shape.empty();
    for (std::size_t cell = 0; cell < grid.size(); ++cell)
      if (random() % 100 < 43) puzzle[cell] = Digits{1} << grid[cell];
    const auto check = [&](auto found) { EXPECT_TRUE(shape.accepts(puzzle, {found.begin(), found.end()})); };
    EXPECT_EQ(solver.count(puzzle, {.max_guesses = 4000, .on_solution = check}).solutions, 2U);
  }
}

TEST(Solver, CountsTheGridsOfOrderFour) {
  const Shape shape{2, 2};
  EXPECT_EQ(Solver(shape.geometry()).count(shape.empty(), {.limit = unlimited}).solutions, 288U);
}

TEST(Solver, PartsHaveEachSolutionOnce) {
  Solver solver(Geometry(3, 3));
  std::mt19937_64 random(5);
  for (int round = 0; round < 20; ++round) {
    const Candidates puzzle = random_puzzle({3, 3}, solver, 50 + round, random);
    const std::vector<Solution> whole = solutions_of(solver, puzzle, unlimited);
    std::multiset<Solution> joined;
    const auto keep = [&joined](auto digits) { joined.emplace(digits.begin(), digits.end()); };
    const int parts = 2 + round % 5;
    for (int part = 0; part < parts; ++part)
      solver.count_part(puzzle, {.limit = unlimited, .on_solution = keep}, part, parts);
    ASSERT_EQ(joined, std::multiset(whole.begin(), whole.end()));
  }
}

TEST(Solver, SparseGridsTakeFewGuesses) {
  Solver solver(Geometry(3, 3));
  const Tally refuted = solver.count(parse(sparse_contradiction, 9), {.max_guesses = 10'000});
  EXPECT_EQ(refuted.solutions, 0U);
  EXPECT_FALSE(refuted.gave_up);
  EXPECT_EQ(solver.count(parse(sparse_ambiguity, 9), {.limit = 1000, .max_guesses = 10'000}).solutions,
            1000U);
  EXPECT_EQ(Solver(Geometry(2, 2)).count(parse(".....1..1.43.31.", 4)).solutions, 2U);
}

TEST(Solver, RefutesLargePigeonholesInFewGuesses) {
  for (const Shape& shape : {Shape{3, 4}, {4, 4}, {5, 5}}) {
    const int size = shape.size();
    const int pigeons = size - 2;
    Candidates subset = shape.empty();
    Candidates fish = shape.empty();
    for (int cell = 0; cell < pigeons; ++cell) subset[cell] &= (Digits{1} << (pigeons - 1)) - 1;
    for (int row = 0; row < size / 2; ++row)
      for (int column = 0; column < size; ++column)
        if (column % 2 == 0 || column / 2 >= size / 2 - 1) fish[2 * row * size + column] &= ~Digits{1};
    for (const Candidates& puzzle : {subset, fish}) {
      const Tally tally = Solver(shape.geometry()).count(puzzle, {.max_guesses = Kernels::patience + 2000});
      EXPECT_EQ(tally.solutions, 0U);
      EXPECT_FALSE(tally.gave_up) << size;
    }
  }
}

TEST(Matching, NeverStrikesADigitOfASolution) {
  std::mt19937_64 random(7);
  for (const Shape& shape : {Shape{2, 2}, jigsaw(), {3, 3}, {3, 3, true}}) {
    const Geometry geometry = shape.geometry();
    Solver solver(geometry);
    std::vector<std::int16_t> unit_cells;
    for (const Unit& unit : geometry.units())
      for (const int cell : unit.cells) unit_cells.push_back(static_cast<std::int16_t>(cell));
    for (int round = 0; round < 40; ++round) {
      const Candidates puzzle = random_puzzle(shape, solver, 58, random);
      std::set<Solution> before;
      std::set<Solution> after;
      Solution scratch(puzzle.size());
      brute_force(shape, puzzle, scratch, before);
      Candidates struck = puzzle;
      if (strike_unmatched(shape.size(), unit_cells, struck)) brute_force(shape, struck, scratch, after);
      ASSERT_EQ(after, before);
    }
  }
}

TEST(Solver, TheEmptyGridIsAmbiguousAtEverySize) {
  for (const Shape& shape : {Shape{2, 2}, {2, 3}, {3, 3}, {3, 4}, {4, 4}, {4, 5}, {5, 5}})
    EXPECT_EQ(Solver(shape.geometry()).count(shape.empty(), {.max_guesses = 2000}).solutions, 2U);
}

TEST(Solver, ACellWithoutCandidatesHasNoSolution) {
  for (const Shape& shape : {Shape{2, 3}, {3, 3}, {4, 4}}) {
    Solver solver(shape.geometry());
    for (std::size_t cell = 0; cell < shape.empty().size(); ++cell) {
      Candidates puzzle = shape.empty();
      puzzle[cell] = 0;
      const Tally tally = solver.count(puzzle);
      ASSERT_EQ(tally.solutions + tally.guesses, 0U) << cell;
    }
  }
}

TEST(Solver, GivesUpAtItsBoundOrWhenTold) {
  for (const Shape& shape : {Shape{2, 3}, {3, 3}, {4, 4}}) {
    Solver solver(shape.geometry());
    const Tally bounded = solver.count(shape.empty(), {.limit = unlimited, .max_guesses = 500});
    EXPECT_TRUE(bounded.gave_up);
    EXPECT_EQ(bounded.guesses, 500U);
    int polls = 0;
    EXPECT_TRUE(
        solver.count(shape.empty(), {.limit = unlimited, .keep_going = [&](auto&) { return ++polls < 3; }})
            .gave_up);
    EXPECT_EQ(polls, 3);
  }
}

TEST(Solver, PropagationFollowsSinglesAndSeesClashes) {
  Solver solver(Geometry(2, 2));
  Candidates puzzle = parse("123.3...2.4.4..1", 4);
  ASSERT_TRUE(solver.propagate(puzzle));
  EXPECT_EQ(puzzle, parse("1234341221434321", 4));
  puzzle = parse("1..1............", 4);
  EXPECT_FALSE(solver.propagate(puzzle));
}

TEST(RandomGrid, IsValidAndTheSameOnEveryInstructionSet) {
  for (const Shape& shape : {Shape{2, 2}, {2, 3}, jigsaw(), {3, 3}, {3, 3, true}, {3, 4}, {4, 4}, {5, 5}}) {
    for (int seed = 0; seed < 4; ++seed) {
      std::set<Solution> grids;
      for (const Isa isa : machine_isas())
        grids.insert(Solver(shape.geometry(), isa).random_grid(std::mt19937_64(seed)).value());
      EXPECT_EQ(grids.size(), 1U);
      EXPECT_TRUE(shape.accepts(shape.empty(), *grids.begin()));
    }
  }
}

TEST(RandomGrid, IsNeverARelabellingOfAnother) {
  std::mt19937_64 random(3);
  Solver solver(Geometry(3, 3));
  std::set<Solution> patterns;
  for (int round = 0; round < 2000; ++round) {
    const Solution grid = solver.random_grid(std::ref(random)).value();
    Solution pattern;
    for (const std::uint8_t digit : grid) pattern.push_back(std::ranges::find(grid, digit) - grid.begin());
    ASSERT_TRUE(patterns.insert(pattern).second);
  }
}

TEST(RandomGrid, AnImpossibleJigsawHasNone) {
  // The first region is the top row with its last cell moved one down, so those two cells must be equal.
  const std::vector<int> regions = {0, 0, 0, 1, 2, 2, 1, 0, 2, 2, 1, 1, 3, 3, 3, 3};
  EXPECT_FALSE(Solver(Geometry(2, 2, false, regions)).random_grid(std::mt19937_64(4)));
}

TEST(Isa, AnUnknownCapIsRefused) {
  EXPECT_EQ(isa_cap("off"), Isa::baseline);
  EXPECT_EQ(isa_cap("avx2"), Isa::avx2);
  EXPECT_THROW(isa_cap("sse9"), sdk::Failure);
}

}  // namespace
}  // namespace sudoku
