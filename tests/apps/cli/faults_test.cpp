// The real program under limits, hopeless requests, bad plugins and hostile text.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "in_scratch.hpp"

namespace {

using helpers::contains;
using helpers::Outcome;

using helpers::answer;
using helpers::Faults;
using helpers::puzzle;

using Limits = Faults;

TEST_F(Limits, ALineThatIsTooLongIsNamedAndHidesNothing) {
  scratch.write("long.txt", std::string(9 << 20, '1') + '\n' + puzzle);
  const Outcome outcome = shell("cluemill solve sudoku long.txt --format line");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.out, '\n' + answer + '\n');
  EXPECT_TRUE(contains(outcome.err, "long.txt:1: the line is longer than the limit")) << outcome.err;
}

TEST_F(Limits, InputThatNeverEndsIsRefused) {
  expect("tr '\\0' 1 </dev/zero | cluemill solve sudoku", 2, "limit");
  expect("cluemill solve sudoku /dev/zero", 2, "not text");
  expect("yes '# comment' | cluemill generate /dev/stdin", 2, "limit");
}

TEST_F(Limits, DeepNestingIsRefused) {
  scratch.write("deep.json", std::string(100'000, '['));
  expect("cluemill solve sudoku deep.json", 1, "nested deeper than the limit of 32");
  std::string key = "a";
  for (int part = 0; part < 100'000; ++part) key += ".a";
  scratch.write("deep.toml", key + " = 1\n");
  expect("cluemill generate deep.toml", 2, "the limit");
}

TEST_F(Limits, AbsurdSizesAndCountsNameWhatIsAllowed) {
  expect("cluemill generate sudoku --set size=100000", 2, "25");
  expect("cluemill count queens --empty --set size=100000", 2, "size");
  expect("cluemill generate sudoku --count 99999999999999999999", 2, "1000000000");
  expect("cluemill generate sudoku --threads 100000", 2, "256");
  expect("cluemill generate sudoku --count 100000 -o many.pdf", 2, "10000");
  expect("seq -s ' ' 200001 | cluemill cover", 2, "200000");
  expect("{ echo a; yes a | head -n 2000001; } | cluemill cover", 2, "2000000");
}

TEST_F(Limits, TheMostThreadsFitInTheMemory) {
  const Outcome outcome = shell(fmt::format(
      "yes {} | head -n 5000 | cluemill solve sudoku --threads 256 --format line | uniq", puzzle));
  EXPECT_EQ(outcome.out, answer + '\n') << outcome.err;
}

using NoHangs = Faults;

TEST_F(NoHangs, SparseGridsHaveSeveralSolutions) {
  const std::string sparse =
      "001000000200000000003000000400000005005000600600000040007103000800000000009020000";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"sudoku-4x4", ".....1..1.43.31."},      {"sudoku", sparse},
      {"sudoku-4x4", std::string(16, '.')},    {"sudoku-6x6", std::string(36, '.')},
      {"sudoku", std::string(81, '0')},        {"sudoku-x", std::string(81, '.')},
      {"sudoku-12x12", std::string(144, '.')}, {"sudoku-16x16", std::string(256, '.')},
      {"sudoku-25x25", std::string(625, '.')}};
  for (const auto& [type, cells] : cases) {
    const Outcome outcome = shell("cluemill solve --format jsonl --timeout 0 " + type, cells);
    EXPECT_EQ(outcome.code, 1) << type;
    EXPECT_TRUE(contains(outcome.out, R"("status":"multiple","solutions":[)")) << type << outcome.out;
  }
  EXPECT_TRUE(contains(shell("cluemill count sudoku --limit 1000 --format jsonl", sparse).out,
                       R"("count":1000,"complete":false)"));
}

TEST_F(NoHangs, SparseGridsWithAHiddenContradictionHaveNone) {
  // More digits are confined to the last row of the first box than it has open cells.
  for (const int box : {3, 4, 5}) {
    const int size = box * box;
    const char one = box == 3 ? '1' : 'A';
    std::string cells(static_cast<std::size_t>(size) * size, '.');
    for (int row = 0; row + 1 < box; ++row)
      for (int digit = 0; digit < box; ++digit)
        cells[row * size + (row + 1) * box + digit] = static_cast<char>(one + digit);
    cells[(box - 1) * size] = static_cast<char>(one + box);
    const Outcome outcome =
        shell(fmt::format("cluemill solve sudoku --set size={} --format jsonl --timeout 1", size), cells);
    EXPECT_EQ(outcome.code, 1);
    EXPECT_TRUE(contains(outcome.out, R"("status":"none")") || contains(outcome.out, R"("status":"gave-up")"))
        << outcome.out;
  }
}

TEST_F(NoHangs, ATimeoutCostsOnlyItsOwnPuzzle) {
  const Outcome outcome =
      shell("cluemill count sudoku --timeout 0.2 --format line", std::string(81, '.') + '\n' + puzzle);
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.out, "\n1\n");
  EXPECT_TRUE(contains(outcome.err, "stdin:1: gave up"));
}

TEST_F(NoHangs, AnImpossibleRequestSaysSoAndKeepsWhatWasMade) {
  expect(
      "cluemill generate sudoku-4x4 --level expert --symmetry rotate90 --count 1000000 --seed 1 --format "
      "line -o small.txt",
      1, "of 1000000");
  EXPECT_GT(helpers::split(file("small.txt")).size(), 10U);
  expect("cluemill generate sudoku --score 90..99 --timeout 0.5", 1, "made 0 of 1");
  expect("cluemill generate sudoku-4x4 --needs x-wing --timeout 0.5", 1, "made 0 of 1");
}

class BadPlugins : public Faults {
 protected:
  BadPlugins() {
    std::filesystem::create_directory(scratch.path("mine"));
    scratch.write("mine/pair.toml", "plugin = 'broken'\n[[levels]]\nname = 'any'\n");
  }

  static std::string library(const std::string& name) {
    return helpers::read_file(helpers::build_path("tests/apps/cli/plugins/" + name + ".so"));
  }

  void expect_refused(const std::string& fault, std::string_view cause) const {
    const Outcome outcome =
        shell("FAULT=" + fault + " cluemill solve pair --plugin-path mine --format line", "1.");
    EXPECT_EQ(outcome.code, 2) << fault;
    EXPECT_EQ(outcome.out, "") << fault;
    EXPECT_TRUE(contains(outcome.err, "broken.so") && contains(outcome.err, cause))
        << fault << ": " << outcome.err;
  }

  void expect_others_work(const std::string& fault) const {
    EXPECT_EQ(shell("FAULT=" + fault + " cluemill solve sudoku --plugin-path mine --format line", puzzle).out,
              answer + '\n');
    const Outcome listed = shell("FAULT=" + fault + " cluemill list --plugin-path mine");
    EXPECT_TRUE(contains(listed.out, "sudoku-4x4") && contains(listed.out + listed.err, "broken.so"))
        << listed.err;
  }
};

TEST_F(BadPlugins, ALibraryThatCannotBeLoadedIsNamed) {
  expect_refused("none", "is not in");
  const std::string whole = library("broken");
  const std::vector<std::pair<std::string, const char*>> cases{
      {"", "not a shared library"},
      {"#!/bin/sh\n", "not a shared library"},
      {whole.substr(0, 40), "truncated"},
      {library("no_entry"), "cluemill_plugin_entry"},
      {library("unresolved"), "defined_nowhere"},
      {whole.substr(0, whole.size() / 2), "truncated"}};
  for (const auto& [bytes, cause] : cases) {
    scratch.write("mine/broken.so", bytes);
    expect_refused("none", cause);
  }
  expect_others_work("none");
}

TEST_F(BadPlugins, EachBreachOfTheContractIsNamed) {
  scratch.write("mine/broken.so", library("broken"));
  ASSERT_EQ(shell("cluemill solve pair --plugin-path mine --format line", "1.").out, "12\n");
  expect_refused("abi", "ABI version 99");
  expect_refused("null-text", "no board");
  expect_refused("status", "status 99");
  for (const std::string place : {"entry", "create", "board", "extension", "build", "count"})
    expect_refused("throw-" + place, "exception");
  for (const std::string entry : {"plugin", "families", "create", "build", "count", "item", "uses"})
    expect_refused("null-" + entry, "null");
  for (const char* index : {"kind", "item", "cell", "symbol", "forbid", "batch-count"})
    expect_refused(index, "out of range");
  for (const char* solution : {"solution", "batch-solution"}) expect_refused(solution, "does not fit");
  EXPECT_EQ(shell("FAULT=throw-destroy cluemill solve pair --plugin-path mine --format line", "1.").out,
            "12\n");
  expect_others_work("throw-create");
}

TEST_F(BadPlugins, AStrangersTypeFileRunsNoCodeBesideItOrInTheWorkingDirectory) {
  scratch.write("mine/broken.so", library("broken"));
  scratch.write("mine/sudoku.so", library("broken"));
  scratch.write("mine/path.toml", "plugin = './broken'\n");
  for (const char* command :
       {"cluemill solve mine/pair.toml", "cd mine; cluemill solve pair.toml",
        "cd mine; cluemill solve path.toml", "cd mine; CLUEMILL_PLUGIN_PATH=: cluemill solve pair.toml",
        "cd mine; cluemill solve sudoku"}) {
    const Outcome outcome = shell(std::string("export FAULT=tell; ") + command);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_FALSE(contains(outcome.err, "was loaded")) << command;
  }
  EXPECT_TRUE(contains(shell("FAULT=tell cluemill solve pair --plugin-path mine").err, "was loaded"));
}

using TextStaysText = Faults;

TEST_F(TextStaysText, NothingThatIsEchoedSteersATerminal) {
  scratch.write("\x1b[2J.txt",
                "\x1b]0;title\x07\n\xc2\x9b"
                "2J" +
                    puzzle.substr(3) + '\n' + puzzle + "\n{\"level\":\"\\u001b[2J\",\"puzzle\":\"" + puzzle +
                    "\"}");
  scratch.write("type.toml",
                "plugin = 'sudoku'\ntitle = \"\\u001b[2J\"\n[[levels]]\nname = \"\\u001b[2J\"\n");
  std::vector<std::string> commands{"generate $'\\e[2J'",       "generate sudoku --level $'\\e[2J'",
                                    "solve sudoku $'--\\e[2J'", "generate type.toml --timeout 5",
                                    "rate type.toml ./*.txt",   "list --plugin-path ."};
  for (const char* command : {"solve", "rate", "count", "convert", "hint"})
    for (const char* format : {"text", "jsonl", "csv"})
      commands.push_back(fmt::format("{} sudoku ./*.txt --format {}", command, format));
  for (const std::string& command : commands) {
    const Outcome outcome = shell("cluemill " + command);
    const std::string shown = outcome.out + outcome.err;
    EXPECT_FALSE(shown.empty() || contains(shown, "\x1b") || contains(shown, "\x07") ||
                 contains(shown, "\xc2\x9b"))
        << command;
  }
}

TEST_F(TextStaysText, NoCsvFieldIsAFormula) {
  scratch.write("=1+1", "=cmd|' /C calc'!A0\n{\"level\":\"@SUM(1)\",\"puzzle\":\"" + puzzle + "\"}");
  const std::string out = shell("cluemill convert sudoku =1+1 --format csv").out;
  EXPECT_TRUE(contains(out, "\"'=1+1\"") && contains(out, "\"'@SUM(1)\"")) << out;
  for (const char* start : {",=", ",\"=", ",@", ",\"@"}) EXPECT_FALSE(contains(out, start)) << out;
}

TEST_F(TextStaysText, ATitleIsNoMarkup) {
  for (const std::string format : {"svg", "html"}) {
    const Outcome outcome =
        shell("cluemill convert sudoku --title '</script><b>x' --format " + format, puzzle);
    EXPECT_EQ(outcome.code, 0) << outcome.err;
    EXPECT_FALSE(contains(outcome.out, "<b>x")) << format;
    EXPECT_TRUE(contains(outcome.out, "&lt;b")) << format;
  }
}

}  // namespace
