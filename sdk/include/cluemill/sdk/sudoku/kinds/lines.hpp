// Lines through the cells.
#pragma once

#include <cluemill/sdk/sudoku/canvas.hpp>
#include <cluemill/sdk/sudoku/setting.hpp>

namespace cluemill::sdk::sudoku {

struct Thermometer : Kind {
  Thermometer()
      : Kind({.name = "thermo",
              .key = "thermometer",
              .form = Form::line,
              .title = tr_later("thermometer"),
              .rule = tr_later("The digits on a thermometer rise from its bulb to its tip."),
              .label = tr_later("the thermometer from {cell} to {clue}"),
              .reason = tr_later("{} must keep rising"),
              .flaw = tr_later("{} cannot keep rising"),
              .sample = "T→t",
              .count = {5, 12}}) {}

  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    rules.order(clue.cells);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    canvas.scene.stroke(Style::pale, canvas.path(clue.cells), 0.3);
    canvas.scene.circle(Style::pale, canvas.centre(clue.cells[0]), 0.4);
    canvas.type(canvas.centre(clue.cells[0]), "T");
    for (const int cell : std::span(clue.cells).subspan(1)) canvas.type(canvas.centre(cell), "t");
    canvas.join(clue.cells, true);
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({3, 7}, [&](const Cells& cells, int length) {
      const int last = setting.answer[cells.back()];
      return last + length - std::ssize(cells) <= setting.puzzle.size() &&
             (cells.size() == 1 || setting.answer[cells.end()[-2]] < last);
    });
  }
};

/// With a number, so many cells come after the line: its pill, in the order in which they are read.
struct Arrow : Kind {
  Arrow()
      : Kind({.name = "arrow",
              .key = "arrow",
              .form = Form::track,
              .title = tr_later("arrow"),
              .rule = tr_later("The digits on an arrow add up to the digit in its circle, and may repeat if "
                               "the other rules allow."),
              .label = tr_later("the arrow from {cell} to {clue}"),
              .sample = "A→a",
              .count = {6, 14},
              .numbers = {0, 1},
              .each_number = {2, 4},
              .numbered_rule = tr_later(
                  "The digits in a long circle are read as one number, from the left or from the top.")}) {}

  static Cells pill(const Clue& clue) {
    return clue.numbers.empty() ? Cells{clue.cells[0]}
                                : Cells(clue.cells.end() - clue.numbers[0], clue.cells.end());
  }
  static Cells line(const Clue& clue) { return {clue.cells.begin(), clue.cells.end() - clue.number_or(0)}; }

  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    Equation equation;
    Cells places = pill(clue);
    for (int weight = 1; !places.empty(); places.pop_back(), weight *= 10)
      equation.add({places.back()}, -weight);
    equation.add(line(clue)).add({clue.cells[0]}, -1).state(rules, 0);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    const Cells cells = line(clue);
    const Path path = canvas.path(cells, 0.41, -0.22);
    canvas.ring(pill(clue).front(), pill(clue).back());
    canvas.scene.stroke(Style::dark, path, Canvas::fine);
    canvas.arrowhead(path.end()[-2], path.back(), 0.18);
    canvas.trace(pill(clue), "A");
    for (const int cell : std::span(cells).subspan(1)) canvas.type(canvas.centre(cell), "a");
    canvas.join(cells, true);
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({3, 4}, [&](const Cells& cells, int length) {
      const int missing = 2 * setting.answer[cells[0]] - setting.sum(cells);
      return std::ssize(cells) == length ? missing == 0 : missing >= length - std::ssize(cells);
    });
  }

  bool is_sound(const Puzzle& /*puzzle*/, const Clue& clue) const override {
    return std::ssize(clue.cells) >= clue.number_or(0) + 2 &&
           std::ranges::count(pill(clue), line(clue)[0]) > 0;
  }
  std::string shown(const Grid& grid, const Clue& clue) const override {
    return grid.name(line(clue).back());
  }
  bool read(const Json& entry, const Grid& grid, Clue& clue) const override {
    if (!clue.numbers.empty()) throw Invalid(tr("an arrow has no number of its own"));
    const Cells circle =
        entry["cells"].is_nothing() ? Cells{clue.cells[0]} : distinct(cells_in(entry["cells"], grid));
    if (std::ranges::count(circle, clue.cells[0]) == 0)
      throw Invalid(tr("its line does not start in its circle"));
    if (circle.size() > 1) {
      clue.cells.insert(clue.cells.end(), circle.begin(), circle.end());
      clue.numbers = {static_cast<int>(circle.size())};
    }
    return line(clue).size() > 1;
  }
  void write(Json& entry, const Grid& grid, const Clue& clue) const override {
    entry = Json().set("lines", Json().add(spelt(grid, line(clue)))).set("cells", spelt(grid, pill(clue)));
  }
};

struct Whispers : Kind {
  Whispers()
      : Kind({.name = "whispers",
              .key = "whispers",
              .form = Form::track,
              .title = tr_later("German whispers"),
              .rule = tr_later("German whispers: neighbours on a {2} differ by at least {1}."),
              .label = tr_later("the whispers line at {cell}"),
              .reason = tr_later("neighbours on {} differ by at least {clue}"),
              .flaw = tr_later("neighbours on {} differ by less than {clue}"),
              .sample = "w═w",
              .count = {4, 10},
              .numbers = {0, 1},
              .each_number = {1, 9},
              .numbered_rule = tr_later("A number at the start of such a line is its own least difference."),
              .look = tr_later("zigzag line"),
              .link_look = "green line",
              .colour = "#67F067"}) {}

  static int gap(const Grid& grid, const Clue& clue) { return clue.number_or((grid.digits + 1) / 2); }

  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    const int least = gap(puzzle.grid, clue);
    for (std::size_t at = 1; at < clue.cells.size(); ++at)
      relate(rules, clue.cells[at - 1], clue.cells[at], key_of(*this, least), [&](int one, int other) {
        return std::abs(one - other) >= least;
      }).called(facts.label, clue.cells[at - 1]);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    Path zigzag;
    Canvas::each_leg(canvas.path(clue.cells), 0.34, [&](Point from, Point to, int count) {
      zigzag.push_back(from);
      for (int at = 0; at < 2 * count; ++at)
        zigzag.push_back(Canvas::towards(from, to, Canvas::distance(from, to) * (at + 0.5) / (2 * count),
                                         at % 2 == 0 ? 0.1 : -0.1));
      zigzag.push_back(to);
    });
    canvas.scene.stroke(Style::pale, zigzag, 0.11);
    canvas.trace(clue.cells, "w");
    canvas.label(clue);
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({3, 8}, [&](const Cells& cells, int /*length*/) {
      return cells.size() == 1 || std::abs(setting.answer[cells.back()] - setting.answer[cells.end()[-2]]) >=
                                      gap(setting.puzzle.grid, {});
    });
  }

  std::string shown(const Grid& grid, const Clue& clue) const override {
    return std::to_string(gap(grid, clue));
  }
  bool read(const Json& /*entry*/, const Grid& grid, Clue& clue) const override {
    std::erase(clue.numbers, gap(grid, {}));
    return true;
  }
};

struct Renban : Kind {
  Renban()
      : Kind({.name = "renban",
              .key = "renban",
              .form = Form::track,
              .title = tr_later("renban"),
              .rule = tr_later("Renban: a {2} holds consecutive digits, each once and in any order."),
              .label = tr_later("the renban line from {cell}"),
              .reason = tr_later("{} holds consecutive digits"),
              .flaw = tr_later("{} cannot hold consecutive digits"),
              .sample = "r═r",
              .count = {5, 12},
              .look = tr_later("hollow line"),
              .link_look = "purple line",
              .colour = "#F067F0"}) {}

  /// Keeps the runs of digits that fit. At a glance, only the digits that are placed count.
  static bool narrow(std::span<Values> sets, bool glance) {
    Values placed = 0;
    Values once = 0;
    Values twice = 0;
    for (const Values set : sets) {
      placed |= is_one_digit(set) ? set : 0;
      twice |= once & set;
      once |= set;
    }
    Values any = 0;
    Values all = ~Values{0};
    for (Values run = digits_from(1, static_cast<int>(sets.size())); most_of(run) <= most_of(once);
         run <<= 1) {
      const auto meets = [&](Values set) { return (set & run) != 0; };
      if ((placed & ~run) != 0 || (!glance && ((run & ~once) != 0 || !std::ranges::all_of(sets, meets))))
        continue;
      any |= run;
      all &= run;
    }
    const Values lone = glance ? 0 : all & ~twice;
    for (Values& set : sets)
      set &= any & ((set & lone) == 0 ? ~Values{0} : is_one_digit(set & lone) ? lone : 0);
    return any != 0;
  }

  std::vector<Cells> groups(const Puzzle& /*puzzle*/, const Clue& clue) const override {
    return {distinct(clue.cells)};
  }
  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    const Cells cells = distinct(clue.cells);
    // A long line cannot miss the middle digits.
    for (int digit = puzzle.size() + 1 - static_cast<int>(cells.size()); digit <= std::ssize(cells); ++digit)
      rules.count(cells, 1, only(digit));
    rules.own(
        cells, [](auto sets) { return narrow(sets, false); }, [](auto sets) { return narrow(sets, true); });
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    canvas.scene.stroke(Style::dark, canvas.path(clue.cells), 0.63);
    canvas.scene.stroke(Style::white, canvas.path(clue.cells), 0.52);
    canvas.trace(clue.cells, "r");
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({3, 6}, [&](const Cells& cells, int length) {
      Values seen = 0;
      for (const int cell : cells) seen |= only(setting.answer[cell]);
      return std::popcount(seen) == std::ssize(cells) && most_of(seen) - least_of(seen) < length;
    });
  }

  bool is_sound(const Puzzle& puzzle, const Clue& clue) const override {
    return std::ssize(distinct(clue.cells)) <= puzzle.size();
  }
};

struct Palindrome : Kind {
  Palindrome()
      : Kind({.name = "palindrome",
              .key = "palindrome",
              .form = Form::track,
              .title = tr_later("palindrome"),
              .rule = tr_later("Palindrome: the digits on a {2} read the same from either end."),
              .label = tr_later("{cell} and {clue}"),
              .reason = tr_later("{} face each other on a palindrome"),
              .flaw = tr_later("{} differ, though they face each other on a palindrome"),
              .sample = "p═p",
              .count = {4, 10},
              .look = tr_later("dotted line"),
              .link_look = "grey line"}) {}

  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    for (auto one = clue.cells.begin(), other = clue.cells.end() - 1; one < other; ++one, --other)
      if (*one != *other)
        relate(rules, *one, *other, key_of(*this), std::equal_to())
            .called(facts.label, *one)
            .shown(puzzle.grid.name(*other));
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    Canvas::each_leg(canvas.path(clue.cells), 0.33, [&](Point from, Point to, int count) {
      for (int at = 0; at <= count; ++at)
        canvas.scene.circle(Style::pale, Canvas::towards(from, to, Canvas::distance(from, to) * at / count),
                            0.12);
    });
    canvas.trace(clue.cells, "p");
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({3, 7}, [&](const Cells& cells, int length) {
      const std::size_t facing = length - cells.size();
      return facing >= cells.size() || setting.answer[cells[facing]] == setting.answer[cells.back()];
    });
  }
};

struct Between : Kind {
  Between()
      : Kind({.name = "between",
              .key = "betweenline",
              .form = Form::line,
              .title = tr_later("between line"),
              .rule = tr_later("The digits on a line that joins two circles lie strictly between the digits "
                               "in those circles."),
              .label = tr_later("the line from {cell} to {clue}"),
              .reason = tr_later("the digits on {} lie between its ends"),
              .flaw = tr_later("the digits on {} cannot lie between its ends"),
              .sample = "B═b═B",
              .count = {4, 10}}) {}

  static bool narrow(std::span<Values> sets) {
    const std::span<Values> inner = sets.subspan(1, sets.size() - 2);
    Values inside = 0;
    std::array<Values, 2> ends{};
    for (const int low : {0, 1}) {
      const Values small = low == 0 ? sets.front() : sets.back();
      const Values large = low == 0 ? sets.back() : sets.front();
      const Values room = digits_from(least_of(small) + 1, most_of(large) - 1);
      if (std::ranges::any_of(inner, [&](Values set) { return (set & room) == 0; })) continue;
      Values below = small;
      Values above = large;
      for (const Values set : inner) {
        below &= digits_from(1, most_of(set & room) - 1);
        above &= ~digits_from(1, least_of(set & room));
      }
      inside |= room;
      ends[low] |= below;
      ends[1 - low] |= above;
    }
    for (Values& set : inner) set &= inside;
    sets.front() = ends[0];
    sets.back() = ends[1];
    return inside != 0;
  }

  void state(Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    rules.own(clue.cells, narrow, narrow);
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    canvas.scene.stroke(Style::pale, canvas.path(clue.cells, 0.47, 0.47), 0.14);
    for (const int end : {clue.cells.front(), clue.cells.back()}) {
      canvas.ring(end, end);
      canvas.type(canvas.centre(end), "B");
    }
    for (const int cell : std::span(clue.cells).subspan(1, clue.cells.size() - 2))
      canvas.type(canvas.centre(cell), "b");
    canvas.join(clue.cells, false);
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({4, 6}, [&](const Cells& cells, int length) {
      const int first = setting.answer[cells[0]];
      const int last = setting.answer[cells.back()];
      return std::all_of(
          cells.begin() + 1, cells.end() - (std::ssize(cells) == length ? 1 : 0), [&](int cell) {
            const int digit = setting.answer[cell];
            return (digit - first) * (last - (std::ssize(cells) == length ? digit : first)) > 0;
          });
    });
  }

  bool is_sound(const Puzzle& /*puzzle*/, const Clue& clue) const override { return clue.cells.size() > 2; }
  bool read(const Json& /*entry*/, const Grid& /*grid*/, Clue& clue) const override {
    return clue.cells.size() > 2;
  }
};

struct RegionSum : Kind {
  RegionSum()
      : Kind({.name = "region-sum",
              .key = "regionsumline",
              .form = Form::track,
              .title = tr_later("region sum line"),
              .rule = tr_later(
                  "Region sum: the thick borders cut a {2} into parts, whose digits all have the same sum."),
              .label = tr_later("the region sum line at {cell}"),
              .reason = tr_later("the parts of {} give {clue}"),
              .flaw = tr_later("the parts of {} cannot give {clue}"),
              .sample = "s═s",
              .count = {4, 10},
              .look = tr_later("dashed line"),
              .link_look = "blue line",
              .colour = "#2ECBFF"}) {}

  /// A line that closes on itself has no first part.
  static std::vector<Cells> parts(const Puzzle& puzzle, const Cells& cells) {
    std::vector<Cells> all;
    for (const int cell : cells) {
      if (all.empty() || puzzle.regions[cell] != puzzle.regions[all.back().back()]) all.emplace_back();
      all.back().push_back(cell);
    }
    if (all.size() > 1 && cells.front() == cells.back()) {
      all.front().insert(all.front().end(), all.back().begin(), all.back().end() - 1);
      all.pop_back();
    }
    return all;
  }

  void state(Rules& rules, const Puzzle& puzzle, const Clue& clue) const override {
    constexpr std::size_t farthest = 6;  // To compare all would help little more.
    const std::vector<Cells> all = parts(puzzle, clue.cells);
    for (std::size_t one = 0; one < all.size(); ++one) {
      for (std::size_t other = one + 1; other < std::min(all.size(), one + farthest); ++other) {
        const Equation equation = Equation().add(all[one]).add(all[other], -1);
        equation.state(rules, 0).shown(equation.written(puzzle.grid, 0));
      }
    }
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    Canvas::each_leg(canvas.path(clue.cells), 1, [&](Point from, Point to, int /*count*/) {
      const double dash = Canvas::distance(from, to) / 2 - 0.19;
      canvas.scene.stroke(Style::pale, {from, Canvas::towards(from, to, dash)}, 0.2);
      canvas.scene.stroke(Style::pale, {to, Canvas::towards(to, from, dash)}, 0.2);
    });
    canvas.trace(clue.cells, "s");
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({3, 7}, [&](const Cells& cells, int length) {
      const std::vector<Cells> all = parts(setting.puzzle, cells);
      const int missing = setting.sum(all.front()) - setting.sum(all.back());
      if (all.size() > 1 && setting.sum(all.end()[-2]) != setting.sum(all.front())) return false;
      return std::ssize(cells) == length ? all.size() > 1 && missing == 0 : missing >= 0;
    });
  }
};

inline Kinds line_kinds() {
  return kinds<Renban, Thermometer, Whispers, Palindrome, RegionSum, Between, Arrow>();
}

}  // namespace cluemill::sdk::sudoku
