// Making, solving and explaining variant Sudoku, held to plain_variant. CLUEMILL_THOROUGH asks for more
// puzzles.
#include <gtest/gtest.h>

#include <set>

#include "pencil_types.hpp"
#include "plain_variant.hpp"

namespace cluemill::pencil_types {
namespace {

json fpuzzles_of(const api::Puzzle& made) { return json::parse(api::to_json(made)).at("fpuzzles"); }

api::Type mixed(const std::string& clues, std::vector<std::string> parameters = {}) {
  parameters.push_back("clues=" + clues);
  return load("sudoku-variant", parameters);
}

auto givens_of(const api::Puzzle& made) {
  return std::ranges::count_if(made.puzzle.substr(0, made.puzzle.find(':')),
                               [](char cell) { return cell != '.'; });
}

void expect_explained(const api::Type& type, const api::Puzzle& made) {
  std::string filled = made.puzzle.substr(0, made.solution.size());
  const std::size_t size = made.solution.size() == 81 ? 9 : made.solution.size() == 36 ? 6 : 4;
  const auto index = [&](const json& move) {
    const std::string name = move.at("cell");
    return (name[1] - '1') * size + name[3] - '1';
  };
  const json explained = json::parse(api::to_json(type.explain(made.puzzle)));
  for (const json& step : explained.at("steps")) {
    EXPECT_NE(step.at("technique"), "search");
    EXPECT_FALSE(contains(step.at("text").get<std::string>(), "{")) << step;
    for (const json& move : step.at("place")) filled[index(move)] = move.at("value").get<std::string>()[0];
    for (const json& move : step.at("remove"))
      EXPECT_NE(move.at("value"), made.solution.substr(index(move), 1)) << step;
  }
  EXPECT_EQ(filled, made.solution);
}

void expect_proper(const api::Type& type, const api::Puzzle& made) {
  SCOPED_TRACE(made.puzzle);
  const json puzzle = fpuzzles_of(made);
  EXPECT_TRUE(plain_variant::obeys(puzzle, made.solution));
  EXPECT_EQ(plain_variant::count_answers(puzzle), 1);
  EXPECT_EQ(plain_variant::count_answers({{"size", puzzle["size"]}, {"grid", puzzle["grid"]}}), 2)
      << "the variant must matter";
  EXPECT_EQ(type.rate(made.puzzle).level, made.level);
  expect_explained(type, made);
}

class VariantMix : public testing::TestWithParam<std::string> {};

TEST_P(VariantMix, EachLevelIsUniqueExplainedAndHarderThanTheLast) {
  std::string clues = GetParam();
  std::ranges::replace(clues, '_', ',');
  const api::Type type = clues.starts_with("sudoku-") ? load(clues) : mixed(clues);
  double easier = -1;
  for (const std::string level : {"easy", "medium", "hard", "expert"}) {
    std::set<double> scores;
    for (const api::Puzzle& made : generated(type, level, puzzles_a_level() > 3 ? puzzles_a_level() : 1)) {
      expect_proper(type, made);
      scores.insert(made.score.value());
      EXPECT_TRUE(level == "easy" ? givens_of(made) >= 26 : level == "medium" || givens_of(made) <= 20)
          << made.puzzle;
    }
    EXPECT_GT(*scores.begin(), easier) << level;
    easier = *scores.rbegin();
  }
}

INSTANTIATE_TEST_SUITE_P(Variants, VariantMix,
                         testing::Values("sudoku-variant", "sudoku-thermo", "sudoku-arrow", "sudoku-kropki",
                                         "sudoku-xv", "sudoku-sandwich", "sudoku-whispers", "sudoku-renban",
                                         "sudoku-anti-knight", "arrow_cage_anti-king", "whispers_renban_xv",
                                         "sandwich_diagonals"),
                         name_of);

const std::vector<std::string> all_kinds{
    "diagonals",   "anti-knight", "anti-king", "non-consecutive", "disjoint-groups",
    "thermo",      "arrow",       "whispers",  "renban",          "palindrome",
    "between",     "region-sum",  "kropki",    "kropki-negative", "xv",
    "xv-negative", "odd",         "even",      "minimum",         "maximum",
    "quadruple",   "cage",        "sandwich",  "little-killer"};

TEST(Variant, EveryKindWorksOnASmallGridAndReadsBackFromEveryFormat) {
  const api::Type reader = load("sudoku-variant");
  for (const std::string& kind : all_kinds) {
    SCOPED_TRACE(kind);
    const api::Type type =
        mixed(kind, {"size=6", kind.size() % 2 == 0 ? "regions=irregular" : "regions=boxes"});
    const std::vector<api::Puzzle> puzzles = generated(type, "medium", 1);
    expect_proper(type, puzzles[0]);
    for (const char* format : {"line", "text", "csv", "jsonl", "url", "fpuzzles"}) {
      int notices = 0;
      const api::Call call{.notice = [&](const Message&) { ++notices; }};
      EXPECT_EQ(lines_of(reader.read(type.write(puzzles, format), call)), lines_of(puzzles)) << format;
      EXPECT_EQ(notices, 0) << format;
    }
  }
}

/// Most of these have several answers or none, so a constraint that is too strong or too weak shows.
TEST(Variant, TheCountOfASpoiltPuzzleIsThatOfThePlainSolver) {
  for (const std::string& kind : all_kinds) {
    const api::Type type = mixed(kind, {"size=6"});
    const api::Puzzle made = generated(type, "medium", 1)[0];
    for (std::size_t cell = 0; cell < 36; cell += 7) {
      std::string spoilt = made.puzzle;
      const std::size_t given = spoilt.find_first_not_of('.', cell);
      if (given < 36) spoilt[given] = '.';
      if (cell % 2 == 1) spoilt[cell] = static_cast<char>('1' + (made.solution[cell] - '0') % 6);
      EXPECT_EQ(type.count(spoilt, {.limit = 2}).count,
                plain_variant::count_answers(fpuzzles_of(type.read(spoilt).at(0))))
          << spoilt;
    }
  }
}

TEST(Variant, EveryLevelIsInReachOnTheSmallGrids) {
  for (const char* size : {"size=4", "size=6"})
    for (const char* name : {"sudoku-thermo", "sudoku-kropki"})
      for (const char* level : {"easy", "medium", "hard", "expert"})
        expect_proper(load(name, {size}), generated(load(name, {size}), level, 1)[0]);
}

TEST(Variant, APublishedPuzzleIsSolvedFromItsJsonAndFromItsLink) {
  const api::Type type = load("sudoku-variant");
  for (const char* name : {"variant-sudoku", "kropki", "killer"}) {
    const std::vector<std::string> lines = helpers::data_lines(std::string("pencil/") + name + ".jsonl");
    if (lines.empty()) GTEST_SKIP() << "no data";
    for (const std::string& line : lines) {
      const json published = json::parse(line);
      SCOPED_TRACE(published.at("source").get<std::string>());
      const api::Solved solved = type.solve(published.at("fpuzzles").dump(1));
      ASSERT_EQ(solved.status, api::Status::unique) << solved.error;
      EXPECT_EQ(json::parse(api::to_json(solved)).at("answer"), published.at("answer"));
      EXPECT_TRUE(plain_variant::obeys(json::parse(api::to_json(solved)).at("fpuzzles"), solved.solution));
      EXPECT_EQ(lines_of(type.read(published.value("url", line))), std::vector{solved.puzzle});
    }
  }
}

TEST(Variant, LinesShareNoCellAndNeverCross) {
  for (const api::Puzzle& made : generated(mixed("thermo,whispers,arrow,kropki"), "easy", 10)) {
    const json puzzle = fpuzzles_of(made);
    std::set<std::pair<int, int>> places;  // on a lattice twice as fine as the cells
    const auto take = [&](const std::string& one, const std::string& other) {
      EXPECT_TRUE(places.emplace(one[1] + other[1], one[3] + other[3]).second) << made.puzzle;
    };
    std::size_t covered = 0;
    for (const char* key : {"thermometer", "whispers", "arrow"}) {
      for (const json& entry : puzzle.at(key)) {
        const json& line = entry["lines"][0];
        for (std::size_t at = 0; at < 2 * line.size() - 1; ++at) take(line[at / 2], line[(at + 1) / 2]);
        covered += line.size();
      }
    }
    for (const char* key : {"difference", "ratio"})
      for (const json& dot : puzzle.value(key, json::array())) take(dot["cells"][0], dot["cells"][1]);
    EXPECT_LE(covered, 45U);
  }
}

TEST(Variant, AShortTypeFileGetsLevelsRulesAndItsBounds) {
  const api::Type type = api::Library().load_text("mine", R"(plugin = "sudoku-variant"
clues = ["thermo", "kropki"]
counts = { thermo = [2, 3], kropki = 7 }
generate.givens = [12, 15])");
  EXPECT_EQ(type.info().levels.size(), 4U);
  for (const char* words : {"1 to 9", "thermometer", "white dot", "black dot"})
    EXPECT_TRUE(contains(type.info().rules.english, words)) << words;
  EXPECT_FALSE(contains(type.info().rules.english, "arrow"));
  EXPECT_TRUE(contains(type.info().rules.chinese, "温度计"));
  for (const api::Puzzle& made : generated(type, "hard", 3)) {
    const json puzzle = fpuzzles_of(made);
    EXPECT_TRUE(puzzle["thermometer"].size() == 2 || puzzle["thermometer"].size() == 3);
    EXPECT_EQ(puzzle.value("difference", json()).size() + puzzle.value("ratio", json()).size(), 7U);
    EXPECT_TRUE(givens_of(made) >= 12 && givens_of(made) <= 15) << made.puzzle;
  }
  for (const char* bad :
       {"clues=[\"termo\"]", "counts.thermo=[3,2]", "counts.termo=3", "regions=jigsaw", "size=5"})
    EXPECT_THROW(load("sudoku-thermo", {bad}), Error) << bad;
}

TEST(Variant, APuzzleCanBeMadeToNeedANamedTechnique) {
  const api::Type type = load("sudoku-thermo");
  for (const char* technique : {"pointing", "naked-pair"}) {
    const api::Generated made = type.generate({.count = 1, .seed = 1, .needs = technique});
    EXPECT_EQ(type.rate(made.puzzles.at(0).puzzle).hardest, technique);
  }
}

}  // namespace
}  // namespace cluemill::pencil_types
