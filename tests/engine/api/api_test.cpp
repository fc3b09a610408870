// What each call of the API returns.
#include "cluemill/api.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "helpers/plain_sudoku.hpp"
#include "helpers/program.hpp"

namespace {

using namespace cluemill;
using api::Status;
using helpers::contains;

const std::string proper =
    "..9..8.6...13..4.....4.1..2.9.1..78...7...5...63..5.4.1..8.9.....5..78...7.5..9..";
const std::string its_answer =
    "349728165251396478786451392592143786417682539863975241124839657935267814678514923";
const std::string clashing = '9' + proper.substr(1);
const std::string unsolvable = '2' + proper.substr(1);
const std::string ambiguous = std::string(27, '.') + proper.substr(27);

template <class Body>
Error error_of(Body body) {
  try {
    body();
  } catch (const Error& error) {
    return error;
  }
  return Error("nothing was thrown");
}

class Api : public testing::Test {
 protected:
  const api::Type sudoku = api::Library().load("sudoku");
};

TEST_F(Api, GeneratesProperPuzzlesThatRateAtTheirLevel) {
  const api::Generated made = sudoku.generate({.count = 2, .seed = 7});
  ASSERT_EQ(made.puzzles.size(), 8U);
  EXPECT_TRUE(made.shortfalls.empty());
  const helpers::PlainSudoku plain(3, 3);
  for (const api::Puzzle& each : made.puzzles) {
    EXPECT_TRUE(plain.solves(each.solution, each.puzzle)) << each.puzzle;
    EXPECT_EQ(plain.count(each.puzzle), 1) << each.puzzle;
    EXPECT_EQ(sudoku.rate(each.puzzle).level, each.level) << each.puzzle;
  }
}

TEST_F(Api, GivesEachKindOfPuzzleItsStatus) {
  const std::vector<std::string> puzzles{proper, ambiguous, unsolvable, clashing, "123", ""};
  const std::vector<Status> expected{Status::unique,  Status::multiple, Status::none,
                                     Status::invalid, Status::invalid,  Status::invalid};
  const std::vector<api::Solved> all = sudoku.solve_many(puzzles);
  ASSERT_EQ(all.size(), puzzles.size());
  EXPECT_EQ(all[0].solution, its_answer);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    SCOPED_TRACE(puzzles[i]);
    EXPECT_EQ(all[i].status, expected[i]);
    EXPECT_EQ(all[i].ok(), i == 0);
    EXPECT_EQ(to_json(sudoku.solve(puzzles[i])), to_json(all[i]));
    EXPECT_EQ(sudoku.rate(puzzles[i]).status, expected[i]);
    EXPECT_EQ(sudoku.hint(puzzles[i]).status, expected[i]);
  }
}

TEST_F(Api, SolvesManyInOrderOnAnyNumberOfThreads) {
  std::vector<std::string> puzzles;
  std::vector<std::string> answers;
  sudoku.generate({.levels = {"easy"}, .count = 300, .seed = 2}, {}, [&](const api::Puzzle& made) {
    puzzles.push_back(made.puzzle);
    answers.push_back(made.solution);
  });
  ASSERT_EQ(puzzles.size(), 300U);
  for (const int threads : {1, 3}) {
    std::vector<std::string> found;
    for (api::Solved& each : sudoku.solve_many(puzzles, {}, {.threads = threads}))
      found.push_back(std::move(each.solution));
    EXPECT_EQ(found, answers);
  }
  EXPECT_TRUE(sudoku.solve_many({}).empty());
}

TEST_F(Api, TakesAPuzzleInAnyFormThatAFileMayHave) {
  std::string rows;
  for (std::size_t row = 0; row < 9; ++row) rows += proper.substr(row * 9, 9) + "\r\n";
  std::ranges::replace(rows, '.', '0');
  EXPECT_EQ(sudoku.solve(rows).solution, its_answer);
  EXPECT_EQ(sudoku.solve(R"({"puzzle":")" + proper + R"("})").solution, its_answer);
  EXPECT_TRUE(contains(sudoku.solve(proper + '\n' + proper).error, "2 puzzles"));
}

TEST_F(Api, CountsUpToTheLimit) {
  const api::Type small = api::Library().load("sudoku-4x4");
  const api::Counted all = small.count(small.info().empty_board);
  EXPECT_EQ(all.count, 288U);
  EXPECT_TRUE(all.complete);
  const api::Counted some = small.count(small.info().empty_board, {.limit = 10});
  EXPECT_EQ(some.count, 10U);
  EXPECT_FALSE(some.complete);
}

TEST_F(Api, TheStepsOfAnExplanationWriteTheAnswerAndBeginWithTheHint) {
  const api::Explained explained = sudoku.explain(proper);
  std::string board = proper;
  for (const api::Step& step : explained.steps)
    for (const api::Entry& entry : step.place)
      board.at((entry.cells.at(0).at(1) - '1') * 9 + entry.cells[0].at(3) - '1') = entry.value.at(0);
  ASSERT_EQ(board, its_answer);
  const api::Explained hint = sudoku.hint(proper);
  ASSERT_EQ(hint.steps.size(), 1U);
  EXPECT_EQ(hint.steps[0].text, explained.steps[0].text);
  EXPECT_TRUE(sudoku.hint(its_answer).steps.empty());
}

TEST_F(Api, ChecksAnAttemptAgainstTheRules) {
  EXPECT_TRUE(sudoku.check(proper, its_answer).solved);
  const api::Checked begun = sudoku.check(proper, '3' + proper.substr(1));
  EXPECT_TRUE(begun.ok() && !begun.solved && begun.broken.empty());

  const api::Checked clash = sudoku.check(proper, clashing);
  ASSERT_FALSE(clash.broken.empty());
  EXPECT_EQ(clash.broken[0].cells, (std::vector<std::string>{"r1c1", "r1c3"}));
  const api::Checked erased = sudoku.check(proper, "..." + proper.substr(3));
  ASSERT_EQ(erased.broken.size(), 1U);
  EXPECT_EQ(erased.broken[0].text, "r1c3 is given as 9");
}

TEST_F(Api, AnAttemptBreaksACageByItsSumAndAStarBattleByItsCrosses) {
  const api::Type killer = api::Library().load("sudoku-killer", {"size=4"});
  const std::string puzzle = "4 4\n3 - 7 -\n7 - 3 -\n3 - 7 -\n7 - 3 -\n1 1 2 2\n3 3 4 4\n5 5 6 6\n7 7 8 8\n";
  const api::Checked sum = killer.check(puzzle, "13..............");
  ASSERT_FALSE(sum.broken.empty()) << to_json(sum);
  EXPECT_EQ(sum.broken[0].cells, (std::vector<std::string>{"r1c1", "r1c2"}));

  const api::Type stars = api::Library().load("star-battle");
  const api::Puzzle made = stars.generate({.levels = {"easy"}, .seed = 1}).puzzles.at(0);
  const std::string crosses = std::string(8, 'x') + std::string(56, '.');
  const api::Checked crossed = stars.check(made.puzzle, made.puzzle + '~' + crosses);
  EXPECT_TRUE(std::ranges::any_of(crossed.broken, [](const api::BrokenRule& rule) {
    return contains(rule.text, "row 1") && rule.cells.size() == 8;
  })) << to_json(crossed);
}

TEST_F(Api, MarksAreReadHeededAndKept) {
  const api::Type small = api::Library().load("sudoku-4x4");
  const std::string empty(16, '.');
  const std::string position = empty + "~(12)" + empty.substr(1);
  EXPECT_EQ(small.count(position).count * 2, small.count(empty).count);
  EXPECT_EQ(small.count(position).puzzle, position);
  EXPECT_EQ(small.write(small.read(position + "\r\n"), "line"), position + '\n');
  EXPECT_TRUE(contains(small.solve(position + '.').error, "17 marks"));
  EXPECT_TRUE(contains(small.solve(empty + "~(15)" + empty.substr(1)).error, "mark 1 "));
}

TEST_F(Api, EveryTypeAcceptsItsOwnAnswersAndNoneWithTwoCellsSwapped) {
  for (const char* name : {"sudoku-killer", "calcudoku", "star-battle", "pyramid"}) {
    SCOPED_TRACE(name);
    const api::Type type = api::Library().load(name);
    const api::Puzzle made = type.generate({.levels = {"easy"}, .seed = 3, .unique = true}).puzzles.at(0);
    const std::string layout = made.puzzle.substr(made.solution.size());
    EXPECT_TRUE(type.check(made.puzzle, made.solution + layout).solved);
    EXPECT_TRUE(type.check(made.puzzle, made.solution + "\r\n").solved);
    std::string wrong = made.solution;
    std::swap(wrong[0], wrong.at(wrong.find_last_not_of(wrong[0])));
    const api::Checked checked = type.check(made.puzzle, wrong + layout);
    EXPECT_FALSE(checked.solved);
    ASSERT_FALSE(checked.broken.empty()) << to_json(checked);
    EXPECT_FALSE(checked.broken[0].cells.empty()) << to_json(checked);
  }
}

TEST_F(Api, AnAttemptThatIsUnreadableOrAtAnotherPuzzleIsNoFaultOfThePuzzle) {
  const api::Type killer = api::Library().load("sudoku-killer");
  const auto made = killer.generate({.levels = {"easy"}, .count = 2, .seed = 1}).puzzles;
  for (const std::string& attempt :
       {std::string("123"), made.at(0).solution + made.at(1).puzzle.substr(81)}) {
    const api::Checked checked = killer.check(made[0].puzzle, attempt);
    EXPECT_EQ(checked.status, Status::unique);
    EXPECT_FALSE(checked.solved);
    EXPECT_TRUE(checked.broken.at(0).text.starts_with("the attempt: "));
  }
}

TEST_F(Api, ResultsThatAreHandedOnKeepNothingOfEarlierOnes) {
  const std::vector<std::string> kinds{proper, ambiguous, proper, unsolvable, proper, "123", clashing};
  std::vector<std::string> puzzles(3000);
  for (std::size_t at = 0; at < puzzles.size(); ++at) puzzles[at] = kinds[at % kinds.size()];
  const std::vector<api::Solved> first = sudoku.solve_many(kinds);
  std::size_t taken = 0;
  sudoku.solve_many(puzzles, {}, {.threads = 2}, [&](const api::Solved& result) {
    const api::Solved& expected = first.at(taken++ % kinds.size());
    EXPECT_EQ(to_json(result), to_json(expected));
    EXPECT_EQ(result.solution, expected.ok() ? its_answer : "");
  });
  EXPECT_EQ(taken, puzzles.size());
}

TEST_F(Api, APuzzleIsSharedAmongShardsAsOnTheCommandLine) {
  const api::Counted part = sudoku.count(ambiguous, {.shard = {1, 3}}, {.threads = 2});
  EXPECT_GT(part.count, 0U);
  EXPECT_EQ(std::to_string(part.count) + '\n',
            helpers::run("count sudoku --shard 2/3 --format line", ambiguous).out);
}

TEST_F(Api, WritingWhatCouldNotBeReadGivesItsCause) {
  const std::vector<api::Puzzle> read = sudoku.read(proper + '\n' + proper.substr(1) + '\n');
  EXPECT_PRED2(contains, error_of([&] { sudoku.write(read, "csv"); }).what(), "puzzle 2: 80 cells");
}

TEST_F(Api, ReadsBackWhatItWrites) {
  const std::vector<api::Puzzle> made = sudoku.generate({.seed = 4}).puzzles;
  for (const char* format : {"text", "jsonl", "csv"}) {
    const std::vector<api::Puzzle> read = sudoku.read(sudoku.write(made, format));
    ASSERT_EQ(read.size(), 4U) << format;
    for (std::size_t i = 0; i < read.size(); ++i) EXPECT_EQ(to_json(read[i]), to_json(made[i])) << format;
  }
  const std::vector<api::Puzzle> mixed = sudoku.read(proper + '\n' + proper.substr(1) + '\n');
  ASSERT_EQ(mixed.size(), 2U);
  EXPECT_EQ(mixed[1].line, 2U);
  EXPECT_TRUE(contains(mixed[1].error, "80")) << mixed[1].error;
}

TEST_F(Api, DrawsInEachFormat) {
  EXPECT_TRUE(contains(sudoku.draw(proper, "text"), "· · 9"));
  EXPECT_TRUE(contains(sudoku.draw(proper, "svg", {.title = "a < b"}), "a &lt; b"));
  EXPECT_TRUE(contains(sudoku.draw(proper, "html"), "<script"));
  EXPECT_TRUE(sudoku.draw(proper, "pdf").starts_with("%PDF"));
  EXPECT_EQ(error_of([&] { sudoku.draw("123"); }).code(), ErrorCode::bad_puzzle);
}

TEST_F(Api, ItsJsonIsTheCommandLinesRecord) {
  const auto record = [](const std::string& command) {
    return helpers::run(command + " --format jsonl", proper).out;
  };
  EXPECT_EQ(to_json(sudoku.solve(proper)) + '\n', record("solve sudoku"));
  EXPECT_EQ(to_json(sudoku.count(proper)) + '\n', record("count sudoku"));
  EXPECT_EQ(to_json(sudoku.rate(proper, {"blanks"})) + '\n', record("rate sudoku --metric blanks"));
  EXPECT_EQ(to_json(sudoku.explain(proper)) + '\n', record("explain sudoku"));
  EXPECT_EQ(to_json(sudoku.generate({.levels = {"hard"}, .seed = 1}).puzzles.at(0)) + '\n',
            record("generate sudoku --level hard --seed 1"));
  EXPECT_EQ(
      nlohmann::json::parse(to_json(sudoku.check(proper, clashing))).at("broken").at(0).at("cells").size(),
      2U);
}

TEST_F(Api, ErrorsHaveCodesAndNameFieldsNotFlags) {
  const api::Library library;
  const std::vector<std::pair<Error, ErrorCode>> cases{
      {error_of([&] { library.load("sudokk"); }), ErrorCode::unknown_name},
      {error_of([&] { library.load("sudoku", {"size=banana"}); }), ErrorCode::bad_settings},
      {error_of([&] { library.load_text("mine", "format = "); }), ErrorCode::bad_settings},
      {error_of([&] { sudoku.generate({.levels = {"hrad"}}); }), ErrorCode::unknown_name},
      {error_of([&] { sudoku.generate({.count = 0}); }), ErrorCode::bad_request},
      {error_of([&] { sudoku.generate({.shard = {0, 2}}); }), ErrorCode::bad_request},
      {error_of([&] { sudoku.solve(proper, {.limit = 3}); }), ErrorCode::bad_request},
      {error_of([&] { sudoku.solve(proper, {}, {.threads = -1}); }), ErrorCode::bad_request},
      {error_of([&] { sudoku.rate(proper, {"nosuch"}); }), ErrorCode::unknown_name},
      {error_of([&] { library.load("tsp").rate(""); }), ErrorCode::unsupported}};
  for (const auto& [error, code] : cases) {
    EXPECT_EQ(name_of(error.code()), name_of(code)) << error.what();
    EXPECT_FALSE(contains(error.what(), "--")) << error.what();
    EXPECT_NE(error.message().in(Language::chinese), error.what());
  }
}

TEST_F(Api, ResultsAreInTheLanguageOfEachCall) {
  const api::Call chinese{.language = Language::chinese};
  const std::string english = sudoku.hint(proper).steps.at(0).text;
  EXPECT_TRUE(contains(sudoku.hint(proper, {}, chinese).steps.at(0).text, "只"));
  EXPECT_EQ(sudoku.hint(proper).steps.at(0).text, english);
  EXPECT_NE(sudoku.solve("123", {}, chinese).error, sudoku.solve("123").error);
}

TEST(ApiLibrary, ATypeFromTextOutlivesItsLibraryAndItsText) {
  const api::Type type =
      api::Library().load_text("six", std::string("format = 1\nplugin = \"queens\"\n"), {"size=6"});
  EXPECT_EQ(type.info().name, "six");
  EXPECT_EQ(type.count(type.info().empty_board).count, 4U);
}

}  // namespace
