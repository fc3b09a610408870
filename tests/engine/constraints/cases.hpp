// Small random cases for each kind of constraint. Each is built round an answer, so that many have solutions.
#pragma once

#include <memory>
#include <numeric>
#include <utility>

#include "brute_force.hpp"
#include "cluemill/support/random.hpp"
#include "constraints/kinds/table.hpp"

namespace cluemill::constraints {

struct Case {
  Grid grid;
  std::vector<Values> whole;    ///< The values of each variable, as declared.
  std::vector<Values> partial;  ///< What is left of those.
  std::vector<Declared> rules;
  std::vector<Numbers> solutions;  ///< Within `partial`.
  Numbers planted;

  std::shared_ptr<Network> network(const std::vector<Values>& domains) const {
    auto made = std::make_shared<Network>(grid);
    for (int variable = 0; variable < std::ssize(domains); ++variable) {
      if (variable < grid.site_count())
        made->allow(variable, domains[variable]);
      else
        made->add_variable(domains[variable]);
    }
    for (const Declared& each : rules) {
      Rule rule = each.rule;
      rule.label = made->add_label(each.label);
      made->add(std::move(rule));
    }
    made->finish();
    return made;
  }
};

inline int any_value(Random& random, Values values) {
  for (int skip = random.below(how_many(values)); skip > 0; --skip) values &= values - 1;
  return lowest(values);
}

class CaseMaker {
 public:
  using Recipe = void (CaseMaker::*)();

  static Case make(Recipe recipe, std::uint64_t seed) {
    CaseMaker maker(seed);
    (maker.*recipe)();
    maker.narrow();
    Case& made = maker.case_;
    made.solutions = brute::solutions(made.grid, made.rules, made.partial);
    return std::move(made);
  }

  void all_different() {
    const int size = from(2, 7);
    start({1, size, sdk::on_cells, size + random_.below(2)});
    plant_different();
    if (random_.chance(0.3)) case_.planted[0] = case_.planted[1];
    add(Kind::all_different, some(size));
  }

  void count() {
    start({2, 4, sdk::on_cells, random_.chance(0.5) ? 0 : 3});
    add_count(some(from(1, 8)));
  }

  void sum() {
    start({1, 5, sdk::on_cells, from(2, 9)});
    add_sum(some(from(1, 5)));
  }

  void distinct_sum() {
    const int size = from(1, 5);
    start({1, size, sdk::on_cells, random_.chance(0.8) ? from(size, 9) : 16});
    plant_different();
    aim(add(Kind::distinct_sum, some(size)), false);
  }

  void table() {
    start({1, 4, sdk::on_cells, from(0, 2) * 2});
    add_table(some(from(1, 4)), false);
  }

  void clued_table() {
    start({1, 4, sdk::on_cells, from(0, 2) * 2});
    add_table(some(from(1, 4)), true);
  }

  /// A row takes more than one word.
  void wide_table() {
    start({1, from(7, 12), sdk::on_cells, from(12, 25)});
    add_table(some(case_.grid.columns), random_.chance(0.5));
  }

  void order() {
    const int size = from(2, 5);
    start({1, size, sdk::on_cells, from(size, 8)});
    plant_different();
    add_order(some(size));
  }

  void clued_order() {
    order();
    Rule& rule = case_.rules[0].rule;
    rule.target = {from(1, 2)};
    if (rule.target[0] == 2) std::ranges::reverse(rule.variables);
    make_clue(rule);
  }

  void spread() {
    start({1, random_.chance(0.9) ? from(1, 10) : from(47, 62), sdk::on_cells,
           random_.chance(0.6) ? 0 : from(2, 3)});
    Rule& rule = add(Kind::spread, case_.grid.row(0));
    rule.values = some_values();
    rule.numbers = {from(0, 3), from(0, 3)};
    for (int at = 0; at < case_.grid.columns; ++at)
      while (!brute::has_short_runs(rule, {case_.planted.begin(), case_.planted.begin() + at + 1}))
        case_.planted[at] = any_value(random_, case_.whole[at]);
    aim(rule, true);
  }

  void stacks() {
    const int height = from(1, 3);
    start({from(1, 4), height});
    for (auto stack = case_.planted.begin(); stack != case_.planted.end(); stack += height)
      std::sort(stack, stack + height, std::greater<>());
    Rule& rule = add(Kind::stacks, case_.grid.all_cells());
    rule.numbers = {height};
    aim(rule, true);
  }

  void visible() {
    const int size = from(2, 9);
    start({1, size, sdk::on_cells, size});
    plant_different();
    aim(add(Kind::visible, some(size)), false);
    room_ = 12;
  }

  void distinct_lines() {
    start({from(2, 4), 4, sdk::on_cells, random_.chance(0.5) ? 0 : 2});
    Rule& rule = add(Kind::distinct_lines, case_.grid.all_cells());
    rule.values = some_values();
    rule.numbers = {4};
    rule.target = {from(1, 3)};
    for (int row = 0; row < case_.grid.rows; ++row)
      for (int at = 0; const int column : some(4, 4))
        case_.planted[4 * row + column] =
            lowest(case_.whole[0] & (at++ < rule.target[0] ? rule.values : ~rule.values));
  }

  void pairs() {
    start({from(2, 4), from(3, 4)});
    Numbers cells = case_.grid.all_cells();
    Numbers partners;
    case_.planted.assign(cells.size(), 0);
    const auto is_free = [&](int cell) {
      return case_.planted[cell] == 0 && std::ranges::count(partners, cell) == 0;
    };
    for (int tries = 0; tries < 8 && partners.size() < 5; ++tries) {
      const int partner = random_.below(case_.grid.cell_count());
      const int cell = random_.pick(case_.grid.neighbours(partner));
      if (!is_free(partner) || !is_free(cell)) continue;
      std::erase(cells, partners.emplace_back(partner));
      case_.planted[cell] = 1;
      case_.whole[partner] = only(0);
    }
    add(Kind::pairs, std::move(cells)).numbers = std::move(partners);
  }

  /// Plants a board that is cut right across, again and again.
  void rectangles() {
    start({from(2, 4), from(2, 4), sdk::on_edges});
    const Grid& grid = case_.grid;
    Numbers areas(grid.cell_count());
    case_.planted.assign(grid.site_count(), 1);
    const std::function<void(int, int, int)> cut = [&](int first, int height, int width) {
      const int at = from(0, height + width - 1);
      if (at > 0 && at < height) {
        cut(first, at, width);
        return cut(first + at * grid.columns, height - at, width);
      }
      if (at > height) {
        cut(first, height, at - height);
        return cut(first + at - height, height, height + width - at);
      }
      const Numbers cells = grid.block(first, height, width);
      areas[random_.pick(cells)] = height * width;
      for (const int cell : cells) {
        if (grid.row_of(cell) > grid.row_of(first)) case_.planted[grid.around(cell)[0]] = 0;
        if (grid.column_of(cell) > grid.column_of(first)) case_.planted[grid.around(cell)[3]] = 0;
      }
    };
    cut(0, grid.rows, grid.columns);
    if (random_.chance(0.1)) areas[random_.below(grid.cell_count())] = from(0, 3);
    Numbers inner;
    for (const int edge : grid.lines()) {
      const auto [y, x] = grid.spot(edge);
      const bool frame = y % (2 * grid.rows) == 0 || x % (2 * grid.columns) == 0;
      if (frame) case_.whole[edge] = only(case_.planted[edge] = 0);
      if (!frame) inner.push_back(edge);
    }
    add(Kind::rectangles, std::move(inner)).numbers = std::move(areas);
    room_ = 14;
  }

  void connected_links() {
    start({from(2, 3), from(2, 4), sdk::on_links});
    for (int& value : case_.planted) value |= random_.below(2);
    add(Kind::connected, some(case_.grid.site_count() - random_.below(3)));
  }

  /// In this order, the cells go by their bits.
  void connected_board() {
    connected();
    case_.rules[0].rule.variables = case_.grid.all_cells();
  }

  void runs() { add_runs(from(1, 11)); }
  void long_runs() { add_runs(random_.pick(Numbers{62, 63, 64, 65, 66, 80, 100, 124, 125})); }

  void connected() { add_shaped(Kind::connected); }

  void seeded_regions() {
    Rule& rule = add_shaped(Kind::regions);
    rule.numbers.resize(rule.variables.size());
    for (const Numbers& shape : planted_shapes(rule))
      rule.numbers[random_.pick(shape)] = static_cast<int>(shape.size());
    if (random_.chance(0.2)) rule.numbers[random_.below(static_cast<int>(rule.numbers.size()))] = from(0, 3);
  }

  void uniform_regions() {
    Rule& rule = add_shaped(Kind::regions);
    const std::vector<Numbers> shapes = planted_shapes(rule);
    rule.numbers = {shapes.empty() ? 2 : static_cast<int>(random_.pick(shapes).size())};
    for (const Numbers& shape : shapes)
      for (const int at : shape)
        if (std::ssize(shape) != rule.numbers[0])
          case_.planted[rule.variables[at]] = lowest(case_.whole[0] & ~rule.values);
  }

  void loop_on_edges() { add_loop({from(1, 3), from(1, 4), sdk::on_edges}); }
  void loop_on_links() {
    add_loop({from(2, 4), from(2, 5), sdk::on_links | (random_.chance(0.2) ? sdk::on_cells : 0)});
  }

  void own() {
    start({1, 4, sdk::on_cells, 4});
    add_own(some(from(1, 4)));
  }

  /// Rows and columns confine each other's digits.
  void latin_square() {
    start({4, 4, sdk::on_cells, 4});
    const Numbers rows = some(4, 4);
    const Numbers columns = some(4, 4);
    for (const int cell : case_.grid.cells())
      case_.planted[cell] = (rows[cell / 4] + columns[cell % 4]) % 4 + 1;
    for (int line = 0; line < 4; ++line) {
      add(Kind::all_different, case_.grid.row(line), "row {1}").at = line;
      add(Kind::all_different, case_.grid.column(line), "column {1}").at = line;
    }
    room_ = 21;
  }

  /// Rows, columns and scattered regions confine each other's marks.
  void stars() {
    constexpr int size = 5;
    const int each = from(1, 2);
    start({size, size});
    const Numbers shifts = some(size, size);
    std::vector<Numbers> regions(size);
    for (const int cell : case_.grid.cells()) {
      const int row = cell / size;
      case_.planted[cell] = (shifts[row] + cell) % size < each ? 1 : 0;
      regions[case_.planted[cell] == 1 ? row : std::min(row + random_.below(2), size - 1)].push_back(cell);
    }
    for (int line = 0; line < size; ++line) {
      add(Kind::count, case_.grid.row(line), "row {1}").target = {each};
      add(Kind::count, case_.grid.column(line), "column {1}").target = {each};
      add(Kind::count, regions[line], "region {1}").target = {each};
    }
    room_ = 20;
  }

  /// Several kinds at once, with a pattern, and at times with variables that are on no site.
  void mixture() {
    start({2, 3, sdk::on_cells, 4});
    for (int extra = random_.chance(0.4) ? 2 : 0; extra > 0; --extra) {
      case_.whole.push_back(between(0, 2));
      case_.planted.push_back(random_.below(3));
    }
    const int all = static_cast<int>(case_.whole.size());
    add_count(some(from(2, 4), all));
    add_sum(some(from(2, 3), all));
    if (random_.chance(0.5)) add_table(some(2, all), random_.chance(0.5));
    if (random_.chance(0.3)) add_order(some(2, all));
    if (random_.chance(0.3)) add(Kind::all_different, some(2, all));
    if (random_.chance(0.2)) add_own(some(3, all));
    case_.rules.push_back(random_.pick(case_.rules));
    case_.rules.back().rule.pattern = 0;
  }

 private:
  explicit CaseMaker(std::uint64_t seed) : random_(seed) {}

  int from(int least, int most) { return least + random_.below(most - least + 1); }

  /// So many of the first variables, or of the sites, in any order.
  Numbers some(int count, int among = 0) {
    Numbers all(among > 0 ? among : case_.grid.site_count());
    std::iota(all.begin(), all.end(), 0);
    random_.shuffle(all);
    all.resize(count);
    return all;
  }

  void start(const Grid& grid) {
    case_.grid = grid;
    case_.whole.assign(grid.site_count(), grid.digits > 0 ? between(1, grid.digits) : between(0, 1));
    for (const Values values : case_.whole) case_.planted.push_back(any_value(random_, values));
  }

  void plant_different() {
    case_.planted = some(case_.grid.site_count(), case_.grid.digits);
    for (int& value : case_.planted) ++value;
  }

  /// Some of the board's values, but not all.
  Values some_values() {
    if (case_.grid.digits == 0) return random_.chance(0.7) ? ~only(0) : only(0);
    return static_cast<Values>(from(1, (1 << case_.grid.digits) - 2)) << 1;
  }

  Rule& add(Kind kind, Numbers variables, const char* label = "") {
    case_.rules.push_back({.rule = {.kind = kind, .variables = std::move(variables)}, .label = label});
    return case_.rules.back().rule;
  }

  void make_clue(Rule& rule) {
    rule.clue = static_cast<int>(case_.rules.size());
    rule.erasable = random_.chance(0.5);
    if (random_.chance(0.15)) rule.target.clear();
  }

  void aim(Rule& rule, bool ranges) {
    rule.target = brute::measure(rule, case_.planted);
    if (random_.chance(0.15)) rule.target.back() += rule.kind == Kind::runs ? from(1, 3) : from(-2, 2);
    if (random_.chance(0.5))
      make_clue(rule);
    else if (ranges && random_.chance(0.5))
      rule.target = {rule.target[0] - from(0, 2),
                     random_.chance(0.2) ? 1'000'000 : rule.target[0] + from(0, 2)};
  }

  void add_count(Numbers variables) {
    Rule& rule = add(Kind::count, std::move(variables));
    rule.values = some_values();
    aim(rule, true);
  }

  void add_sum(Numbers variables) {
    Rule& rule = add(Kind::sum, std::move(variables));
    const int heaviest = random_.pick(Numbers{0, 3, 40});
    while (heaviest > 0 && rule.numbers.size() < rule.variables.size())
      rule.numbers.push_back(from(-heaviest, heaviest));
    aim(rule, true);
  }

  void add_table(Numbers variables, bool clued) {
    Rule& rule = add(Kind::table, std::move(variables));
    Numbers all;
    for (int left = from(0, 14); left > 0; --left) {
      Numbers row = brute::values_of(rule, case_.planted);
      const double change = left == 1 ? 0 : random_.unit();
      for (std::size_t at = 0; at < row.size(); ++at)
        if (random_.chance(change)) row[at] = any_value(random_, case_.whole[rule.variables[at]]);
      if (clued) row.push_back(from(-1, 1) * 500);
      all.insert(all.end(), row.begin(), row.end());
      case_.rules.back().rows.push_back(std::move(row));
    }
    rule.table =
        std::make_shared<Table>(static_cast<int>(rule.variables.size()) + (clued ? 1 : 0), all, clued);
    rule.joiner = random_.chance(0.5) ? "+" : "";
    if (!clued) return;
    rule.target = {all.empty() ? 7 : all.back()};
    make_clue(rule);
  }

  void add_order(Numbers variables) {
    std::ranges::sort(variables, {},
                      [&](int variable) { return std::pair(case_.planted[variable], variable); });
    add(Kind::order, std::move(variables));
  }

  void add_runs(int length) {
    start({1, length, sdk::on_cells, random_.chance(0.8) ? 0 : 3});
    Rule& rule = add(Kind::runs, case_.grid.row(0));
    rule.values = some_values();
    const double filled = random_.unit() + 0.2;
    for (int& value : case_.planted)
      value = any_value(random_, case_.whole[0] & (random_.chance(filled) ? rule.values : ~rule.values));
    aim(rule, false);
  }

  Rule& add_shaped(Kind kind) {
    start({from(2, 4), from(2, 4), sdk::on_cells, random_.chance(0.8) ? 0 : 3});
    Rule& rule = add(kind, some(case_.grid.cell_count() - random_.below(2)));
    rule.values = some_values();
    return rule;
  }

  std::vector<Numbers> planted_shapes(const Rule& rule) const {
    return brute::shapes(case_.grid, rule, brute::values_of(rule, case_.planted));
  }

  /// Plants the borders of some faces, which may be one loop, several or none.
  void add_loop(const Grid& grid) {
    start(grid);
    for (const int line : grid.lines()) case_.planted[line] = 0;
    const int first = (grid.sites & sdk::on_edges) != 0 ? 1 : 2;
    for (int y = first; y < 2 * grid.rows; y += 2)
      for (int x = first; x < 2 * grid.columns; x += 2)
        if (random_.chance(0.6))
          for (const Grid::Spot way : Grid::ways) case_.planted[grid.site_at(y + way.y, x + way.x)] ^= 1;
    Numbers lines = grid.lines();
    random_.shuffle(lines);
    if (random_.chance(0.2)) lines.pop_back();
    add(Kind::loop, std::move(lines));
    room_ = 12;
  }

  /// The sum is a multiple of 3. It narrows only the last variable, and only once the others are settled.
  void add_own(Numbers variables) {
    add(Kind::own, std::move(variables)).own = [](std::span<Values> sets) {
      int sum = 0;
      for (const Values values : sets.first(sets.size() - 1)) {
        if (!is_settled(values)) return true;
        sum += lowest(values);
      }
      sets.back() &= Values{0x49249249} << (3 - sum % 3) % 3;
      return sum % 2 == 0 || sets.back() != 0;
    };
    case_.rules.back().accepts = [](const Numbers& values) {
      return std::accumulate(values.begin(), values.end(), 0) % 3 == 0;
    };
  }

  /// Takes values away until brute force can try what is left. Mostly the planted ones stay.
  void narrow() {
    const int count = static_cast<int>(case_.whole.size());
    if (const int spoilt = random_.below(count); random_.chance(0.2))
      case_.planted[spoilt] = any_value(random_, case_.whole[spoilt]);
    case_.partial = case_.whole;
    double ways = 1;
    for (const Values values : case_.whole) ways *= how_many(values);
    const double most =
        std::min(ways * random_.unit() * 1.5, 1.0 * (1 << from(random_.chance(0.3) ? 1 : room_ / 2, room_)));
    while (ways > std::max(most, 1.5)) {
      const int variable = random_.below(count);
      Values& values = case_.partial[variable];
      if (is_settled(values)) continue;
      ways = ways / how_many(values) * (how_many(values) - 1);
      values &= ~only(any_value(random_, values & ~only(case_.planted[variable])));
    }
  }

  Random random_;
  Case case_;
  int room_ = 9;  // the logarithm of the most assignments that are left
};

}  // namespace cluemill::constraints
