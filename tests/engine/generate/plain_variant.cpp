// Each rule is a machine that reads the digits of its cells in turn. The checker runs it on one answer, and
// the solver has a variable for each state that it can reach.
#include "plain_variant.hpp"

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "plain_formula.hpp"

namespace plain_variant {
namespace {

using nlohmann::json;
using plain_formula::Cells;
using State = std::vector<int>;

struct Machine {
  Cells cells;
  State start;
  std::function<bool(State&, int at, int digit)> step;  ///< False refuses.
  std::function<bool(const State&)> accepts = [](const State&) { return true; };
};

class Rules {
 public:
  explicit Rules(const json& puzzle) : size(puzzle.at("size").get<int>()), puzzle_(puzzle) {
    add_grid();
    add_neighbours();
    add_lines();
    add_marks();
    add_sums();
  }

  const int size;
  std::vector<Cells> houses;
  std::vector<Machine> machines;

 private:
  static std::pair<int, int> place(const json& name) {
    const std::string text = name.get<std::string>();
    return {std::stoi(text.substr(1)) - 1, std::stoi(text.substr(text.find('C') + 1)) - 1};
  }
  int cell(const json& name) const { return place(name).first * size + place(name).second; }
  Cells cells(const json& names) const {
    Cells all;
    for (const json& name : names) all.push_back(cell(name));
    return all;
  }
  json entries(const char* key) const { return puzzle_.value(key, json::array()); }
  static int value(const json& entry, int usual) {
    return entry.contains("value") ? std::stoi(entry["value"].get<std::string>()) : usual;
  }
  void each_line(const char* key, const std::function<void(const Cells&, const json&)>& take) const {
    for (const json& entry : entries(key))
      for (const json& line : entry.at("lines")) take(cells(line), entry);
  }

  void one(int only, const std::function<bool(int)>& fits) {
    machines.push_back({{only}, {}, [=](State&, int, int digit) { return fits(digit); }});
  }
  void pair(int first, int second, const std::function<bool(int, int)>& fits) {
    machines.push_back({{first, second}, {0}, [=](State& state, int at, int digit) {
                          return at == 0 ? (state[0] = digit) > 0 : fits(state[0], digit);
                        }});
  }
  void differ(const Cells& all) {
    for (std::size_t first = 0; first < all.size(); ++first)
      for (std::size_t second = 0; second < first; ++second)
        pair(all[first], all[second], std::not_equal_to());
  }
  void sum(const Cells& all, const std::vector<int>& weights, int total) {
    machines.push_back({all,
                        {0},
                        [=](State& state, int at, int digit) {
                          state[0] += digit * (weights.empty() ? 1 : weights[at]);
                          return true;
                        },
                        [=](const State& state) { return state[0] == total; }});
  }

  void add_grid() {
    const int height = size == 9 ? 3 : 2;
    const int width = size / height;
    std::map<std::pair<char, int>, Cells> groups;
    for (int at = 0; at < size * size; ++at) {
      const int row = at / size;
      const int column = at % size;
      const json& own = puzzle_.at("grid").at(row).at(column);
      regions_.push_back(own.value("region", row / height * height + column / width));
      for (const auto& house : {std::pair{'r', row}, {'c', column}, {'b', regions_.back()}})
        groups[house].push_back(at);
      if (puzzle_.contains("diagonal-") && row == column) groups[{'-', 0}].push_back(at);
      if (puzzle_.contains("diagonal+") && row + column == size - 1) groups[{'+', 0}].push_back(at);
      if (puzzle_.contains("disjointgroups"))
        groups[{'d', row % height * width + column % width}].push_back(at);
      if (own.value("given", false))
        one(at, [given = own.at("value").get<int>()](int digit) { return digit == given; });
      else if (own.contains("givenPencilMarks"))
        one(at, [marks = own["givenPencilMarks"].get<std::set<int>>()](int digit) {
          return marks.contains(digit);
        });
    }
    for (const auto& group : groups) houses.push_back(group.second);
  }

  bool lies_on(const char* key, int first, int second) const {
    const json all = entries(key);
    return std::any_of(all.begin(), all.end(), [&](const json& entry) {
      return std::ranges::is_permutation(cells(entry.at("cells")), Cells{first, second});
    });
  }
  bool has_cell(const char* key, int wanted) const {
    const json all = entries(key);
    return std::any_of(all.begin(), all.end(),
                       [&](const json& entry) { return cell(entry.at("cell")) == wanted; });
  }

  void add_neighbours() {
    const auto negative = puzzle_.value("negative", std::set<std::string>());
    for (int a = 0; a < size * size; ++a) {
      for (int b = 0; b < size * size; ++b) {
        const int down = std::abs(a / size - b / size);
        const int across = std::abs(a % size - b % size);
        if ((puzzle_.contains("antiknight") && down * across == 2) ||
            (puzzle_.contains("antiking") && down * across == 1))
          differ({a, b});
        if (down + across != 1) continue;
        const bool dotted = lies_on("difference", a, b) || lies_on("ratio", a, b);
        if (puzzle_.contains("nonconsecutive") && !dotted)
          pair(a, b, [](int x, int y) { return x != y + 1; });
        if (negative.contains("ratio") && !dotted) pair(a, b, [](int x, int y) { return x != 2 * y; });
        if (negative.contains("xv") && !lies_on("xv", a, b))
          pair(a, b, [](int x, int y) { return x + y != 5 && x + y != 10; });
        if (has_cell("minimum", a) && !has_cell("minimum", b)) pair(a, b, std::less());
        if (has_cell("maximum", a) && !has_cell("maximum", b)) pair(a, b, std::greater());
      }
    }
  }

  void add_lines() {
    each_line("thermometer", [&](const Cells& line, const json&) {
      for (std::size_t at = 1; at < line.size(); ++at) pair(line[at - 1], line[at], std::less());
    });
    each_line("whispers", [&](const Cells& line, const json& entry) {
      for (std::size_t at = 1; at < line.size(); ++at)
        pair(line[at - 1], line[at],
             [gap = value(entry, (size + 1) / 2)](int x, int y) { return std::abs(x - y) >= gap; });
    });
    each_line("palindrome", [&](const Cells& line, const json&) {
      for (std::size_t at = 0; at < line.size() / 2; ++at)
        pair(line[at], line[line.size() - 1 - at], std::equal_to());
    });
    each_line("renban", [&](const Cells& line, const json&) {
      for (std::size_t at = 0; at < line.size(); ++at)
        for (std::size_t other = 0; other < at; ++other)
          pair(line[at], line[other],
               [length = std::ssize(line)](int x, int y) { return x != y && std::abs(x - y) < length; });
    });
    each_line("betweenline", [&](const Cells& line, const json&) {
      for (std::size_t at = 1; at + 1 < line.size(); ++at)
        machines.push_back({{line.front(), line.back(), line[at]}, {}, [](State& ends, int turn, int digit) {
                              if (turn < 2) ends.push_back(digit);
                              return turn < 2 || (digit - ends[0]) * (ends[1] - digit) > 0;
                            }});
    });
    each_line("regionsumline", [&](const Cells& line, const json&) {
      // The sum of the first part, or 0 within that; and of the present one.
      machines.push_back({line,
                          {0, 0},
                          [line, regions = regions_](State& sums, int at, int digit) {
                            if (at > 0 && regions[line[at]] != regions[line[at - 1]]) {
                              if (sums[0] > 0 && sums[0] != sums[1]) return false;
                              sums = {sums[1], 0};
                            }
                            sums[1] += digit;
                            return sums[0] == 0 || sums[1] <= sums[0];
                          },
                          [](const State& sums) { return sums[0] == 0 || sums[0] == sums[1]; }});
    });
  }

  void add_marks() {
    const auto each_pair = [&](const char* key, const std::function<bool(int, int, const json&)>& fits) {
      for (const json& entry : entries(key))
        pair(cell(entry["cells"][0]), cell(entry["cells"][1]),
             [=](int x, int y) { return fits(std::min(x, y), std::max(x, y), entry); });
    };
    each_pair("difference",
              [](int low, int high, const json& entry) { return high - low == value(entry, 1); });
    each_pair("ratio", [](int low, int high, const json& entry) { return high == low * value(entry, 2); });
    each_pair("xv", [](int low, int high, const json& entry) {
      return low + high == (entry["value"] == "X" ? 10 : 5);
    });
    for (const json& entry : entries("odd"))
      one(cell(entry["cell"]), [](int digit) { return digit % 2 == 1; });
    for (const json& entry : entries("even"))
      one(cell(entry["cell"]), [](int digit) { return digit % 2 == 0; });
    for (const json& entry : entries("quadruple"))
      machines.push_back({cells(entry["cells"]), entry["values"].get<State>(),
                          [](State& missing, int, int digit) {
                            if (const auto found = std::ranges::find(missing, digit); found != missing.end())
                              missing.erase(found);
                            return true;
                          },
                          [](const State& missing) { return missing.empty(); }});
  }

  void add_sums() {
    each_line("arrow", [&](const Cells& line, const json& entry) {
      Cells all = cells(entry.at("cells"));
      std::vector<int> weights = all.size() == 1 ? std::vector{-1} : std::vector{-10, -1};
      all.insert(all.end(), line.begin() + 1, line.end());
      weights.resize(all.size(), 1);
      sum(all, weights, 0);
    });
    for (const json& entry : entries("killercage")) {
      differ(cells(entry["cells"]));
      if (entry.contains("value")) sum(cells(entry["cells"]), {}, value(entry, 0));
    }
    for (const json& entry : entries("littlekillersum")) sum(cells(entry["cells"]), {}, value(entry, 0));
    for (const json& entry : entries("sandwichsum")) {
      const auto [row, column] = place(entry["cell"]);
      Cells line(size);
      for (int at = 0; at < size; ++at) line[at] = row < 0 ? at * size + column : row * size + at;
      // The ends that were met, and the sum between them.
      machines.push_back({line,
                          {0, 0},
                          [last = size](State& state, int, int digit) {
                            if (digit == 1 || digit == last) return ++state[0] <= 2;
                            state[1] += state[0] == 1 ? digit : 0;
                            return true;
                          },
                          [total = value(entry, 0)](const State& state) { return state[1] == total; }});
    }
  }

  const json& puzzle_;
  std::vector<int> regions_;
};

}  // namespace

bool obeys(const json& puzzle, const std::string& answer) {
  const Rules rules(puzzle);
  const auto is_full = [&](const Cells& house) {
    std::string digits;
    for (const int cell : house) digits += answer.at(cell);
    return std::ranges::is_permutation(digits, std::string("123456789").substr(0, rules.size));
  };
  const auto accepts = [&](const Machine& machine) {
    State state = machine.start;
    for (int at = 0; at < std::ssize(machine.cells); ++at)
      if (!machine.step(state, at, answer[machine.cells[at]] - '0')) return false;
    return machine.accepts(state);
  };
  return std::ranges::all_of(rules.houses, is_full) && std::ranges::all_of(rules.machines, accepts);
}

int count_answers(const json& puzzle) {
  const Rules rules(puzzle);
  plain_formula::Formula formula;
  std::vector<plain_formula::Literals> digits(static_cast<std::size_t>(rules.size) * rules.size);
  for (plain_formula::Literals& cell : digits) {
    while (std::ssize(cell) < rules.size) cell.push_back(formula.choice());
    formula.exactly(1, cell);
  }
  for (const Cells& house : rules.houses) {
    for (int digit = 0; digit < rules.size; ++digit) {
      plain_formula::Literals places;
      for (const int cell : house) places.push_back(digits[cell][digit]);
      formula.exactly(1, places);
    }
  }
  for (const Machine& machine : rules.machines) {
    std::map<State, int> states{{machine.start, plain_formula::Formula::yes}};
    for (int at = 0; at < std::ssize(machine.cells); ++at) {
      const bool last = at + 1 == std::ssize(machine.cells);
      std::map<State, int> after;
      for (const auto& [state, reached] : states) {
        plain_formula::Literals some_way{-reached};
        for (int digit = 0; digit < rules.size; ++digit) {
          State next = state;
          if (!machine.step(next, at, digit + 1) || (last && !machine.accepts(next))) continue;
          some_way.push_back(digits[machine.cells[at]][digit]);
          if (!last && !after.contains(next)) after[next] = formula.fresh();
          if (!last) formula.clause({-reached, -some_way.back(), after[next]});
        }
        formula.clause(some_way);
      }
      states = std::move(after);
    }
  }
  return formula.count_to_two();
}

}  // namespace plain_variant
