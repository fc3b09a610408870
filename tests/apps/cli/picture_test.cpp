// generate --picture
#include <nlohmann/json.hpp>

#include "in_scratch.hpp"

namespace {

using helpers::contains;
using nlohmann::json;

class FromPicture : public helpers::Faults {
 protected:
  FromPicture() {
    scratch.write("cross.pbm", "P1 3 3 010 111 010");
    scratch.write("slash.pbm", "P1 2 2 01 10");
    std::string disc = "P1 240 120\n";
    for (int y = -60; y < 60; ++y)
      for (int x = -120; x < 120; ++x) disc += x * x + 4 * y * y < 110 * 110 ? '1' : '0';
    scratch.write("disc.pbm", disc);
  }

  json records(const std::string& arguments) const {
    return json::parse(shell(generate + arguments + " --format json").out);
  }

  std::pair<int, int> board(const std::string& arguments) const {
    const json record = records(arguments).at(0);
    return {record.at("rows"), record.at("columns")};
  }

  const std::string generate = "cluemill generate nonogram --picture ";
};

TEST_F(FromPicture, EachPictureGetsAPuzzleAndItsChangesAreTold) {
  const json all = records("cross.pbm slash.pbm --picture - <cross.pbm");
  ASSERT_EQ(all.size(), 3U);
  EXPECT_EQ(all[0].at("answer"), json({". # .", "# # #", ". # ."}));
  EXPECT_EQ(all[0].at("changed"), json::array());
  EXPECT_EQ(all[1].at("changed"), json::array({"r1c1"}));
  EXPECT_EQ(all[1].at("picture"), "slash.pbm");
  EXPECT_EQ(all[2].at("level"), "easy");
  expect(generate + "cross.pbm", 0, "cross.pbm: 3 rows and 3 columns; no cell changed");
  expect(generate + "slash.pbm", 0, "slash.pbm: 2 rows and 2 columns; cells changed: 1 (r1c1)");
  expect(generate + "slash.pbm --lang zh", 0, "改动了 1 个格子");
}

TEST_F(FromPicture, EveryFormatHoldsThePuzzles) {
  const std::string both = generate + "cross.pbm slash.pbm --format ";
  const std::string lines = shell(both + "line --threads 1").out;
  for (const char* format : {"text", "line", "jsonl", "json", "csv", "non", "id", "url"})
    EXPECT_EQ(shell(both + format + " | cluemill convert nonogram --format line").out, lines) << format;
  EXPECT_TRUE(contains(shell(both + "csv").out, ",answer,changed,picture\n"));
  for (const char* format : {"svg", "html"}) EXPECT_TRUE(contains(shell(both + format).out, "<")) << format;
}

TEST_F(FromPicture, OrderSortsThePuzzles) {
  const json all = records("cross.pbm slash.pbm disc.pbm cross.pbm --set size=12 --order rising");
  ASSERT_EQ(all.size(), 4U);
  for (int at = 1; at < 4; ++at) EXPECT_LE(all[at - 1].at("score"), all[at].at("score"));
}

TEST_F(FromPicture, ALargePictureIsReducedOrRefusedWithTheWayOut) {
  expect(generate + "disc.pbm", 2,
         "disc.pbm: the picture needs a board of 120 rows and 240 columns, but the limit for a side is 100; "
         "reduce it with --set size=30");
  EXPECT_EQ(board("disc.pbm --set size=20"), std::pair(10, 20));
  EXPECT_EQ(board("disc.pbm --set rows=15"), std::pair(15, 30));
  EXPECT_EQ(board("disc.pbm --set columns=12"), std::pair(6, 12));
  EXPECT_EQ(board("disc.pbm --set rows=9 --set columns=7"), std::pair(9, 7));
  EXPECT_EQ(board("cross.pbm --set size=20"), std::pair(3, 3));

  std::string stairs = "P1 180 180\n";
  for (int pixel = 0; pixel < 180 * 180; ++pixel) stairs += pixel % 180 / 30 <= pixel / 180 / 30 ? '1' : '0';
  scratch.write("stairs.pbm", stairs);
  expect(generate + "stairs.pbm", 0, "reduced to 6 rows and 6 columns; no cell changed");
}

TEST_F(FromPicture, ABadFileStopsTheRunAndLeavesTheOutputAlone) {
  scratch.write("out.txt", "old");
  scratch.write("short.pbm", "P4 8 3\nA");
  scratch.write("short.png", "\x89PNG\r\n\x1a\n");
  scratch.write("white.pbm", "P1 1 1 0");
  const std::string start = generate + "cross.pbm -o out.txt --picture ";
  expect(start + "short.pbm", 2, "short.pbm: this PBM is cut short: it has 1 of its 3 rows");
  expect(start + "short.png", 2, "short.png: this PNG is damaged or cut short");
  expect(start + "white.pbm", 2, "white.pbm: no pixel is darker than mid grey");
  expect(start + "missing.png", 2, "missing.png: cannot read it");
  expect(start + ".", 2, "this is a directory");
  expect("truncate -s 200M long.png; " + start + "long.png", 2,
         "long.png: the file is longer than the limit");
  EXPECT_EQ(file("out.txt"), "old");
}

TEST_F(FromPicture, APictureThatIsOverwrittenIsKept) {
  expect(generate + "cross.pbm --format line -o cross.pbm", 0, "cross.pbm was an input");
}

TEST_F(FromPicture, ATimeoutLosesOnlyItsOwnPicture) {
  std::string diagonal = "P1 100 100\n";
  for (int pixel = 0; pixel < 100 * 100; ++pixel) diagonal += pixel % 101 == 0 ? '1' : '0';
  scratch.write("thin.pbm", diagonal);
  expect(generate + "thin.pbm cross.pbm --timeout 0.5 --format line -o out.txt", 1,
         "thin.pbm: gave up after 0.5");
  EXPECT_EQ(file("out.txt"), ".........:3x3:1/3/1:1/3/1\n");
}

TEST_F(FromPicture, WhatCannotGoWithAPictureIsRefused) {
  for (const std::string flag :
       {"--count 2", "--score 1..2", "--needs trial", "--symmetry mirror", "--method ga", "--shard 1/2"})
    expect(fmt::format("{}cross.pbm {}", generate, flag), 2,
           flag.substr(0, flag.find(' ')) + " does not go with --picture");
  expect(generate + "cross.pbm --level eazy", 2, "eazy");
  expect("cluemill generate sudoku --picture cross.pbm", 2, "sudoku cannot have a picture as its answer");
}

}  // namespace
