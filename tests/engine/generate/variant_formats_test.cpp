// Reading, writing and drawing variant Sudoku.
#include <gtest/gtest.h>

#include "pencil_types.hpp"

namespace cluemill::pencil_types {
namespace {

const std::string empty = "................:4x4";

/// An empty 4×4 with more keys, and with these in its first cell.
std::string with(const std::string& keys, const std::string& first = "") {
  return R"({"size":4,"grid":[[{)" + first + "},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]" +
         (keys.empty() ? "" : ",") + keys + '}';
}

std::string read(const std::string& text, std::string* notices = nullptr) {
  const api::Call call{.notice = [&](const Message& notice) {
    if (notices != nullptr) *notices += notice.english();
  }};
  return lines_of(load("sudoku-variant").read(text, call)).at(0);
}

// npm's lz-string made these, from the JSON that `--format fpuzzles` gives, and from one with a title in
// Chinese.
const std::string thermo = "1...............:4x4:thermo=122233";
const std::string packed =
    "N4IgzglgXgpiBcAWANCATgVwDYzDALgiAGIRZYAE+"
    "AFjBQOZoQAmFYA9ldQIb4UwA3GGgCeFNOwDuyfkNEUAxuywYAtgDsK3da0HCxAI3YAPCtWXMw/"
    "bguoV2AMwoBGKp0T31CmADoAOuoAKrQUzBD0EPhW7JrcXMKq7KoEwuIQeBQOEqoUkVYG2AZuuVFUEAAOPiCojCwIANr1oALcKnDwzjUQ"
    "QuoI+JgwAL7IwMOjI4MAushNY3MT07MTy6OL4+tzk9MgNAlJKWgNoFgQ6rgN9SAASs4AwgBM1df3D09XAMy37yBbU4NAA";
const std::string titled =
    "N4IgzglgXgpiBcAWANCALhNAbO8SAPTQGyyACQXg3AWHZFQEMA7DAa1ogHMALNBNAJwFcZULbhAAmCANrjgAX2Qy5smQF1kUxeoUq1Cn"
    "ctXyD6pUulA=";

TEST(VariantFormats, ALinkIsWhatLzStringMakes) {
  const api::Type type = load("sudoku-variant");
  EXPECT_EQ(type.write(type.read(thermo), "url"), "https://sudokupad.app/fpuzzles" + packed + '\n');
  EXPECT_EQ(read(titled), empty + ":anti-knight");
}

TEST(VariantFormats, ALinkIsReadHoweverItWasPassedOn) {
  std::string escaped;
  for (const char each : packed)
    escaped += each == '+' ? "%2B" : each == '/' ? "%2f" : each == '=' ? "%3D" : std::string(1, each);
  std::string spaced = packed;
  std::ranges::replace(spaced, '+', ' ');
  for (const std::string& link :
       {"https://www.f-puzzles.com/?load=" + packed, "f-puzzles.com/?load=" + spaced, packed,
        "https://sudokupad.app/fpuzzles" + escaped + "?setting-nogrid=1",
        "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + packed + "&x=1",
        R"({"url":"https://sudokupad.app/fpuz)" + packed + "\"}"})
    EXPECT_EQ(read(link), thermo) << link;
}

TEST(VariantFormats, TheRarerSpellingsOfFpuzzlesAreRead) {
  for (
      const auto& [keys, layout] : std::initializer_list<std::pair<const char*, const char*>>{
          {R"("arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2","R3C2"],["R1C1","R2C1"]]}])",
           ":arrow=11211112.2/1222321112.2"},
          {R"("killercage":[{"cells":["R1C2","R1C1"]},{"cells":["R2C1"],"value":3}])", ":cage=1112/21.3"},
          {R"("whispers":[{"lines":[["R1C1","R1C2","R2C2","R2C1","R1C1"]],"value":"2"}])",
           ":whispers=1112222111"},
          {R"("littlekillersum":[{"cell":"R0C0","direction":"DR","value":"10"}])", ":little-killer=11.10.3"},
          {R"("sandwichsum":[{"cell":"R0C2","value":"0"}],"clone":[],"antiking":false)", ":sandwich=12.0.4"},
          {R"("title":"The “best” one","ratio":[{"cells":["R2C1","R1C1"],"value":"3"}],"negative":["ratio"])",
           ":no-ratio:black-dot=1121.3"}})
    EXPECT_EQ(read(with(keys)), empty + layout) << keys;
  EXPECT_EQ(read(with("", R"("givenPencilMarks":[1,3])")), empty + ":pencil-marks=11.1.3");
}

TEST(VariantFormats, APillIsReadAsOneNumber) {
  const api::Type type = load("sudoku-variant");
  const std::string full = "1234341221434321:4x4:arrow=";
  EXPECT_EQ(type.solve(full + "12222131411112.2").status, api::Status::invalid) << "4 + 3 + 2 + 4 is not 12";
  EXPECT_EQ(type.solve(full + "12222132411112.2").status, api::Status::unique) << "4 + 3 + 1 + 4 is";
}

TEST(VariantFormats, WhatIsLackingOrMalformedIsRefusedByName) {
  std::string crowded = empty + ":region-sum=1213";
  for (int pair = 1; pair < 6000; ++pair) crowded += pair % 100 == 0 ? "/1213" : "1213";
  for (const auto& [text, words] : std::initializer_list<std::pair<std::string, const char*>>{
           {with(R"("clone":[{"cells":["R1C1"],"cloneCells":["R2C3"]}],"rowindexer":[{"cells":["R1C1"]}])"),
            R"(lacks: "clone", "rowindexer")"},
           {with(R"("negative":["quadruple"])"), "negative/quadruple"},
           {with(R"("killercage":[{"cells":["R1C1"],"value":"<10"}])"),
            R"(entry 1 of "killercage": "<10" is no whole number)"},
           {with(R"("thermometer":[{"lines":[["R1C1","R1C5"]]}])"), "R1C5 is off the board"},
           {with(R"("thermometer":[{"lines":[["R1C1","R1C2","R1C1"]]}])"), "the thermo at r1c1"},
           {with(R"("difference":[{"cells":["R1C1","R2C2"]}])"), "the white-dot at r1c1"},
           {with(R"("arrow":[{"cells":["R1C1"],"lines":[["R2C2","R2C3"]]}])"),
            "does not start in its circle"},
           {with(R"("sandwichsum":[{"cell":"R2C2","value":"3"}])"), "R2C2 does not point"},
           {with("", R"("region":1)"), "has 5 cells"},
           {with("", R"("value":5,"given":true)"), "r1c1 is '5'"},
           {"https://sudokupad.app/psxczr0jpr", "short link"},
           {"https://sudokupad.app/fpuzzles" + packed.substr(0, 60), "cut short"},
           {with(R"("arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"]],"value":"3"}])"), "no number"},
           {empty + ":cage=11.0", "the cage at r1c1"},
           {empty + ":pencil-marks=11.1.2/11.2.3", "the pencil-marks at r1c1"},
           {crowded, "cells in all"},
           {empty + ":zipper=1112", "'zipper'"},
           {empty + ":thermo=1159", "'1159'"}})
    EXPECT_TRUE(contains(read(text), words)) << text << '\n' << read(text);
}

TEST(VariantFormats, WhatMayHoldARuleIsRemarkedOn) {
  const std::string line = R"("line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}])";
  for (const auto& [text, words] : std::initializer_list<std::pair<std::string, std::string>>{
           {with(line), R"(decoration ("line"))"},
           {with(line + R"(,"renban":[{"lines":[["R1C1","R1C2"]]}])"), ""},
           {with(R"("circle":[{"cells":["R1C1"]}])", R"("c":"#A8A8A8")"), R"(("c", "circle"))"},
           {with(R"("xv":[{"cells":["R1C1","R1C2"]}])"), R"(("xv"))"},
           {with(R"("ruleset":"The corners are odd.")"), "written rules"},
           {with(R"("ruleset":"Normal Sudoku rules apply.","cage":[{"value":"title: One"}])"), ""},
           {with(R"("ruleset":"Normal Sudoku rules apply. 对角线上的数字不能重复。")"), "written rules"},
           {with(R"("cage":[{"value":"antiknight: true"}])"), R"(("cage"))"},
           {with(R"("killercage":[{"cells":["R1C2","R2C3"],"unique":false}])"), R"(("unique"))"},
           {with("", R"("value":2,"given":0)"), "not marked as given"},
           {with("", R"("value":2)"), "not marked as given"}}) {
    std::string notices;
    EXPECT_TRUE(read(text, &notices).starts_with(empty));
    EXPECT_TRUE(words.empty() ? notices.empty() : contains(notices, words)) << text << '\n' << notices;
  }
  for (const char* command : {"solve", "convert"})
    EXPECT_TRUE(contains(helpers::run(std::string(command) + " sudoku-variant", with(line)).err,
                         "stdin:1: it has decoration"));
}

TEST(VariantFormats, ALinkShowsTheNumberOfALine) {
  const api::Type type = load("sudoku-variant");
  const std::string written = type.write(type.read(empty + ":whispers=1112.3"), "fpuzzles");
  EXPECT_TRUE(contains(written, R"("text":[{"cells":["R1C1"],"value":"3")")) << written;
  std::string notices;
  EXPECT_EQ(read(written, &notices), empty + ":whispers=1112.3");
  EXPECT_EQ(notices, "");
}

TEST(VariantFormats, DisjointGroupsAreNotMixedWithIrregularRegions) {
  const helpers::Outcome made =
      helpers::run("generate sudoku-variant --set clues=disjoint-groups --set regions=irregular", "");
  EXPECT_TRUE(contains(made.err, "'disjoint-groups' needs regions")) << made.err;
}

TEST(VariantFormats, ASetterSeesWhichCellsDiffer) {
  const helpers::Outcome twice = helpers::run("solve sudoku-variant", "..343412..434321:4x4:odd=13\n");
  EXPECT_TRUE(contains(twice.err, "differ in 4 cells: r1c1 r1c2 r3c1 r3c2")) << twice.err;
  EXPECT_EQ(std::ranges::count(twice.out, '['), 8) << twice.out;
}

TEST(VariantFormats, GivensAloneAreAPuzzleWhereTheMixHasNoOtherClues) {
  const api::Type type = load("sudoku-anti-knight", {"size=4"});
  EXPECT_EQ(lines_of(type.read("1...\n....\n..2.\n....\n")),
            std::vector<std::string>{"1.........2.....:4x4:anti-knight"});
  EXPECT_TRUE(contains(load("sudoku-thermo", {"size=4"}).solve("1.........2.....").error, "needs ':'"));
}

TEST(VariantFormats, APictureHasTheRulesAndTheKeyOfItsOwnPuzzle) {
  const api::Type type = load("sudoku-thermo");
  const std::vector<api::Puzzle> puzzles = type.read(
      "5..2..4.......54.3.64..1.....2....4.:6x6:arrow=44454656/55646353:anti-knight:"
      "quadruple=43445354.1.3.4.5");
  const std::string page = type.write(puzzles, "html");
  EXPECT_TRUE(contains(page, "on an arrow") && contains(page, "Anti-knight:") &&
              !contains(page, "thermometer"));
  EXPECT_TRUE(contains(type.write(puzzles, "svg"), ">anti-knight<"));
  const std::string text = type.write(puzzles, "text");
  for (const char* words : {"←", "A→a  arrow", "Q r4c3–r5c4: 1 3 4 5", "\nanti-knight\n"})
    EXPECT_TRUE(contains(text, words)) << words << '\n' << text;
}

}  // namespace
}  // namespace cluemill::pencil_types
