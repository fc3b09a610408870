// The rater against its plain twins, on seeded puzzles of every geometry.
#include <gtest/gtest.h>

#include <numeric>
#include <random>

#include "fast/rate/rater.hpp"
#include "helpers/places.hpp"
#include "rate_plain_wave.hpp"
#include "solve/solver.hpp"
#include "techniques/ladder.hpp"

namespace sudoku::rate {
namespace {

using Puzzle = std::vector<std::uint8_t>;

Candidates marks_of(const Geometry& geometry, const Puzzle& puzzle) {
  Candidates marks;
  for (const int given : puzzle) marks.push_back(given == 0 ? geometry.all_digits() : 1U << (given - 1));
  return marks;
}

Puzzle parse(std::string_view line) {
  Puzzle puzzle;
  for (const char symbol : line.substr(0, 81)) puzzle.push_back(symbol == '.' ? 0 : symbol - '0');
  return puzzle;
}

class Maker {
 public:
  explicit Maker(const Geometry& geometry) : geometry_(geometry), solver_(geometry) {}

  int below(int bound) { return static_cast<int>(random_() % bound); }

  std::vector<int> permutation(int size) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    for (int left = size; left > 1; --left) std::swap(order[left - 1], order[below(left)]);
    return order;
  }

  /// Has one solution. Up to 9×9 it is minimal; larger ones are as sparse as a short search can prove.
  Puzzle proper() {
    Puzzle puzzle = solver_.random_grid(std::ref(random_)).value();
    for (std::uint8_t& digit : puzzle) ++digit;
    for (const int cell : permutation(geometry_.cell_count())) {
      const std::uint8_t given = std::exchange(puzzle[cell], 0);
      const Tally tally =
          solver_.count(marks_of(geometry_, puzzle), {.max_guesses = geometry_.size() > 9 ? 2U : 999U});
      if (tally.gave_up || tally.solutions != 1) puzzle[cell] = given;
    }
    return puzzle;
  }

  /// Most often it then has several solutions, or none.
  Puzzle spoil(Puzzle puzzle) {
    int cell = below(geometry_.cell_count());
    while (puzzle[cell] == 0) cell = below(geometry_.cell_count());
    puzzle[cell] = below(2) * (1 + below(geometry_.size()));
    return puzzle;
  }

 private:
  const Geometry& geometry_;
  Solver solver_;
  std::mt19937_64 random_{7};
};

/// One step at a time, by the finders that explanations use.
int climb_by_steps(const Geometry& geometry, const Puzzle& puzzle, std::span<const Rung> rungs) {
  CellSet filled;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) filled[cell] = puzzle[cell] != 0;
  techniques::Board board(geometry, marks_of(geometry, puzzle), filled, techniques::Promise::none);
  techniques::Work work(std::numeric_limits<std::int64_t>::max());
  int hardest = 0;
  for (int position = 0; !board.solved(); ++position) {
    if (position == std::ssize(rungs)) return does_not_suffice;
    if (const auto step = techniques::ladder[static_cast<int>(rungs[position])].find(board, work)) {
      board.apply(step->place, step->remove);
      hardest = std::max(hardest, std::exchange(position, -1));
    }
  }
  return hardest;
}

struct Shape {
  const char* name;
  int box_rows, box_columns, puzzles;
  bool diagonals = false;
  std::string_view regions = "";

  Geometry geometry() const {
    std::vector<int> numbers;
    for (const char letter : regions) numbers.push_back(letter - 'a');
    return {box_rows, box_columns, diagonals, numbers};
  }
  friend void PrintTo(const Shape& shape, std::ostream* out) { *out << shape.name; }
};

class RateShapes : public testing::TestWithParam<Shape> {
 protected:
  const Geometry geometry = GetParam().geometry();
  Maker maker{geometry};
  Rater rater{geometry, machine_isa()};
  Rater baseline{geometry, Isa::baseline};
};

INSTANTIATE_TEST_SUITE_P(
    All, RateShapes,
    testing::Values(Shape{"4x4", 2, 2, 20}, Shape{"6x6", 2, 3, 60}, Shape{"9x9", 3, 3, 100},
                    Shape{"x", 3, 3, 15, true},
                    Shape{
                        "jigsaw", 3, 3, 15, false,
                        "aaaabbcccaaabbbcccaabbbbcccdddeeefffdddeeefffdddeeefffggghhhhiiggghhhiiiggghhiiii"},
                    Shape{"12x12", 3, 4, 3}, Shape{"16x16", 4, 4, 2}, Shape{"25x25", 5, 5, 1}),
    [](const auto& shape) { return shape.param.name; });

TEST_P(RateShapes, ScoreEqualsItsPlainTwin) {
  for (int round = 0; round < GetParam().puzzles; ++round) {
    const Puzzle proper = maker.proper();
    for (const Puzzle& puzzle : {proper, maker.spoil(proper)}) {
      const Candidates marks = marks_of(geometry, puzzle);
      const double expected = plain::wave_score(geometry, marks);
      ASSERT_EQ(rater.score(puzzle, {}), expected) << "round " << round;
      ASSERT_EQ(baseline.score(marks, {}), expected) << "round " << round;
    }
  }
}

TEST_P(RateShapes, ClimbEqualsTheLadderStepByStep) {
  for (int round = 0; round < GetParam().puzzles; ++round) {
    const Puzzle puzzle = maker.proper();
    std::vector<Rung> reordered = {rung_named("naked-single"), rung_named("hidden-single"),
                                   rung_named("claiming"),     rung_named("pointing"),
                                   rung_named("x-wing"),       rung_named("xy-wing"),
                                   rung_named("hidden-pair"),  rung_named("naked-pair")};
    reordered.resize(1 + maker.below(8));
    for (const auto rungs : {std::span<const Rung>(all_rungs), std::span<const Rung>(reordered)}) {
      const int expected = climb_by_steps(geometry, puzzle, rungs);
      ASSERT_EQ(rater.climb(puzzle, rungs), expected) << "round " << round;
      ASSERT_EQ(baseline.climb(marks_of(geometry, puzzle), rungs), expected) << "round " << round;
    }
  }
}

TEST_P(RateShapes, ClimbSucceedsOnlyWithExactlyOneSolution) {
  Solver solver(geometry);
  const Puzzle proper = maker.proper();
  for (int round = 0; round < 5 * GetParam().puzzles; ++round) {
    const Puzzle puzzle = maker.spoil(proper);
    if (rater.climb(puzzle, all_rungs) == does_not_suffice) continue;
    ASSERT_EQ(solver.count(marks_of(geometry, puzzle)).solutions, 1U);
  }
  EXPECT_EQ(rater.climb(Puzzle(geometry.cell_count(), 0), all_rungs), does_not_suffice);
  EXPECT_EQ(rater.climb(Puzzle(geometry.cell_count(), 1), all_rungs), does_not_suffice);
}

TEST_P(RateShapes, ACeilingChangesOnlyScoresAboveIt) {
  const Puzzle puzzle = maker.proper();
  const double score = rater.score(puzzle, {});
  EXPECT_EQ(rater.score(puzzle, {}, score), score);
  for (const double less : {1e-6, 0.1, 1.0, 3.0, 99.0})
    EXPECT_GT(rater.score(puzzle, {}, score - less), score - less);
}

TEST(Rate, IsomorphicPuzzlesRateAlike) {
  const Geometry geometry(3, 3);
  Maker maker(geometry);
  Rater rater(geometry);
  const auto lines = [&] {
    std::vector<int> order;
    for (const int band : maker.permutation(3))
      for (const int line : maker.permutation(3)) order.push_back(3 * band + line);
    return order;
  };
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = maker.proper();
    const std::vector<int> rows = lines(), columns = lines(), digits = maker.permutation(9);
    Puzzle image(81);
    for (int cell = 0; cell < 81; ++cell) {
      const int row = rows[cell / 9], column = columns[cell % 9];
      image[round % 2 == 0 ? 9 * row + column : 9 * column + row] =
          puzzle[cell] == 0 ? 0 : digits[puzzle[cell] - 1] + 1;
    }
    ASSERT_EQ(rater.score(image, {}), rater.score(puzzle, {}));
    ASSERT_EQ(rater.climb(image, all_rungs), rater.climb(puzzle, all_rungs));
  }
}

TEST(Rate, OneEmptyCellScoresAsWorkedByHand) {
  const Geometry geometry(2, 2);
  const Puzzle puzzle = {0, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  // One cell, one digit of four, seen in a box, in two lines and as a naked single:
  // log2(1 + sqrt(1/4) / (0.3 + 1.2 + 2 × 0.3 + 0.15)).
  EXPECT_EQ(Rater(geometry).score(puzzle, {}), 0.289507);
}

TEST(Rate, PencilMarksAndOtherWeightsCount) {
  const Geometry geometry(3, 3);
  Maker maker(geometry);
  Rater rater(geometry);
  const Weights weights{2, 0.7, 0.1, 0.4, 0.02, 0.01, 5};
  for (int round = 0; round < 20; ++round) {
    Candidates marks = marks_of(geometry, maker.proper());
    for (int strike = 0; strike < 5; ++strike) marks[maker.below(81)] &= ~(1U << maker.below(9));
    ASSERT_EQ(rater.score(marks, weights), plain::wave_score(geometry, marks, weights));
  }
}

TEST(Rate, TheBitboardEqualsTheListBoardOnPublicPuzzles) {
  std::vector<int> boxes(81);
  for (int cell = 0; cell < 81; ++cell) boxes[cell] = cell / 27 * 3 + cell % 9 / 3;
  const Geometry classic(3, 3);
  const Geometry as_jigsaw(3, 3, false, boxes);
  Rater fast(classic);
  Rater general(as_jigsaw, Isa::baseline);
  for (const std::string name : {"minimal", "17clue", "top1465", "hardest1106", "several_solutions"}) {
    const std::vector<std::string> lines = helpers::data_lines("speed/" + name + ".txt");
    if (lines.empty()) GTEST_SKIP() << "the public data is absent";
    for (std::size_t index = 0; index < lines.size(); index += 1 + lines.size() / 1000) {
      if (lines[index].size() < 81 || lines[index][0] == '#') continue;
      const Puzzle puzzle = parse(lines[index]);
      ASSERT_EQ(fast.score(puzzle, {}), general.score(puzzle, {})) << lines[index];
      ASSERT_EQ(fast.climb(puzzle, all_rungs), general.climb(puzzle, all_rungs)) << lines[index];
    }
  }
}

}  // namespace
}  // namespace sudoku::rate
