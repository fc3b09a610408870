// Puzzles from pictures, through the API.
#include <gtest/gtest.h>

#include <map>

#include "cluemill/api/pictures.hpp"
#include "cluemill/support/random.hpp"
#include "plain_pencil.hpp"

namespace cluemill {
namespace {

/// `is_dark(row, column)` is called row by row.
template <class IsDark>
std::string pbm_of(int rows, int columns, IsDark is_dark) {
  std::string text = "P1 " + std::to_string(columns) + ' ' + std::to_string(rows) + '\n';
  for (int cell = 0; cell < rows * columns; ++cell)
    text += is_dark(cell / columns, cell % columns) ? '1' : '0';
  return text;
}

std::string noise(int rows, int columns, std::uint64_t seed) {
  Random random(seed);
  return pbm_of(rows, columns, [&](int, int) { return random.chance(0.35); });
}

/// Holds the puzzle to the plain solver, its changes to the picture, and its level and score to `rate`.
api::Pictured checked_puzzle(const api::Type& type, const std::string& pbm, std::string_view level = "") {
  api::Pictured made = api::generate_from_picture(type, pbm, level);
  const nlohmann::json record = nlohmann::json::parse(api::to_json(made.puzzle));
  const plain_pencil::Puzzle plain = plain_pencil::nonogram(record);
  EXPECT_EQ(plain_pencil::Solver(plain).answers(), std::vector(1, plain.answer)) << pbm;
  const std::string pixels = pbm.substr(pbm.find('\n') + 1);
  std::vector<std::string> differing;
  for (std::size_t cell = 0; cell < pixels.size(); ++cell)
    if (plain.answer.at(cell) != pixels[cell] - '0') differing.push_back(plain.names[cell]);
  EXPECT_EQ(made.changed, differing);
  EXPECT_EQ(record.at("changed"), differing);
  const api::Rated rated = type.rate(made.puzzle.puzzle);
  EXPECT_EQ(made.puzzle.level, rated.level);
  EXPECT_EQ(made.puzzle.score, rated.score);
  return made;
}

/// By picture, as bits: the fewest changes to one that shares its clues with no other.
std::vector<int> fewest_changes(int rows, int columns) {
  const auto clues_of = [&](int picture) {
    std::string clues;
    const auto add_line = [&](int first, int step, int length) {
      for (int at = 0, run = 0; at <= length; ++at) {
        if (at < length && (picture >> (first + at * step) & 1) != 0)
          ++run;
        else if (run > 0)
          clues += static_cast<char>('0' + std::exchange(run, 0));
      }
      clues += '/';
    };
    for (int row = 0; row < rows; ++row) add_line(row * columns, 1, columns);
    for (int column = 0; column < columns; ++column) add_line(column, columns, rows);
    return clues;
  };
  const int cells = rows * columns;
  std::map<std::string, std::vector<int>> by_clues;
  for (int picture = 0; picture < 1 << cells; ++picture) by_clues[clues_of(picture)].push_back(picture);
  std::vector<int> fewest(1 << cells, cells);
  for (const auto& [clues, pictures] : by_clues)
    if (pictures.size() == 1) fewest[pictures[0]] = 0;
  for (int cell = 0; cell < cells; ++cell)
    for (int picture = 0; picture < 1 << cells; ++picture)
      fewest[picture] = std::min(fewest[picture], fewest[picture ^ 1 << cell] + 1);
  return fewest;
}

TEST(Retouch, TheChangesAreTheFewestThatBruteForceFinds) {
  const api::Type type = api::Library().load("nonogram");
  std::map<int, int> met;  // by the number of changes
  for (const auto& [rows, columns] : {std::pair{4, 4}, {3, 6}}) {
    const std::vector<int> fewest = fewest_changes(rows, columns);
    std::vector<int> pictures(fewest.size() - 1);
    std::iota(pictures.begin(), pictures.end(), 1);
    Random(1).shuffle(pictures);
    std::map<int, int> tried;
    for (const int picture : pictures) {
      if (++tried[fewest[picture]] > 60) continue;
      const int width = columns;
      const std::string pbm = pbm_of(
          rows, columns, [&](int row, int column) { return (picture >> (row * width + column) & 1) != 0; });
      EXPECT_EQ(std::ssize(checked_puzzle(type, pbm).changed), fewest[picture]) << pbm;
      ++met[fewest[picture]];
    }
  }
  EXPECT_GE(met.size(), 3U);
}

TEST(Retouch, APictureFullOfDoubtsGetsOneSolutionAndAlwaysTheSame) {
  const api::Type type = api::Library().load("nonogram");
  const std::string diagonal = pbm_of(10, 10, [](int row, int column) { return row == column; });
  const api::Pictured made = checked_puzzle(type, diagonal);
  EXPECT_LT(made.changed.size(), 10U);
  EXPECT_EQ(api::generate_from_picture(type, diagonal).puzzle.puzzle, made.puzzle.puzzle);
  checked_puzzle(type, noise(14, 18, 1));
}

TEST(Retouch, ALevelIsTheHardestAllowed) {
  const api::Type type = api::Library().load("nonogram");
  const std::vector<std::string>& levels = type.info().levels;
  for (auto level = levels.begin(); level != levels.end(); ++level)
    EXPECT_LE(std::ranges::find(levels, checked_puzzle(type, noise(12, 12, 2), *level).puzzle.level), level);
}

TEST(Retouch, AUniquePictureIsKeptHoweverHard) {
  const api::Type type = api::Library().load("nonogram", {"size=12"});
  const api::Puzzle hard = type.generate({.levels = {"expert"}, .seed = 1}).puzzles.at(0);
  const std::string pbm =
      pbm_of(12, 12, [&](int row, int column) { return hard.solution[row * 12 + column] == '*'; });
  EXPECT_EQ(checked_puzzle(type, pbm).puzzle.puzzle, hard.puzzle);
  EXPECT_FALSE(checked_puzzle(type, pbm, "medium").changed.empty());

  // Here only a search can tell that it is unique.
  const api::Type weak = api::Library().load_text("weak", "plugin = 'nonogram'\ntechniques = ['single']\n");
  EXPECT_EQ(api::generate_from_picture(weak, pbm).puzzle.puzzle, hard.puzzle);
}

TEST(Retouch, ATimeoutGivesUp) {
  EXPECT_THROW(
      api::generate_from_picture(api::Library().load("nonogram"), noise(100, 100, 1), "", {.timeout = 0.05}),
      GaveUp);
}

TEST(Retouch, OtherTypesAreRefused) {
  for (const char* name :
       {"sudoku", "slitherlink", "kakuro", "star-battle", "tents", "nurikabe", "pyramid", "tsp"}) {
    try {
      api::generate_from_picture(api::Library().load(name), "P1 1 1 1");
      ADD_FAILURE() << name;
    } catch (const Error& error) {
      EXPECT_EQ(error.code(), ErrorCode::unsupported) << name;
    }
  }
}

}  // namespace
}  // namespace cluemill
