// The rules as the rule books have them, written to be read rather than to be fast.
#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "plain_shelf.hpp"

namespace plain_shelf {
namespace {

using nlohmann::json;
using Spot = std::array<int, 2>;  // row, column
using Spots = std::vector<Spot>;
using Words = std::vector<std::string>;
using Page = std::map<Spot, std::string>;

constexpr Spot east{0, 1};
constexpr Spot south{1, 0};
constexpr std::array<Spot, 4> compass{{{-1, 0}, south, east, {0, -1}}};
constexpr std::string_view compass_letters = "nsew";

Spot moved(Spot from, Spot step) { return {from[0] + step[0], from[1] + step[1]}; }

/// -1 for a word that is no number.
int number_in(const std::string& word) {
  const bool digits = !word.empty() && word.size() < 9 && word.find_first_not_of("0123456789") == word.npos;
  return digits ? std::stoi(word) : -1;
}

/// Empty where the grid is not of the record's size.
Page page_of(const json& record, const char* field) {
  Page page;
  int row = 0;
  for (const json& text : record.at(field)) {
    std::istringstream words(text.get<std::string>());
    int column = 0;
    for (std::string word; words >> word;) page[{row, column++}] = word;
    if (column != record.at("columns").get<int>()) return {};
    ++row;
  }
  return row == record.at("rows").get<int>() ? page : Page{};
}

/// Empty off the page.
std::string word_at(const Page& page, Spot spot) { return page.contains(spot) ? page.at(spot) : ""; }

Words words_from(const Page& page, Spot start, Spot step) {
  Words words;
  for (Spot spot = start; page.contains(spot); spot = moved(spot, step)) words.push_back(page.at(spot));
  return words;
}

/// The rows for `east`, the columns for `south`.
std::vector<Words> lines_running(const Page& page, Spot step) {
  std::vector<Words> lines;
  for (Spot start{0, 0}; page.contains(start); start = moved(start, {step[1], step[0]}))
    lines.push_back(words_from(page, start, step));
  return lines;
}

using Joined = std::function<bool(Spot from, Spot to)>;

/// The connected groups of the cells that hold the word. Neighbours are joined unless `joined` denies it.
std::vector<Spots> groups_of(const Page& page, const std::string& word, const Joined& joined = {}) {
  std::vector<Spots> groups;
  std::set<Spot> seen;
  for (const auto& [start, held] : page) {
    if (held != word || !seen.insert(start).second) continue;
    Spots group{start};
    for (std::size_t done = 0; done < group.size(); ++done) {
      for (const Spot step : compass) {
        const Spot next = moved(group[done], step);
        if (word_at(page, next) == word && (!joined || joined(group[done], next)) && seen.insert(next).second)
          group.push_back(next);
      }
    }
    groups.push_back(group);
  }
  return groups;
}

bool holds_each_digit(const Words& words) {
  for (std::size_t digit = 1; digit <= words.size(); ++digit)
    if (std::ranges::count(words, std::to_string(digit)) != 1) return false;
  return true;
}

struct Checker {
  const json& record;
  Page clues = page_of(record, "clues");
  Page answer = page_of(record, "answer");

  bool keeps_givens() const {
    for (const auto& [spot, clue] : clues)
      if (clue != "." && answer.at(spot) != clue) return false;
    return true;
  }

  bool uses_only(const std::set<std::string>& words) const {
    for (const auto& [spot, word] : answer)
      if (!words.contains(word)) return false;
    return true;
  }

  bool latin() const {
    return keeps_givens() && std::ranges::all_of(lines_running(answer, east), holds_each_digit) &&
           std::ranges::all_of(lines_running(answer, south), holds_each_digit);
  }

  /// Whether the group holds just one clue, which is its size.
  bool has_its_area(const Spots& group) const {
    Words found;
    for (const Spot spot : group)
      if (clues.at(spot) != ".") found.push_back(clues.at(spot));
    return found == Words{std::to_string(group.size())};
  }

  bool futoshiki() const {
    for (const json& pair : record.at("less"))
      if (number_in(answer.at(pair.at(0).get<Spot>())) >= number_in(answer.at(pair.at(1).get<Spot>())))
        return false;
    return latin();
  }

  bool skyscrapers() const {
    const auto sees = [&](const json& clue, Spot start, Spot step) {
      int tallest = 0;
      int seen = 0;
      for (const std::string& word : words_from(answer, start, step)) {
        if (number_in(word) > tallest) ++seen;
        tallest = std::max(tallest, number_in(word));
      }
      return clue.is_null() || clue.get<int>() == seen;
    };
    const int last = record.at("rows").get<int>() - 1;
    for (int line = 0; line <= last; ++line)
      if (!sees(record.at("top").at(line), {0, line}, south) ||
          !sees(record.at("bottom").at(line), {last, line}, {-1, 0}) ||
          !sees(record.at("left").at(line), {line, 0}, east) ||
          !sees(record.at("right").at(line), {line, last}, {0, -1}))
        return false;
    return latin();
  }

  bool samurai() const {
    if (record.at("rows").get<int>() != 21 || record.at("columns").get<int>() != 21) return false;
    std::set<Spot> inside;
    for (const auto& [top, left] : Spots{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}) {
      std::array<Words, 27> houses;
      for (int row = 0; row < 9; ++row) {
        for (int column = 0; column < 9; ++column) {
          const Spot spot{top + row, left + column};
          inside.insert(spot);
          for (const int house : {row, 9 + column, 18 + row / 3 * 3 + column / 3})
            houses[house].push_back(answer.at(spot));
        }
      }
      if (!std::ranges::all_of(houses, holds_each_digit)) return false;
    }
    for (const auto& [spot, word] : answer)
      if (!inside.contains(spot) && word != "#") return false;
    return keeps_givens();
  }

  bool binairo() const {
    for (const Spot step : {east, south}) {
      std::set<Words> seen;
      for (const Words& line : lines_running(answer, step)) {
        if (std::ranges::count(line, "0") != std::ranges::count(line, "1")) return false;
        for (std::size_t third = 2; third < line.size(); ++third)
          if (line[third] == line[third - 1] && line[third] == line[third - 2]) return false;
        if (record.at("distinct_lines").get<bool>() && !seen.insert(line).second) return false;
      }
    }
    return keeps_givens() && uses_only({"0", "1"});
  }

  bool akari() const {
    for (const auto& [spot, word] : answer) {
      int beside = 0;
      int in_sight = 0;
      for (const Spot step : compass) {
        if (word_at(answer, moved(spot, step)) == "o") ++beside;
        for (Spot next = moved(spot, step); word_at(clues, next) == "."; next = moved(next, step))
          if (answer.at(next) == "o") ++in_sight;
      }
      const std::string& clue = clues.at(spot);
      // Some published answers leave the walls out, so a wall may be blank.
      if (word == (clue == "." ? "#" : "o")) return false;
      if (number_in(clue) >= 0 && number_in(clue) != beside) return false;
      if (clue == "." && (word == "o") == (in_sight > 0)) return false;
    }
    return uses_only({".", "o", "#"});
  }

  /// Finds the tree a tent, by an augmenting path.
  bool finds_tent(Spot tree, std::map<Spot, Spot>& tree_of, std::set<Spot>& tried) const {
    for (const Spot step : compass) {
      const Spot tent = moved(tree, step);
      if (word_at(answer, tent) != "A" || !tried.insert(tent).second) continue;
      if (tree_of.contains(tent) && !finds_tent(tree_of.at(tent), tree_of, tried)) continue;
      tree_of[tent] = tree;
      return true;
    }
    return false;
  }

  bool tents() const {
    std::map<Spot, Spot> tree_of;
    std::size_t pitched = 0;
    for (const auto& [spot, word] : answer) {
      if ((word == "T") != (clues.at(spot) == "T")) return false;
      std::set<Spot> tried;
      if (word == "T" && !finds_tent(spot, tree_of, tried)) return false;
      if (word != "A") continue;
      ++pitched;
      for (const Spot step : Spots{east, {1, -1}, south, {1, 1}})
        if (word_at(answer, moved(spot, step)) == "A") return false;
    }
    for (const Spot step : {east, south}) {
      int index = 0;
      for (const Words& line : lines_running(answer, step)) {
        const json& clue = record.at(step == east ? "row_clues" : "column_clues").at(index++);
        if (!clue.is_null() && clue.get<int>() != std::ranges::count(line, "A")) return false;
      }
    }
    return tree_of.size() == pitched && uses_only({".", "A", "T"});
  }

  bool hitori() const {
    std::set<std::pair<int, std::string>> in_rows;
    std::set<std::pair<int, std::string>> in_columns;
    for (const auto& [spot, word] : answer)
      if (word == "." && !(in_rows.emplace(spot[0], clues.at(spot)).second &&
                           in_columns.emplace(spot[1], clues.at(spot)).second))
        return false;
    for (const Spots& shaded : groups_of(answer, "#"))
      if (shaded.size() > 1) return false;
    return groups_of(answer, ".").size() <= 1 && uses_only({".", "#"});
  }

  bool nurikabe() const {
    for (const auto& [spot, word] : answer) {
      if (word != "#") continue;
      const auto sea = [&, corner = spot](Spot step) { return word_at(answer, moved(corner, step)) == "#"; };
      if (clues.at(spot) != "." || (sea(east) && sea(south) && sea({1, 1}))) return false;
    }
    for (const Spots& island : groups_of(answer, "."))
      if (!has_its_area(island)) return false;
    return groups_of(answer, "#").size() <= 1 && uses_only({".", "#"});
  }

  bool masyu() const {
    const auto leaves = [&](Spot from, Spot to) {
      for (std::size_t side = 0; side < compass.size(); ++side)
        if (moved(from, compass[side]) == to)
          return word_at(answer, from).find(compass_letters[side]) != std::string::npos;
      return false;
    };
    const auto straight = [&](Spot spot) { return answer.at(spot) == "ns" || answer.at(spot) == "ew"; };
    Page loop;
    for (const auto& [spot, word] : answer) {
      int straight_neighbours = 0;
      for (const Spot step : compass) {
        const Spot next = moved(spot, step);
        if (!leaves(spot, next)) continue;
        if (!leaves(next, spot)) return false;
        if (straight(next)) ++straight_neighbours;
        loop[spot] = "on";
      }
      if (clues.at(spot) == "w" && (!straight(spot) || straight_neighbours == 2)) return false;
      if (clues.at(spot) == "b" && (straight(spot) || straight_neighbours != 2)) return false;
    }
    return groups_of(loop, "on", leaves).size() == 1 && uses_only({".", "ns", "ew", "ne", "nw", "se", "sw"});
  }

  bool hashi() const {
    Page drawing = clues;
    std::map<Spot, int> ends;
    std::set<std::pair<Spot, Spot>> spans;
    for (const json& bridge : record.at("bridges")) {
      const Spot from = bridge.at(0).get<Spot>();
      const Spot to = bridge.at(1).get<Spot>();
      const int count = bridge.at(2).get<int>();
      if (number_in(word_at(clues, from)) < 0 || number_in(word_at(clues, to)) < 0) return false;
      if (from >= to || (from[0] != to[0] && from[1] != to[1])) return false;
      if (count < 1 || count > 2 || !spans.emplace(from, to).second) return false;
      const Spot step = from[0] == to[0] ? east : south;
      for (Spot spot = moved(from, step); spot != to; spot = moved(spot, step)) {
        if (drawing.at(spot) != ".") return false;
        drawing[spot] = (step == east ? "-=" : "|H")[count - 1];
      }
      ends[from] += count;
      ends[to] += count;
    }
    std::set<Spot> reached;
    std::size_t islands = 0;
    for (const auto& [spot, clue] : clues) {
      if (clue == ".") continue;
      if (ends[spot] != number_in(clue)) return false;
      if (islands++ == 0) reached.insert(spot);
    }
    for (std::size_t round = 0; round < islands; ++round)
      for (const auto& [from, to] : spans)
        if (reached.contains(from) || reached.contains(to)) reached.insert({from, to});
    return reached.size() == islands && drawing == answer;
  }

  bool shikaku() const {
    std::map<std::string, Spots> rectangles;
    for (const auto& [spot, word] : answer) rectangles[word].push_back(spot);
    for (const auto& [word, spots] : rectangles) {
      Spots box;
      for (int row = spots.front()[0]; row <= spots.back()[0]; ++row)
        for (int column = spots.front()[1]; column <= spots.back()[1]; ++column) box.push_back({row, column});
      if (number_in(word) < 0 || spots != box || !has_its_area(spots)) return false;
    }
    return true;
  }
};

}  // namespace

bool obeys(const std::string& genre, const json& record) {
  static const std::map<std::string, bool (Checker::*)() const> genres{
      {"futoshiki", &Checker::futoshiki},   {"skyscrapers", &Checker::skyscrapers},
      {"binairo", &Checker::binairo},       {"akari", &Checker::akari},
      {"tents", &Checker::tents},           {"hitori", &Checker::hitori},
      {"nurikabe", &Checker::nurikabe},     {"masyu", &Checker::masyu},
      {"hashi", &Checker::hashi},           {"shikaku", &Checker::shikaku},
      {"sudoku-samurai", &Checker::samurai}};
  if (!genres.contains(genre)) throw std::invalid_argument("no plain checker for " + genre);
  const Checker checker{record};
  return !checker.clues.empty() && !checker.answer.empty() && (checker.*genres.at(genre))();
}

}  // namespace plain_shelf
