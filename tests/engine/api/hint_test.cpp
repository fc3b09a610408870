// Hints for positions: what they say is true and new, and mistakes are taken back.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <random>
#include <set>

#include "cluemill/api.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/model/workspace.hpp"
#include "helpers/places.hpp"
#include "helpers/plain_packing.hpp"
#include "helpers/program.hpp"

namespace {

using namespace cluemill;
using helpers::contains;

/// A position as the manual spells it. Of the engine it knows only where each cell is in the text.
struct Position {
  Position(const Board& board, const std::string& line) : puzzle(line.substr(0, line.find('~'))) {
    std::size_t at = puzzle.size() + 1;
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      const std::size_t length = at < line.size() && line[at] == '(' ? line.find(')', at) - at + 1 : 1;
      marks.push_back(at < line.size() ? line.substr(at, length) : ".");
      at += length;
    }
  }

  std::string line() const {
    std::string text = puzzle + '~';
    for (const std::string& mark : marks) text += mark;
    return text;
  }
  bool allows(int cell, const std::string& value) const {
    return marks[cell] == "." || (marks[cell] != "x" && contains(marks[cell], value));
  }

  std::string puzzle;
  std::vector<std::string> marks;
};

class Player {
 public:
  explicit Player(const std::string& name)
      : type(api::Library().load(name)), loaded_(Catalogue().load(name)) {}

  /// Makes right moves in about this share of the cells.
  std::string play(const std::string& line, const std::string& answer, double share) {
    Position position(board(), line);
    std::bernoulli_distribution moves(share);
    std::map<char, bool> laid;
    for (int cell = 0; cell < board().cell_count(); ++cell) {
      const int at = board().cells()[cell].position;
      if (position.puzzle[at] != '.') continue;
      if (workspace_.play() == Play::pieces) {
        if (laid.try_emplace(answer[at], moves(random)).first->second) position.puzzle[at] = answer[at];
      } else if (!moves(random)) {
        continue;
      } else if (board().symbol_at(answer, cell) < 0) {
        position.marks[cell] = "x";
      } else if (workspace_.play() == Play::shading || random() % 2 == 0) {
        position.puzzle[at] = answer[at];
      } else {
        position.marks[cell] = "(";
        for (const char symbol : board().symbols())
          if (symbol == answer[at] || random() % 2 == 0) position.marks[cell] += symbol;
        position.marks[cell] += ')';
      }
    }
    return position.line();
  }

  /// Feeds each position back until it is solved.
  void follow_hints(std::string line, const std::string& answer, const api::StepOptions& options = {}) {
    SCOPED_TRACE(line);
    std::set<std::string> seen;
    for (api::Explained hint; !hint.solved; line = hint.position) {
      ASSERT_TRUE(seen.insert(line).second) << "stalled at " << line;
      hint = type.hint(line, options);
      ASSERT_TRUE(hint.ok()) << line << ": " << hint.error;
      ASSERT_TRUE(hint.solved || !hint.steps.empty()) << line;
      for (const api::Step& step : hint.steps) expect_true_and_new(step, Position(board(), line), answer);
    }
    const std::string finished = Position(board(), line).puzzle;
    EXPECT_TRUE(type.check(finished, finished).solved) << line;
  }

  const Board& board() const { return workspace_.board; }

  const api::Type type;
  std::mt19937 random{14};

 private:
  int cell_named(const std::string& name) const {
    int cell = 0;
    while (board().cell_name(cell) != name) ++cell;
    return cell;
  }

  /// Where other answers count, a step is sound if the next hint still finds one.
  void expect_true_and_new(const api::Step& step, const Position& before, const std::string& answer) const {
    SCOPED_TRACE(before.line() + ' ' + step.text);
    const auto in = [&](const std::string& text, const std::string& name) {
      return text.substr(board().cells()[cell_named(name)].position, 1);
    };
    EXPECT_FALSE(step.place.empty() && step.remove.empty());
    EXPECT_FALSE(step.because.empty());
    for (const std::string& cell : step.because) EXPECT_EQ(in(before.puzzle, cell), ".") << cell;
    for (const auto* entries : {&step.place, &step.remove}) {
      for (const auto& [cells, value] : *entries) {
        for (const std::string& cell : cells) {
          EXPECT_EQ(in(before.puzzle, cell), ".") << cell;
          EXPECT_TRUE(before.allows(cell_named(cell), value)) << cell;
          EXPECT_TRUE(!loaded_.unique || (in(answer, cell) == value) == (entries == &step.place)) << cell;
        }
      }
    }
  }

  const PuzzleType loaded_;
  Workspace workspace_{loaded_};
};

class EveryGradedType : public testing::TestWithParam<const char*> {};

/// CLUEMILL_TEST_SCALE is the number of puzzles at each level.
TEST_P(EveryGradedType, HintsFinishAPuzzleFromItsStartAndAfterRightMoves) {
  const char* scale = std::getenv("CLUEMILL_TEST_SCALE");
  Player player(GetParam());
  const auto made =
      player.type.generate({.count = scale != nullptr ? std::stoul(scale) : 1, .seed = 14}).puzzles;
  ASSERT_GE(made.size(), player.type.info().levels.size());
  for (const api::Puzzle& each : made) {
    player.follow_hints(each.puzzle, each.solution);
    player.follow_hints(player.play(each.puzzle, each.solution, 0.3), each.solution, {.from = each.puzzle});
  }
}

INSTANTIATE_TEST_SUITE_P(Hints, EveryGradedType,
                         testing::Values("sudoku", "sudoku-4x4", "sudoku-6x6", "sudoku-12x12", "sudoku-x",
                                         "sudoku-jigsaw", "sudoku-killer", "calcudoku", "star-battle",
                                         "kakuro", "nonogram", "slitherlink", "pyramid", "pyramid-5x11",
                                         "pyramid-3d", "pentominoes", "soma", "calendar", "futoshiki",
                                         "skyscrapers", "binairo", "akari", "tents", "hitori", "nurikabe",
                                         "masyu", "hashi", "shikaku", "sudoku-samurai", "sudoku-variant"));
// These take minutes: --gtest_also_run_disabled_tests.
INSTANTIATE_TEST_SUITE_P(DISABLED_Hints, EveryGradedType, testing::Values("sudoku-16x16", "sudoku-25x25"));

TEST(Hints, AMoveEndsWithAPlacement) {
  Player player("sudoku-killer");
  std::string line = player.type.generate({.levels = {"medium"}, .seed = 1}).puzzles.at(0).puzzle;
  std::size_t most = 0;
  for (api::Explained hint; !hint.solved; line = hint.position) {
    hint = player.type.hint(line, {.move = true});
    ASSERT_FALSE(hint.steps.empty());
    for (const api::Step& step : hint.steps) EXPECT_EQ(step.place.empty(), &step != &hint.steps.back());
    most = std::max(most, hint.steps.size());
  }
  EXPECT_GT(most, 1U);
}

TEST(Hints, WrongEntriesMarksAndCrossesAreTakenBack) {
  for (const char* name : {"sudoku", "sudoku-killer", "kakuro", "star-battle", "nonogram", "slitherlink"}) {
    SCOPED_TRACE(name);
    Player player(name);
    const Board& board = player.board();
    const api::Puzzle made = player.type.generate({.levels = {"easy"}, .seed = 2}).puzzles.at(0);
    const Position start(board, player.play(made.puzzle, made.solution, 0.3));
    int cell = 0;
    while (board.symbol_at(start.puzzle, cell) >= 0 || board.symbol_at(made.solution, cell) < 0) ++cell;
    const int at = board.cells()[cell].position;
    const bool digits = board.symbols().size() > 2;
    const char other = board.symbols()[board.symbol_at(made.solution, cell) == 0 && digits ? 1 : 0];

    Position marked = start;
    marked.marks[cell] = digits ? std::string{'(', other, ')'} : "x";
    const auto spoken = [&] { return helpers::split(board.cell_name(cell), '-')[0]; };
    EXPECT_TRUE(contains(player.type.hint(marked.line()).error, spoken()));
    api::Explained hint = player.type.hint(marked.line(), {.from = made.puzzle});
    ASSERT_EQ(hint.steps.size(), 1U) << hint.error;
    EXPECT_EQ(hint.steps[0].technique, "take-back");
    EXPECT_TRUE(hint.steps[0].remove.empty());
    ASSERT_EQ(hint.steps[0].restore.size(), 1U);
    EXPECT_EQ(hint.steps[0].restore[0].cells, std::vector{board.cell_name(cell)});
    player.follow_hints(hint.position, made.solution);

    Position entered = start;
    if (!digits)
      for (cell = 0; board.symbol_at(made.solution, cell) >= 0;) ++cell;
    entered.puzzle[digits ? at : board.cells()[cell].position] = other;
    hint = player.type.hint(entered.line(), {.from = made.puzzle});
    ASSERT_EQ(hint.steps.size(), 1U) << hint.error;
    ASSERT_EQ(hint.steps[0].remove.size(), 1U);
    EXPECT_EQ(hint.steps[0].remove[0].cells, std::vector{board.cell_name(cell)});
    EXPECT_TRUE(contains(hint.steps[0].text, spoken())) << hint.steps[0].text;
    player.follow_hints(hint.position, made.solution);
  }
}

std::string without(std::string board, const std::string& pieces) {
  std::ranges::replace_if(board, [&](char each) { return pieces.find(each) != std::string::npos; }, '.');
  return board;
}

TEST(Hints, AStuckPackingGetsTheFewestPiecesToLift) {
  Player player("pyramid");
  const helpers::PlainPacking plain(player.type.info().empty_board, helpers::PlainPacking::toy_pieces);
  const auto cards = player.type.generate({.count = 5, .seed = 3}).puzzles;
  std::set<std::size_t> sizes;
  for (int stuck = 0; stuck < 200;) {
    const std::string& card = cards[player.random() % cards.size()].puzzle;
    std::string board = card;
    for (auto moves = plain.moves(board); !moves.empty() && (board == card || player.random() % 5 > 0);
         moves = plain.moves(board))
      board = moves[player.random() % moves.size()];
    if (plain.count(board, 1) > 0) continue;
    ++stuck;
    SCOPED_TRACE(testing::Message() << card << ' ' << board);
    const api::Explained hint = player.type.hint(board, {.from = card});
    ASSERT_EQ(hint.steps.size(), 1U) << hint.error;
    std::string lifted;
    for (const api::Entry& piece : hint.steps[0].remove) lifted += piece.value;
    EXPECT_EQ(without(card, lifted), card);
    EXPECT_EQ(hint.position, without(board, lifted));
    EXPECT_EQ(plain.count(hint.position, 1), 1);
    sizes.insert(lifted.size());

    std::string own;
    for (const char piece : std::set(board.begin(), board.end()))
      if (piece != '.' && card.find(piece) == std::string::npos) own += piece;
    for (unsigned some = 0; some < 1U << own.size(); ++some) {
      if (std::popcount(some) + 1 != std::ssize(lifted)) continue;
      std::string fewer;
      for (std::size_t piece = 0; piece < own.size(); ++piece)
        if ((some >> piece & 1) != 0) fewer += own[piece];
      EXPECT_EQ(plain.count(without(board, fewer), 1), 0) << fewer;
    }
  }
  EXPECT_GE(sizes.size(), 4U);
}

TEST(Hints, PackingHintsAreShortAndNameColours) {
  const api::Type type = api::Library().load("pyramid");
  for (const api::Puzzle& card : type.generate({.count = 2, .seed = 1}).puzzles) {
    const auto steps = type.explain(card.puzzle).steps;
    const auto chinese = type.explain(card.puzzle, {}, {.language = Language::chinese}).steps;
    ASSERT_GE(steps.size(), 2U);
    for (std::size_t at = 0; at < steps.size(); ++at) {
      EXPECT_LE(std::ranges::count(steps[at].text, '.'), 2) << steps[at].text;
      EXPECT_TRUE(contains(steps[at].text, " piece (" + steps[at].place.at(0).value + ")")) << steps[at].text;
      EXPECT_TRUE(contains(chinese.at(at).text, "色积木")) << chinese[at].text;
    }
  }
}

TEST(Hints, GroupedStepsPlaceTheSameInTheSameOrder) {
  const api::Type type = api::Library().load("sudoku-killer");
  const std::string puzzle = type.generate({.levels = {"easy"}, .seed = 1}).puzzles.at(0).puzzle;
  const auto placed = [](const std::vector<api::Step>& steps) {
    std::vector<std::string> entries;
    for (const api::Step& step : steps)
      for (const api::Entry& entry : step.place) entries.push_back(entry.cells.at(0) + entry.value);
    return entries;
  };
  const auto single = type.explain(puzzle).steps;
  const auto grouped = type.explain(puzzle, {.group = true}).steps;
  EXPECT_GT(placed(single).size(), 60U);
  EXPECT_EQ(placed(grouped), placed(single));
  EXPECT_LT(grouped.size() * 5, single.size());
}

}  // namespace
