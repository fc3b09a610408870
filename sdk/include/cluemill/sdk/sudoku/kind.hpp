// A variant Sudoku is a grid with regions and a list of clues. Each clue is of a kind, which is one small
// class: its facts and words, its rule, its drawing, and how to propose one for an answer.
#pragma once

#include <algorithm>
#include <cluemill/sdk/json.hpp>
#include <cluemill/sdk/rules.hpp>
#include <cluemill/sdk/tokens.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cluemill::sdk::sudoku {

class Canvas;
class Kind;
class Setting;

using Cells = std::vector<int>;

/// A rule of the whole grid is a clue too, with no cells.
struct Clue {
  Cells cells{};
  std::vector<int> numbers{};
  const Kind* kind = nullptr;
  bool erasable = false;  ///< In a draft: the engine may leave it out.

  int number_or(int usual) const { return numbers.empty() ? usual : numbers[0]; }
};

struct Bounds {
  int least = 0;
  int most = 0;

  bool hold(std::ptrdiff_t number) const { return least <= number && number <= most; }
};

/// Where a clue lies. That settles how it is checked, and how f-puzzles spells it.
enum class Form : std::uint8_t {
  rule,   ///< Nowhere.
  line,   ///< Along cells, each of which it passes once.
  track,  ///< Likewise, but it may come back to a cell.
  cell,
  edge,    ///< Between two cells.
  corner,  ///< Where four cells meet.
  area,
  outside,  ///< Its cell is the first that it points at, and its numbers are its value and one of `ways`.
};

/// Clockwise from the top.
inline constexpr std::array<Grid::Spot, 8> ways{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

/// Mark the English with tr_later().
struct Facts {
  std::string_view name;  ///< In type files and the one-line form.
  std::string_view key;   ///< In f-puzzles; "negative/xv" for an entry of its list "negative".
  Form form;
  const char* title;  ///< In a key to the picture.
  /// As it is printed. {0} is the size, {1} the larger half of that, and {2} the `look`.
  const char* rule;
  /// These three are as for Rules::called() and because(). {cell} is its first cell, and {clue} its shown().
  const char* label = "";
  const char* reason = "";
  const char* flaw = "";
  std::string_view sample{};  ///< How a terminal shows it.
  Bounds count{1, 1};         ///< How many a 9×9 with no other kind gets, unless the type file says.
  Bounds numbers{};           ///< How many it has.
  Bounds each_number{0, 999};
  const char* numbered_rule = "";  ///< Printed too, where one has a number.
  std::string_view families{};     ///< The names, with spaces between, of the sets of kinds that hold it.
  /// Of a negative rule: the kind that marks its exceptions. A mix with both shows them all.
  std::string_view unless{};
  /// For a line that f-puzzles does not draw by itself: its look on paper, and its look and colour in a link.
  const char* look = "";
  const char* link_look = "";
  std::string_view colour{};
  bool needs_boxes = false;  ///< It goes by the usual boxes, so no mix with irregular regions has it.

  bool is_line() const { return form == Form::line || form == Form::track; }
};

struct Puzzle;

class Kind {
 public:
  explicit Kind(const Facts& given) : facts(given) {}
  Kind(const Kind&) = delete;
  Kind& operator=(const Kind&) = delete;
  virtual ~Kind() = default;

  /// Its constraints begin with the words of the facts.
  virtual void state(Rules& /*rules*/, const Puzzle& /*puzzle*/, const Clue& /*clue*/) const {}
  /// Groups of cells whose digits all differ. They need no stating, and the named techniques know of them.
  virtual std::vector<Cells> groups(const Puzzle& /*puzzle*/, const Clue& /*clue*/) const { return {}; }
  /// States what follows from all its clues together, in a pattern.
  virtual void imply(Rules& /*rules*/, const Puzzle& /*puzzle*/) const {}
  virtual void draw(Canvas& /*canvas*/, const Clue& /*clue*/) const {}
  /// One more that the answer obeys, if there is room for any. A rule of the whole grid needs none.
  virtual std::optional<Clue> propose(Setting& /*setting*/) const { return std::nullopt; }

  /// Whether it makes sense, given that it has the cells and numbers which the facts ask for.
  virtual bool is_sound(const Puzzle& /*puzzle*/, const Clue& /*clue*/) const { return true; }
  /// Its `title` and `rule`, where those depend on the other clues.
  virtual Facts words(const Puzzle& /*puzzle*/) const { return facts; }
  /// Its first number, or else the name of its last cell.
  virtual std::string shown(const Grid& grid, const Clue& clue) const {
    if (facts.form != Form::edge && !clue.numbers.empty()) return std::to_string(clue.numbers[0]);
    return clue.cells.empty() ? "" : grid.name(clue.cells.back());
  }
  /// Where its entry in f-puzzles is not the usual one for its form: these mend what was read or written.
  /// False leaves out a clue that says nothing.
  virtual bool read(const Json& /*entry*/, const Grid& /*grid*/, Clue& /*clue*/) const { return true; }
  virtual void write(Json& /*entry*/, const Grid& /*grid*/, const Clue& /*clue*/) const {}

  const Facts facts;
};

using Kinds = std::vector<const Kind*>;

template <class Each>
const Kind* the_kind() {
  static const Each kind;
  return &kind;
}

template <class... Each>
Kinds kinds() {
  return {the_kind<Each>()...};
}

struct Puzzle {
  static constexpr Bounds sizes{3, 9};

  /// With the usual boxes. Throws Invalid.
  explicit Puzzle(int side) : grid{side, side, on_cells, side} {
    if (!sizes.hold(side))
      throw Invalid(tr("the board is {}×{}, but the limit for a side is {} to {}", side, side, sizes.least,
                       sizes.most));
    for (const int cell : grid.cells()) regions.push_back(box_of(cell));
  }

  int size() const { return grid.rows; }
  int box_rows() const { return size() == 9 ? 3 : size() % 2 == 0 ? 2 : 1; }
  int box_columns() const { return size() / box_rows(); }
  int box_of(int cell) const {
    return grid.row_of(cell) / box_rows() * box_rows() + grid.column_of(cell) / box_columns();
  }
  bool is_irregular() const {
    return std::ranges::any_of(grid.cells(), [&](int cell) { return regions[cell] != box_of(cell); });
  }
  Cells region(int number) const {
    Cells cells;
    for (const int cell : grid.cells())
      if (regions[cell] == number) cells.push_back(cell);
    return cells;
  }
  /// The cells that an outside clue points at.
  Cells sighted(const Clue& clue) const {
    Cells cells = grid.ray(clue.cells[0], ways[clue.numbers[1]].y, ways[clue.numbers[1]].x);
    cells.insert(cells.begin(), clue.cells[0]);
    return cells;
  }

  /// Whether a clue of this kind lies on just these cells, which are in rising order.
  bool has(std::string_view kind, const Cells& cells) const {
    return std::ranges::any_of(
        clues, [&](const Clue& clue) { return clue.cells == cells && clue.kind->facts.name == kind; });
  }

  Grid grid;
  std::vector<int> regions;  ///< By cell, from 0.
  std::vector<Clue> clues{};
};

// For stating rules.

/// The digits of two cells fit `fits(one, other)`. `what` must stand for that function.
template <class Fits>
Rules& relate(Rules& rules, int one, int other, std::uint64_t what, Fits fits) {
  return rules.table({one, other}, what, [&](Rows& rows) {
    for (int first = 1; first <= Puzzle::sizes.most; ++first)
      for (int second = 1; second <= Puzzle::sizes.most; ++second)
        if (fits(first, second)) rows.add({first, second});
  });
}

/// For relate() and Rules::table(): a kind's own key, with a number that its rows depend on.
inline std::uint64_t key_of(const Kind& kind, int number = 0) {
  std::uint64_t key = number;
  for (const char letter : kind.facts.name) key = table_key({key, static_cast<std::uint64_t>(letter)});
  return key;
}

/// A sum in which a cell may be named more than once.
class Equation {
 public:
  Equation& add(Numbers cells, int weight = 1) {
    for (const int cell : cells) {
      weights_[cell] += weight;
      if (weights_[cell] == 0) weights_.erase(cell);
    }
    return *this;
  }

  /// "r1c1 + r1c2 = r2c2 + 7". A cell stands as often as it counts.
  std::string written(const Grid& grid, int total) const {
    std::array<std::string, 2> sides;
    const auto add_to = [&](bool right, const std::string& term) {
      sides[right ? 1 : 0].append(sides[right ? 1 : 0].empty() ? "" : " + ").append(term);
    };
    for (const auto& [cell, weight] : weights_)
      for (int time = 0; time < std::abs(weight); ++time) add_to(weight < 0, grid.name(cell));
    const bool turned = sides[0].empty();
    if (total != 0 || turned || sides[1].empty())
      add_to(total >= 0 && !turned, std::to_string(std::abs(total)));
    return sides[turned ? 1 : 0] + " = " + sides[turned ? 0 : 1];
  }

  Rules& state(Rules& rules, int total) const {
    Cells cells;
    std::vector<int> weights;
    for (const auto& [cell, weight] : weights_) {
      cells.push_back(cell);
      weights.push_back(weight);
    }
    return rules.sum(cells, total, weights);
  }

 private:
  std::map<int, int> weights_;
};

/// In rising order, and each once.
inline Cells distinct(Cells cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

constexpr Values digits_from(int least, int most) {
  return least > most ? 0 : (only(most) << 1) - only(least);
}
constexpr bool is_one_digit(Values values) { return (values & (values - 1)) == 0; }
constexpr int least_of(Values values) { return std::countr_zero(values); }
constexpr int most_of(Values values) { return static_cast<int>(std::bit_width(values)) - 1; }

// For f-puzzles, whose rows and columns count from 1, and from 0 outside the grid.

inline Json spelt(Grid::Spot at) {
  return Json::of('R' + std::to_string(at.y + 1) + 'C' + std::to_string(at.x + 1));
}
inline Json spelt(const Grid& grid, const Cells& cells) {
  return Json::list_of(cells, [&](int cell) { return spelt({grid.row_of(cell), grid.column_of(cell)}); });
}

/// These throw Invalid.
inline Grid::Spot place_in(const Json& name) {
  std::string_view rest = name.text;
  const auto row = take(rest, "R") || take(rest, "r") ? take_number(rest) : std::nullopt;
  const auto column = take(rest, "C") || take(rest, "c") ? whole_number(rest) : std::nullopt;
  if (!row || !column) throw Invalid(tr("{} is no cell, such as \"R1C1\"", excerpt(name.written())));
  return {*row - 1, *column - 1};
}
inline Cells cells_in(const Json& names, const Grid& grid) {
  Cells cells;
  for (const Json& name : names.form == Json::list ? std::span(names.parts) : std::span(&names, 1))
    if (cells.emplace_back(grid.cell(place_in(name).y, place_in(name).x)) < 0)
      throw Invalid(tr("{} is off the board", excerpt(name.text)));
  return cells;
}

}  // namespace cluemill::sdk::sudoku
