// Puzzles as people keep them, read through the real plugins.
#include "cluemill/io/reader.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/io/dlx.hpp"
#include "cluemill/io/heading.hpp"
#include "cluemill/io/merge.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/random.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"
#include "io/recogniser.hpp"

namespace cluemill {
namespace {

using Texts = std::vector<std::string>;

const std::string first = "..9..8.6...13..4.....4.1..2.9.1..78...7...5...63..5.4.1..8.9.....5..78...7.5..9..";
const std::string answer =
    "349728165251396478786451392592143786417682539863975241124839657935267814678514923";
/// Its fourth and fifth rows would be one run of blanks, and the fourth is empty.
const std::string second =
    "9.1....3.......1.8..................8....3.91.135.28.7..28.5..9...1....665.3.....";
const std::string challenge = "./../.../..../AACCL/AECLLL/AECILIG/EECIIIGH/EFKKGGGHH/FFKKJJJJHH";

/// Each puzzle, or "line: cause" for a bad one.
Texts read(std::string_view text, const char* type = "sudoku", const Texts& overrides = {}) {
  Texts found;
  for (const InputPuzzle& input : read_puzzles(Catalogue().load(type, overrides), text))
    found.push_back(input.error.empty() ? input.puzzle : fmt::format("{}: {}", input.line, input.error));
  return found;
}

void expect_fault(const Texts& found, std::string_view cause) {
  ASSERT_EQ(found.size(), 1U) << join(found, "\n");
  EXPECT_TRUE(helpers::contains(found[0], cause)) << found[0];
}

std::string blanked(std::string puzzle, char blank) {
  std::ranges::replace(puzzle, '.', blank);
  return puzzle;
}

struct Look {
  std::string blank = ".";
  std::string between{};  // cells
  std::string bar{};      // between boxes, in place of `between`
  std::string rule{};     // between bands
  std::string left{};
  std::string right{};
};

std::string grid(const std::string& puzzle, const Look& look = {}) {
  std::string text;
  for (int cell = 0; cell < 81; ++cell) {
    if (cell > 0 && cell % 27 == 0) text += look.rule;
    text += cell % 9 == 0 ? look.left : cell % 3 == 0 && !look.bar.empty() ? look.bar : look.between;
    text += puzzle[cell] == '.' ? look.blank : puzzle.substr(cell, 1);
    if (cell % 9 == 8) text += look.right + '\n';
  }
  return text;
}

const std::vector<Look> looks{{},
                              {"0"},
                              {"-"},
                              {"*"},
                              {"_", " "},
                              {"x", " ", "  "},
                              {"-", "", " "},
                              {".", "", "|", "-----------\n"},
                              {".", "", "!", "---!---!---\n"},
                              {".", "", "", "---------\n"},
                              {".", "", "|", "|---+---+---|\n", " |", "|"},
                              {"0", " ", " | ", "+-------+-------+-------+\n", "| ", " |"},
                              {".", " ", " * ", "*************************\n", "* ", " *"},
                              {"·", " ", " │ ", "├───────┼───────┼───────┤\n", "│ ", " │"},
                              {".", " ", "   ", "\n"},
                              {" ", " | ", "", "", "| ", " |"},
                              {"", ","},
                              {"", ";"},
                              {"", "\t"},
                              {"", "\",\"", "", "", "\"", "\""},
                              {"0", ", ", "", "", "", ","},
                              {"-1", " "},
                              {"．", "　"}};

TEST(Sudoku, EveryBlankIsReadOnOneLine) {
  for (const char blank : std::string("._0-*Xx"))
    EXPECT_EQ(read(blanked(first, blank)), Texts{first}) << blank;
}

TEST(Sudoku, OtherFieldsOnALineAreNoCells) {
  const Texts lines{"0000183b305c " + first + "  1.2",
                    first + " ED=7.1/1.2/1.2",
                    first + "#3.4 easy",
                    "17," + first + ',' + answer,
                    answer + '\t' + first,
                    "#" + std::string("\n12: ") + first,
                    '"' + first + "\",",
                    "https://example.org/?bd=" + blanked(first, '0')};
  for (const std::string& line : lines) EXPECT_EQ(read(line), Texts{first}) << line;
}

TEST(Sudoku, CellsMayStandApartOnOneLine) {
  for (const Look& look : {Look{".", " "}, Look{"0", ",", "", "", "", ","}, Look{"."}}) {
    std::string line = grid(first, look);
    std::ranges::replace(line, '\n', ' ');
    EXPECT_EQ(read(line), Texts{first}) << line;
  }
}

TEST(Sudoku, AShortLineBorrowsNoCellFromItsNeighbour) {
  for (const std::string& rest : {std::string(), std::string(" 5"), ',' + answer})
    expect_fault(read(first.substr(1) + rest), "1: 80 cells, but a 9×9 Sudoku has 81");
  expect_fault(read(first + '.'), "82 cells");
  expect_fault(read('o' + first.substr(1)), "r1c1 holds 'o'");
}

TEST(Sudoku, GridsAreReadInEveryLookAndWhateverPartsThem) {
  for (const Look& look : looks) {
    for (const char* between :
         {"", "\n", "\n\n", "Grid 02\n", "\n# next\n", "2.\n", "\nDifficulty: Easy\n\n"}) {
      const std::string text = grid(first, look) + between + grid(second, look);
      EXPECT_EQ(read(text), (Texts{first, second})) << text;
    }
  }
}

TEST(Sudoku, ABrokenGridNeverShiftsOrHidesAnother) {
  Random random(1);
  for (const Look& look : looks) {
    for (int harm = 0; harm < 3; ++harm) {
      Texts rows = helpers::split(grid(first, look));
      const auto row = rows.begin() + random.below(3);
      if (harm == 0) rows.erase(row);
      if (harm == 1) rows.insert(row, rows.back());
      if (harm == 2) row->insert(row->find_first_of("123456789"), "1" + look.between + "2" + look.between);
      const std::string text = grid(second, look) + "\n\n" + join(rows, "\n") + "\n\n\n" + grid(second, look);
      const Texts found = read(text);
      ASSERT_EQ(found.size(), 3U) << text << join(found, "\n");
      EXPECT_EQ(found[0], second);
      EXPECT_TRUE(helpers::contains(found[1], ", but ")) << text << found[1];
      EXPECT_EQ(found[2], second);
    }
  }
}

TEST(Sudoku, ASpreadsheetMayHaveTitlesLabelsAndMargins) {
  const Look sheet{"", ","};
  const std::string hollow = ",,,,,,,,\n";
  EXPECT_EQ(read("My puzzle,,,,,,,,\n" + hollow + grid(second, sheet) + hollow + hollow), Texts{second});
  EXPECT_EQ(read(grid(first, sheet) + hollow + grid(second, sheet)), (Texts{first, second}));
  EXPECT_EQ(read("A,B,C,D,E,F,G,H,I\n" + grid(first, sheet)), Texts{first});
  EXPECT_EQ(read(grid(first, {"", ",", "", "", ",,", ","})), Texts{first});
  EXPECT_EQ(read(grid(first, sheet) + join(Texts(4000, hollow), "")), Texts{first});
  std::string indexed = ",0,1,2,3,4,5,6,7,8\n";
  for (int row = 0; row < 9; ++row)
    indexed += fmt::format("{},{}\n", row, helpers::split(grid(first, sheet))[row]);
  EXPECT_EQ(read(indexed), Texts{first});
}

TEST(Sudoku, AnEmptyRowAtTheEdgeOfASheetIsARowUnlessThatIsAmbiguous) {
  const std::string open = std::string(9, '.') + first.substr(9);
  EXPECT_EQ(read(grid(open, {"", ","})), Texts{open});
  expect_fault(read(grid(open, {"", ","}) + ",,,,,,,,\n"), "ambiguous");
}

TEST(Sudoku, AStateOrASolutionIsNoSecondPuzzle) {
  EXPECT_EQ(
      read("#AAuthor\n#B14-03-2025\n[Puzzle]\n" + grid(first) + "[State]\n" + grid('3' + first.substr(1))),
      Texts{first});
  EXPECT_EQ(read(grid(first) + '\n' + grid(answer) + '\n' + grid(second)), (Texts{first, second}));
  EXPECT_EQ(read("id;Solution;Question\n1;" + answer + ';' + first), Texts{first});
  EXPECT_EQ(read(grid(answer)), Texts{answer});
}

TEST(Sudoku, JsonTakesEveryBlankAndListsOfGrids) {
  for (const char* blank : {"0", "null", "-1", "\".\""}) {
    const auto nested = [&](const std::string& puzzle) {
      std::string rows = grid(puzzle, {blank, ",", "", "", "[", "],"});
      return '[' + rows.erase(rows.size() - 2) + ']';
    };
    EXPECT_EQ(read(nested(first)), Texts{first}) << blank;
    EXPECT_EQ(read('[' + nested(first) + ",\n" + nested(second) + ']'), (Texts{first, second})) << blank;
    EXPECT_EQ(read("{\"board\": " + nested(first) + ", \"solution\": " + nested(answer) + '}'), Texts{first});
  }
}

TEST(Sudoku, ABrokenRecordCostsOnlyItself) {
  const std::string good = "{\"puzzle\":\"" + first + "\"}\n";
  for (const std::string& bad : {good.substr(0, 40), good.substr(0, good.size() - 2), std::string("{}"),
                                 "{\"a\":" + std::string(99, '[')}) {
    const Texts found = read(fmt::format("{0}{1}\n{0}", good, bad));
    ASSERT_EQ(found.size(), 3U) << bad;
    EXPECT_TRUE(found[1].starts_with("2: ")) << found[1];
    EXPECT_EQ(found[2], first);
  }
  expect_fault(read("id,puzzle\n1,4.3E+78"), "spreadsheet");
}

TEST(Sudoku, OnlyTheGivensOfASavedOpenSudokuGameAreClues) {
  std::string cells;
  for (int cell = 0; cell < 81; ++cell)
    cells += fmt::format("{}|12|{}|", answer[cell], first[cell] == '.' ? 1 : 0);
  for (const char* line_end : {"\n", "&#10;"})
    EXPECT_EQ(read(fmt::format("<?xml version='1.0'?>\n<opensudoku version=\"2\"><!-- <game data='1'> "
                               "-->\n<folder name=\"a > b\">"
                               "<game state='1'\n data=\"version: 3{}{}\"/></folder></opensudoku>",
                               line_end, cells)),
              Texts{first});
  const Texts cut = read("<opensudoku>\n<game data=\"12\n<game data=\"" + blanked(first, '0') + "\"/>\n");
  ASSERT_EQ(cut.size(), 3U);
  EXPECT_EQ(cut[1], first);
  EXPECT_TRUE(helpers::contains(cut[2], "cut short"));
}

TEST(Sudoku, ASoloIdOfAnotherKindNamesItsType) {
  EXPECT_EQ(read("2x2:b4a3b2_1b4a3b", "sudoku", {"size=4"}), Texts{"..4.3..21..4.3.."});
  expect_fault(read("3x3x:zzzc"), "use sudoku-x");
  expect_fault(read("9j:zzzc,a"), "use sudoku-jigsaw");
  expect_fault(read("3x3k:zzzc,a,a"), "use sudoku-killer");
  expect_fault(read("3x3db#42"), "seed");
  expect_fault(read("3x3:zzzb"), "80 cells");
}

TEST(Sudoku, MissingPencilMarksAreClues) {
  std::string marks;
  std::string groups;
  for (int cell = 0; cell < 81; ++cell) {
    marks += cell == 0 ? "12......." : cell == 9 ? "....5...." : "123456789";
    groups += cell == 0 ? "12" : cell == 9 ? "5" : "123456789";
    groups += cell % 9 == 8 ? '\n' : ' ';
  }
  const Texts expected{std::string(81, '.').replace(9, 1, "5") + ':' + marks};
  EXPECT_EQ(read(marks), expected);
  EXPECT_EQ(read(blanked(marks, '0')), expected);
  EXPECT_EQ(read(groups), expected);
  EXPECT_EQ(read(expected[0]), expected);
  expect_fault(read(grid(first, {".", " "}).replace(4, 1, "19")), "r1c3 holds '19'");
}

/// A first row with every symbol, as `spell` writes them, and blanks below.
std::string sixteen(const std::function<std::string(int)>& spell, const std::string& blank, bool rows) {
  std::string text;
  for (int cell = 0; cell < 256; ++cell)
    text += (cell < 16 ? spell(cell * 7 % 16) : blank) + (rows && cell % 16 == 15 ? "\n" : "");
  return text;
}

TEST(Sudoku, LargeGridsAreReadInEveryAlphabet) {
  const auto from = [](const char* alphabet) {
    return [=](int digit) { return std::string(1, alphabet[digit]); };
  };
  const Texts expected{sixteen(from("ABCDEFGHIJKLMNOP"), ".", false)};
  const auto read_sixteen = [](const std::string& text) { return read(text, "sudoku", {"size=16"}); };
  for (const bool rows : {false, true}) {
    for (const char* alphabet :
         {"123456789ABCDEFG", "0123456789ABCDEF", "0123456789abcdef", "abcdefghijklmnop"})
      EXPECT_EQ(read_sixteen(sixteen(from(alphabet), ".", rows)), expected) << alphabet;
    EXPECT_EQ(read_sixteen(sixteen(from("123456789ABCDEFG"), "0", rows)), expected);
    for (const char* blank : {"0 ", ". ", "-1 "})
      EXPECT_EQ(read_sixteen(sixteen([](int digit) { return std::to_string(digit + 1) + ' '; }, blank, rows)),
                expected);
    const std::string doubtful = sixteen(from("0123456789ABCDEF"), "0", rows);
    expect_fault(read_sixteen(doubtful), "add parameters 'symbols=0123456789ABCDEF'");
    EXPECT_EQ(read(doubtful, "sudoku", {"size=16", "symbols=123456789ABCDEFG"}),
              Texts{sixteen(from(".123456789ABCDEF"), ".", false)});
  }
}

TEST(Sudoku, WordsAmongPuzzlesAreReportedButTitlesAreNot) {
  EXPECT_EQ(read("Sudoku for the club\n\n" + first + "\nPuzzle 2\n" + second), (Texts{first, second}));
  const Texts found = read(first + "\nhello world\n" + second);
  ASSERT_EQ(found.size(), 3U);
  EXPECT_TRUE(found[1].starts_with("2: 'hello world'"));
  EXPECT_EQ(read(first + "\nThe solution to the puzzle is unique.\nSomething went wrong.").size(), 2U);
  expect_fault(read("1...\n..2.\n.3..\n...7\n"), "4 rows, but a 9×9 Sudoku has 9");
  expect_fault(read("1...\n..2.\n.3..\n...4\n"), "is one of sudoku parameters 'size=4'");
}

TEST(Pyramid, RowsMayBeTypedSpacedOrCentredInEitherCase) {
  for (const int style : {0, 1, 2, 3}) {
    std::string text = "Challenge 1\n";
    for (const std::string& row : helpers::split(challenge, '/')) {
      text.append(style >= 2 ? 10 - row.size() : 0, ' ');
      for (const char cell : row)
        text.append(1, style == 3 && cell != '.' ? cell | 32 : cell).append(style > 0 ? " " : "");
      text += '\n';
    }
    EXPECT_EQ(read(text + text, "pyramid"), (Texts{challenge, challenge})) << text;
  }
}

TEST(Pyramid, AMissingRowCostsOnlyItsOwnChallenge) {
  std::string rows = challenge + '\n';
  std::ranges::replace(rows, '/', '\n');
  const Texts found = read(std::string(rows).erase(2, 3) + rows, "pyramid");
  EXPECT_EQ(found, (Texts{"1: 9 rows, but this type has 10", challenge}));
}

TEST(TypedRows, ABoardMayKeepPlacesWithUnderscores) {
  struct Taken final : Findings {
    void puzzle(std::uint64_t /*line*/, std::string_view text) override { all.emplace_back(text); }
    void bad(std::uint64_t /*line*/, std::string_view cause) override { all.emplace_back(cause); }
    Texts all;
  } taken;
  const Board board("_../...", "123", 0);
  io::TypedRows rows(board);
  for (const char* line : {"_1./.23", "_ 1 .", ". 2 3", ""}) rows.read_line(1, line, taken);
  EXPECT_EQ(taken.all, Texts(2, "_1./.23"));
}

TEST(Records, WhatGenerateSaysOfAPuzzleIsKept) {
  for (const std::string& text :
       {fmt::format("# sudoku, 困难级, score 10.5, seed 7, index 3\n(a drawing)\npuzzle: {}\nsolution: {}\n",
                    first, answer),
        fmt::format("level;score;puzzle;solution;seed;index\nhard;10,5;{};{};7;3\n", first, answer),
        fmt::format(R"({{"level":"hard","score":10.5,"puzzle":"{}","solution":"{}","seed":7,"index":3}})",
                    first, answer)}) {
    const auto found = read_puzzles(Catalogue().load("sudoku"), text);
    ASSERT_EQ(found.size(), 1U) << text;
    const Notes& notes = found[0].notes;
    EXPECT_EQ(std::tie(notes.solution, notes.level, notes.score, notes.seed, notes.index),
              std::tuple(answer, "hard", 10.5, 7U, 3U));
  }
}

TEST(Records, ColoursOddSpacesAndFieldsOfSeveralLinesChangeNothing) {
  EXPECT_EQ(read("\x1b[1m#\u00a0sudoku\x1b[0m\n1 2 3\npuzzle:\u00a0\x1b[38;5;1m" + first), Texts{first});
  EXPECT_EQ(read("note,puzzle\n\"one\ntwo\"," + first), Texts{first});
}

TEST(FreeText, AColonIsNotTakenForAnEmptyLayout) { EXPECT_EQ(read(":\n1:\n", "tsp"), (Texts{":", "1:"})); }

TEST(TypeFiles, FullWidthSyntaxIsReadAsPlainButTextsStayAsTyped) {
  const helpers::Scratch scratch;
  EXPECT_EQ(Catalogue()
                .load(scratch.write("t.toml", "plugin\u00a0＝　'sudoku'\ntitle = '数独，＝'\n"))
                .title.english,
            "数独，＝");
}

std::string merged(const std::vector<std::tuple<const char*, const char*, std::uint64_t>>& records) {
  std::vector<InputPuzzle> puzzles;
  puzzles.reserve(records.size());
  for (const auto& [puzzle, level, index] : records)
    puzzles.push_back({.puzzle = puzzle, .notes = {.level = level, .seed = 1, .index = index}});
  std::string order;
  for (const InputPuzzle& input : merge_shards(puzzles)) order += input.puzzle;
  return order;
}

TEST(Merge, LevelsKeepTheOrderOfTheRunAndRepeatsGo) {
  EXPECT_EQ(
      merged({{"a", "hard", 0}, {"b", "hard", 2}, {"c", "easy", 0}, {"b", "hard", 1}, {"d", "easy", 1}}),
      "abcd");
}

TEST(Merge, ARunByScoreIsOrderedByIndexAlone) {
  EXPECT_EQ(merged({{"a", "hard", 0}, {"c", "hard", 2}, {"b", "easy", 1}}), "abc");
}

TEST(Recogniser, OneTextLeavesNothingBehindForTheNext) {
  const PuzzleType type = Catalogue().load("sudoku");
  const Texts texts{first,
                    grid(second),
                    "id,puzzle\n1," + first,
                    "2," + second,
                    "{\"puzzle\": [",
                    "[State]\n" + grid(first),
                    grid(answer),
                    "# a heading",
                    "puzzle: " + first,
                    "",
                    "nonsense"};
  const auto said = [](const std::vector<InputPuzzle>& found) {
    std::string all;
    for (const InputPuzzle& input : found)
      all += fmt::format("{} {}{}\n", input.line, input.puzzle, input.error);
    return all;
  };
  io::Recogniser reused(type);
  EXPECT_EQ(said(reused.read_all(grid(first) + second)), fmt::format("1 {}\n10 {}\n", first, second));
  for (const std::string& before : texts) {
    for (const std::string& text : texts) {
      reused.read_all(before);
      EXPECT_EQ(said(reused.read_all(text)), said(read_puzzles(type, text))) << before << "\nthen\n" << text;
    }
  }
}

TEST(Languages, AFaultIsEnglishAndItsCauseMayBeChinese) {
  const PuzzleType type = Catalogue().load("pyramid");
  for (const char* text :
       {"./../...", "{\"id\": 1}", "{\"puzzle\": \"./../...\"}", "[[", "puzzle,id\n\"a,1", "what?"}) {
    const std::vector<InputPuzzle> found = read_puzzles(type, text);
    ASSERT_EQ(found.size(), 1U) << text;
    EXPECT_EQ(found[0].cause.english(), found[0].error);
    EXPECT_NE(found[0].cause.in(Language::chinese), found[0].error);
  }
}

TEST(Languages, WarningsAndUnreadableFilesMayBeChinese) {
  const PuzzleType type = Catalogue().load("sudoku");
  PuzzleReader reader(type, {"/dev/null"});
  InputPuzzle input;
  EXPECT_THROW(reader.read(input), Error);
  EXPECT_EQ(reader.warnings(), Texts{"/dev/null: no puzzle found: the file is empty (0 bytes)"});
  EXPECT_EQ(reader.notices().at(0).in(Language::chinese), "/dev/null: 没有找到题目：文件是空的（0 字节）");
  const DlxFile dlx = parse_dlx("A | X\nX\nA\n", "a.dlx");
  EXPECT_EQ(dlx.warnings, Texts{"a.dlx:2: this option has no primary item, so it is ignored"});
  EXPECT_EQ(dlx.notices.at(0).in(Language::chinese), "a.dlx:2: 这个选项没有主项，已忽略");
  try {
    const PuzzleReader missing(type, {"/dev/null/a"});
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), ErrorCode::bad_input);
    EXPECT_EQ(error.message().in(Language::chinese), "/dev/null/a: 无法读取：不是文件夹");
  }
}

TEST(Languages, ChineseHeadingsKeysAndTitlesAreRead) {
  EXPECT_EQ(read("编号,谜题\n1," + first), Texts{first});
  EXPECT_EQ(read("{\"\\u9898\\u76ee\": \"" + first + "\"}"), Texts{first});
  EXPECT_EQ(read(first + "\n下一关\n" + second), (Texts{first, second}));
  EXPECT_EQ(read(first + "\n你好\n" + second).size(), 3U);
  const PuzzleType type = Catalogue().load("sudoku");
  for (const Language language : languages()) {
    std::string heading;
    append_heading(heading, type, {.level = "hard"}, language);
    EXPECT_EQ(read_heading(type, heading).level, "hard") << heading;
  }
}

}  // namespace
}  // namespace cluemill
