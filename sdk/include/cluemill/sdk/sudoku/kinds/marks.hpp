// Marks in a cell, between two, or where four meet.
#pragma once

#include <cluemill/sdk/sudoku/canvas.hpp>
#include <cluemill/sdk/sudoku/setting.hpp>

namespace cluemill::sdk::sudoku {

/// A mark between two cells, which says how their digits are related.
struct PairMark : Kind {
  using Kind::Kind;

  virtual bool fits(int one, int other, const Clue& clue) const = 0;

  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    relate(rules, clue.cells[0], clue.cells[1], key_of(*this, clue.number_or(0)),
           [&](int one, int other) { return one != other && fits(one, other, clue); });
  }
};

template <bool black>
struct Dot : PairMark {
  static constexpr int usual = black ? 2 : 1;

  Dot()
      : PairMark({.name = black ? "black-dot" : "white-dot",
                  .key = black ? "ratio" : "difference",
                  .form = Form::edge,
                  .title = black ? tr_later("black dot") : tr_later("white dot"),
                  .rule = black ? tr_later("Of the two digits at a black dot, one is twice the other.")
                                : tr_later("The two digits at a white dot are consecutive."),
                  .label = black ? tr_later("the black dot between {cell} and {clue}")
                                 : tr_later("the white dot between {cell} and {clue}"),
                  .sample = black ? "●" : "○",
                  .count = {12, 40},
                  .numbers = {0, 1},
                  .each_number = {1, 9},
                  .numbered_rule =
                      black ? tr_later("A number in a black dot is the ratio of its digits instead.")
                            : tr_later("A number in a white dot is the difference of its digits instead."),
                  .families = "kropki kropki-negative"}) {}

  bool fits(int one, int other, const Clue& clue) const override {
    const auto [low, high] = std::minmax(one, other);
    return high == (black ? low * clue.number_or(usual) : low + clue.number_or(usual));
  }
  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    PairMark::state(rules, puzzle, clue);
    if (!clue.numbers.empty()) return;
    if (black)
      rules.because(tr_later("{} joins a digit and its double"),
                    tr_later("{} cannot join a digit and its double"));
    else
      rules.because(tr_later("{} joins consecutive digits"), tr_later("{} cannot join consecutive digits"));
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    const Point at = canvas.on_border(clue);
    const bool plain = clue.numbers.empty();
    canvas.scene.circle(black ? Style::given : Style::badge, at, plain ? 0.125 : 0.21);
    canvas.type(canvas.middle(clue.cells), facts.sample);
    if (plain) return;
    canvas.scene.text(black ? Style::reversed : Style::given, at, 0.32, std::to_string(clue.numbers[0]));
    canvas.key(Message(facts.sample) + Message(' ') +
               Message(canvas.names(clue.cells) + ": " + std::to_string(clue.numbers[0])));
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.edge([&](int one, int other) { return fits(one, other, {}); });
  }

  bool read(const Json& /*entry*/, const Grid& /*grid*/, Clue& clue) const override {
    std::erase(clue.numbers, usual);
    return true;
  }
};

struct Xv : PairMark {
  Xv()
      : PairMark({.name = "xv",
                  .key = "xv",
                  .form = Form::edge,
                  .title = tr_later("a sum of 10 or 5"),
                  .rule = tr_later("The two digits at an X add up to 10, and those at a V to 5."),
                  .label = tr_later("{cell} and {clue}"),
                  .sample = "X V",
                  .count = {10, 30},
                  .numbers = {1, 1},
                  .families = "xv-negative"}) {}

  static const char* letter(const Clue& clue) { return clue.numbers[0] == 10 ? "X" : "V"; }

  bool fits(int one, int other, const Clue& clue) const override { return one + other == clue.numbers[0]; }
  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    PairMark::state(rules, puzzle, clue);
    if (clue.numbers[0] == 10)
      rules.because(tr_later("{} add up to 10"), tr_later("{} cannot add up to 10"));
    else
      rules.because(tr_later("{} add up to 5"), tr_later("{} cannot add up to 5"));
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    canvas.scene.text(Style::sign, canvas.on_border(clue), 0.38, letter(clue));
    canvas.type(canvas.middle(clue.cells), letter(clue));
  }
  std::optional<Clue> propose(Setting& setting) const override {
    std::optional<Clue> clue =
        setting.edge([](int one, int other) { return one + other == 5 || one + other == 10; });
    if (clue) clue->numbers = {setting.sum(clue->cells)};
    return clue;
  }

  bool is_sound(const Puzzle& /*puzzle*/, const Clue& clue) const override {
    return clue.numbers[0] == 5 || clue.numbers[0] == 10;
  }
  bool read(const Json& entry, const Grid& /*grid*/, Clue& clue) const override {
    const std::string& value = entry["value"].text;
    if (value == "X" || value == "x" || value == "V" || value == "v")
      clue.numbers = {(value[0] | 32) == 'x' ? 10 : 5};
    return !entry["value"].is_nothing();
  }
  void write(Json& entry, const Grid& /*grid*/, const Clue& clue) const override {
    entry.set("value", Json::of(letter(clue)));
  }
};

/// A cell has one of these digits.
inline Rules& confine(Rules& rules, int cell, Values digits) {
  return rules.table({cell}, table_key({digits}), [&](Rows& rows) {
    for (Values rest = digits; rest != 0; rest &= rest - 1) rows.add({least_of(rest)});
  });
}

template <bool odd>
struct Parity : Kind {
  Parity()
      : Kind({.name = odd ? "odd" : "even",
              .key = odd ? "odd" : "even",
              .form = Form::cell,
              .title = odd ? tr_later("odd") : tr_later("even"),
              .rule = odd ? tr_later("A grey disc holds an odd digit.")
                          : tr_later("A grey square holds an even digit."),
              .label = "{cell}",
              .reason = odd ? tr_later("{} is odd") : tr_later("{} is even"),
              .flaw = odd ? tr_later("{} cannot be odd") : tr_later("{} cannot be even"),
              .sample = odd ? "o" : "e",
              .count = {8, 24},
              .families = "parity"}) {}

  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    confine(rules, clue.cells[0], odd ? 0b1010101010 : 0b0101010100);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    const auto [x, y] = canvas.centre(clue.cells[0]);
    if (odd)
      canvas.scene.circle(Style::pale, {x, y}, 0.37);
    else
      canvas.scene.polygon(Style::pale, Canvas::square({x, y}, 0.35));
    canvas.type({x, y}, facts.sample);
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.cell([&](int cell) { return (setting.answer[cell] % 2 == 1) == odd; });
  }
};

template <bool largest>
struct Extreme : Kind {
  Extreme()
      : Kind({.name = largest ? "maximum" : "minimum",
              .key = largest ? "maximum" : "minimum",
              .form = Form::cell,
              .title = largest ? tr_later("maximum") : tr_later("minimum"),
              .rule = largest ? tr_later("A cell with arrowheads that point out is larger than each "
                                         "neighbour that they point at.")
                              : tr_later("A cell with arrowheads that point in is smaller than each "
                                         "neighbour that they point from."),
              .label = largest ? tr_later("the maximum at {cell}") : tr_later("the minimum at {cell}"),
              .sample = largest ? "M" : "m",
              .count = {5, 14}}) {}

  /// Two of a kind say nothing of each other.
  Cells rivals(const Puzzle& puzzle, int cell) const {
    Cells others = puzzle.grid.neighbours(cell);
    std::erase_if(others, [&](int other) { return puzzle.has(facts.name, {other}); });
    return others;
  }

  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    const int cell = clue.cells[0];
    for (const int other : rivals(puzzle, cell))
      rules.order({largest ? other : cell, largest ? cell : other});
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    const Point at = canvas.centre(clue.cells[0]);
    canvas.scene.polygon(Style::shaded, Canvas::square(at, 0.5));
    canvas.type(at, facts.sample);
    for (const int other : rivals(canvas.puzzle, clue.cells[0])) {
      const Point to = canvas.centre(other);
      canvas.arrowhead(largest ? at : to, Canvas::towards(at, to, largest ? 0.45 : 0.32), 0.12);
    }
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.cell([&](int cell) {
      return std::ranges::all_of(setting.puzzle.grid.neighbours(cell), [&](int other) {
        return (setting.answer[other] < setting.answer[cell]) == largest;
      });
    });
  }
};

struct Quadruple : Kind {
  Quadruple()
      : Kind({.name = "quadruple",
              .key = "quadruple",
              .form = Form::corner,
              .title = tr_later("quadruple"),
              .rule = tr_later("The digits in a circle at a corner are all among the four cells around it."),
              .label = tr_later("the circle at the lower right of {cell}"),
              .reason = tr_later("{} needs {clue} around it"),
              .flaw = tr_later("{} cannot have {clue} around it"),
              .sample = "Q",
              .count = {6, 14},
              .numbers = {1, 4},
              .each_number = {1, 9}}) {}

  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    const Cells digits = distinct(clue.numbers);
    for (unsigned some = 1; some < 1U << digits.size(); ++some) {
      Values set = 0;
      for (unsigned rest = some; rest != 0; rest &= rest - 1) set |= only(digits[least_of(rest)]);
      const auto needed =
          std::ranges::count_if(clue.numbers, [&](int digit) { return (set & only(digit)) != 0; });
      if (is_one_digit(set) || some + 1 == 1U << digits.size())
        rules.count(clue.cells, at_least(static_cast<int>(needed)), set);
    }
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    const auto [x, y] = canvas.middle(clue.cells);
    const std::string digits = shown(canvas.puzzle.grid, clue);
    canvas.scene.circle(Style::badge, {x, y}, digits.size() > 3 ? 0.39 : 0.33);
    canvas.scene.text(Style::given, {x, y - (digits.size() > 3 ? 0.145 : 0)}, 0.31, digits.substr(0, 3));
    if (digits.size() > 3) canvas.scene.text(Style::given, {x, y + 0.145}, 0.31, digits.substr(4));
    canvas.type({x, y}, facts.sample);
    canvas.key(Message("Q " + canvas.names({clue.cells[0], clue.cells[3]}, "–") + ": " + digits));
  }
  std::optional<Clue> propose(Setting& setting) const override {
    std::optional<Clue> clue = setting.corner();
    if (!clue) return clue;
    for (const int cell : clue->cells) clue->numbers.push_back(setting.answer[cell]);
    setting.call.shuffle(clue->numbers);
    clue->numbers.resize(std::min(4, 2 + setting.call.below(4)));
    std::ranges::sort(clue->numbers);
    return clue;
  }

  std::string shown(const Grid& /*grid*/, const Clue& clue) const override {
    std::string digits;
    for (const int digit : clue.numbers)
      digits.append(digits.empty() ? "" : " ").append(std::to_string(digit));
    return digits;
  }
  bool read(const Json& /*entry*/, const Grid& /*grid*/, Clue& clue) const override {
    return !clue.numbers.empty();
  }
};

/// f-puzzles has them in its grid. No mix proposes any.
struct PencilMarks : Kind {
  PencilMarks()
      : Kind({.name = "pencil-marks",
              .key = "givenPencilMarks",
              .form = Form::cell,
              .title = tr_later("pencil marks"),
              .rule = tr_later("A cell with small digits holds one of those."),
              .label = tr_later("the pencil marks of {cell}"),
              .reason = tr_later("{} allow nothing else"),
              .sample = "( )",
              .count = {0, 0},
              .numbers = {1, 9},
              .each_number = {1, 9}}) {}

  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    Values digits = 0;
    for (const int digit : clue.numbers) digits |= only(digit);
    confine(rules, clue.cells[0], digits);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    for (const int digit : distinct(clue.numbers)) canvas.scene.note(clue.cells[0], digit - 1);
  }

  bool is_sound(const Puzzle& puzzle, const Clue& clue) const override {
    return std::ranges::max(clue.numbers) <= puzzle.size() && !puzzle.has(facts.name, clue.cells);
  }
};

inline Kinds mark_kinds() {
  return kinds<Parity<true>, Parity<false>, Extreme<false>, Extreme<true>, Dot<false>, Dot<true>, Xv,
               Quadruple, PencilMarks>();
}

}  // namespace cluemill::sdk::sudoku
