// count, cover and shards through the real program.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace {

using helpers::contains;
using helpers::run;
using helpers::shell;
using helpers::split;

const char* const coloured = "| two shifts\na b 1:2|c | x y\n\na x:red y\nb x:red c\nb x:blue\nc\n";

std::string queens(int size) {
  const auto item = [](char kind, int number) { return kind + std::to_string(number) + ' '; };
  std::string text;
  for (int i = 0; i < size; ++i) text += item('r', i) + item('c', i);
  text += "| ";
  for (int i = 0; i < 2 * size; ++i) text += item('a', i) + item('b', i);
  for (int row = 0; row < size; ++row)
    for (int column = 0; column < size; ++column)
      text += '\n' + item('r', row) + item('c', column) + item('a', row + column) +
              item('b', size + row - column);
  return text;
}

TEST(Cover, ReadsColoursAndMultiplicities) {
  for (const std::string solver : {"auto", "dlx", "backtrack"}) {
    auto lines = split(run("cover --all --format line --solver " + solver, coloured).out);
    std::ranges::sort(lines);
    EXPECT_EQ(lines, (std::vector<std::string>{"2", "a x:red y | b x:red c", "a x:red y | b x:red c | c"}));
  }
}

TEST(Cover, WritesEveryFormat) {
  EXPECT_EQ(run("cover", coloured).out, "2 solutions\n");
  EXPECT_EQ(run("cover --limit 1", coloured).out, "at least 1 solution\n");
  EXPECT_EQ(run("cover --format jsonl", coloured).out, "{\"count\":2,\"complete\":true}\n");
  EXPECT_EQ(run("cover --format csv --limit 1", coloured).out, "count,complete,status,error\n1,false,,\n");
  EXPECT_EQ(run("cover --all", "a b\r\nb\r\na\r\n").out, "b\na\n\n1 solution\n");
  EXPECT_EQ(split(run("cover --all --format jsonl", "a b\nb\na").out).at(0), R"({"solution":["b","a"]})");
}

TEST(Cover, NoSolutionIsASuccess) {
  const auto outcome = run("cover --format line", "a b | x\na\nx\n");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.out, "0\n");
  EXPECT_TRUE(contains(outcome.err, "stdin:3: this option has no primary item")) << outcome.err;
}

TEST(Cover, NamesTheLineAndCauseOfAFault) {
  const std::map<std::string, std::string> faults{{"| only a comment\n", "stdin: no items"},
                                                  {"a b a\n", "stdin:1: item 'a' is named twice"},
                                                  {"a | b | c\n", "stdin:1: a second '|'"},
                                                  {"a:b\n", "stdin:1: 'a:b' is no item"},
                                                  {"3:2|a\n", "stdin:1: the upper bound"},
                                                  {"99999999999|a\n", "has bad bounds"},
                                                  {":2|a\n", "has bad bounds"},
                                                  {"a | 2|b\n", "takes no bounds"},
                                                  {"a\n\na z\n", "stdin:3: unknown item 'z'"},
                                                  {"a\na a\n", "stdin:2: item 'a' is in this option twice"},
                                                  {"a\na:red\n", "stdin:2: item 'a' is primary"},
                                                  {"a | x\na x:\n", "stdin:2: a colour must follow"}};
  for (const auto& [text, message] : faults) {
    const auto outcome = run("cover", text);
    EXPECT_EQ(outcome.code, 2) << text;
    EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
  }
}

TEST(Cover, GivesUpAtTheTimeout) {
  for (const std::string solver : {"auto", "dlx"}) {
    const auto outcome =
        run("cover --timeout 0.02 --threads 2 --format jsonl --solver " + solver, queens(30));
    EXPECT_EQ(outcome.code, 1);
    EXPECT_TRUE(contains(outcome.out, "gave-up"));
  }
}

TEST(Cover, ListsTheSameWithoutVectorCodeAndOnAnyThreads) {
  const std::string listed = run("cover --all --format line --threads 1", queens(9)).out;
  const auto lines = split(listed);
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 353U);
  EXPECT_EQ(shell("CLUEMILL_SIMD=off cluemill cover --all --format line --threads 3", queens(9)).out, listed);
}

TEST(Cover, GivesTheKnownCountsOfThePublicFiles) {
  if (helpers::data_lines("cover/queens13.dlx").empty()) GTEST_SKIP() << "the cover files are absent";
  const auto count = [](const std::string& name, const std::string& flags = "") {
    return run("cover --format line '" + helpers::data_path("cover/" + name + ".dlx") + "' " + flags).out;
  };
  EXPECT_EQ(count("queens13", "--solver dlx"), "73712\n");
  const std::map<std::string, std::string> counts{{"queens13", "73712\n"},
                                                  {"langford12", "216288\n"},
                                                  {"pentominoes6x10", "2339\n"},
                                                  {"pyramid5", "2448\n"}};
  for (const auto& [name, expected] : counts) EXPECT_EQ(count(name), expected);
}

TEST(Count, EverySolverCountsTheEmptyBoardWholeAndInShards) {
  for (const auto& [type, expected] : {std::pair("sudoku-4x4", 288), std::pair("queens", 92)}) {
    for (const char* solver : {"auto", "dlx", "backtrack"}) {
      const std::string command = std::string("count ") + type + " --empty --format line --solver " + solver;
      EXPECT_EQ(std::stoi(run(command).out), expected) << command;
      EXPECT_EQ(std::stoi(run(command + " --shard 1/2 --threads 1").out) +
                    std::stoi(run(command + " --shard 2/2 --threads 3").out),
                expected)
          << command;
    }
  }
}

TEST(Count, StopsAtTheLimit) {
  const auto outcome = run("count sudoku --empty --limit 1000 --format jsonl");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_TRUE(contains(outcome.out, R"("count":1000,"complete":false)")) << outcome.out;
}

TEST(Count, GoesOnAfterABadPuzzle) {
  const auto outcome = run("count sudoku-4x4 --format line", "1234............\n123\n11..............\n");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_EQ(outcome.out, "12\n\n0\n");
}

/// The recipe of docs/scale.md on local workers. The first worker to take shard 2 is killed.
std::string through_parallel(const std::string& job, const std::string& merge,
                             const std::string& input = "") {
  const helpers::Scratch scratch;
  scratch.write("problem.dlx", input);
  scratch.write("worker", "cluemill " + job + R"( --shard "$1/4" --threads 1 &
if [ "$1" = 2 ] && mkdir killed 2>/dev/null; then
  kill -KILL $! 2>/dev/null
  echo 'half a rec'
  kill -KILL $$
fi
wait $!
)");
  const auto outcome = shell("cd '" + scratch.path() + R"(' && export PARALLEL_HOME=$PWD && echo 2/: > workers
shards() { parallel --sshloginfile ./workers --joblog log --resume-failed --results part-{}.out bash worker ::: 1 2 3 4; }
shards >/dev/null && exit 3
shards >/dev/null || exit 4
# The log has a header, four first tries and one second try.
[ $(wc -l < log) = 6 ] || exit 5
)" + merge);
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  return outcome.out;
}

TEST(Shards, ResumeUnderGnuParallelAndMergeToASingleRun) {
  if (shell("parallel --version | grep -q GNU").code != 0) GTEST_SKIP() << "GNU parallel is not installed";
  const std::string generate = "generate sudoku --level medium,hard --count 30 --seed 9 --format jsonl";
  EXPECT_EQ(through_parallel(generate, "cluemill convert sudoku --merge --format jsonl part-?.out"),
            run(generate).out);
  const std::string sum = "awk '{ sum += $1 } END { print sum }' part-?.out";
  EXPECT_EQ(through_parallel("count pyramid --empty --format line", sum), "32288\n");
  EXPECT_EQ(through_parallel("cover problem.dlx --format line", sum, queens(11)), "2680\n");
}

}  // namespace
