// Numbers outside the grid.
#pragma once

#include <cluemill/sdk/sudoku/canvas.hpp>
#include <cluemill/sdk/sudoku/setting.hpp>

namespace cluemill::sdk::sudoku {

struct Sandwich : Kind {
  Sandwich()
      : Kind({.name = "sandwich",
              .key = "sandwichsum",
              .form = Form::outside,
              .title = tr_later("sandwich"),
              .rule = tr_later("A plain number outside a row or column is the sum of the digits that lie "
                               "between the 1 and the {0} there."),
              .count = {10, 18},
              .numbers = {2, 2}}) {}

  /// Narrows a line's digits.
  struct Line {
    std::array<std::vector<Values>, Puzzle::sizes.most - 1>
        fillings{};       ///< With the right sum, by their length.
    bool glance = false;  ///< Until both ends are placed, only the number of cells between them counts.

    bool operator()(std::span<Values> sets) const {
      const int size = static_cast<int>(sets.size());
      const Values ends = only(1) | only(size);
      const bool rough =
          glance && std::ranges::count(sets, only(1)) + std::ranges::count(sets, only(size)) < 2;
      std::array<Values, Puzzle::sizes.most> kept{};
      for (int length = 0; length + 2 <= size; ++length) {
        for (int first = 0, last = length + 1; last < size && !fillings[length].empty(); ++first, ++last) {
          const Values opening = sets[first] & other_end(sets[last] & ends, ends);
          if (opening == 0) continue;
          const auto [inside, outside] = rough ? std::pair(~ends, ~ends) : fitting(sets, first, last);
          if ((inside | outside) == 0) continue;
          for (int at = 0; at < size; ++at)
            kept[at] |= at == first               ? opening
                        : at == last              ? other_end(opening, ends)
                        : at > first && at < last ? inside
                                                  : outside;
        }
      }
      for (int at = 0; at < size; ++at) sets[at] &= kept[at];
      return kept[0] != 0;
    }

    /// The digits that can lie between two ends, and beyond them.
    std::pair<Values, Values> fitting(std::span<const Values> sets, int first, int last) const {
      std::array<Values, 2> open{};
      std::array<Values, 2> placed{};
      for (int at = 0; at < std::ssize(sets); ++at) {
        if (at == first || at == last) continue;
        const int side = at > first && at < last ? 0 : 1;
        open[side] |= sets[at];
        placed[side] |= is_one_digit(sets[at]) ? sets[at] : 0;
      }
      std::pair<Values, Values> all;
      for (const Values filling : fillings[last - first - 1]) {
        const Values rest = digits_from(2, static_cast<int>(sets.size()) - 1) & ~filling;
        if (((filling & ~open[0]) | (rest & ~open[1]) | (placed[0] & ~filling) | (placed[1] & ~rest)) != 0)
          continue;
        bool fits = true;
        for (int at = 0; at < std::ssize(sets); ++at)
          fits &= at == first || at == last || (sets[at] & (at > first && at < last ? filling : rest)) != 0;
        if (fits) all = {all.first | filling, all.second | rest};
      }
      return all;
    }

    static Values other_end(Values some, Values ends) {
      return some == 0 || some == ends ? some : ends ^ some;
    }
  };

  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    Line line;
    for (Values set = 0; set < only(puzzle.size()); set += only(2)) {
      int sum = 0;
      for (Values rest = set; rest != 0; rest &= rest - 1) sum += least_of(rest);
      if (sum == clue.numbers[0]) line.fillings[std::popcount(set)].push_back(set);
    }
    const bool level = ways[clue.numbers[1]].y == 0;
    rules.own(puzzle.sighted(clue), line, Line{line.fillings, true})
        .called(level ? tr_later("the sandwich of {clue} in row {1}")
                      : tr_later("the sandwich of {clue} in column {1}"),
                level ? puzzle.grid.row_of(clue.cells[0]) : puzzle.grid.column_of(clue.cells[0]))
        .because(tr_later("{} can be made in no other way"), tr_later("{} cannot be made"));
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    canvas.scene.text(Style::given, canvas.outside(clue, 0.95), 0.5, std::to_string(clue.numbers[0]));
    canvas.type(canvas.outside(clue), std::to_string(clue.numbers[0]));
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.outside({2, 4}, [&](const Cells& cells) {
      const auto is_end = [&](int cell) {
        return setting.answer[cell] == 1 || setting.answer[cell] == setting.puzzle.size();
      };
      const auto first = std::ranges::find_if(cells, is_end) + 1;
      return std::optional(setting.sum(std::span(first, std::find_if(first, cells.end(), is_end))));
    });
  }

  bool is_sound(const Puzzle& /*puzzle*/, const Clue& clue) const override {
    return clue.numbers[1] % 2 == 0;
  }
};

struct LittleKiller : Kind {
  LittleKiller()
      : Kind({.name = "little-killer",
              .key = "littlekillersum",
              .form = Form::outside,
              .title = tr_later("little killer"),
              .rule = tr_later("A number with a small arrow is the sum of the digits on that diagonal, which "
                               "may repeat if the other rules allow."),
              .label = tr_later("the diagonal of {clue} from {cell}"),
              .count = {7, 16},
              .numbers = {2, 2}}) {}

  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    rules.sum(puzzle.sighted(clue), clue.numbers[0]);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    static constexpr std::array arrows{"↗", "↘", "↙", "↖"};
    const Point tip = canvas.outside(clue, 0.58);
    canvas.scene.text(Style::given, canvas.outside(clue, 1.05), 0.42, std::to_string(clue.numbers[0]));
    canvas.scene.stroke(Style::given, {canvas.outside(clue, 0.8), tip}, Canvas::fine);
    canvas.arrowhead(canvas.outside(clue), tip, 0.14, Style::given);
    canvas.type(canvas.outside(clue), std::to_string(clue.numbers[0]) + arrows[clue.numbers[1] / 2]);
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.outside({1, 3, 5, 7}, [&](const Cells& cells) {
      return cells.size() > 1 && cells.size() < 7 ? std::optional(setting.sum(cells)) : std::nullopt;
    });
  }

  bool is_sound(const Puzzle& /*puzzle*/, const Clue& clue) const override {
    return clue.numbers[1] % 2 == 1;
  }
};

inline Kinds outside_kinds() { return kinds<Sandwich, LittleKiller>(); }

}  // namespace cluemill::sdk::sudoku
