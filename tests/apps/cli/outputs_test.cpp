// The real program never loses a file: outputs onto inputs, failing writes, signals and limits.
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "in_scratch.hpp"

namespace {

using helpers::answer;
using helpers::contains;
using helpers::Outcome;
using helpers::puzzle;

class NothingLost : public helpers::Faults {
 protected:
  NothingLost() { take_samples("faults"); }

  /// Starts the command, and sends the signal once `ready` holds. With job control on, a shell lets its
  /// background jobs hear SIGINT.
  static std::string signalled(const std::string& command, const std::string& ready, const char* signal) {
    return fmt::format(
        "set -m; {} & until {} || ! kill -0 $!; do sleep 0.01; done 2>/dev/null; kill -{} $!; wait $!",
        command, ready, signal);
  }
};

TEST_F(NothingLost, TheOutputMayBeTheInput) {
  scratch.write("bank", puzzle + '\n' + puzzle);
  expect("cluemill solve sudoku bank --format line -o bank", 0, "");
  EXPECT_EQ(file("bank"), answer + '\n' + answer + '\n');
  EXPECT_EQ(file("bank.old"), puzzle + '\n' + puzzle);
}

TEST_F(NothingLost, AnInputWithBadPuzzlesOutlivesItsReplacement) {
  const std::string bank = puzzle + '\n' + puzzle.substr(1) + '\n';
  scratch.write("bank.sdm", bank);
  expect("cluemill convert sudoku bank.sdm -o bank.sdm", 1, "bank.sdm.old");
  EXPECT_EQ(file("bank.sdm.old"), bank);
}

TEST_F(NothingLost, ARunThatFailsLeavesTheOldFile) {
  scratch.write("old.txt", "precious");
  expect("cluemill solve sudoku missing.txt -o old.txt", 2, "missing.txt");
  expect("cluemill solve sudoku -o old.txt", 2, "no puzzle");
  expect("cluemill generate sudoku --score 90..99 --timeout 0.1 -o old.txt", 1, "made 0");
  expect("ulimit -f 4; cluemill generate sudoku --level easy --count 100 -o old.txt", 2,
         "cannot write old.txt");
  EXPECT_EQ(file("old.txt"), "precious");
  EXPECT_EQ(shell("ls old*").out, "old.txt\n");
}

TEST_F(NothingLost, AFullDiskIsAFailure) {
  scratch.write("one.txt", puzzle);
  for (const std::string command : {"generate sudoku --level easy", "solve sudoku one.txt", "list", "--help"})
    expect("cluemill " + command + " >/dev/full", 2, "No space left");
}

TEST_F(NothingLost, CtrlCKeepsTheFinishedRecordsWhole) {
  for (const auto& [command, name] :
       {std::pair<std::string, std::string>{"generate sudoku --count 100000000", "out.jsonl"},
        {"generate sudoku --count 100000000", "out.opensudoku"},
        {"generate sudoku --count 100000000", "out.json"},
        {"solve sudoku <(yes " + puzzle + ")", "out.csv"}}) {
    scratch.write(name, "precious");
    expect(signalled(fmt::format("cluemill {} --threads 2 -o {}", command, name),
                     "[ $(cat " + name + ".partial | wc -l) -gt 5 ]", "INT"),
           130, name + ".partial");
    EXPECT_EQ(file(name), "precious");
    EXPECT_TRUE(file(name + ".partial").ends_with('\n'));
    expect("cluemill convert sudoku --format line -o /dev/null " + name + ".partial", 0, "");
  }
}

TEST_F(NothingLost, AClosedPipeEndsTheRunQuietly) {
  for (const std::string& command : {std::string("cluemill generate sudoku --seed 1 --count 100000000"),
                                     "yes " + puzzle + " 2>&- | cluemill rate sudoku"}) {
    const Outcome outcome = shell(command + " --format line | head -n 1; exit ${PIPESTATUS[-2]}");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_EQ(outcome.err, "");
  }
}

TEST_F(NothingLost, RecordsOfOtherRulesAreNotRelabelled) {
  const std::string jigsaws = file("jigsaw.csv");
  expect("cluemill convert sudoku jigsaw.csv -o jigsaw.csv", 1, "read it as sudoku-jigsaw");
  EXPECT_EQ(file("jigsaw.csv.old"), jigsaws);
  const std::string mixed = file("mixed.jsonl");
  expect("cluemill convert sudoku --merge mixed.jsonl -o mixed.jsonl", 1,
         "mixed.jsonl:3: this record was made under other rules; read it as sudoku-x");
  EXPECT_EQ(file("mixed.jsonl.old"), mixed);
  EXPECT_EQ(helpers::split(file("mixed.jsonl")).size(), 1U);
}

TEST_F(NothingLost, ABookIsNotSavedOverItsInputOrAnotherBook) {
  const std::string before = shell("cat save/*").out;
  expect("cd save; cluemill book second.toml --save .", 2, "section-1.jsonl, which this book reads");
  expect("cluemill book calc3-book.toml --save save", 2, "no earlier saving of this book");
  EXPECT_EQ(shell("cat save/*").out, before);
  expect("cluemill book calc3-book.toml --save mine && cluemill book calc3-book.toml --seed 2 --save mine", 0,
         "kept as mine/section-1.jsonl.old");
  expect("cluemill book calc3-book.toml --set title=Other --save mine", 2, "no earlier saving of this book");
}

TEST_F(NothingLost, AnInputThatTheResultCannotRestoreIsKept) {
  const std::string type_file = helpers::read_file(helpers::source_path("puzzles/sudoku-4x4.toml"));
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"count sudoku a -o a", "a", puzzle},
      {"hint sudoku b -o b", "b", puzzle},
      {"count sudoku -o c <c", "c", puzzle},
      {"cover d -o d", "d", "x y\nx\ny\n"},
      {"solve sudoku e.csv --solver ga --seed 1 --trace e.csv", "e.csv", puzzle},
      {"generate k.toml --level easy -o k.toml", "k.toml", type_file},
      {"calibrate l.toml --levels 2 --seed 1 -o l.toml", "l.toml", type_file},
      {"rate sudoku times.csv -o times.csv", "times.csv", file("times.csv")},
      {"book mislabelled.toml --format pdf -o mislabelled.csv", "mislabelled.csv", file("mislabelled.csv")}};
  for (const auto& [command, name, bytes] : cases) {
    scratch.write(name, bytes);
    expect("cluemill " + command, 0, "kept as " + name + ".old");
    EXPECT_EQ(file(name + ".old"), bytes) << command;
    EXPECT_NE(file(name), bytes) << command;
  }
}

TEST_F(NothingLost, AnInputThatStandsInTheResultNeedsNoCopy) {
  scratch.write("bank", puzzle + "\r\n" + puzzle);
  expect(
      "cluemill solve sudoku bank --format jsonl -o bank && cluemill convert sudoku-jigsaw jigsaw.csv -o "
      "bank.jsonl && "
      "cluemill convert sudoku-jigsaw bank.jsonl -o bank.jsonl",
      0, "");
  EXPECT_EQ(shell("ls bank*").out, "bank\nbank.jsonl\n");
}

TEST_F(NothingLost, TheTraceAndTheOutputAreNeverOneFile) {
  scratch.write("one.txt", puzzle);
  expect("cluemill solve sudoku one.txt --solver ga --trace t.csv -o ./t.csv", 2,
         "--trace and -o name the same file");
  EXPECT_EQ(shell("ls t.csv*").out, "");
}

TEST_F(NothingLost, CtrlCKeepsTheFinishedPuzzlesOfASheetOrPage) {
  for (const auto& [name, end] :
       {std::pair<std::string, const char*>{"out.pdf", "%%EOF\n"}, {"out.html", "</html>\n"}}) {
    scratch.write(name, "precious");
    // The input never ends, and the bad line shows that the puzzle before it is done.
    const std::string command = fmt::format("cluemill solve sudoku -o {0} {0}.in 2>{0}.log", name);
    const std::string feed = fmt::format("mkfifo {0}.in; exec 3<>{0}.in; printf '%s\\n' {1} {2} >&3; ", name,
                                         puzzle, puzzle.substr(1));
    expect(feed + signalled(command, fmt::format("grep -q '80 cells' {}.log", name), "INT"), 130, "");
    EXPECT_TRUE(contains(file(name + ".log"), name + ".partial"));
    EXPECT_EQ(file(name), "precious");
    EXPECT_TRUE(file(name + ".partial").ends_with(end)) << name;
  }
}

TEST_F(NothingLost, CtrlCWhileDrawingKeepsTheOldFileAndThePicture) {
  scratch.write("out.png", "precious");
  const std::string drawing = "grep -q libcairo /proc/$!/maps";
  expect(signalled("cluemill generate sudoku --level easy --count 8 -o out.png", drawing, "INT"), 130,
         "out.png.partial");
  EXPECT_EQ(file("out.png"), "precious");
  EXPECT_TRUE(contains(file("out.png.partial"), "IEND"));
}

TEST_F(NothingLost, ASignalEndsARunThatWaitsOnAFullPipe) {
  for (const char* output : {">full", "-o full"})
    expect("rm -f full; mkfifo full; exec 3<>full; " +
               signalled(fmt::format("cluemill generate sudoku --count 100000000 {}", output),
                         "{ read -t 0 -u 3 && sleep 0.5; }", "TERM"),
           130, "");
}

TEST_F(NothingLost, CtrlCAtATerminalStopsAShellLoop) {
  scratch.write("type.py", R"(
import os, pty
child, terminal = pty.fork()
if child == 0:
    os.execvp("bash", ["bash", "-c", "for i in 1 2; do echo $i >>rounds; cluemill solve sudoku; [ $i = 1 ] || exit; exec <&-; done"])
os.write(terminal, b")" + puzzle +
                               R"(\n")
seen = b""
while b"solution" not in seen:
    seen += os.read(terminal, 4096)
os.write(terminal, b"\x03")
print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
)");
  EXPECT_EQ(shell("python3 type.py").out, "-2\n");
  EXPECT_EQ(file("rounds"), "1\n");
}

TEST_F(NothingLost, LimitsAreCheckedFirstAndStatedRightly) {
  // No such puzzle could be made, so the refusal comes before any work.
  expect("cluemill generate killer --score 90..99 --timeout 0 --count 1001 -o o.html", 2, "at most 1000");
  expect("cluemill generate killer --score 90..99 --timeout 0 -o o.pdf --title $(seq -s x 500)", 2,
         "the title is longer");
  const std::string refusal = shell("cluemill generate killer --level easy --count 5000 -o o.png").err;
  const std::string_view before = "one png holds at most ";
  ASSERT_TRUE(contains(refusal, before)) << refusal;
  const int most = std::stoi(refusal.substr(refusal.find(before) + before.size()));
  EXPECT_TRUE(most > 200 && most < 400) << most;
  expect(fmt::format("cluemill generate killer --level easy --count {} -o o.png", most + 1), 2,
         fmt::format("at most {}", most));
}

TEST_F(NothingLost, AnotherUsersFileKeepsItsOwner) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can give a file away";
  scratch.write("theirs", "old");
  expect("chown 1234:1234 theirs; cluemill solve sudoku progress.sdx --format line -o theirs", 0, "");
  EXPECT_EQ(shell("stat -c %u:%g theirs").out, "1234:1234\n");
  EXPECT_EQ(file("theirs").size(), 82U);
}

#ifndef SANITIZED  // whose runtime must be the first library
TEST_F(NothingLost, AFileSystemWithNoLinksOwnersOrModesWorks) {
  const std::string bank = puzzle + '\n' + puzzle.substr(1) + '\n';
  scratch.write("bank", bank);
  const std::string owner = shell("chown 1234 bank 2>&-; stat -c %u bank").out;
  expect("LD_PRELOAD=" + helpers::build_path("tests/apps/cli/plugins/no_links.so") +
             " cluemill solve sudoku bank --format line -o bank",
         1, "bank.old");
  EXPECT_EQ(file("bank"), answer + "\n\n");
  EXPECT_EQ(file("bank.old"), bank);
  EXPECT_EQ(shell("stat -c %u bank; ls bank*").out, owner + "bank\nbank.old\n");
}
#endif

TEST_F(NothingLost, AJsonFileIsOneListAndReadsBack) {
  scratch.write("one.txt", puzzle);
  for (const char* command : {"generate sudoku --level easy --count 2", "solve sudoku one.txt one.txt",
                              "cover bar-touching.dlx --all", "list",
                              "calibrate sudoku times.csv --column seconds --metric blanks"}) {
    expect(fmt::format("cluemill {} -o b.json", command), 0, "");
    const auto list = nlohmann::json::parse(file("b.json"));
    EXPECT_TRUE(list.is_array() && list.size() >= 2 && list[1].is_object()) << command;
  }
  expect(
      "cluemill convert sudoku one.txt one.txt -o b.json && cluemill convert sudoku b.json --format jsonl -o "
      "old.json",
      0, "");
  EXPECT_EQ(shell("cluemill convert sudoku old.json --format line").out, puzzle + '\n' + puzzle + '\n');
}

TEST_F(NothingLost, OnlyTheExtensionsOfOtherFormatsAreRefused) {
  expect("cluemill generate sudoku -o a.docx", 2, "cannot write a .docx file");
  expect("cluemill generate sudoku -o week.1 && cluemill solve sudoku week.1 -o week.out", 0, "");
}

TEST_F(NothingLost, AFreshSeedFitsASpreadsheet) {
  for (const std::string& line :
       helpers::split(shell("for i in $(seq 8); do cluemill generate sudoku-4x4 --level easy; done").err))
    EXPECT_TRUE(line.starts_with("cluemill: seed ") &&
                line.size() <= std::string_view("cluemill: seed ").size() + 15)
        << line;
}

}  // namespace
