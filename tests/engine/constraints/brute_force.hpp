// What each kind of constraint means, written from the SDK's contract alone, and all the answers to a few.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <vector>

#include "constraints/network.hpp"

namespace cluemill::constraints {

using Numbers = std::vector<int>;

struct Declared {
  Rule rule;
  std::vector<Numbers> rows{};                    ///< Of a table.
  std::function<bool(const Numbers&)> accepts{};  ///< For an own constraint.
  const char* label = "";
};

namespace brute {

inline bool has(Values values, int value) { return (values >> value & 1) != 0; }

inline Numbers values_of(const Rule& rule, const Numbers& answer) {
  Numbers values;
  for (const int variable : rule.variables) values.push_back(answer[variable]);
  return values;
}

/// For each of so many things, the first of those that it hangs together with.
inline Numbers groups(int count, const std::function<bool(int, int)>& touch) {
  Numbers first(count);
  for (int one = 0; one < count; ++one) {
    first[one] = one;
    for (int other = 0; other < one; ++other) {
      if (!touch(one, other)) continue;
      const int kept = std::min(first[one], first[other]);
      const int merged = std::max(first[one], first[other]);
      std::replace(first.begin(), first.begin() + one + 1, merged, kept);
    }
  }
  return first;
}

/// The groups of the cells with the rule's values, as positions among its variables.
inline std::vector<Numbers> shapes(const Grid& grid, const Rule& rule, const Numbers& values) {
  const int count = static_cast<int>(values.size());
  const Numbers first = groups(count, [&](int one, int other) {
    const int a = rule.variables[one];
    const int b = rule.variables[other];
    return has(rule.values, values[one]) && has(rule.values, values[other]) &&
           std::abs(a / grid.columns - b / grid.columns) + std::abs(a % grid.columns - b % grid.columns) == 1;
  });
  std::vector<Numbers> all(count);
  for (int at = 0; at < count; ++at)
    if (has(rule.values, values[at])) all[first[at]].push_back(at);
  std::erase(all, Numbers{});
  return all;
}

inline bool has_sized_regions(const Grid& grid, const Rule& rule, const Numbers& values) {
  const bool seeded = rule.numbers.size() > 1;
  for (std::size_t at = 0; seeded && at < values.size(); ++at)
    if (rule.numbers[at] > 0 && !has(rule.values, values[at])) return false;
  return std::ranges::all_of(shapes(grid, rule, values), [&](const Numbers& shape) {
    Numbers sizes = seeded ? Numbers{} : rule.numbers;
    for (const int at : shape)
      if (seeded && rule.numbers[at] > 0) sizes.push_back(rule.numbers[at]);
    return sizes == Numbers{static_cast<int>(shape.size())};
  });
}

inline bool is_one_loop(const Grid& grid, const Rule& rule, const Numbers& answer) {
  Numbers ends;  // two for each line
  for (const int line : rule.variables)
    if (answer[line] == 1)
      for (const Grid::Spot end : grid.ends(line)) ends.push_back(end.y * 100 + end.x);
  if (ends.empty() || std::ranges::any_of(ends, [&](int end) { return std::ranges::count(ends, end) != 2; }))
    return false;
  const auto touch = [&](int one, int other) { return one / 2 == other / 2 || ends[one] == ends[other]; };
  return std::ranges::max(groups(static_cast<int>(ends.size()), touch)) == 0;
}

inline bool joins_all_ends(const Grid& grid, const Rule& rule, const Numbers& values) {
  const auto end = [&](int at) {
    const Grid::Spot spot = grid.ends(rule.variables[at / 2])[at % 2];
    return spot.y * 100 + spot.x;
  };
  const auto touch = [&](int one, int other) {
    return end(one) == end(other) || (one / 2 == other / 2 && has(rule.values, values[one / 2]));
  };
  return std::ranges::max(groups(2 * static_cast<int>(values.size()), touch)) == 0;
}

inline bool has_short_runs(const Rule& rule, const Numbers& values) {
  for (int at = 0, run = 0; at < std::ssize(values); ++at) {
    const bool in = has(rule.values, values[at]);
    run = at > 0 && in == has(rule.values, values[at - 1]) ? run + 1 : 1;
    if (const int longest = rule.numbers[in ? 0 : 1]; longest > 0 && run > longest) return false;
  }
  return true;
}

inline bool has_distinct_lines(const Rule& rule, const Numbers& values) {
  std::vector<Numbers> lines(values.size() / rule.numbers[0]);
  for (int at = 0; at < std::ssize(values); ++at)
    if (has(rule.values, values[at])) lines[at / rule.numbers[0]].push_back(at % rule.numbers[0]);
  return std::ranges::all_of(lines, [&](const Numbers& line) {
    return std::ssize(line) == rule.target[0] && std::ranges::count(lines, line) == 1;
  });
}

inline bool pairs_off(const Grid& grid, const Rule& rule, const Numbers& answer) {
  Numbers marked;
  for (const int cell : rule.variables)
    if (answer[cell] == 1) marked.push_back(cell);
  std::ranges::sort(marked);
  const auto touch = [&](int a, int b) {
    return std::abs(a / grid.columns - b / grid.columns) + std::abs(a % grid.columns - b % grid.columns) == 1;
  };
  if (marked.size() != rule.numbers.size()) return false;
  for (bool more = true; more; more = std::ranges::next_permutation(marked).found)
    if (std::ranges::equal(marked, rule.numbers, touch)) return true;
  return false;
}

inline bool cuts_into_rectangles(const Grid& grid, const Rule& rule, const Numbers& answer) {
  const auto edge_between = [&](int one, int other) {
    const Grid::Spot a = grid.middle(one);
    const Grid::Spot b = grid.middle(other);
    return std::abs(a.y - b.y) + std::abs(a.x - b.x) == 2
               ? answer[grid.site_at((a.y + b.y) / 2, (a.x + b.x) / 2)]
               : -1;
  };
  const Numbers first =
      groups(grid.cell_count(), [&](int one, int other) { return edge_between(one, other) == 0; });
  for (const int cell : grid.cells()) {
    Numbers rows;
    Numbers columns;
    Numbers areas;
    for (const int other : grid.cells()) {
      if (first[other] != first[cell]) continue;
      if (edge_between(cell, other) == 1) return false;
      rows.push_back(other / grid.columns);
      columns.push_back(other % grid.columns);
      if (rule.numbers[other] > 0) areas.push_back(rule.numbers[other]);
    }
    const int box =
        (rows.back() - rows.front() + 1) * (std::ranges::max(columns) - std::ranges::min(columns) + 1);
    if (box != std::ssize(rows) || areas != Numbers{box}) return false;
  }
  return true;
}

/// 0 unless they are 1 to N.
inline int in_sight(const Numbers& values) {
  int count = 0;
  for (auto value = values.begin(); value != values.end(); ++value) {
    if (*value < 1 || *value > std::ssize(values) || std::ranges::count(values, *value) > 1) return 0;
    count += std::max_element(values.begin(), value + 1) == value ? 1 : 0;
  }
  return count;
}

/// The clue of a count, a sum or runs.
inline Numbers measure(const Rule& rule, const Numbers& answer) {
  const Numbers values = values_of(rule, answer);
  if (rule.kind == Kind::visible) return {in_sight(values)};
  Numbers clue{0};
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (rule.kind == Kind::runs && !has(rule.values, values[at]))
      clue.push_back(0);
    else if (rule.kind != Kind::sum && rule.kind != Kind::distinct_sum)
      clue.back() += has(rule.values, values[at]) ? 1 : 0;
    else
      clue.back() += values[at] * (rule.numbers.empty() ? 1 : rule.numbers[at]);
  }
  if (rule.kind == Kind::runs) std::erase(clue, 0);
  return clue.empty() ? Numbers{0} : clue;
}

inline bool obeys(const Grid& grid, const Declared& declared, const Numbers& answer) {
  const Rule& rule = declared.rule;
  Numbers values = values_of(rule, answer);
  if (rule.kind == Kind::all_different || rule.kind == Kind::distinct_sum)
    for (const int value : values)
      if (std::ranges::count(values, value) > 1) return false;
  if (rule.clue >= 0 && rule.target.empty()) return true;
  if (rule.kind == Kind::spread && !has_short_runs(rule, values)) return false;
  for (int at = 1; rule.kind == Kind::stacks && at < std::ssize(values); ++at)
    if (at % rule.numbers[0] > 0 && values[at] > values[at - 1]) return false;
  switch (rule.kind) {
    case Kind::visible:
      return in_sight(values) > 0 && in_sight(values) == rule.target[0];
    case Kind::distinct_lines:
      return has_distinct_lines(rule, values);
    case Kind::pairs:
      return pairs_off(grid, rule, answer);
    case Kind::rectangles:
      return cuts_into_rectangles(grid, rule, answer);
    case Kind::spread:
    case Kind::stacks:
    case Kind::count:
    case Kind::sum:
    case Kind::distinct_sum: {
      const int total = measure(rule, answer)[0];
      return rule.target.front() <= total && total <= rule.target.back();
    }
    case Kind::table:
      if (rule.clue >= 0) values.push_back(rule.target[0]);
      return std::ranges::count(declared.rows, values) > 0;
    case Kind::order:
      if (rule.clue >= 0 && rule.target[0] == 2) std::ranges::reverse(values);
      return std::ranges::adjacent_find(values, std::greater_equal<>()) == values.end();
    case Kind::runs:
      return measure(rule, answer) == rule.target;
    case Kind::connected:
      return grid.is_line(rule.variables[0]) ? joins_all_ends(grid, rule, values)
                                             : shapes(grid, rule, values).size() <= 1;
    case Kind::regions:
      return has_sized_regions(grid, rule, values);
    case Kind::loop:
      return is_one_loop(grid, rule, answer);
    case Kind::own:
      return declared.accepts(values);
    default:
      return true;
  }
}

/// Tries every value of every variable, and each rule once its last variable has one.
inline std::vector<Numbers> solutions(const Grid& grid, const std::vector<Declared>& rules,
                                      const std::vector<Values>& domains) {
  std::vector<std::vector<const Declared*>> due(domains.size());
  for (const Declared& each : rules) due[std::ranges::max(each.rule.variables)].push_back(&each);
  std::vector<Numbers> found;
  Numbers answer(domains.size());
  const std::function<void(std::size_t)> extend = [&](std::size_t at) {
    if (at == answer.size()) return found.push_back(answer);
    for (answer[at] = 0; answer[at] < 32; ++answer[at])
      if (has(domains[at], answer[at]) &&
          std::ranges::all_of(due[at], [&](const Declared* each) { return obeys(grid, *each, answer); }))
        extend(at + 1);
  };
  extend(0);
  return found;
}

}  // namespace brute
}  // namespace cluemill::constraints
