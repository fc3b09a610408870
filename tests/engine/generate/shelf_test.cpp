// The genres that plain_shelf checks, through the API. CLUEMILL_THOROUGH asks for more puzzles.
#include <gtest/gtest.h>

#include <set>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/tasks/check.hpp"
#include "pencil_types.hpp"
#include "plain_shelf.hpp"

namespace cluemill::pencil_types {
namespace {

class ShelfGenre : public testing::TestWithParam<std::string> {};

json record_of(const api::Puzzle& made) { return json::parse(api::to_json(made)); }

TEST_P(ShelfGenre, EachLevelIsUniqueExplainedAndHarderThanTheLast) {
  const api::Type type = load(GetParam());
  ASSERT_EQ(type.info().levels, (std::vector<std::string>{"easy", "medium", "hard", "expert"}));
  const std::set<std::string> suppositions{"conflict", "look-ahead", "trial", "deep-trial"};
  double easier = -1;
  for (const std::string& level : type.info().levels) {
    std::set<double> scores;
    for (const api::Puzzle& made : generated(type, level, puzzles_a_level())) {
      SCOPED_TRACE(level + ' ' + made.puzzle);
      EXPECT_TRUE(plain_shelf::obeys(GetParam(), record_of(made)));
      EXPECT_EQ(plain_shelf::count_answers(GetParam(), record_of(made)), 1);

      const api::Rated rated = type.rate(made.puzzle);
      EXPECT_EQ(rated.level, level);
      EXPECT_NEAR(rated.score, made.score.value(), 1e-5);
      scores.insert(rated.score);
      EXPECT_TRUE(level != "expert" || suppositions.contains(rated.hardest)) << rated.hardest;

      const api::Explained explained = type.explain(made.puzzle);
      EXPECT_FALSE(explained.steps.empty());
      for (const api::Step& step : explained.steps) {
        EXPECT_NE(step.technique, "search") << step.text;
        EXPECT_FALSE(level == "easy" && suppositions.contains(step.technique)) << step.text;
      }
    }
    EXPECT_GT(*scores.begin(), easier) << level;
    easier = *scores.rbegin();
  }
}

TEST_P(ShelfGenre, PassesThePluginCheck) {
  const CheckReport report = check_type(Catalogue().load(GetParam()), {.count = 1});
  EXPECT_TRUE(report.passed()) << report.text();
}

TEST_P(ShelfGenre, ReadsBackFromItsFieldsAndEveryFormatAtAnotherSize) {
  const std::set<std::string> square{"futoshiki", "skyscrapers"};
  const std::vector<std::string> size = GetParam() == "sudoku-samurai" ? std::vector<std::string>()
                                        : square.contains(GetParam())
                                            ? std::vector<std::string>{"size=5"}
                                            : std::vector<std::string>{"rows=6", "columns=8"};
  const std::vector<api::Puzzle> puzzles = generated(load(GetParam(), size), "easy", 4);
  const api::Type type = load(GetParam());
  for (const api::Puzzle& made : puzzles) {
    json record = record_of(made);
    for (const char* field : {"puzzle", "solution", "parameters", "rows", "columns"}) record.erase(field);
    EXPECT_EQ(lines_of(type.read(record.dump())), std::vector{made.puzzle});
  }
  const std::set<std::string> pictures{"svg", "png", "pdf", "html"};
  for (const std::string& format : type.info().formats) {
    if (pictures.contains(format)) continue;
    EXPECT_EQ(lines_of(type.read(type.write(puzzles, format))), lines_of(puzzles)) << format;
  }
}

TEST_P(ShelfGenre, APublishedPuzzleGetsItsStatusAndAnswerFromItsFieldsAndFromItsLink) {
  const std::string name = GetParam() == "sudoku-samurai" ? "samurai" : GetParam();
  const std::vector<std::string> lines = helpers::data_lines("pencil/" + name + ".jsonl");
  if (lines.empty()) GTEST_SKIP() << "no data";
  const api::Type type = load(GetParam());
  for (const std::string& line : lines) {
    const json published = json::parse(line);
    SCOPED_TRACE(published.at("source").get<std::string>());
    // The large ones take seconds, and the benchmark has them.
    if (name == "nurikabe" && published.at("rows") > 14) continue;
    json record = published;
    for (const char* field : {"url", "answer", "bridges"}) record.erase(field);
    const api::Solved solved = type.solve(record.dump());
    if (published.contains("url")) {
      EXPECT_EQ(lines_of(type.read(published.at("url").get<std::string>())), std::vector{solved.puzzle});
    }
    EXPECT_EQ(solved.status, record.at("unique") ? api::Status::unique : api::Status::multiple)
        << solved.error;
    if (solved.status != api::Status::unique) continue;
    const json ours = json::parse(api::to_json(solved));
    EXPECT_TRUE(plain_shelf::obeys(GetParam(), ours));
    EXPECT_EQ(ours.at("clues"), published.at("clues"));
    // Some published answers to Akari leave out the walls.
    if (name != "akari") {
      EXPECT_EQ(ours.at("answer"), published.at("answer"));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Shelf, ShelfGenre, testing::ValuesIn(shelf), name_of);

TEST(Shelf, NoClueOfAHardPuzzleIsIdle) {
  for (const std::string name : {"futoshiki", "skyscrapers", "binairo", "akari", "masyu"}) {
    const api::Type type = load(name);
    for (const api::Puzzle& made : generated(type, "hard", 2)) {
      // Givens stand before the size, and the clues that can go last, but for Binairo's rule.
      const std::size_t size = made.puzzle.find(':');
      const std::size_t clues = name == "binairo" ? made.puzzle.size()
                                : name == "akari" ? made.puzzle.rfind(':')
                                                  : made.puzzle.find(':', size + 1);
      int tried = 0;
      for (std::size_t at = 0; at < made.puzzle.size(); ++at) {
        if ((at >= size && at < clues) || made.puzzle[at] == '.' || made.puzzle[at] == ':') continue;
        std::string fewer = made.puzzle;
        fewer[at] = '.';
        const api::Rated rated = type.rate(fewer);
        EXPECT_TRUE(rated.status == api::Status::multiple || rated.level == "expert") << fewer;
        ++tried;
      }
      EXPECT_GT(tried, 4) << made.puzzle;
    }
  }
}

TEST(Shelf, PuzzlesLookPublished) {
  const auto cells_of = [](const api::Puzzle& made, const char* field) {
    std::vector<std::string> all;
    const json record = record_of(made);
    for (const json& row : record.at(field))
      for (std::string& token : helpers::split(row.get<std::string>(), ' ')) all.push_back(std::move(token));
    return all;
  };
  for (const char* name : {"akari", "sudoku-samurai"}) {
    for (const api::Puzzle& made : generated(load(name), "medium", 3)) {
      const std::vector<std::string> cells = cells_of(made, "clues");
      const auto alike = [](const std::string& one, const std::string& other) {
        return (one == ".") == (other == ".");
      };
      EXPECT_TRUE(std::equal(cells.begin(), cells.end(), cells.rbegin(), alike)) << made.puzzle;
    }
  }
  for (const api::Puzzle& made : generated(load("masyu"), "medium", 20))
    EXPECT_LE(std::ranges::count(cells_of(made, "answer"), "."), 64 / 3) << made.puzzle;
  for (const api::Puzzle& made : generated(load("nurikabe"), "medium", 10))
    EXPECT_LE(std::ranges::count(cells_of(made, "clues"), "1"), 1) << made.puzzle;
  for (const api::Puzzle& made : generated(load("shikaku"), "easy", 20))
    EXPECT_EQ(std::ranges::count(cells_of(made, "clues"), "1"), 0) << made.puzzle;
}

TEST(Shelf, ExplanationsUseTheWellKnownMoves) {
  for (const auto& [name, words] :
       std::initializer_list<std::pair<const char*, const char*>>{{"binairo", "are a pair"},
                                                                  {"binairo", "is sandwiched"},
                                                                  {"binairo", "a copy of"},
                                                                  {"hitori", "is sandwiched"},
                                                                  {"skyscrapers", "sees only the tallest"},
                                                                  {"skyscrapers", "sees them all"},
                                                                  {"tents", "has one place left"},
                                                                  {"nurikabe", "has one way out"},
                                                                  {"shikaku", "draw the rectangle"},
                                                                  {"hashi", "the double bridge"}}) {
    const api::Type type = std::string_view(name) == "skyscrapers" ? load(name, {"size=4"}) : load(name);
    std::string all;
    for (const api::Puzzle& made : generated(type, "easy", name == std::string("nurikabe") ? 3 : 30)) {
      if (contains(all, words)) break;
      for (const api::Step& step : type.explain(made.puzzle).steps) all += step.text;
    }
    EXPECT_TRUE(contains(all, words)) << name << ": " << words;
  }
}

TEST(Shelf, LongRunsOfEmptyCellsReadBack) {
  const auto dots = [](std::size_t count) { return std::string(count, '.'); };
  const std::vector<std::pair<const char*, std::string>> lines{
      {"binairo", "0" + dots(62) + "1:8x8:0"},
      {"binairo", dots(25) + '1' + dots(38) + ":8x8:1"},
      {"tents",
       dots(64) + ":8x8:" + dots(25) + '1' + dots(26) + '1' + dots(11) + ":0/0/0/1/0/0/1/0:1/0/0/0/0/1/0/0"},
      {"akari", dots(64) + ":8x8:1" + dots(62) + "1:" + dots(63) + '2'}};
  for (const auto& [name, line] : lines) {
    const api::Type type = load(name);
    for (const std::string& format : type.info().formats) {
      if (format != "id" && format != "url") continue;
      EXPECT_EQ(lines_of(type.read(type.write(type.read(line), format))), std::vector{line}) << format;
    }
  }
}

TEST(Shelf, APuzzleAsPeopleWriteItIsTheCleanOne) {
  for (const auto& [name, written, clean] : std::initializer_list<std::array<const char*, 3>>{
           {"futoshiki", R"({"size":3,"less":[[[0,0],[0,1]]]})", "3:0,0L,0,0,0,0,0,0,0,"},
           {"shikaku", R"({"clues":[[2,0],[0,2]]})", "2x2:2b2"},
           {"skyscrapers", R"({"top":"3 . 1","bottom":[0,0,0],"left":[null,2,0],"right":"0 0 0"})",
            "3:3//1/////2////"},
           {"tents", "https://example.org/js/tents.html#3x3%3Add%2C1%2C0%2C0%2C0%2C1%2C0",
            "3x3:dd,1,0,0,0,1,0"}}) {
    const std::vector<api::Puzzle> expected = load(name).read(clean);
    EXPECT_EQ(expected.at(0).error, "");
    EXPECT_EQ(lines_of(load(name).read(written)), lines_of(expected)) << written;
  }
  const api::Type samurai = load("sudoku-samurai");
  const api::Puzzle made = generated(samurai, "easy", 1)[0];
  std::string rows = "# a comment\n";
  const json record = record_of(made);
  for (const json& row : record.at("clues")) rows.append(row.get<std::string>()) += '\n';
  EXPECT_EQ(lines_of(samurai.read(rows + rows)), std::vector(2, made.puzzle));
  rows.erase(0, rows.find('\n'));
  std::ranges::replace(rows, '#', ' ');
  EXPECT_EQ(lines_of(samurai.read(rows)), std::vector{made.puzzle});
}

TEST(Shelf, ATentWithNoTreeIsTakenBack) {
  const std::string clues = ":3x3:1........:1/0/0:0/1/0";
  const api::Explained hint = load("tents").hint("........*" + clues, {.from = "........." + clues});
  EXPECT_EQ(hint.steps.at(0).technique, "take-back") << hint.error;
}

TEST(Shelf, BinairoRefusesASizeThatHasNoAnswerAndPrintsItsOwnRules) {
  EXPECT_THROW(load("binairo", {"size=7"}), Error);
  EXPECT_THROW(load("binairo", {"rows=4", "columns=8"}), Error);
  EXPECT_TRUE(contains(Catalogue().load("binairo").rules.english, "No two rows"));
  EXPECT_FALSE(contains(Catalogue().load("binairo", {"distinct_lines=false"}).rules.english, "No two rows"));
}

TEST(Shelf, AVariantThatIsLackingIsRefusedByName) {
  expect_refused({
      {"futoshiki", "3a:0R,0L,0,0,0,0,0,0,0,", "Adjacent"},
      {"hashi", "3x3m4:1a1f", "at most 4"},
      {"hashi", "3x3m2L:1a1f", "no loops"},
      {"masyu", "https://puzz.link/p?mashu/f/3/3/000", "variant 'f'"},
      {"nurikabe", "https://puzz.link/p?nurikabe/3/3/.n", "'?'"},
      {"akari", "https://puzz.link/p?nurikabe/3/3/1n", "genre 'nurikabe'"},
  });
}

TEST(Shelf, AMalformedClueIsNamedWithItsPlace) {
  expect_refused({
      {"futoshiki", R"({"clues":["...","...","..."],"less":[[[0,0],[1,1]]]})", "r1c1 and r2c2"},
      {"futoshiki", R"({"clues":["...","...","..."],"less":[[[0,0],[0,1]],[[0,0],[0,3]]]})", "entry 2"},
      {"futoshiki", R"({"clues":["..4","...","..."],"less":[]})", "r1c3 is '4'"},
      {"futoshiki", "3:0U,0,0,0,0,0,0,0,0,", "r1c1 points off"},
      {"skyscrapers", "3:1/2/3", "3 clues"},
      {"binairo", R"({"clues":["0..2","....","....","...."]})", "r1c4 is '2'"},
      {"binairo", "5x4:u", "must be even"},
      {"akari", "3x3:d5d", "r2c2 is '5'"},
      {"tents", R"({"clues":["T..",".A.","..."],"row_clues":[1,0,0],"column_clues":[0,1,0]})", "r2c2 is 'A'"},
      {"hitori", "3x3:1231231", "7 cells"},
      {"masyu", "3x3:dXd", "r2c2 is 'X'"},
      {"hashi", "3x3m2:9h", "r1c1 is '9'"},
      {"shikaku", "https://puzz.link/p?shikaku/3/3/9g", "cut short"},
  });
}

TEST(Shelf, APuzzleWithNoAnswerSaysWhy) {
  for (const auto& [name, text, words] :
       std::initializer_list<Refusal>{{"shikaku", "3x3:4c4d", "do not add up"},
                                      {"hashi", "3x3m2:1a1c1a1", ""},
                                      {"tents", "3x3:dd,1,0,1,0,2,0", ""}}) {
    const api::Solved solved = load(name).solve(text);
    EXPECT_EQ(api::name_of(solved.status), "none") << text;
    EXPECT_TRUE(contains(solved.error, words) && !solved.error.empty()) << solved.error;
  }
}

}  // namespace
}  // namespace cluemill::pencil_types
