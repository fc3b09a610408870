// Positions through the real program: as people type them, and as hints hand them on.
#include <nlohmann/json.hpp>

#include "in_scratch.hpp"

namespace {

using helpers::contains;
using Positions = helpers::Faults;

TEST_F(Positions, AHintLeadsToTheNextUnderTheParametersOfTheCard) {
  for (const auto& [type, set] : {std::pair("calendar", "date=12-25"),
                                  {"sudoku", "diagonals=true"},
                                  {"sudoku", "size=6"},
                                  {"sudoku-killer", "size=6"},
                                  {"pyramid", "one_sided=true"}}) {
    SCOPED_TRACE(set);
    ASSERT_EQ(
        shell(fmt::format("cluemill generate {} --set {} --level medium --seed 1 -o card.jsonl", type, set))
            .code,
        0);
    const std::string hint = fmt::format("cluemill hint {} ", type);
    const auto position = [&](const std::string& command, const std::string& input = "") {
      const helpers::Outcome outcome = shell(command + " --format jsonl", input);
      EXPECT_EQ(outcome.code, 0) << command << '\n' << outcome.err;
      return nlohmann::json::parse(outcome.out).value("position", "");
    };
    const std::string first = position(hint + "card.jsonl");
    const std::string second = position(hint + "--from card.jsonl", first);
    EXPECT_NE(second, first);
    EXPECT_EQ(position(fmt::format("{0} card.jsonl | {0}", hint)), second);
    EXPECT_EQ(position(hint + "--from card.jsonl", nlohmann::json{{"position", first}}.dump()), second);
    EXPECT_EQ(position(hint + "--from card.jsonl", "pupil,position\n7,\"" + first + "\"\n"), second);
  }
}

TEST_F(Positions, AFinishedBoardIsJudgedByTheRulesOfTheCard) {
  shell("cluemill generate star-battle --set size=10 --set stars=2 --level easy --seed 1 -o card.jsonl");
  const auto card = nlohmann::json::parse(file("card.jsonl"));
  const std::string board = card.value("solution", "") + card.value("puzzle", "").substr(100);
  EXPECT_TRUE(contains(shell("cluemill hint star-battle --from card.jsonl", board).out, "solved already"));
}

TEST_F(Positions, MarksAreNeverDroppedInSilence) {
  const auto hint = [](const std::string& marks) {
    return "echo '1.....2..3.....4" + marks + "' | cluemill hint sudoku-4x4";
  };
  for (const std::string sign : {"~", " ~", " ~ "})
    expect(hint(sign + ".(3).............."), 1, "leave out 2 in r1c2");
  expect(hint("~.X.............."), 1, "leave out 2 in r1c2");
  expect(hint("~.(2,4).............."), 1, "mark 2 after '~'");
  expect(hint("~.(24)"), 1, "come 2 marks");
}

TEST_F(Positions, APieceOfTheCardMustStay) {
  expect(
      "echo './../KK./KK../AACCL/AECLLL/AECILIG/EECIIIGH/EF..GGGHH/FF..JJJJHH' | cluemill hint pyramid "
      "--from "
      "'./../.../..../AACCL/AECLLL/AECILIG/EECIIIGH/EFKKGGGHH/FFKKJJJJHH'",
      1, "the yellow piece (K) must lie where the card has it");
}

TEST_F(Positions, ADamagedBoardThatBeginsWithAGapIsNoComment) {
  expect(
      "printf '%s\\n' '#YOOZZ/YYOO.Z/#YOO.ZZ/.Y...UU/....NNU/..NNNUU/...' "
      "'#YOOZZ/YYOO?Z/#YOO.ZZ/.Y...UU/....NNU/..NNNUU/...' | cluemill solve calendar",
      1, "stdin:2");
}

}  // namespace
