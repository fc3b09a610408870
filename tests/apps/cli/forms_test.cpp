// The real program on what other programs write, and on files that could be misread.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "cluemill/support/names.hpp"
#include "in_scratch.hpp"

namespace {

using helpers::contains;
using helpers::Outcome;
using helpers::puzzle;
using helpers::split;
using Texts = std::vector<std::string>;

/// Of the puzzle in most of the samples.
const std::string solution =
    "934786152682415793571239864295843671463571928817962345358694217726158439149327586";

class Forms : public helpers::Faults {
 protected:
  Forms() {
    take_samples("faults");
    take_samples("exchange");
  }

  /// The lines of a run that must succeed.
  Texts lines(const std::string& arguments, std::string_view input = "") const {
    const Outcome outcome = shell("cluemill " + arguments + " --format line", input);
    EXPECT_EQ(outcome.code, 0) << arguments << '\n' << outcome.err;
    return split(outcome.out);
  }

  static bool is_home_made(std::string_view name) {
    return contains(name, "cagelist") || contains(name, "tuples") || contains(name, "a1cells") ||
           contains(name, "lettergrid");
  }
};

TEST_F(Forms, EachSampleGivesItsSolutionAtAnySize) {
  const Texts rows = split(file("expected.tsv"));
  ASSERT_EQ(rows.size(), 26U);
  for (const std::string& row : rows) {
    const Texts fields = split(row, '\t');
    const std::string type = fields[1].substr(0, fields[1].find(' '));
    const std::string other_size = type == "pyramid-3d"         ? ""
                                   : type.starts_with("sudoku") ? " --set size=6"
                                                                : " --set size=5";
    if (is_home_made(fields[0])) continue;
    for (const std::string& arguments : {fields[1], type, type + other_size})
      EXPECT_EQ(lines("solve " + arguments + ' ' + fields[0]), Texts{fields[2]}) << fields[0];
  }
}

TEST_F(Forms, AHomeMadeCageListIsRefusedWithAnExampleThatWorks) {
  int refused = 0;
  for (const std::string& row : split(file("expected.tsv"))) {
    const Texts fields = split(row, '\t');
    if (!is_home_made(fields[0])) continue;
    const Outcome outcome = shell("cluemill solve " + fields[1] + ' ' + fields[0]);
    const std::string first = split(outcome.err).at(0);
    ASSERT_TRUE(outcome.code == 1 && contains(first, "An example")) << outcome.err;
    EXPECT_EQ(lines("solve " + fields[1], first.substr(first.rfind(' ') + 1)).size(), 1U);
    ++refused;
  }
  EXPECT_EQ(refused, 5);
}

TEST_F(Forms, ALayoutThatTheTypeLacksNamesTheRightType) {
  for (const char* name : {"jigsaw-joined-a.txt", "jigsaw-sumocue-a.jigsaw", "jigsaw-twogrids-a.txt"})
    for (const char* type : {"sudoku", "killer"})
      expect(fmt::format("cluemill convert {} {}", type, name), 1, "use sudoku-jigsaw");
  for (const char* name : {"killer-arrows-a.txt", "killer-jsudoku-a.txt", "killer-twogrids-a.txt"})
    for (const char* type : {"sudoku", "jigsaw"})
      expect(fmt::format("cluemill convert {} {}", type, name), 1, "use sudoku-killer");
  for (const std::string type : {"jigsaw", "killer"})
    expect("cluemill generate " + type + " --level easy --format line | cluemill convert sudoku", 1,
           "use sudoku-" + type);
  scratch.write("regions.json", R"({"puzzle": ")" + puzzle + R"(", "regions": [0, 0, 1]})");
  expect("cluemill solve sudoku regions.json", 1, "'regions'");
}

TEST_F(Forms, AnotherNameForTheSameRulesStillReads) {
  expect(fmt::format("cp {} mine.toml; cluemill generate mine.toml --level easy -o mine.jsonl; cluemill "
                     "generate sudoku-x --level easy -o x.jsonl",
                     helpers::source_path("puzzles/sudoku-x.toml")),
         0, "");
  for (const char* type : {"sudoku-x", "mine.toml", "sudoku --set diagonals=true"})
    EXPECT_EQ(lines(fmt::format("solve {} mine.jsonl x.jsonl --plugin-path .", type)).size(), 2U);
  expect("cluemill solve sudoku mine.jsonl --plugin-path .", 1, "read it as mine");
  // Release 1.0 wrote no parameters.
  expect(
      "cluemill generate sudoku --set diagonals=true --level hard --seed 1 --format jsonl | sed "
      "'s/,\"parameters.*/}/' | cluemill solve mine.toml",
      0, "");
}

TEST_F(Forms, RecordsSayTheirParametersAndNeedNoneToBeRead) {
  for (const std::string made :
       {"sudoku --set size=6 --set box_rows=3 --set diagonals=true", "sudoku --set symbols=ABCDEFGHI",
        "star-battle --set size=9 --set stars=2", "calcudoku --set size=4 --set 'levels.easy.aim=[0, 4]'"}) {
    const std::string type = made.substr(0, made.find(' '));
    for (const char* name : {"a.jsonl", "a.json", "a.csv", "a.txt"}) {
      expect(fmt::format("cluemill generate {} --level easy --count 2 --seed 1 -o {}", made, name), 0, "");
      EXPECT_EQ(lines(fmt::format("solve {} {}", type, name)), lines(fmt::format("solve {} {}", made, name)))
          << name;
      EXPECT_TRUE(lines(fmt::format("rate {} {}", type, name)).at(1).starts_with("easy ")) << made;
      EXPECT_EQ(shell(fmt::format("cluemill convert {} {} --format jsonl", type, name)).out, file("a.jsonl"))
          << made;
    }
    EXPECT_EQ(shell("cluemill convert " + type + " a.csv --format svg").out,
              shell("cluemill convert " + made + " a.csv --format svg").out);
    scratch.write("book.toml", "[[sections]]\ntype = '" + type + "'\nfile = 'a.jsonl'\n");
    expect("cluemill book book.toml", 0, "wrote");
  }
  EXPECT_EQ(nlohmann::json::parse(split(file("a.jsonl"))[0])["parameters"],
            nlohmann::json::parse(R"({"size": 4, "levels.easy.aim": [0, 4]})"));
  EXPECT_FALSE(contains(shell("cluemill generate sudoku --set size=9 --format jsonl").out, "parameters"));
}

TEST_F(Forms, ARecordChoosesNoPluginAndOverrulesNoUser) {
  scratch.write("a.jsonl", R"({"type":"sudoku","puzzle":")" + puzzle +
                               R"(","seed":1,"index":0,"parameters":{"plugin":"queens"}})");
  expect("cluemill solve sudoku a.jsonl", 1, "may not set 'plugin'");
  expect(
      "cluemill generate sudoku --set diagonals=true --level hard | cluemill solve sudoku --set "
      "diagonals=false",
      1, "read it as sudoku --set diagonals=true");
  scratch.write("b.jsonl", R"({"puzzle":")" + puzzle + R"(","parameters":{"clues":30}})");
  EXPECT_EQ(lines("solve sudoku b.jsonl"), Texts{helpers::answer});
}

TEST_F(Forms, FieldsThatChangeNoRuleAreNoObstacle) {
  std::string boxes;
  for (int cell = 0; cell < 81; ++cell)
    boxes += fmt::format("{}{}", cell == 0 ? "" : ",", cell / 27 * 3 + cell % 9 / 3);
  for (const char* pattern :
       {R"({{"type":"sudoku","parameters":{{"difficulty":"easy"}},"puzzle":"{0}"}})",
        "type,parameters,puzzle\nsudoku,easy,{0}", R"({{"puzzle":"{0}","regions":[{1}]}})",
        "puzzle,regions\n{0},Europe", "puzzle,regions\n{0},\"[{1}]\""})
    EXPECT_EQ(lines("convert sudoku", fmt::format(fmt::runtime(pattern), puzzle, boxes)), Texts{puzzle})
        << pattern;
  EXPECT_EQ(
      lines("convert sudoku", fmt::format(R"({{"grid":"{0}","puzzles":["{0}","{0}"]}})", puzzle)).size(), 3U);
}

TEST_F(Forms, ALinkLosesNoSize) {
  expect("cluemill generate masyu --set rows=5 --set columns=7 --level easy -o x.jsonl", 0, "");
  expect("cluemill convert masyu x.jsonl --format url 2>&1 | grep -c 'no place for'", 1, "");
}

TEST_F(Forms, AFormatWithNoPlaceForParametersSaysSo) {
  expect("cluemill generate sudoku --set diagonals=true --level easy -o x.jsonl", 0, "");
  for (const char* command :
       {"convert sudoku x.jsonl --format sdm", "convert sudoku progress.sdx x.jsonl --format csv",
        "rate sudoku x.jsonl --format csv"})
    expect(fmt::format("cluemill {}", command), 0, "no place for --set diagonals=true");
  expect("cluemill convert sudoku solo-2x6.txt --format line", 0, "no place for --set box_rows=2");
  EXPECT_EQ(shell("cluemill convert sudoku solo-2x6.txt uuid6.jsonl --format solo").err, "");
}

TEST_F(Forms, TitlesCommentsAndSideFieldsChangeNothing) {
  for (const auto& [type, name] : {std::pair{"killer", "killer-jsudoku-a.txt"},
                                   {"jigsaw", "jigsaw-sumocue-a.jigsaw"},
                                   {"sudoku", "sudoku-pathurl-a.txt"}})
    for (const char* edit : {"s/$/ # note/", "s/$/\\teasy/", "s/^/12 /", "1i :::: Puzzles ::::"})
      EXPECT_EQ(lines(fmt::format("solve {} <(sed '{}' {})", type, edit, name)),
                lines(fmt::format("solve {} {}", type, name)))
          << name << edit;
  for (const auto& [type, name] :
       {std::pair{"star-battle", "star-letters-a.txt"}, {"pyramid-3d", "pyramid3d-basefirst-a.txt"}}) {
    const Texts twice(2, lines(fmt::format("solve {} {}", type, name)).at(0));
    for (const std::string title : {"EASY", "BOOK 1", "box", "Puzzle12", "2024"})
      EXPECT_EQ(lines(fmt::format("solve {}", type), fmt::format("{0}\n{1}{0}\n{1}", title, file(name))),
                twice)
          << title;
  }
  EXPECT_EQ(lines("convert star-battle", "EASY\n" + file("star-splitregion-a.txt")).size(), 1U);
  EXPECT_EQ(lines("convert star-battle", "ppogb\npoogb\nppggb\npwwgg\nwwwgg\n").size(), 1U);
}

TEST_F(Forms, SoloAndKeenEachHaveTheirOwnLongRun) {
  const std::string id = "9j:zzzc,zxbdbdbb_____b_____b_____b_____b_____b_____b_____b_____b_____b\n";
  EXPECT_EQ(shell("cluemill convert jigsaw --format solo", id).out, id);
}

TEST_F(Forms, ASudokuBringsItsOwnSize) {
  for (const char* size : {"4x4", "6x6", "12x12", "16x16"}) {
    expect(fmt::format("cluemill generate sudoku-{} --level easy --count 2 --seed 1 -o a.jsonl", size), 0,
           "");
    const Texts expected = lines(fmt::format("solve sudoku-{} a.jsonl", size));
    for (const char* format : {"line", "sdk", "ss", "solo", "csv", "text"})
      EXPECT_EQ(
          lines(fmt::format("solve sudoku <(cluemill convert sudoku-{} a.jsonl --format {})", size, format)),
          expected)
          << size << format;
  }
  EXPECT_EQ(lines("solve sudoku uuid6.jsonl progress.sdx uuid6.jsonl").size(), 3U);
  expect("cluemill solve sudoku uuid6.jsonl progress.sdx -o a.svg", 1,
         "progress.sdx:1: one picture holds puzzles of one size");
  expect("echo " + puzzle.substr(0, 64) + " | cluemill solve sudoku", 1, "64 cells, but a 9×9");
}

TEST_F(Forms, NamedFieldsWinOverGuesses) {
  EXPECT_EQ(lines("solve calcudoku --set size=3 calcudoku3.jsonl"), Texts{"231312123"});
  EXPECT_EQ(lines("solve sudoku-6x6 uuid6.jsonl"), Texts{"523614416523164352235461642135351246"});
  expect(
      "cluemill book calc3-book.toml --save saved && cluemill book saved/book.toml && cmp book.pdf "
      "calc3-book.pdf",
      0, "");
  EXPECT_EQ(
      lines("convert sudoku",
            fmt::format(R"({{"was": {{"at": "{0}"}}, "tries": ["{0}"], "puzzle": "{1}", "end": "{0}"}})",
                        solution, puzzle)),
      Texts{puzzle});
  EXPECT_EQ(lines("convert sudoku",
                  fmt::format(R"({{"bank": [{{"p": "{0}"}}, {{"puzzle": "{1}"}}]}})", solution, puzzle)),
            (Texts{solution, puzzle}));
}

TEST_F(Forms, HolesMayBeCrossesOrRingsAndABadFirstChallengeIsNoTitle) {
  const Texts solved = lines("solve pyramid pyramid-first-line.txt");
  ASSERT_EQ(solved.size(), 2U);
  for (const char* hole : {"o", "○", "X"})
    EXPECT_EQ(lines(fmt::format("solve pyramid <(sed s/x/{}/g pyramid-first-line.txt)", hole)), solved)
        << hole;
  expect("sed s/x/z/g pyramid-first-line.txt | cluemill solve pyramid", 1, "stdin:1: r5c5 holds 'z'");
  const Texts made = lines("generate pentominoes --level easy --count 9 --seed 1");
  EXPECT_TRUE(contains(cluemill::join(made), "X"));
  EXPECT_EQ(lines("convert pentominoes", cluemill::join(made, "\n")), made);
}

TEST_F(Forms, HodokuLinesKeepTheirDigitsAndDeletedCandidates) {
  const Texts read = lines("convert sudoku hodoku-library.txt");
  EXPECT_EQ(std::set(read.begin(), read.end()).size(), 4U);
  const std::string marks = lines("convert sudoku", ":0100:5:" + puzzle + ":211 711:::").at(0);
  EXPECT_EQ(marks.substr(0, 91), puzzle + ":1.3456.89");
  expect("echo :0100:5:" + puzzle + ":311::: | cluemill solve sudoku", 1, "leave out 3 in r1c1");
}

TEST_F(Forms, TimesWithUnitsAreTimesAndOtherTextsProveNothing) {
  std::string seconds = "puzzle,time\n";
  for (const std::string& row : split(file("times-unit.csv"))) {
    if (!contains(row, "m ")) continue;
    const std::size_t comma = row.find(',');
    seconds += fmt::format("{},{}\n", row.substr(0, comma),
                           std::stoi(row.substr(comma + 1)) * 60 + std::stoi(row.substr(row.find(' '))));
  }
  scratch.write("seconds.csv", seconds);
  const Outcome report = shell("cluemill calibrate sudoku times-unit.csv --metric blanks");
  EXPECT_TRUE(contains(report.out, "on 32 puzzles")) << report.err;
  EXPECT_EQ(report.out, shell("cluemill calibrate sudoku seconds.csv --metric blanks").out);
  EXPECT_TRUE(contains(
      shell("sed 's/m .*/ Minuten/' times-unit.csv >de.csv; cluemill calibrate sudoku de.csv --metric blanks")
          .out,
      " -0.1"));
  expect("sed 's/m /q /' times-unit.csv >odd.csv; cluemill calibrate sudoku odd.csv", 2,
         "different texts for 32 puzzles");
}

TEST_F(Forms, ABookRepeatsNothingAndDoubtsAWrongLabel) {
  expect("cluemill book book-repeat.toml --save saved", 0, "wrote");
  std::set<std::string> answers;
  for (const std::string& record : split(shell("cat saved/*.jsonl").out))
    answers.insert(nlohmann::json::parse(record)["solution"].get<std::string>());
  EXPECT_EQ(answers.size(), 12U);
  expect("cluemill book mislabelled.toml", 0,
         "mislabelled.csv:2: printed as easy, as its record says, but it rates expert");
}

TEST_F(Forms, CoverFilesAreReadAsKnuthReadsThem) {
  EXPECT_EQ(lines("cover byte-colours.dlx"), Texts{"0"});
  EXPECT_EQ(lines("cover bar-touching.dlx"), Texts{"1"});
}

TEST_F(Forms, APieceInLayersIsSolid) {
  EXPECT_EQ(lines("count layered.toml --empty"), Texts{"4"});
  for (const char* solver : {"auto", "dlx"})
    EXPECT_EQ(lines(fmt::format("count soma.toml --empty --solver {}", solver)), Texts{"11520"});
}

TEST_F(Forms, PencilMarksAndSavedGamesAreRead) {
  for (const char* name : {"partmarks.txt", "braces.txt", "v3.opensudoku", "progress.sdx"})
    EXPECT_EQ(lines(fmt::format("solve sudoku {}", name)), Texts{solution}) << name;
  for (const auto& [name, size] :
       {std::pair{"marks12.txt", "12x12"}, {"marks16.txt", "16x16"}, {"solo-2x6.txt", "12x12"}}) {
    const Texts solved = lines(fmt::format("solve sudoku-{} {}", size, name));
    ASSERT_EQ(solved.size(), 1U) << name;
    EXPECT_EQ(lines(fmt::format("solve sudoku {}", name)), solved);
  }
  expect("cluemill solve sudoku wrongmark.txt", 1, "the pencil marks leave out 3 in r1c2");
}

TEST_F(Forms, AnyNameOfAFileMayFollowTwoDashes) {
  for (const char* name : {"--all", "[a,b]"}) scratch.write(name, puzzle);
  EXPECT_EQ(shell("cluemill solve sudoku --format line '[a,b]' -- --all '[a,b]'").out,
            cluemill::join(Texts(3, helpers::answer + '\n'), ""));
}

TEST_F(Forms, TwoDashesMayLeadOrBeAValue) {
  expect("cluemill -- solve sudoku progress.sdx && cluemill solve sudoku progress.sdx --title -- -o t.svg", 0,
         "");
  EXPECT_TRUE(contains(file("t.svg"), ">--<"));
}

TEST_F(Forms, AKillerMayHaveCellsInNoCage) {
  const std::string full = lines("convert killer killer-jsudoku-a.txt").at(0);
  const Texts solved = lines("solve killer", full);
  for (const char* cage : {"4864", "1283", "7185"}) {
    const Texts open = lines(fmt::format("convert killer <(sed s/:{}/:0/g killer-jsudoku-a.txt)", cage));
    ASSERT_TRUE(contains(open.at(0), "+0+") || contains(open.at(0), ":0+")) << open.at(0);
    for (const char* solver : {"auto", "dlx", "ga"})
      EXPECT_EQ(lines(fmt::format("solve killer --seed 1 --solver {}", solver), open[0]), solved) << solver;
    const auto steps =
        nlohmann::json::parse(shell("cluemill explain killer --format jsonl", open[0]).out)["steps"];
    std::string filled(81, '.');
    for (const auto& step : steps)
      for (const auto& entry : step["place"]) {
        const std::string cell = entry["cell"];
        filled[(cell[1] - '1') * 9 + cell[3] - '1'] = entry["value"].get<std::string>()[0];
      }
    EXPECT_EQ(Texts{filled}, solved);
  }
}

TEST_F(Forms, SoloGetsNoCageOfOneCell) {
  expect("cluemill generate killer --set smallest_cage=1 --level easy --count 12 --seed 1 -o a.jsonl", 0, "");
  int joined = 0;
  for (const std::string& record : split(file("a.jsonl"))) {
    const Outcome written = shell("cluemill convert killer --format solo", record);
    if (written.code != 0) {
      EXPECT_TRUE(contains(written.err, "Solo takes no cage of one cell")) << written.err;
      continue;
    }
    const auto read = nlohmann::json::parse(shell("cluemill convert killer --format jsonl", written.out).out);
    for (const auto& cage : read["cages"]) EXPECT_GT(cage["cells"].size(), 1U);
    EXPECT_EQ(lines("solve killer", written.out), lines("solve killer", record));
    joined += read["cages"].size() < nlohmann::json::parse(record)["cages"].size() ? 1 : 0;
  }
  EXPECT_GT(joined, 0);
}

TEST_F(Forms, ACalcudokuMayHaveAnySignsOrNone) {
  const Texts solved = lines("solve calcudoku calcudoku-twogrids-a.txt");
  EXPECT_EQ(
      lines("solve calcudoku <(sed -E 's/\\*/×/g; s,/,÷,g; s/([0-9])-/\\1−/g' calcudoku-twogrids-a.txt)"),
      solved);
  const Texts hidden = lines("convert calcudoku <(sed -E 's,([0-9])[-+*/],\\1,g' calcudoku-twogrids-a.txt)");
  ASSERT_TRUE(contains(hidden.at(0), "12?6?12?5="));
  const Texts all = split(shell("cluemill solve calcudoku --all --format line", hidden[0]).out);
  EXPECT_EQ(std::ranges::count(all, solved.at(0)), 1);
  EXPECT_EQ(lines("convert calcudoku", "---------:aabcabddb:9x, 6+, 2, 3+\teasy"),
            Texts{".........:aabcabddb:9*6+2=3+"});
  expect("echo '.........:aabcabddb:9 6 2 3 5' | cluemill convert calcudoku", 1, "4 cages, but 5 clues");
  // The rest adds up to 15 only beside a 1 and a 2, which make 1, 2 or 3 in four squares.
  for (const int clue : {1, 2, 3, 4, 6})
    EXPECT_EQ(lines("count calcudoku", fmt::format(".........:aabbbbbbb:{}?15+", clue)),
              Texts{clue <= 3 ? "4" : "0"})
        << clue;
}

TEST_F(Forms, ACodeOfSudokuCoachIsBoundedAndDropsNoRule) {
  const auto code = [](const std::string& json) {
    return "python3 -c 'import base64, zlib; print(\"SCv7_32_\" + base64.b32hexencode(zlib.compress(" + json +
           ")).decode().lower())' | cluemill solve sudoku";
  };
  expect(code(R"(b" " * 2000000)"), 1, "more than the limit of 1048576 bytes");
  expect(code(R"(b"{\"gridSize\":9,\"thermometers\":[[1,2]]}")"), 1,
         "has 'thermometers', which is not supported");
}

TEST_F(Forms, EvolutionMakesLargeGrids) {
  const Texts made = lines("generate sudoku-16x16 --method ga --level easy --seed 1");
  EXPECT_TRUE(lines("rate sudoku-16x16", made.at(0)).at(0).starts_with("easy "));
}

}  // namespace
