// Slitherlink, Kakuro and the nonogram from their records' fields: a checker and a solver that share nothing
// with the engine.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <string>
#include <vector>

#include "helpers/places.hpp"

namespace plain_pencil {

using Numbers = std::vector<int>;
using Tokens = std::vector<std::vector<std::string>>;

/// Some places, which must hold one of the rows.
struct Choice {
  Numbers places;
  Numbers rows{};  ///< One after another.
};

struct Puzzle {
  std::vector<std::string> names;  ///< Of the places, as steps have them.
  Numbers sets;                    ///< By place: bit k where it may hold k.
  Numbers answer;                  ///< The record's.
  std::vector<Choice> choices;
  /// The rules, straight from the rule book.
  std::function<bool(const Numbers& values)> accepts;
  /// False where sets that the choices allow can lead to no answer.
  std::function<bool(const Numbers& sets)> hopeful = [](const Numbers&) { return true; };

  int add(std::string name, int set, int value) {
    names.push_back(std::move(name));
    sets.push_back(set);
    answer.push_back(value);
    return static_cast<int>(names.size()) - 1;
  }
};

inline Tokens tokens_of(const nlohmann::json& grid) {
  Tokens all;
  for (const nlohmann::json& row : grid) all.push_back(helpers::split(row.get<std::string>(), ' '));
  return all;
}

inline std::string cell_name(int row, int column) {
  return 'r' + std::to_string(row + 1) + 'c' + std::to_string(column + 1);
}

inline Numbers at(const Numbers& values, const Numbers& places) {
  Numbers some;
  for (const int place : places) some.push_back(values[place]);
  return some;
}

inline int total(const Numbers& values) { return std::accumulate(values.begin(), values.end(), 0); }

/// The ways to draw one of these numbers of lines.
inline Choice lines_among(const Numbers& places, const Numbers& counts) {
  Choice choice{places};
  for (unsigned lines = 0; lines < 1U << places.size(); ++lines)
    for (std::size_t bit = 0; bit < places.size() && std::ranges::count(counts, std::popcount(lines)) > 0;
         ++bit)
      choice.rows.push_back(static_cast<int>(lines >> bit & 1));
  return choice;
}

using Ends = std::vector<std::pair<int, int>>;

/// Of the edges that have `drawn`: how many loops they close, and how many pieces they are in.
inline std::pair<int, int> loops_and_pieces(const Ends& ends, const Numbers& edges, int drawn) {
  Numbers leader(ends.size() + 1, -1);
  int loops = 0;
  int pieces = 0;
  const auto find = [&](int vertex) {
    if (leader[vertex] < 0) {
      leader[vertex] = vertex;
      ++pieces;
    }
    while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
    return vertex;
  };
  for (std::size_t edge = 0; edge < ends.size(); ++edge) {
    if (edges[edge] != drawn) continue;
    const int one = find(ends[edge].first);
    const int other = find(ends[edge].second);
    leader[one] = other;
    loops += one == other ? 1 : 0;
    pieces -= one == other ? 0 : 1;
  }
  return {loops, pieces};
}

inline Puzzle slitherlink(const nlohmann::json& record) {
  const Tokens clues = tokens_of(record.at("clues"));
  const Tokens answer = tokens_of(record.at("answer"));
  const int rows = record.at("rows");
  const int columns = record.at("columns");
  const auto inside = [&](int row, int column) {
    return row >= 0 && column >= 0 && row < rows && column < columns && answer[row][column] == "#";
  };
  Puzzle puzzle;
  Ends ends;
  std::vector<Numbers> meeting(static_cast<std::size_t>(rows + 1) * (columns + 1));
  std::map<std::pair<int, int>, Numbers> around;
  const auto add_edge = [&](int row, int column, int down, const std::string& name) {
    const int right = 1 - down;
    const int edge =
        puzzle.add(name, 0b11, inside(row, column) != inside(row - right, column - down) ? 1 : 0);
    ends.emplace_back(row * (columns + 1) + column, (row + down) * (columns + 1) + column + right);
    for (Numbers* edges : {&meeting[ends.back().first], &meeting[ends.back().second], &around[{row, column}],
                           &around[{row - right, column - down}]})
      edges->push_back(edge);
  };
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const std::string near = cell_name(std::min(row, rows - 1), std::min(column, columns - 1));
      if (column < columns) add_edge(row, column, 0, near + (row < rows ? "-top" : "-bottom"));
      if (row < rows) add_edge(row, column, 1, near + (column < columns ? "-left" : "-right"));
    }
  }
  std::vector<std::pair<Numbers, Numbers>> counts;  // some edges, and how many of them may be lines
  counts.reserve(2 * meeting.size());
  for (const Numbers& edges : meeting) counts.emplace_back(edges, Numbers{0, 2});
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column)
      if (clues[row][column] != ".")
        counts.emplace_back(around[{row, column}], Numbers{std::stoi(clues[row][column])});
  for (const auto& [edges, allowed] : counts) puzzle.choices.push_back(lines_among(edges, allowed));
  puzzle.accepts = [=](const Numbers& values) {
    return loops_and_pieces(ends, values, 1) == std::pair(1, 1) &&
           std::ranges::all_of(counts, [&](const auto& each) {
             return std::ranges::count(each.second, total(at(values, each.first))) > 0;
           });
  };
  puzzle.hopeful = [=](const Numbers& sets) {
    const auto [loops, pieces] = loops_and_pieces(ends, sets, 0b10);
    return loops == 0 || pieces == 1;
  };
  return puzzle;
}

inline void list_digits(Choice& choice, Numbers& row, int left) {
  if (row.size() == choice.places.size()) {
    if (left == 0) choice.rows.insert(choice.rows.end(), row.begin(), row.end());
    return;
  }
  for (int digit = 1; digit <= std::min(left, 9); ++digit) {
    if (std::ranges::count(row, digit) > 0) continue;
    row.push_back(digit);
    list_digits(choice, row, left - digit);
    row.pop_back();
  }
}

inline Puzzle kakuro(const nlohmann::json& record) {
  const Tokens clues = tokens_of(record.at("clues"));
  const Tokens answer = tokens_of(record.at("answer"));
  Puzzle puzzle;
  std::map<std::pair<int, int>, int> white;
  for (int row = 0; row < record.at("rows"); ++row)
    for (int column = 0; column < record.at("columns"); ++column)
      if (clues[row][column] == ".")
        white[{row, column}] =
            puzzle.add(cell_name(row, column), 0b1111111110, std::stoi(answer[row][column]));
  std::vector<std::pair<Numbers, int>> sums;
  for (const auto& [cell, place] : white) {
    for (const int down : {0, 1}) {
      auto [row, column] = cell;
      const std::string& block = clues.at(row - down).at(column - 1 + down);
      if (block == ".") continue;
      const int sum = std::stoi(down == 1 ? block : block.substr(block.find('/') + 1));
      Choice choice{{}};
      for (; white.contains({row, column}); ++(down == 1 ? row : column))
        choice.places.push_back(white.at({row, column}));
      Numbers digits;
      list_digits(choice, digits, sum);
      sums.emplace_back(choice.places, sum);
      puzzle.choices.push_back(std::move(choice));
    }
  }
  puzzle.accepts = [=](const Numbers& values) {
    return std::ranges::all_of(sums, [&](const auto& each) {
      Numbers digits = at(values, each.first);
      std::ranges::sort(digits);
      return digits.front() >= 1 && digits.back() <= 9 &&
             std::ranges::adjacent_find(digits) == digits.end() && total(digits) == each.second;
    });
  };
  return puzzle;
}

inline void list_shadings(Choice& choice, const Numbers& runs, std::size_t next, Numbers row) {
  const std::size_t length = choice.places.size();
  if (next == runs.size()) {
    row.resize(length);
    choice.rows.insert(choice.rows.end(), row.begin(), row.end());
    return;
  }
  for (; row.size() + runs[next] <= length; row.push_back(0)) {
    Numbers longer = row;
    longer.insert(longer.end(), runs[next], 1);
    longer.push_back(0);
    list_shadings(choice, runs, next + 1, std::move(longer));
  }
}

inline Puzzle nonogram(const nlohmann::json& record) {
  const Tokens answer = tokens_of(record.at("answer"));
  const int rows = record.at("rows");
  const int columns = record.at("columns");
  Puzzle puzzle;
  std::vector<std::pair<Numbers, Numbers>> lines;  // the places and the runs of each row, then of each column
  for (const char* side : {"row_clues", "column_clues"})
    for (const nlohmann::json& runs : record.at(side)) lines.emplace_back(Numbers{}, runs.get<Numbers>());
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int place = puzzle.add(cell_name(row, column), 0b11, answer[row][column] == "#" ? 1 : 0);
      for (const int line : {row, rows + column}) lines.at(line).first.push_back(place);
    }
  }
  for (auto& [places, runs] : lines) {
    std::erase(runs, 0);
    list_shadings(puzzle.choices.emplace_back(Choice{places}), runs, 0, {});
  }
  puzzle.accepts = [=](const Numbers& values) {
    return std::ranges::all_of(lines, [&](const auto& line) {
      Numbers runs{0};
      for (const int value : at(values, line.first)) value == 1 ? void(++runs.back()) : runs.push_back(0);
      std::erase(runs, 0);
      return runs == line.second;
    });
  };
  return puzzle;
}

/// Strikes out what no row of a choice allows, tries each value for a contradiction, and then branches.
class Solver {
 public:
  explicit Solver(const Puzzle& puzzle) : puzzle_(puzzle), users_(puzzle.sets.size()) {
    for (std::size_t choice = 0; choice < puzzle.choices.size(); ++choice)
      for (const int place : puzzle.choices[choice].places) users_[place].push_back(static_cast<int>(choice));
  }

  /// No more than two.
  std::vector<Numbers> answers() {
    Numbers sets = puzzle_.sets;
    Numbers all(puzzle_.choices.size());
    std::iota(all.begin(), all.end(), 0);
    if (strike(puzzle_.choices, sets, all)) branch(puzzle_.choices, sets);
    return found_;
  }

 private:
  template <class Take>
  static void each_fitting_row(const Choice& choice, const Numbers& sets, Take take) {
    const std::size_t width = choice.places.size();
    for (std::size_t first = 0; first < choice.rows.size(); first += width) {
      std::size_t fit = 0;
      while (fit < width && (sets[choice.places[fit]] >> choice.rows[first + fit] & 1) != 0) ++fit;
      if (fit == width) take(&choice.rows[first]);
    }
  }

  bool strike(const std::vector<Choice>& choices, Numbers& sets, Numbers due) const {
    Numbers seen;
    for (std::size_t next = 0; next < due.size(); ++next) {
      const Choice& choice = choices[due[next]];
      seen.assign(choice.places.size(), 0);
      each_fitting_row(choice, sets, [&](const int* row) {
        for (std::size_t index = 0; index < seen.size(); ++index) seen[index] |= 1 << row[index];
      });
      if (seen[0] == 0) return false;
      for (std::size_t index = 0; index < seen.size(); ++index) {
        if (std::exchange(sets[choice.places[index]], seen[index]) == seen[index]) continue;
        for (const int user : users_[choice.places[index]])
          if (std::find(due.begin() + next, due.end(), user) == due.end()) due.push_back(user);
      }
    }
    return puzzle_.hopeful(sets);
  }

  bool narrow(const std::vector<Choice>& choices, Numbers& sets, int place, int keep) const {
    sets[place] &= keep;
    return strike(choices, sets, users_[place]);
  }

  static bool is_open(int set) { return (set & (set - 1)) != 0; }

  void branch(const std::vector<Choice>& wider, Numbers sets) {
    std::vector<Choice> choices;
    for (const Choice& choice : wider) {
      Numbers& rows = choices.emplace_back(Choice{choice.places}).rows;
      each_fitting_row(choice, sets,
                       [&](const int* row) { rows.insert(rows.end(), row, row + choice.places.size()); });
    }
    const auto open = std::ranges::count_if(sets, is_open);
    const Numbers before = sets;
    std::pair<std::ptrdiff_t, int> best{-1, -1};  // the fewest places that a value decides, and its own place
    for (int place = 0; place < std::ssize(sets); ++place) {
      std::ptrdiff_t fewest = open;
      for (int value = 1; value <= sets[place] && is_open(sets[place]); value *= 2) {
        if ((sets[place] & value) == 0) continue;
        Numbers tried = sets;
        if (!narrow(choices, tried, place, value) && !narrow(choices, sets, place, ~value)) return;
        fewest = std::min(fewest, open - std::ranges::count_if(tried, is_open));
      }
      if (is_open(sets[place])) best = std::max(best, {fewest, place});
    }
    if (sets != before) return branch(choices, sets);
    if (open == 0) {
      for (int& set : sets) set = std::countr_zero(static_cast<unsigned>(set));
      if (puzzle_.accepts(sets)) found_.push_back(sets);
      return;
    }
    for (int value = 1; value <= sets[best.second] && found_.size() < 2; value *= 2)
      if (Numbers tried = sets;
          (sets[best.second] & value) != 0 && narrow(choices, tried, best.second, value))
        branch(choices, tried);
  }

  const Puzzle& puzzle_;
  std::vector<Numbers> users_;  // by place: its choices
  std::vector<Numbers> found_;
};

}  // namespace plain_pencil
