// Rules of the whole grid.
#pragma once

#include <cluemill/sdk/sudoku/canvas.hpp>

namespace cluemill::sdk::sudoku {

/// Each pair of cells that is one of these moves apart.
inline std::vector<Cells> pairs_apart(const Grid& grid, std::initializer_list<Grid::Spot> moves) {
  std::vector<Cells> pairs;
  for (const int cell : grid.cells())
    for (const Grid::Spot move : moves)
      if (const int other = grid.beside(cell, move); other >= 0) pairs.push_back({cell, other});
  return pairs;
}

template <bool rising>
struct Diagonal : Kind {
  Diagonal()
      : Kind({.name = rising ? "rising-diagonal" : "falling-diagonal",
              .key = rising ? "diagonal+" : "diagonal-",
              .form = Form::rule,
              .title = tr_later("diagonal"),
              .rule = tr_later("No digit repeats along a marked diagonal."),
              .label = rising ? tr_later("the anti-diagonal") : tr_later("the main diagonal"),
              .sample = rising ? "╱" : "╲",
              .families = "diagonals"}) {}

  std::vector<Cells> groups(const Puzzle& puzzle, const Clue& /*clue*/) const override {
    return {puzzle.sighted({{rising ? puzzle.size() - 1 : 0}, {0, rising ? 5 : 3}})};
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    const Cells cells = groups(canvas.puzzle, clue)[0];
    canvas.scene.stroke(Style::dark, canvas.path(cells, -0.7, -0.7), 0.02);
    canvas.join(cells, false);
  }
};

struct AntiKnight : Kind {
  AntiKnight()
      : Kind({.name = "anti-knight",
              .key = "antiknight",
              .form = Form::rule,
              .title = tr_later("anti-knight"),
              .rule =
                  tr_later("Anti-knight: cells that are a chess knight's move apart hold different digits."),
              .label = tr_later("a knight's move from {cell}")}) {}

  std::vector<Cells> groups(const Puzzle& puzzle, const Clue& /*clue*/) const override {
    return pairs_apart(puzzle.grid, {{1, -2}, {1, 2}, {2, -1}, {2, 1}});
  }
};

struct AntiKing : Kind {
  AntiKing()
      : Kind({.name = "anti-king",
              .key = "antiking",
              .form = Form::rule,
              .title = tr_later("anti-king"),
              .rule = tr_later("Anti-king: cells that touch at a corner hold different digits."),
              .label = tr_later("a king's move from {cell}")}) {}

  std::vector<Cells> groups(const Puzzle& puzzle, const Clue& /*clue*/) const override {
    return pairs_apart(puzzle.grid, {{1, -1}, {1, 1}});
  }
};

struct DisjointGroups : Kind {
  DisjointGroups()
      : Kind({.name = "disjoint-groups",
              .key = "disjointgroups",
              .form = Form::rule,
              .title = tr_later("disjoint groups"),
              .rule = tr_later(
                  "Disjoint groups: cells that have the same place in their boxes hold different digits."),
              .label = tr_later("the group of {cell} and its like in each box"),
              .needs_boxes = true}) {}

  std::vector<Cells> groups(const Puzzle& puzzle, const Clue& /*clue*/) const override {
    std::vector<Cells> all(puzzle.size());
    std::vector<int> seen(puzzle.size());
    for (const int cell : puzzle.grid.cells()) all[seen[puzzle.box_of(cell)]++].push_back(cell);
    return all;
  }
};

inline bool is_dot(const Clue& clue) { return clue.kind->facts.name.ends_with("-dot"); }

/// Neighbours with no mark between them are not as a mark would say. A dot of either colour is such a mark
/// for a rule about dots.
struct Negative : Kind {
  using Kind::Kind;

  /// With each number that the puzzle's marks have, 0 for none.
  virtual bool is_marked(int one, int other, int number) const = 0;
  virtual bool follows_numbers() const { return true; }

  void state(Rules& rules, const Puzzle& puzzle, const Clue& /*clue*/) const override {
    std::vector<Cells> exempt;
    Values numbers = 0;
    for (const Clue& mark : puzzle.clues) {
      const Facts& its = mark.kind->facts;
      if (its.name == facts.unless || (is_dot(mark) && facts.unless.ends_with("-dot")))
        exempt.push_back(mark.cells);
      if (its.name == facts.unless && follows_numbers()) numbers |= only(mark.number_or(0));
    }
    numbers = std::max(numbers, only(0));
    const auto fits = [&](int one, int other) {
      for (Values rest = numbers; rest != 0; rest &= rest - 1)
        if (is_marked(one, other, least_of(rest))) return false;
      return one != other;
    };
    const std::uint64_t key = key_of(*this, static_cast<int>(numbers));
    for (const Cells& pair : pairs_apart(puzzle.grid, {{0, 1}, {1, 0}}))
      if (std::ranges::count(exempt, pair) == 0)
        relate(rules, pair[0], pair[1], key, fits)
            .called(tr_later("{cell} and {clue}"), pair[0])
            .shown(puzzle.grid.name(pair[1]));
  }
};

/// In f-puzzles the plain rule is always about a difference of 1, and the entry of "negative" about those
/// that the white dots have.
template <bool plain>
struct NonConsecutive : Negative {
  NonConsecutive()
      : Negative(
            {.name = plain ? "non-consecutive" : "no-difference",
             .key = plain ? "nonconsecutive" : "negative/difference",
             .form = Form::rule,
             .title = plain ? tr_later("non-consecutive") : tr_later("no unmarked difference"),
             .rule =
                 plain ? tr_later("Non-consecutive: cells that share a side never hold consecutive digits.")
                       : tr_later(
                             "Neighbours with no dot between them do not differ as those at a white dot do."),
             .reason = plain ? tr_later("{} cannot be consecutive") : tr_later("{} have no white dot"),
             .flaw = plain ? tr_later("{} would be consecutive") : tr_later("{} would need a white dot"),
             .families = plain ? "kropki-negative" : "",
             .unless = "white-dot"}) {}

  bool is_marked(int one, int other, int number) const override {
    return std::abs(one - other) == std::max(number, 1);
  }
  bool follows_numbers() const override { return !plain; }
  Facts words(const Puzzle& puzzle) const override {
    Facts told = facts;
    if (!plain || std::ranges::none_of(puzzle.clues, is_dot)) return told;
    told.title = tr_later("all white dots are given");
    told.rule =
        tr_later("All white dots are given: neighbours with no dot between them are not consecutive.");
    return told;
  }
};

struct NoRatio : Negative {
  NoRatio()
      : Negative({.name = "no-ratio",
                  .key = "negative/ratio",
                  .form = Form::rule,
                  .title = tr_later("all black dots are given"),
                  .rule = tr_later("All black dots are given: of two neighbours with no dot between them, "
                                   "neither is twice the other."),
                  .reason = tr_later("{} have no black dot"),
                  .flaw = tr_later("{} would need a black dot"),
                  .families = "kropki-negative",
                  .unless = "black-dot"}) {}

  bool is_marked(int one, int other, int number) const override {
    return std::max(one, other) == (number == 0 ? 2 : number) * std::min(one, other);
  }
  Facts words(const Puzzle& puzzle) const override {
    Facts told = facts;
    if (std::ranges::any_of(puzzle.clues, [&](const Clue& dot) {
          return dot.kind->facts.name == facts.unless && !dot.numbers.empty();
        }))
      told.rule = tr_later(
          "All black dots are given: neighbours with no dot between them are in no ratio that a black dot "
          "has.");
    return told;
  }
};

struct NoXv : Negative {
  NoXv()
      : Negative(
            {.name = "no-xv",
             .key = "negative/xv",
             .form = Form::rule,
             .title = tr_later("all X and V are given"),
             .rule = tr_later(
                 "All X and V are given: neighbours with no letter between them add up to neither 10 nor 5."),
             .reason = tr_later("{} have no X or V"),
             .flaw = tr_later("{} would need an X or a V"),
             .families = "xv-negative",
             .unless = "xv"}) {}

  bool is_marked(int one, int other, int /*number*/) const override {
    return one + other == 5 || one + other == 10;
  }
  bool follows_numbers() const override { return false; }
};

inline Kinds whole_grid_kinds() {
  return kinds<Diagonal<false>, Diagonal<true>, AntiKnight, AntiKing, DisjointGroups, NonConsecutive<true>,
               NonConsecutive<false>, NoRatio, NoXv>();
}

}  // namespace cluemill::sdk::sudoku
