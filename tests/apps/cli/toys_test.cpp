// Toys that a type file describes, against a brute force that shares nothing with the plugin.
#include <algorithm>
#include <map>
#include <set>

#include "in_scratch.hpp"

namespace {

using helpers::split;
using Toys = helpers::Faults;
using Squares = std::set<std::pair<int, int>>;

Squares squares_of(const std::string& text, char symbol) {
  Squares squares;
  const auto rows = split(text, '/');
  for (int row = 0; row < std::ssize(rows); ++row)
    for (int column = 0; column < std::ssize(rows[row]); ++column)
      if (rows[row][column] == symbol) squares.emplace(row, column);
  return squares;
}

struct Kind {
  Kind(const std::string& shape, int count = 1, bool flips = true) : left(count) {
    Squares squares = squares_of(shape, '#');
    for (int turn = 1; turn <= (flips ? 8 : 4); ++turn) {
      Squares next;
      for (const auto& [row, column] : squares) next.emplace(column, turn == 5 ? row : -row);
      squares.clear();
      for (const auto& [row, column] : next)
        squares.emplace(row - next.begin()->first, column - next.begin()->second);
      ways.insert(squares);
    }
  }

  int left;
  std::set<Squares> ways;
};

int tilings(const Squares& holes, std::vector<Kind>& kinds) {
  if (holes.empty()) return 1;
  int found = 0;
  for (Kind& kind : kinds) {
    for (const Squares& way : kind.ways) {
      const auto shifted = [&](const auto& square) {
        return std::pair(square.first + holes.begin()->first, square.second + holes.begin()->second);
      };
      if (kind.left == 0 ||
          !std::ranges::all_of(way, [&](const auto& at) { return holes.contains(shifted(at)); }))
        continue;
      Squares rest = holes;
      for (const auto& square : way) rest.erase(shifted(square));
      --kind.left;
      found += tilings(rest, kinds);
      ++kind.left;
    }
  }
  return found;
}

TEST_F(Toys, TheSomaCubeHasItsKnownCount) {
  for (const std::string solver : {"auto", "dlx"})
    EXPECT_EQ(shell("cluemill count soma --empty --format line --solver " + solver).out, "11520\n");
}

TEST_F(Toys, TheCalendarEqualsBruteForce) {
  std::vector<Kind> kinds{{"####/#"},  {"###/..##"}, {"###/###"}, {"###/##"},
                          {"###/#.#"}, {"###/#/#"},  {"####/.#"}, {"#/###/..#"}};
  for (const auto& [date, month, day] :
       {std::tuple("10-06", 9, 5), {"2026-12-25", 11, 24}, {"2-29", 1, 28}}) {
    Squares holes = squares_of("....../....../......./......./......./......./...", '.');
    holes.erase({month / 6, month % 6});
    holes.erase({2 + day / 7, day % 7});
    const int count = tilings(holes, kinds);
    EXPECT_GT(count, 0);
    EXPECT_EQ(shell(std::string("cluemill count calendar --empty --format line --set date=") + date).out,
              std::to_string(count) + '\n');
  }
  expect("cluemill count calendar --empty --set date=02-30", 2, "must be a day such as 12-25");
}

TEST_F(Toys, ACalendarCardBringsItsDate) {
  const auto solved = shell(
      "cluemill generate calendar --set date=12-25 --level easy --seed 1 --format jsonl | "
      "cluemill solve calendar --format text");
  EXPECT_EQ(solved.code, 0) << solved.err;
  EXPECT_TRUE(helpers::contains(solved.out, "solution: ")) << solved.out;
}

TEST_F(Toys, IdenticalAndOneSidedPiecesEqualBruteForce) {
  const std::string board = "...../...../...../...../....#";
  for (const bool one_sided : {false, true}) {
    scratch.write("toy.toml", fmt::format(R"(format = 1
plugin = "pyramid"
unique = false
board = "{}"
one_sided = {}
identical = ["ABC", "DE"]
pieces = {{ A = "###/#..", B = "###/#..", C = "##/.#/.#", D = "##/#.", E = "#./##", F = ".##/##.", G = "##" }}
)",
                                          board, one_sided));
    std::vector<Kind> kinds{{"###/#..", 3, !one_sided}, {"##/#.", 2}, {".##/##.", 1, !one_sided}, {"##"}};
    const int count = tilings(squares_of(board, '.'), kinds);
    EXPECT_GT(count, 0);
    for (const std::string solver : {"auto", "dlx", "backtrack"})
      EXPECT_EQ(shell("cluemill count toy.toml --empty --format line --solver " + solver).out,
                std::to_string(count) + '\n');
    const auto all = split(shell("cluemill solve toy.toml --all --format line", board).out);
    EXPECT_EQ(std::ssize(std::set(all.begin(), all.end())), count);
  }
  const auto with_corner = [&](char piece) {
    return shell("cluemill count toy.toml --format line", fmt::format("{}~({}){:.<23}", board, piece, ""))
        .out;
  };
  EXPECT_GT(std::stoi(with_corner('C')), 0);
  EXPECT_EQ(with_corner('C'), with_corner('A'));
  expect("cluemill count toy.toml --empty --set 'identical=AD'", 2, "these pieces differ");
}

}  // namespace
