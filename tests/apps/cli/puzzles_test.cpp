// solve, rate and convert, through the real program.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/model/workspace.hpp"
#include "cluemill/support/names.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace {

using helpers::contains;
using helpers::Outcome;
using helpers::run;
using helpers::split;

const std::string puzzle =
    "..9..8.6...13..4.....4.1..2.9.1..78...7...5...63..5.4.1..8.9.....5..78...7.5..9..";
const std::string answer =
    "349728165251396478786451392592143786417682539863975241124839657935267814678514923";
const std::string ambiguous =
    "...4785...5.......637.2.....8274....4...5.26.................5.....3.8...652....7";
const std::string unsolvable =
    "........16.9.7..42..56.8...57.93....1.......8....87.35...4.25..35..1.2.67.......3";

void expect_in(const std::string& text, std::string_view part) {
  EXPECT_TRUE(contains(text, part)) << part << " is not in " << text;
}

TEST(Samples, EachFileGivesItsSolutions) {
  const auto lines = helpers::data_lines("formats/expected.tsv");
  if (lines.empty()) GTEST_SKIP() << "no shared data";
  for (const std::string& line : lines) {
    const auto fields = split(line, '\t');
    if (fields[0] == "file") continue;
    const Outcome outcome =
        run("solve sudoku --format line", helpers::read_file(helpers::data_path("formats/" + fields[0])));
    EXPECT_EQ(outcome.code, 0) << fields[0] << outcome.err;
    EXPECT_EQ(split(outcome.out), split(fields[1], ',')) << fields[0];
  }
}

TEST(Samples, EachBadFileIsNamedWithItsCause) {
  if (helpers::data_lines("formats/bad/README").empty()) GTEST_SKIP() << "no shared data";
  for (const auto& [file, message] :
       {std::pair<std::string, std::string>{"short_80.txt", ":1: 80 cells, but a 9×9 Sudoku has 81"},
        {"duplicate_in_row.txt",
         ":1: givens clash: the 8 of row 5 is taken twice, by 8 in r5c2 and 8 in r5c8"},
        {"no_solution.txt", ":1: no solution, although no two givens clash"},
        {"several_solutions.txt", ":1: more than one solution: r1c"},
        {"empty.txt", ": no puzzle found: the file is empty (0 bytes)"},
        {"bad_line_in_middle.txt",
         ":3: 80 cells, but a 9×9 Sudoku has 81\ncluemill: 1 of 5 puzzles failed"}}) {
    const Outcome outcome = run("solve sudoku " + helpers::data_path("formats/bad/" + file));
    EXPECT_EQ(outcome.code, file == "empty.txt" ? 2 : 1) << file;
    expect_in(outcome.err, file + message);
  }
}

TEST(Solve, EachPuzzleGetsItsOwnRecordInOrder) {
  const std::string input = cluemill::join(
      {puzzle, puzzle.substr(1), ambiguous, unsolvable, "99" + puzzle.substr(2), puzzle}, "\n");
  for (const std::string solver : {"auto", "dlx", "backtrack"}) {
    const Outcome outcome = run("solve sudoku --format jsonl --solver " + solver, input);
    const auto records = split(outcome.out);
    ASSERT_EQ(records.size(), 6U);
    EXPECT_EQ(outcome.code, 1);
    expect_in(records[0], R"("status":"unique","solution":")" + answer);
    expect_in(records[1],
              R"({"status":"invalid","error":"80 cells, but a 9×9 Sudoku has 81","file":"stdin","line":2})");
    expect_in(records[2], R"("status":"multiple","solutions":[)");
    expect_in(records[3], R"("status":"none")");
    expect_in(records[3], "removing 3 in r9c9");
    expect_in(records[4], "givens clash");
    EXPECT_EQ(records[5], records[0]);
  }
  EXPECT_EQ(run("solve sudoku --format line", input).out, answer + "\n\n\n\n\n" + answer + '\n');
}

TEST(Solve, AnAmbiguousPuzzleHasNoAnswerButAllListsItsSolutions) {
  EXPECT_FALSE(contains(run("solve sudoku", ambiguous).out, "\nsolution: "));
  EXPECT_EQ(split(run("solve sudoku --all --format line", ambiguous).out).size(), 2U);
  EXPECT_EQ(split(run("solve sudoku-4x4 --all --format line", std::string(16, '.')).out).size(), 288U);
  expect_in(run("solve sudoku --all --limit 3 --format jsonl", std::string(81, '.')).out,
            R"("complete":false)");
}

TEST(Solve, SeveralAnswersAreASuccessWhereTheTypeAllowsThem) {
  const Outcome outcome =
      run("solve pyramid --format jsonl", "./../.../..../...../....../......./......../........./....JJJJ..");
  EXPECT_EQ(outcome.code, 0);
  expect_in(outcome.out, R"("status":"multiple","solution":")");
}

TEST(Solve, APieceOfTheWrongShapeIsNamed) {
  expect_in(run("solve pyramid", "./../.../..../...../....../......./......../....j..../....jjj...").err,
            "piece J has the wrong shape");
}

TEST(Solve, AnEvolutionReportsItsGenerationsAndWritesItsTrace) {
  const helpers::Scratch scratch;
  const std::string command =
      "solve sudoku --solver ga --seed 1 --format jsonl --trace " + scratch.path("trace");
  expect_in(run(command + ".csv", puzzle + '\n' + puzzle).out,
            R"("status":"solved","solution":")" + answer + R"(","solver":"ga","generations":)");
  expect_in(helpers::read_file(scratch.path("trace.csv")), "\n2,1,");
  const Outcome cut = run(command + ".svg --set ga.max_generations=2 --set ga.local_search=false", puzzle);
  EXPECT_EQ(cut.code, 1);
  expect_in(cut.out, R"("status":"gave-up","solver":"ga","generations":2,"fitness":)");
  expect_in(helpers::read_file(scratch.path("trace.svg")), "<svg");
}

TEST(Solve, AnAnswerComesBeforeThePipeCloses) {
  const Outcome outcome =
      helpers::shell(fmt::format("coproc cluemill solve sudoku --format line; for _ in 1 2 3; do echo {} "
                                 ">&${{COPROC[1]}}; read -t 60 -u ${{COPROC[0]}} got; echo $got; done",
                                 puzzle));
  EXPECT_EQ(split(outcome.out), std::vector(3, answer));
}

TEST(Rate, AnImproperPuzzleGetsOnlyTheMetricsThatNeedNoSolving) {
  const Outcome outcome = run("rate sudoku --metric blanks,se --format jsonl", puzzle + '\n' + ambiguous);
  const auto records = split(outcome.out);
  ASSERT_EQ(records.size(), 2U);
  EXPECT_EQ(outcome.code, 1);
  expect_in(records[0], R"("level":")");
  expect_in(records[0], fmt::format(R"("metrics":{{"blanks":{},"se":)", std::ranges::count(puzzle, '.')));
  expect_in(records[1], fmt::format(R"({}","metrics":{{"blanks":{}}},"status":"multiple")", ambiguous,
                                    std::ranges::count(ambiguous, '.')));
}

TEST(Convert, MergedShardsEqualASingleRun) {
  for (const std::string request :
       {"--level hard,easy --format csv", "--score 6..11 --format jsonl", "--level easy --format text"}) {
    const std::string generate = "cluemill generate sudoku --count 7 --seed 5 " + request;
    const Outcome merged = helpers::shell(
        fmt::format("for k in 3 1 2 1; do {} --shard $k/3; done | cluemill convert sudoku --merge {}",
                    generate, request.substr(request.find("--format"))));
    EXPECT_EQ(merged.code, 0) << merged.err;
    EXPECT_EQ(merged.out, helpers::shell(generate).out);
  }
}

TEST(Convert, AWrongSolutionIsNotPassedOn) {
  const std::string wrong = "43" + answer.substr(2);
  EXPECT_FALSE(
      contains(run("convert sudoku --format jsonl", "puzzle,solution\n" + puzzle + ',' + wrong).out, wrong));
}

TEST(Convert, FreeTextThatIsNoPuzzleIsNotPassedOn) {
  const Outcome outcome = run("convert tsp --format line", ":\nwords\n1:2\n");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.out, "\n\n1:2\n");
}

TEST(Progress, IsShownOnATerminalOnceWorkProvesLongAndThenTakenOff) {
  if (helpers::shell("command -v script").code != 0) GTEST_SKIP() << "no script(1)";
  const std::string out =
      helpers::shell(
          "TERM=xterm script -qc 'cluemill count sudoku --empty --threads 1 --timeout 1' /dev/null")
          .out;
  expect_in(out, "0 done in 0:0");
  expect_in(out, "\r\x1b[Kcluemill: gave up");
}

TEST(Convert, OtherProgramsGetTheirOwnForms) {
  const auto written = [](const std::string& format) {
    return run("convert sudoku --format " + format, puzzle).out;
  };
  EXPECT_TRUE(written("sdk").starts_with("..9..8.6.\n..13..4..\n"));
  EXPECT_TRUE(written("sdm").starts_with("009008060001300400"));
  EXPECT_TRUE(written("ss").starts_with("..9|..8|.6.\n..1|3..|4..\n...|4.1|..2\n-----------\n"));
  EXPECT_TRUE(written("solo").starts_with("3x3:b9b8a6c1_3b4e4a1b2a9"));
  expect_in(written("opensudoku"), "<game data=\"009008060001");
}

TEST(Convert, TypesThatGenerateNothingReadBackToo) {
  for (const auto& [type, line] :
       {std::pair<std::string, std::string>{"queens --set size=4", ".Q../..../..../....\n"},
        {"tsp", "0:0/3.5:4/-2:100\n"}})
    for (const char* format : {"text", "line", "jsonl", "csv"})
      EXPECT_EQ(
          helpers::shell(fmt::format("cluemill convert {0} --format {1} | cluemill convert {0} --format line",
                                     type, format),
                         line)
              .out,
          line)
          << format;
}

std::vector<std::string> types_with_levels() {
  std::vector<std::string> names = cluemill::Catalogue().names();
  std::erase_if(names,
                [](const std::string& name) { return cluemill::Catalogue().load(name).levels.empty(); });
  return names;
}

class EveryType : public testing::TestWithParam<std::string> {};

TEST_P(EveryType, ReadsBackWhatItWritesAndItsSolversAgree) {
  const std::string& name = GetParam();
  const cluemill::PuzzleType type = cluemill::Catalogue().load(name);
  const Outcome made = run(fmt::format("generate {} --level {} --count 3 --seed 11 --unique --format jsonl",
                                       name, type.levels[0].name));
  ASSERT_EQ(made.code, 0) << made.err;
  const auto convert = [&](const std::string& text, const std::string& format) {
    const Outcome outcome = run(fmt::format("convert {} --threads 1 --format {}", name, format), text);
    EXPECT_EQ(outcome.code, 0) << format << ": " << outcome.err;
    return outcome.out;
  };
  for (const char* format : {"text", "text --lang zh", "csv"})
    EXPECT_EQ(convert(convert(made.out, format), "jsonl"), made.out) << format;

  const std::string lines = convert(made.out, "line");
  ASSERT_EQ(split(lines).size(), 3U);
  std::vector<std::string> formats{"line"};
  if (const auto own = cluemill::Workspace(type).offers.formats)
    formats.insert(formats.end(), own->names().begin(), own->names().end());
  for (const std::string& format : formats)
    EXPECT_EQ(convert(convert(lines, format), "line"), lines) << format;

  const std::string solutions = run("solve --format line " + name, lines).out;
  ASSERT_EQ(split(solutions).size(), 3U);
  for (const std::string& solution : split(solutions))
    expect_in(made.out, R"("solution":")" + solution + '"');
  const std::vector<std::string> beyond_cover{"slitherlink", "nonogram", "skyscrapers",   "binairo",
                                              "tents",       "hitori",   "nurikabe",      "masyu",
                                              "hashi",       "shikaku",  "sudoku-renban", "sudoku-sandwich"};
  const bool is_cover = std::ranges::count(beyond_cover, name) == 0;
  const char* solver = is_cover ? "dlx" : "backtrack";
  EXPECT_EQ(run(fmt::format("solve {} --format line --solver {}", name, solver), lines).out, solutions);
}

INSTANTIATE_TEST_SUITE_P(, EveryType, testing::ValuesIn(types_with_levels()), [](const auto& test) {
  std::string name = test.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Levels, NoSudokuStartsWithAWholeRowColumnOrBox) {
  for (const auto& [size, height] : {std::pair{6, 2}, {9, 3}}) {
    const auto made = helpers::split(
        helpers::run("generate sudoku --level easy --count 200 --seed 1 --format line --set size=" +
                     std::to_string(size))
            .out);
    ASSERT_EQ(made.size(), 200U);
    for (const std::string& cells : made) {
      std::set<int> open;
      for (int cell = 0; cell < size * size; ++cell)
        if (const int row = cell / size, column = cell % size; cells[cell] == '.')
          open.insert({row, size + column, 2 * size + row / height * height + column / 3});
      EXPECT_EQ(std::ssize(open), 3 * size) << cells;
    }
  }
}

TEST(Levels, AHardSixBySixOfTheFirstReleaseStillRatesAsHard) {
  const std::string earlier = helpers::source_path("tests/released/1.0/types/sudoku-6x6.toml");
  const auto rated = helpers::split(
      helpers::shell(
          "cluemill generate '" + earlier +
          "' --level hard --count 10 --seed 1 --format line | cluemill rate sudoku-6x6 --format line")
          .out);
  ASSERT_EQ(rated.size(), 10U);
  for (const std::string& line : rated) EXPECT_TRUE(line.starts_with("hard ")) << line;
}

TEST(Levels, AHardSixBySixNeedsNothingAboveSubsets) {
  const auto rated = helpers::split(helpers::shell("cluemill generate sudoku-6x6 --level hard --count 10 "
                                                   "--seed 1 | cluemill rate sudoku-6x6 --format line")
                                        .out);
  ASSERT_EQ(rated.size(), 10U);
  for (const std::string& line : rated)
    EXPECT_TRUE(line.starts_with("hard ") &&
                (line.ends_with("ing") || line.ends_with("-pair") || line.ends_with("-triple")) &&
                !line.ends_with("wing"))
        << line;
}

}  // namespace
