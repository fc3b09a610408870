// The plain checker and solver judge the engine, so they are first held to puzzles small enough to see
// through.
#include "plain_shelf.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "helpers/places.hpp"

namespace plain_shelf {
namespace {

using nlohmann::json;

/// Grids have a slash between rows. `fields` is the inside of a JSON object.
json record_of(const std::string& clues, const std::string& answer, const std::string& fields) {
  json record = json::parse('{' + fields + '}');
  const std::vector<std::string> rows = helpers::split(clues, '/');
  record["rows"] = rows.size();
  record["columns"] = std::ranges::count(rows.at(0), ' ') + 1;
  record["clues"] = rows;
  record["answer"] = helpers::split(answer, '/');
  return record;
}

struct Judge {
  std::string genre;

  bool accepts(const std::string& clues, const std::string& answer, const std::string& fields = "") const {
    return obeys(genre, record_of(clues, answer, fields));
  }
  int count(const std::string& clues, const std::string& fields = "") const {
    return count_answers(genre, record_of(clues, "", fields));
  }
};

TEST(PlainShelf, FutoshikiKeepsGivensAndSigns) {
  const Judge judge{"futoshiki"};
  const std::string less = R"("less": [[[0, 0], [0, 1]]])";
  EXPECT_TRUE(judge.accepts(". ./. .", "1 2/2 1", less));
  EXPECT_FALSE(judge.accepts(". ./. .", "2 1/1 2", less));
  EXPECT_FALSE(judge.accepts(". ./. .", "1 2/1 2", less));
  EXPECT_FALSE(judge.accepts("2 ./. .", "1 2/2 1", less));
  EXPECT_EQ(judge.count(". ./. .", less), 1);
  EXPECT_EQ(judge.count(". ./. .", R"("less": [])"), 2);
  EXPECT_EQ(judge.count("2 ./. .", less), 0);
}

TEST(PlainShelf, SkyscrapersAreCountedFromTheSidesThatHaveClues) {
  const Judge judge{"skyscrapers"};
  const auto top = [](const std::string& clues) {
    return R"("bottom": [null, null], "left": [null, null], "right": [null, null], "top": )" + clues;
  };
  EXPECT_TRUE(judge.accepts(". ./. .", "1 2/2 1", top("[2, null]")));
  EXPECT_FALSE(judge.accepts(". ./. .", "2 1/1 2", top("[2, null]")));
  EXPECT_EQ(judge.count(". ./. .", top("[2, null]")), 1);
  EXPECT_EQ(judge.count(". ./. .", top("[null, null]")), 2);
  EXPECT_EQ(judge.count(". ./. .", top("[2, 2]")), 0);
}

TEST(PlainShelf, BinairoLinesDifferOnlyWhereTheRecordSaysSo) {
  const Judge judge{"binairo"};
  const std::string distinct = R"("distinct_lines": true)";
  const std::string free = R"("distinct_lines": false)";
  const std::string twins = "0 1 0 1/0 1 0 1/. . . ./. . . .";
  EXPECT_TRUE(judge.accepts(twins, "0 1 0 1/0 1 0 1/1 0 1 0/1 0 1 0", free));
  EXPECT_FALSE(judge.accepts(twins, "0 1 0 1/0 1 0 1/1 0 1 0/1 0 1 0", distinct));
  EXPECT_FALSE(judge.accepts(". . . . . ./. . . . . .", "0 0 0 1 1 1/1 1 1 0 0 0", free));
  EXPECT_EQ(judge.count(twins, free), 1);
  EXPECT_EQ(judge.count(". ./. .", distinct), 2);
  EXPECT_EQ(judge.count(twins, distinct), 0);
}

TEST(PlainShelf, AkariBulbsLightEveryCellButNoBulb) {
  const Judge judge{"akari"};
  EXPECT_TRUE(judge.accepts("2 ./. .", "# o/o ."));
  EXPECT_FALSE(judge.accepts("2 ./. .", "# ./. o"));
  EXPECT_FALSE(judge.accepts("# ./. .", "# o/. ."));
  EXPECT_FALSE(judge.accepts("# ./. .", "# o/o o"));
  EXPECT_EQ(judge.count("2 ./. ."), 1);
  EXPECT_EQ(judge.count("# ./. ."), 2);
  EXPECT_EQ(judge.count("1 ./. ."), 0);
}

TEST(PlainShelf, TentsPairWithTreesAndTwoPairingsAreOneAnswer) {
  const Judge judge{"tents"};
  const std::string ring = ". T ./T . T/. T .";
  const std::string open = R"("row_clues": [null, null, null], "column_clues": [null, null, null])";
  EXPECT_TRUE(judge.accepts(ring, "A T A/T . T/A T A", open));
  EXPECT_FALSE(judge.accepts("T . T/. . ./. T .", "T A T/. . ./A T A", open));
  EXPECT_EQ(judge.count(ring, open), 1);
  EXPECT_EQ(judge.count(". . ./. T ./. . .", open), 2);
  EXPECT_EQ(judge.count(ring, R"("row_clues": [1, null, null], "column_clues": [null, null, null])"), 0);
}

TEST(PlainShelf, HitoriKeepsItsWhiteCellsTogether) {
  const Judge judge{"hitori"};
  EXPECT_TRUE(judge.accepts("1 1/1 2", "# ./. ."));
  EXPECT_FALSE(judge.accepts("1 1/1 2", ". #/# ."));
  EXPECT_FALSE(judge.accepts("1 1/1 2", ". ./. #"));
  EXPECT_EQ(judge.count("1 1/1 2"), 1);
  EXPECT_EQ(judge.count("1 2/2 1"), 2);
  EXPECT_EQ(judge.count("1 1/1 1"), 0);
}

TEST(PlainShelf, NurikabeHasOneSeaWithoutPools) {
  const Judge judge{"nurikabe"};
  EXPECT_TRUE(judge.accepts("1 . 1/. . .", ". # ./# # #"));
  EXPECT_FALSE(judge.accepts("2 . ./. . .", ". # #/. # #"));
  EXPECT_FALSE(judge.accepts("1 ./. 1", ". #/# ."));
  EXPECT_EQ(judge.count("1 . 1/. . ."), 1);
  EXPECT_EQ(judge.count("2 ./. ."), 2);
  EXPECT_EQ(judge.count("1 ./. 1"), 0);
}

TEST(PlainShelf, MasyuHasOneLoopThroughItsPearls) {
  const Judge judge{"masyu"};
  const std::string ring = "se ew sw/ns . ns/ne ew nw";
  EXPECT_TRUE(judge.accepts("b . ./. . w/. . b", ring));
  EXPECT_FALSE(judge.accepts("w . ./. . ./. . .", ring));
  EXPECT_FALSE(judge.accepts(". . . ./. . . .", "se sw se sw/ne nw ne nw"));
  EXPECT_EQ(judge.count("b . ./. . w/. . b"), 1);
  EXPECT_EQ(judge.count("b . ./. . ./. . ."), 2);
  EXPECT_EQ(judge.count("b . b b . b/. . . . . ./b . b b . b"), 0);
}

TEST(PlainShelf, HashiJoinsAllIslandsAndDrawsItsBridges) {
  const Judge judge{"hashi"};
  const std::string bridges = R"("bridges": [[[0, 0], [0, 2], 1], [[0, 0], [2, 0], 2]])";
  EXPECT_TRUE(judge.accepts("3 . 1/. . ./2 . .", "3 - 1/H . ./2 . .", bridges));
  EXPECT_FALSE(judge.accepts("3 . 1/. . ./2 . .", "3 - 1/| . ./2 . .", bridges));
  EXPECT_FALSE(judge.accepts("1 . 1/. . ./1 . 1", "1 - 1/. . ./1 - 1",
                             R"("bridges": [[[0, 0], [0, 2], 1], [[2, 0], [2, 2], 1]])"));
  EXPECT_EQ(judge.count("2 . 2/. . ./2 . 2"), 1);
  EXPECT_EQ(judge.count("3 . 3/. . ./3 . 3"), 2);
  EXPECT_EQ(judge.count("1 . 1/. . ./1 . 1"), 0);
}

TEST(PlainShelf, ShikakuCutsOneRectangleForEachClue) {
  const Judge judge{"shikaku"};
  EXPECT_TRUE(judge.accepts("2 2/. .", "1 2/1 2"));
  EXPECT_FALSE(judge.accepts("2 2/. .", "1 1/2 2"));
  EXPECT_FALSE(judge.accepts("3 ./. 1", "1 1/1 2"));
  EXPECT_EQ(judge.count("2 2/. ."), 1);
  EXPECT_EQ(judge.count("2 ./. 2"), 2);
  EXPECT_EQ(judge.count("3 ./. 1"), 0);
}

TEST(PlainShelf, SamuraiIsFiveSudokusThatShareBoxes) {
  const Judge judge{"sudoku-samurai"};
  // Every window of this pattern that is aligned with the boxes is a Sudoku.
  std::string full;
  for (int row = 0; row < 21; ++row) {
    for (int column = 0; column < 21; ++column) {
      const bool outside =
          (row / 3 == 3 && (column < 6 || column > 14)) || (column / 3 == 3 && (row < 6 || row > 14));
      full += outside ? '#' : static_cast<char>('1' + (row * 3 + row / 3 + column) % 9);
      full += column < 20 ? ' ' : '/';
    }
  }
  const auto without = [&](std::string_view digits) {
    std::string clues = full;
    for (const char digit : digits) std::ranges::replace(clues, digit, '.');
    return clues;
  };
  EXPECT_TRUE(judge.accepts(without("1"), full));
  EXPECT_FALSE(judge.accepts(without("1"), '2' + full.substr(1)));
  EXPECT_EQ(judge.count(without("1")), 1);
  EXPECT_EQ(judge.count(without("12")), 2);
  EXPECT_EQ(judge.count('2' + without("1").substr(1)), 0);
}

TEST(PlainShelf, RefusesAMisshapenAnswerAndAnUnknownGenre) {
  EXPECT_FALSE(Judge{"shikaku"}.accepts("2 2/. .", "1 2/1"));
  EXPECT_THROW(Judge{"chess"}.accepts(".", "."), std::invalid_argument);
  EXPECT_THROW(Judge{"chess"}.count("."), std::invalid_argument);
}

}  // namespace
}  // namespace plain_shelf
