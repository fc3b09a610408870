// What users stored with release 1.0, and what they typed, through today's program.
#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace {

using helpers::contains;
using helpers::Outcome;
using helpers::read_file;
using helpers::split;
using Path = std::filesystem::path;

std::string stored(const std::string& name) { return helpers::source_path("tests/released/1.0/" + name); }

std::vector<Path> stored_files(const std::string& folder) {
  return {std::filesystem::directory_iterator(stored(folder)), {}};
}

std::string in_quotes(const std::string& path) { return " '" + path + "'"; }

/// What a command prints, which must succeed and print something.
std::string output_of(const std::string& arguments, const std::string& input = "") {
  const Outcome outcome = helpers::run(arguments, input);
  EXPECT_EQ(outcome.code, 0) << arguments << '\n' << outcome.err;
  EXPECT_NE(outcome.out, "") << arguments;
  return outcome.out;
}

TEST(StoredPuzzles, AreTheSameInEveryFormat) {
  const std::vector<Path> files = stored_files("puzzles");
  ASSERT_EQ(files.size(), 65U);
  for (const Path& file : files) {
    const std::string type = file.stem();
    EXPECT_EQ(output_of("convert --format line " + type + in_quotes(file)),
              read_file(stored("puzzles/" + type + ".line")))
        << file;
  }
}

TEST(StoredTypes, StillSolveTheirPuzzles) {
  const std::map<std::string, std::string> puzzles_of_others{
      {"five-levels", read_file(stored("puzzles/sudoku.line"))},
      {"queens", "Q" + std::string(63, '.') + "\n.Q" + std::string(62, '.') + '\n'},
      {"tsp", "0:0/40:0/40:30\n0:0/0:1/1:1/1:0\n"}};
  const std::vector<Path> files = stored_files("types");
  ASSERT_EQ(files.size(), 18U);
  for (const Path& file : files) {
    const std::string type = file.stem();
    const bool has_own = !puzzles_of_others.contains(type);
    const std::string puzzles =
        has_own ? read_file(stored("puzzles/" + type + ".line")) : puzzles_of_others.at(type);
    const std::vector<std::string> answers =
        split(output_of("solve --format line" + in_quotes(file), puzzles));
    ASSERT_EQ(answers.size(), 2U) << file;
    if (!has_own || contains(read_file(file), "unique = false")) continue;
    for (const std::string& answer : answers)
      EXPECT_TRUE(contains(read_file(stored("puzzles/" + type + ".jsonl")), R"("solution":")" + answer + '"'))
          << file;
  }
}

TEST(StoredTypes, KeepTheirCalibratedLevels) {
  const std::string made =
      output_of("generate --seed 1 --format csv" + in_quotes(stored("types/five-levels.toml")));
  EXPECT_EQ(split(made).size(), 1U + 5U) << made;
}

TEST(StoredBook, IsPrintedAgain) {
  const helpers::Scratch place;
  const std::string pdf = in_quotes(place.path("book.pdf"));
  const Outcome printed =
      helpers::run("book" + in_quotes(stored("book/book.toml")) + " -o" + pdf + " && pdftotext" + pdf + " -");
  ASSERT_EQ(printed.code, 0) << printed.err;
  for (const char* words : {"Variety", "Killer Sudoku", "Star Battle", "Calcudoku", "Answers"})
    EXPECT_TRUE(contains(printed.out, words)) << words;
}

/// A quick use of the command, in a folder that holds the files named here.
std::string use_of(const std::string& command) {
  static const std::map<std::string, std::string> uses{{"list", ""},
                                                       {"generate", "sudoku-4x4"},
                                                       {"calibrate", "sudoku-4x4 labels.csv"},
                                                       {"book", "book.toml"},
                                                       {"cover", "two.dlx"},
                                                       {"plugin new", "demo"},
                                                       {"plugin check", "queens --set size=5"},
                                                       {"manual", ""},
                                                       {"completions", "bash"}};
  return command + ' ' + (uses.contains(command) ? uses.at(command) : "sudoku-4x4 <puzzles.txt");
}

/// The flag with a value, and with the other flags that it needs.
std::string with_value(const std::string& command, const std::string& flag) {
  static const std::map<std::string, std::string> values{{"--column", "label"},
                                                         {"--count", "1"},
                                                         {"--dir", "elsewhere"},
                                                         {"--format", "jsonl"},
                                                         {"book --format", "pdf"},
                                                         {"--lang", "zh"},
                                                         {"--level", "easy"},
                                                         {"--levels", "2 -o new.toml"},
                                                         {"--fit", "-o new.toml"},
                                                         {"--limit", "5"},
                                                         {"solve --limit", "5 --all"},
                                                         {"--method", "ga --level easy"},
                                                         {"--metric", "blanks"},
                                                         {"--needs", "hidden-single"},
                                                         {"--order", "easy,hard"},
                                                         {"--output", "out.jsonl"},
                                                         {"book --output", "out.pdf"},
                                                         {"--paper", "A5"},
                                                         {"--per-page", "2"},
                                                         {"--plugin-path", "."},
                                                         {"--save", "saved"},
                                                         {"--score", "0..99"},
                                                         {"--seed", "1"},
                                                         {"--set", "size=4"},
                                                         {"book --set", "title=Other"},
                                                         {"--shard", "1/2"},
                                                         {"generate --shard", "1/2 --seed 1"},
                                                         {"--solver", "dlx"},
                                                         {"--symmetry", "none"},
                                                         {"--threads", "2"},
                                                         {"--timeout", "100"},
                                                         {"--title", "Title"},
                                                         {"--trace", "trace.csv --solver ga"}};
  const std::string of_command = command + ' ' + flag;
  for (const std::string& key : {of_command, flag})
    if (values.contains(key)) return flag + ' ' + values.at(key);
  return flag;
}

std::string table_of_labels(const std::string& puzzles) {
  std::string table = "puzzle,label\n";
  int row = 0;
  for (const std::string& puzzle : split(puzzles)) table += puzzle + (++row > 10 ? ",hard\n" : ",easy\n");
  return table;
}

TEST(ReleasedFlags, AreAllAccepted) {
  const std::string bank = output_of("generate sudoku-4x4 --seed 1 --count 10 --format line");
  int tried = 0;
  for (const std::string& row : split(read_file(stored("flags.tsv")))) {
    const std::string command = split(row, '\t').at(0);
    for (const std::string& flag : split(split(row, '\t').at(1), ' ')) {
      const helpers::Scratch place;
      place.write("puzzles.txt", split(bank).at(0));
      place.write("labels.csv", table_of_labels(bank));
      place.write("two.dlx", "a b\na\nb\na b\n");
      place.write("book.toml",
                  "title = 'One'\n[[sections]]\ntype = 'sudoku-4x4'\nlevel = 'easy'\ncount = 1\n");
      const std::string line = "cluemill " + use_of(command) + ' ' + with_value(command, flag);
      const Outcome outcome = helpers::shell("cd" + in_quotes(place.path()) + " && " + line);
      EXPECT_EQ(outcome.code, 0) << line << '\n' << outcome.err;
      ++tried;
    }
  }
  EXPECT_EQ(tried, 166);
}

TEST(PluginCompiledAgainstTheRelease, DoesAsOneCompiledToday) {
  const std::string released = "--plugin-path" + in_quotes(helpers::build_path("tests/released")) + ' ';
  const std::string today = "--plugin-path" + in_quotes(helpers::build_path("tests/authoring")) + ' ';
  const std::string puzzle = "123.21433.1.4...:o...............\n";
  output_of(released + "plugin check latin");
  for (const std::string command : {"generate latin --seed 1 --count 3", "solve latin --solver ga --seed 1",
                                    "solve latin --solver backtrack", "hint latin --lang zh"})
    EXPECT_EQ(output_of(released + command, puzzle), output_of(today + command, puzzle)) << command;
}

}  // namespace
