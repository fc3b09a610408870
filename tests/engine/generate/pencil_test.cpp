// The types that state their rules as constraints, through the API. CLUEMILL_THOROUGH asks for more puzzles.
#include <gtest/gtest.h>

#include <set>

#include "cluemill/deduce/ladder.hpp"
#include "cluemill/host/catalogue.hpp"
#include "pencil_types.hpp"
#include "plain_pencil.hpp"

namespace cluemill::pencil_types {
namespace {

plain_pencil::Puzzle plain(const std::string& genre, const json& record) {
  if (genre == "slitherlink") return plain_pencil::slitherlink(record);
  return genre == "kakuro" ? plain_pencil::kakuro(record) : plain_pencil::nonogram(record);
}

void expect_sound_steps_to_the_answer(const std::vector<api::Step>& steps,
                                      const plain_pencil::Puzzle& puzzle) {
  std::map<std::string, int> answer;
  for (std::size_t place = 0; place < puzzle.names.size(); ++place)
    answer[puzzle.names[place]] = puzzle.answer[place];
  const auto value_of = [](const api::Entry& entry) {
    return entry.value == "*" ? 1 : std::stoi(entry.value);
  };
  std::set<std::string> placed;
  for (const api::Step& step : steps) {
    EXPECT_NE(step.text, "");
    EXPECT_FALSE(step.place.empty() && step.remove.empty()) << step.text;
    for (const api::Entry& entry : step.remove)
      EXPECT_NE(answer.at(entry.cells.at(0)), value_of(entry)) << step.text;
    for (const api::Entry& entry : step.place) {
      EXPECT_EQ(answer.at(entry.cells.at(0)), value_of(entry)) << step.text;
      EXPECT_TRUE(placed.insert(entry.cells[0]).second) << step.text;
    }
  }
  EXPECT_EQ(std::ssize(placed), std::ssize(puzzle.answer) - std::ranges::count(puzzle.answer, 0));
}

class NewGenre : public testing::TestWithParam<std::string> {};

TEST_P(NewGenre, EachLevelIsUniqueExplainedAndHarderThanTheLast) {
  const api::Type type = load(GetParam());
  const PuzzleType declared = Catalogue().load(GetParam());
  Workspace workspace(declared);
  const Ladder ladder(workspace);
  const auto tier_of = [&](const std::string& technique) {
    return ladder.technique(ladder.rung_named(technique)).tier;
  };
  ASSERT_EQ(type.info().levels, (std::vector<std::string>{"easy", "medium", "hard", "expert"}));

  double easier = -1;
  for (const std::string& level : type.info().levels) {
    std::set<double> scores;
    for (const api::Puzzle& made : generated(type, level, puzzles_a_level())) {
      SCOPED_TRACE(level + ' ' + made.puzzle);
      const plain_pencil::Puzzle puzzle = plain(GetParam(), json::parse(api::to_json(made)));
      EXPECT_TRUE(puzzle.accepts(puzzle.answer));
      EXPECT_EQ(plain_pencil::Solver(puzzle).answers(), std::vector<plain_pencil::Numbers>{puzzle.answer});

      const api::Rated rated = type.rate(made.puzzle);
      EXPECT_EQ(rated.level, level);
      EXPECT_NEAR(rated.score, made.score.value(), 1e-5);
      scores.insert(rated.score);
      EXPECT_TRUE(level != "expert" || tier_of(rated.hardest) > tier_of(declared.levels[1].technique))
          << rated.hardest;

      const std::vector<api::Step> steps = type.explain(made.puzzle).steps;
      expect_sound_steps_to_the_answer(steps, puzzle);
      const std::set<std::string> suppositions{"look-ahead", "trial", "deep-trial"};
      for (const api::Step& step : steps)
        EXPECT_FALSE(level == "easy" && suppositions.contains(step.technique)) << step.text;
    }
    EXPECT_GT(*scores.begin(), easier) << level;
    easier = *scores.rbegin();
  }
}

INSTANTIATE_TEST_SUITE_P(Pencil, NewGenre, testing::Values("slitherlink", "kakuro", "nonogram"), name_of);

TEST(PlainPencil, RefusesAWrongAnswerAndFindsASecondOne) {
  for (
      const auto& [genre, text] : std::map<std::string, const char*>{
          {"slitherlink", R"({"rows":2,"columns":2,"clues":["3 .",". ."],"answer":["# #",". ."]})"},
          {"kakuro",
           R"({"rows":3,"columns":3,"clues":["# 3/ 3/","/3 . .","/3 . ."],"answer":["# # #","# 1 2","# 2 1"]})"},
          {"nonogram",
           R"({"rows":2,"columns":2,"row_clues":[[1],[1]],"column_clues":[[1],[1]],"answer":["# .",". #"]})"}}) {
    plain_pencil::Puzzle puzzle = plain(genre, json::parse(text));
    EXPECT_TRUE(puzzle.accepts(puzzle.answer)) << genre;
    EXPECT_EQ(plain_pencil::Solver(puzzle).answers().size(), 2U) << genre;
    puzzle.answer[0] ^= 1;
    EXPECT_FALSE(puzzle.accepts(puzzle.answer)) << genre;
  }
}

class PublishedGenre : public testing::TestWithParam<std::string> {};

TEST_P(PublishedGenre, GetsItsStatusAndAnswerFromItsFieldsAndFromItsLink) {
  const std::vector<std::string> lines = helpers::data_lines("pencil/" + GetParam() + ".jsonl");
  if (lines.empty()) GTEST_SKIP() << "no data";
  const api::Type type = load(GetParam());
  for (const std::string& line : lines) {
    json record = json::parse(line);
    SCOPED_TRACE(record.at("source").get<std::string>());
    const std::string url = record.at("url");
    const json answer = record.at("answer");
    record.erase("url");
    record.erase("answer");
    const api::Solved solved = type.solve(record.dump());
    EXPECT_EQ(lines_of(type.read(url)), std::vector{solved.puzzle});
    EXPECT_EQ(solved.status, record.at("unique") ? api::Status::unique : api::Status::multiple)
        << solved.error;
    if (solved.status != api::Status::unique) continue;
    EXPECT_EQ(json::parse(api::to_json(solved)).at("answer"), answer);
  }
}

INSTANTIATE_TEST_SUITE_P(Pencil, PublishedGenre,
                         testing::Values("slitherlink", "kakuro", "nonogram", "star-battle"), name_of);

class ConstrainedType : public testing::TestWithParam<std::string> {};

void expect_short_steps(const api::Type& type) {
  const auto starts_a_character = [](char byte) { return (byte & 0xc0) != 0x80; };
  for (const char* level : {"easy", "medium"}) {
    for (const api::Puzzle& made : generated(type, level, puzzles_a_level())) {
      for (const Language language : {Language::english, Language::chinese}) {
        const std::vector<api::Step> steps = type.explain(made.puzzle, {}, {.language = language}).steps;
        EXPECT_FALSE(steps.empty()) << made.puzzle;
        for (const api::Step& step : steps) {
          EXPECT_NE(step.text, "");
          EXPECT_LE(std::ranges::count_if(step.text, starts_a_character), 200) << step.text << '\n'
                                                                               << made.puzzle;
        }
      }
    }
  }
}

TEST_P(ConstrainedType, NoStepOfAnEasyOrMediumPuzzleHasOver200Characters) {
  expect_short_steps(load(GetParam()));
}

TEST(Shelf, NoStepOfAnEasyOrMediumPuzzleHasOver200Characters) {
  for (const std::string& name : shelf) expect_short_steps(load(name));
}

TEST(Killer, NoStepOfAnEasyOrMediumPuzzleHasOver200Characters) { expect_short_steps(load("sudoku-killer")); }

TEST_P(ConstrainedType, AFileOfMixedSizesReadsBackFromEveryFormatAndIsSolved) {
  std::vector<api::Puzzle> puzzles;
  for (const char* size : {"size=6", "size=8", "size=7"})
    puzzles.push_back(generated(load(GetParam(), {size}), "easy", 1)[0]);
  const api::Type type = load(GetParam());
  const std::set<std::string> pictures{"svg", "png", "pdf", "html"};
  int formats = 0;
  for (const std::string& format : type.info().formats) {
    if (pictures.contains(format)) continue;
    ++formats;
    const std::vector<api::Puzzle> read = type.read(type.write(puzzles, format));
    ASSERT_EQ(lines_of(read), lines_of(puzzles)) << format;
    if (format != "text" && format != "jsonl" && format != "csv") continue;
    for (std::size_t index = 0; index < read.size(); ++index)
      EXPECT_EQ(read[index].solution, puzzles[index].solution) << format;
  }
  EXPECT_GT(formats, 4);

  const std::vector<api::Solved> solved = type.solve_many(lines_of(puzzles), {}, {.threads = 1});
  ASSERT_EQ(solved.size(), puzzles.size());
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    EXPECT_EQ(solved[index].status, api::Status::unique);
    EXPECT_EQ(solved[index].solution, puzzles[index].solution);
  }
  for (const char* format : {"svg", "html"})
    EXPECT_TRUE(contains(type.write(puzzles, format), "svg")) << format;
}

INSTANTIATE_TEST_SUITE_P(Pencil, ConstrainedType,
                         testing::Values("slitherlink", "kakuro", "nonogram", "calcudoku", "star-battle"),
                         name_of);

TEST(Pencil, ABoardThatIsNotSquareReadsBackFromItsFieldsAndItsOwnFormats) {
  for (const char* name : {"slitherlink", "kakuro", "nonogram"}) {
    const std::vector<api::Puzzle> puzzles = generated(load(name, {"rows=5", "columns=8"}), "easy", 1);
    const api::Type type = load(name);
    json record = json::parse(api::to_json(puzzles[0]));
    EXPECT_EQ(record.at("rows"), 5);
    EXPECT_EQ(record.at("columns"), 8);
    for (const char* field : {"puzzle", "solution", "rows", "columns"}) record.erase(field);
    EXPECT_EQ(lines_of(type.read(record.dump())), lines_of(puzzles));
    for (const std::string& format : type.info().formats) {
      if (format != "url" && format != "id" && format != "non") continue;
      EXPECT_EQ(lines_of(type.read(type.write(puzzles, format))), lines_of(puzzles)) << format;
    }
  }
}

TEST(Pencil, ASmallPuzzleWhoseLineIsAboutAsLongAsTheTypesBoardIsReadWhole) {
  for (const std::string clue : {"4+", "40+", "400+"}) {
    const std::string line = std::string(16, '.') + ':' + std::string(16, 'a') + ':' + clue;
    EXPECT_EQ(lines_of(load("calcudoku", {"size=6"}).read(line)), std::vector{line});
  }
}

TEST(Pencil, APuzzleAsOtherProgramsSaveItIsTheCleanOne) {
  for (const char* saved : {
           R"({"row_clues":[[0,1],[0,2]],"column_clues":[[0,2],[0,1]]})",
           R"({"rows":2,"columns":2.0,"row_clues":[[1],[2]],"column_clues":[[2],[1]]})",
           R"({"note":"","row_clues":[[1],[2]],"column_clues":[[2],[1]]})",
           "# a comment\ntitle \"x\"\n\nrows\n1\n2\n\ncolumns\n2\n1\nwidth 2\nheight 2\n",
           "0000:2x2:1/2:2/1",
       })
    EXPECT_EQ(lines_of(load("nonogram").read(saved)), std::vector<std::string>{"....:2x2:1/2:2/1"}) << saved;
}

TEST(Pencil, AStarBattleShowsItsStars) {
  const api::Type two = load("star-battle", {"size=10", "stars=2"});
  const api::Puzzle made = generated(two, "easy", 1)[0];
  json record = json::parse(api::to_json(made));
  EXPECT_EQ(record.at("stars"), 2);
  EXPECT_TRUE(contains(two.write(std::vector{made}, "svg"), "2★"));
  record.erase("puzzle");
  record.erase("parameters");
  const api::Type one = load("star-battle");
  EXPECT_TRUE(contains(one.write(one.read(record.dump()), "svg"), "2★"));
}

TEST(Pencil, AMalformedClueIsNamedWithItsPlace) {
  expect_refused({
      {"slitherlink", R"({"clues":[". 7","2 ."]})", "r1c2 is '7'"},
      {"slitherlink", R"({"clues":[". .","x ."]})", "r2c1 is 'x'"},
      {"slitherlink", "2x2t0:a9b", "r1c2 is '9'"},
      {"slitherlink", "............:2x2:...7", "r2c2 is '7'"},
      {"kakuro", R"({"clues":["# 3/ 4/","/3 . .","/46 . ."]})", "r3c1 is '46'"},
      {"kakuro", R"({"clues":["# 3/ 4/","/3 . .","x . ."]})", "r3c1 is 'x'"},
      {"kakuro", R"({"clues":["5/ 3/ 4/","/3 . .","/4 . ."]})", "r1c1 has 0 cells"},
      {"nonogram", R"({"row_clues":[[1],["x"]],"column_clues":[[1],[1]]})", "row 2 is 'x'"},
      {"kakuro", R"({"clues":[". 3/ 4/","/3 . .","/4 . ."]})", "r1c1 is white"},
      {"nonogram", R"({"row_clues":[[1.5],[2]],"column_clues":[[2],[1]]})", "row 1 is '1.5'"},
      {"nonogram", "2x2:1/-1/1/1", "column 2 is '-1'"},
      {"nonogram", "width 2\nheight 2\nrows\n1\n1,?\ncolumns\n1\n1\n", "row 2 is '1,?'"},
      {"calcudoku", "3:_13,a1a2q3", "clue 3"},
      {"star-battle", R"({"regions":["1 1 1 1","2 2 2 2","3 3 3","4 4 4 4"]})", "row 3"},
  });
}

TEST(Pencil, APuzzleThatDoesNotFillItsBoardExactlyIsRefused) {
  expect_refused({
      {"slitherlink", "https://puzz.link/p?slither/5/5/cb", "cut short"},
      {"nonogram", "https://puzz.link/p?nonogram/5/5/1h", "cut short"},
      {"kakuro", "https://puzz.link/p?kakuro/2/2/z3434", "does not fit its board"},
      {"calcudoku", "....................................:aabcaddcefggefhh:9+1=2/4+3+1-1-3-",
       "36 cells, but its layout is for 16"},
  });
}

TEST(Pencil, ABoardThatIsTooLargeIsRefusedByItsLimit) {
  expect_refused({
      {"slitherlink", "....:71x71:", "71×71, but the limit"},
      {"slitherlink", "200x200t0:a", "200×200, but the limit"},
      {"slitherlink", R"({"rows":99999,"columns":99999,"clues":["."]})", "99999×99999, but the limit"},
      {"kakuro", "https://puzz.link/p?kakuro/199/199/k", "200×200, but the limit"},
      {"nonogram", "101x101:1", "101×101, but the limit"},
      {"calcudoku", "40:_,a1", "40×40, but the limit"},
      {"star-battle", "https://puzz.link/p?starbattle/40/40/1/0", "40×40, but the limit"},
  });
  EXPECT_THROW(load("slitherlink", {"size=200"}), Error);
}

TEST(Pencil, DlxRefusesALoopAndSaysWhy) {
  const helpers::Outcome refused = helpers::run("solve slitherlink --solver dlx", "2x2t0:33b\n");
  EXPECT_NE(refused.code, 0);
  for (const char* words : {"exact cover", "the loop", "--solver backtrack"})
    EXPECT_TRUE(contains(refused.err, words)) << refused.err;
  EXPECT_EQ(load("slitherlink").solve("2x2t0:33b", {.solver = "backtrack"}).status, api::Status::unique);
}

TEST(Pencil, TheGeneticAlgorithmSolvesATinyNonogram) {
  const api::Solved solved =
      load("nonogram").solve("4x4:1/4/2/1/1/4/2/1", {.solver = "ga", .seed = 1}, {.timeout = 60});
  EXPECT_EQ(solved.solver, "ga");
  EXPECT_EQ(solved.solution, ".*..****.**..*..") << solved.error;
}

TEST(Pencil, CheckNamesTheRuleThatAnAttemptBreaks) {
  struct Attempt {
    const char* type;
    const char* puzzle;
    const char* right;
    const char* wrong;
    const char* words;
    const char* cell;
  };
  for (const Attempt& attempt : std::initializer_list<Attempt>{
           {"slitherlink", "2x2t0:33b", "****..*.*...", "*.*...**....", "the 3 at r1c1", "r1c1-top"},
           {"kakuro", R"({"clues":["# 3/ 4/","/3 . .","/4 . ."]})", "....21.13", "....21.14",
            "the 4 across from r3c1", "r3c3"},
           {"nonogram", "3x3:1/3/1/1/3/1", ".*.***.*.", "**.......", "row 1", "r1c1"}}) {
    const api::Type type = load(attempt.type);
    const api::Checked right = type.check(attempt.puzzle, attempt.right);
    EXPECT_TRUE(right.solved && right.broken.empty()) << api::to_json(right);
    const api::Checked wrong = type.check(attempt.puzzle, attempt.wrong);
    EXPECT_FALSE(wrong.solved);
    EXPECT_TRUE(std::ranges::any_of(wrong.broken, [&](const api::BrokenRule& rule) {
      return contains(rule.text, attempt.words) && std::ranges::count(rule.cells, attempt.cell) == 1;
    })) << api::to_json(wrong);
  }
}

TEST(Pencil, TheTypeFilesOfTheFirstReleaseStillGenerateEachLevel) {
  for (const std::string name : {"calcudoku", "star-battle"}) {
    const api::Type type = load(helpers::source_path("tests/released/1.0/types/" + name + ".toml"));
    ASSERT_EQ(type.info().levels.size(), 4U);
    for (const std::string& level : type.info().levels) {
      const api::Puzzle made = generated(type, level, 1)[0];
      const api::Solved solved = type.solve(made.puzzle, {.solver = "dlx"});
      EXPECT_EQ(solved.status, api::Status::unique) << made.puzzle;
      EXPECT_EQ(solved.solution, made.solution);
      EXPECT_EQ(type.rate(made.puzzle).level, level) << made.puzzle;
    }
  }
}

TEST(Pencil, AStarBattleTypeFileOfTheFirstReleaseKeepsItsScores) {
  const api::Rated rated =
      load(helpers::source_path("tests/released/1.0/types/star-battle.toml"))
          .rate(std::string(64, '.') + ":aaabbcccaaaabcccaaadbeecdaaddeecdaaddeefdddddeefgddddhehgggdhhhh");
  EXPECT_EQ(rated.level, "medium");
  EXPECT_NEAR(rated.score, 8.841319, 1e-5);
}

}  // namespace
}  // namespace cluemill::pencil_types
