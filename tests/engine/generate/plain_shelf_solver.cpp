// Each genre as clauses.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "plain_formula.hpp"
#include "plain_shelf.hpp"

namespace plain_shelf {
namespace {

using nlohmann::json;
using plain_formula::Cells;
using plain_formula::Formula;
using plain_formula::Literals;
using plain_formula::Network;

class Encoder : public Formula {
 public:
  explicit Encoder(const json& record)
      : record_(record), rows_(record.at("rows").get<int>()), columns_(record.at("columns").get<int>()) {
    for (const json& row : record.at("clues")) {
      std::istringstream words(row.get<std::string>());
      for (std::string word; words >> word;) clues_.push_back(word);
    }
    if (std::ssize(clues_) != size_)
      throw std::invalid_argument("the clues do not fill the rows and columns");
  }

  void futoshiki() {
    const std::vector<Literals> digits = latin();
    const auto digits_at = [&](const json& cell) {
      return digits.at(cell_at(cell.at(0).get<int>(), cell.at(1).get<int>()));
    };
    for (const json& pair : record_.at("less")) {
      const Literals small = digits_at(pair.at(0));
      const Literals large = digits_at(pair.at(1));
      for (int digit = 0; digit < rows_; ++digit)
        for (int other = 0; other <= digit; ++other) clause({-small[digit], -large[other]});
    }
  }

  void skyscrapers() {
    const std::vector<Literals> digits = latin();
    const auto sees = [&](const json& clue, const Cells& line) {
      if (clue.is_null()) return;
      Literals reached(rows_, no);  // by height: an earlier building is at least so tall
      Literals seen;
      for (const int cell : line) {
        Literals ways;
        int so_tall = no;
        for (int height = rows_ - 1; height >= 0; --height) {
          ways.push_back(both(digits[cell][height], -reached[height]));
          so_tall = any({so_tall, digits[cell][height]});
          reached[height] = any({reached[height], so_tall});
        }
        seen.push_back(any(ways));
      }
      exactly(clue.get<int>(), seen);
    };
    for (int line = 0; line < rows_; ++line) {
      sees(record_.at("top").at(line), ray(cell_at(0, line), down));
      sees(record_.at("bottom").at(line), ray(cell_at(rows_ - 1, line), up));
      sees(record_.at("left").at(line), ray(cell_at(line, 0), right));
      sees(record_.at("right").at(line), ray(cell_at(line, columns_ - 1), left));
    }
  }

  void samurai() {
    std::vector<Cells> houses;
    for (const int corner : {cell_at(0, 0), cell_at(0, 12), cell_at(6, 6), cell_at(12, 0), cell_at(12, 12)}) {
      for (int index = 0; index < 9; ++index) {
        houses.push_back(box(shifted(corner, index, 0), 1, 9));
        houses.push_back(box(shifted(corner, 0, index), 9, 1));
        houses.push_back(box(shifted(corner, index / 3 * 3, index % 3 * 3), 3, 3));
      }
    }
    fill(9, houses);
  }

  void binairo() {
    const Literals one = choices_on_cells();
    for (int cell = 0; cell < size_; ++cell)
      if (!blank(cell)) clause({clues_[cell] == "1" ? one[cell] : -one[cell]});
    for (const int way : {right, down}) {
      std::vector<Literals> earlier;
      for (const Cells& cells : lines(way)) {
        const Literals line = among(one, cells);
        const int length = static_cast<int>(line.size());
        if (length % 2 != 0) clause({});
        exactly(length / 2, line);
        for (int third = 2; third < length; ++third)
          for (const int sign : {1, -1})
            clause({sign * line[third - 2], sign * line[third - 1], sign * line[third]});
        // Lines have equally many ones, so of two that differ each has a one where the other has none.
        for (const Literals& other : earlier) {
          Literals differs(length);
          for (int index = 0; index < length; ++index) differs[index] = both(line[index], -other[index]);
          clause(differs);
        }
        if (record_.at("distinct_lines").get<bool>()) earlier.push_back(line);
      }
    }
  }

  void akari() {
    const Literals bulb = choices_on_cells();
    for (int cell = 0; cell < size_; ++cell) {
      if (!blank(cell)) {
        clause({-bulb[cell]});
        if (clues_[cell] != "#") exactly(number(cell), among(bulb, neighbours(cell)));
        continue;
      }
      Literals lights{bulb[cell]};
      for (const int way : {up, right, down, left}) {
        for (int other = next(cell, way); other >= 0 && blank(other); other = next(other, way)) {
          lights.push_back(bulb[other]);
          if (cell < other) clause({-bulb[cell], -bulb[other]});
        }
      }
      clause(lights);
    }
  }

  void tents() {
    const Literals tent = choices_on_cells();
    std::vector<Literals> ties(size_);
    for (int tree = 0; tree < size_; ++tree) {
      if (blank(tree)) continue;
      Literals own;
      for (const int cell : neighbours(tree))
        if (blank(cell)) ties[cell].push_back(own.emplace_back(fresh()));
      exactly(1, own);
    }
    for (int cell = 0; cell < size_; ++cell) {
      ties[cell].push_back(-tent[cell]);
      exactly(1, ties[cell]);
      for (const int other : {next(cell, right), shifted(cell, 1, -1), next(cell, down), shifted(cell, 1, 1)})
        if (other >= 0) clause({-tent[cell], -tent[other]});
    }
    for (const int way : {right, down}) {
      int index = 0;
      for (const Cells& line : lines(way)) {
        const json& clue = record_.at(way == right ? "row_clues" : "column_clues").at(index++);
        if (!clue.is_null()) exactly(clue.get<int>(), among(tent, line));
      }
    }
  }

  void hitori() {
    const Literals white = choices_on_cells();
    for (int cell = 0; cell < size_; ++cell) {
      for (const int way : {right, down}) {
        if (next(cell, way) >= 0) clause({white[cell], white[next(cell, way)]});
        for (const int other : ray(next(cell, way), way))
          if (clues_[other] == clues_[cell]) clause({-white[cell], -white[other]});
      }
    }
    connect_cells(white);
  }

  void nurikabe() {
    const Literals sea = choices_on_cells();
    std::vector<Literals> owners(size_);
    for (int clue = 0; clue < size_; ++clue) {
      if (blank(clue)) continue;
      const Cells reach = island_reach(clue);
      Literals land(size_, no);
      for (const int cell : reach) land[cell] = owners[cell].emplace_back(cell == clue ? yes : fresh());
      for (const int cell : reach) {
        for (const int other : neighbours(cell)) clause({-land[cell], sea[other], land[other]});
        if (cell != clue) clause({-land[cell], any(among(land, neighbours(cell)))});
      }
      exactly(number(clue), among(land, reach));
      connect_cells(land);
    }
    for (int cell = 0; cell < size_; ++cell) {
      owners[cell].push_back(sea[cell]);
      exactly(1, owners[cell]);
      if (const Cells pool = box(cell, 2, 2); !pool.empty())
        clause({-sea[pool[0]], -sea[pool[1]], -sea[pool[2]], -sea[pool[3]]});
    }
    connect_cells(sea);
  }

  void masyu() {
    std::vector<Literals> sides(size_, Literals(4, no));
    for (int cell = 0; cell < size_; ++cell)
      for (const int way : {right, down})
        if (next(cell, way) >= 0) sides[cell][way] = sides[next(cell, way)][opposite(way)] = choice();
    Network loop{Literals(size_)};
    for (int cell = 0; cell < size_; ++cell) {
      const Literals& side = sides[cell];
      const auto runs_on = [&](int way) { return next(cell, way) < 0 ? no : sides[next(cell, way)][way]; };
      loop.on[cell] = any(side);
      if (!blank(cell)) clause({loop.on[cell]});
      for (const int way : {up, right, down, left}) {
        const int back = opposite(way);
        const int turn = (way + 1) % 4;
        clause({-side[way], side[turn], side[back], side[opposite(turn)]});
        clause({-side[way], -side[turn], -side[back]});
        if (clues_[cell] == "w") {
          clause({-side[way], side[back]});
          clause({-side[way], -runs_on(way), -runs_on(back)});
        } else if (clues_[cell] == "b") {
          clause({-side[way], -side[back]});
          clause({-side[way], runs_on(way)});
        }
        if (next(cell, way) >= 0) loop.links[cell].push_back({next(cell, way), side[way]});
      }
    }
    clause(loop.on);
    connect(loop);
  }

  void hashi() {
    Network islands{Literals(size_, no)};
    std::vector<Literals> ends(size_);
    std::vector<Literals> over(size_);
    for (int from = 0; from < size_; ++from) {
      if (blank(from)) continue;
      islands.on[from] = yes;
      for (const int way : {right, down}) {
        Cells water;
        int to = next(from, way);
        for (; to >= 0 && blank(to); to = next(to, way)) water.push_back(to);
        if (to < 0) continue;
        const int first = choice();
        const int second = choice();
        clause({-second, first});
        for (const int cell : water) over[cell].push_back(first);
        for (const int end : {from, to}) {
          ends[end].insert(ends[end].end(), {first, second});
          islands.links[end].push_back({from + to - end, first});
        }
      }
    }
    for (int cell = 0; cell < size_; ++cell) {
      at_most_one(over[cell]);
      if (!blank(cell)) exactly(number(cell), ends[cell]);
    }
    connect(islands);
  }

  void shikaku() {
    std::vector<Literals> covers(size_);
    for (int clue = 0; clue < size_; ++clue) {
      if (blank(clue)) continue;
      const int area = number(clue);
      for (int height = 1; height <= rows_; ++height) {
        if (area % height != 0) continue;
        const int width = area / height;
        for (int place = 0; place < area; ++place) {
          const Cells cells = box(shifted(clue, -(place / width), -(place % width)), height, width);
          if (std::ranges::count_if(cells, [&](int cell) { return !blank(cell); }) != 1) continue;
          const int rectangle = choice();
          for (const int cell : cells) covers[cell].push_back(rectangle);
        }
      }
    }
    for (const Literals& rectangles : covers) exactly(1, rectangles);
  }

 private:
  static constexpr int up = 0;
  static constexpr int right = 1;
  static constexpr int down = 2;
  static constexpr int left = 3;

  static int opposite(int way) { return (way + 2) % 4; }

  static Literals among(const Literals& by_cell, Cells cells) {
    for (int& cell : cells) cell = by_cell[cell];
    return cells;
  }

  bool blank(int cell) const { return clues_[cell] == "."; }
  int number(int cell) const { return std::stoi(clues_[cell]); }

  int cell_at(int row, int column) const {
    return row >= 0 && column >= 0 && row < rows_ && column < columns_ ? row * columns_ + column : -1;
  }

  int shifted(int cell, int rows, int columns) const {
    return cell < 0 ? -1 : cell_at(cell / columns_ + rows, cell % columns_ + columns);
  }

  int next(int cell, int way) const {
    return way % 2 == 0 ? shifted(cell, way - 1, 0) : shifted(cell, 0, 2 - way);
  }

  Cells neighbours(int cell) const {
    Cells cells{next(cell, up), next(cell, right), next(cell, down), next(cell, left)};
    std::erase(cells, -1);
    return cells;
  }

  Cells ray(int start, int way) const {
    Cells cells;
    for (int cell = start; cell >= 0; cell = next(cell, way)) cells.push_back(cell);
    return cells;
  }

  /// The rows for `right`, the columns for `down`.
  std::vector<Cells> lines(int way) const {
    std::vector<Cells> all;
    for (const int start : ray(0, way == right ? down : right)) all.push_back(ray(start, way));
    return all;
  }

  /// Empty where it does not fit on the grid.
  Cells box(int corner, int height, int width) const {
    if (shifted(corner, height - 1, width - 1) < 0) return {};
    Cells cells;
    for (int row = 0; row < height; ++row)
      for (int column = 0; column < width; ++column) cells.push_back(shifted(corner, row, column));
    return cells;
  }

  /// The cells that are near enough to the clue, by paths that touch no other clue.
  Cells island_reach(int clue) const {
    const auto foreign = [&](int cell) { return cell != clue && !blank(cell); };
    Cells reach{clue};
    std::vector<int> length(size_);
    length[clue] = 1;
    for (std::size_t done = 0; done < reach.size() && length[reach[done]] < number(clue); ++done) {
      for (const int cell : neighbours(reach[done])) {
        if (length[cell] > 0 || foreign(cell) || std::ranges::any_of(neighbours(cell), foreign)) continue;
        length[cell] = length[reach[done]] + 1;
        reach.push_back(cell);
      }
    }
    return reach;
  }

  Literals choices_on_cells() {
    Literals literals(size_);
    for (int& literal : literals) literal = choice();
    return literals;
  }

  void connect_cells(const Literals& on) {
    Network network{on};
    for (int cell = 0; cell < size_; ++cell)
      if (on[cell] != no)
        for (const int other : neighbours(cell)) network.links[cell].push_back({other, on[other]});
    connect(std::move(network));
  }

  /// Puts each digit once in every house. Returns the literals by cell, and by digit from 0.
  std::vector<Literals> fill(int most, const std::vector<Cells>& houses) {
    std::vector<Literals> digits(size_);
    for (int cell = 0; cell < size_; ++cell) {
      if (clues_[cell] == "#") continue;
      for (int digit = 1; digit <= most; ++digit)
        digits[cell].push_back(blank(cell) ? choice() : (number(cell) == digit ? yes : no));
      exactly(1, digits[cell]);
    }
    for (const Cells& house : houses) {
      for (int digit = 0; digit < most; ++digit) {
        Literals places;
        for (const int cell : house) places.push_back(digits[cell].at(digit));
        exactly(1, places);
      }
    }
    return digits;
  }

  std::vector<Literals> latin() {
    std::vector<Cells> houses = lines(right);
    for (const Cells& column : lines(down)) houses.push_back(column);
    return fill(rows_, houses);
  }

  const json& record_;
  int rows_;
  int columns_;
  int size_ = rows_ * columns_;
  std::vector<std::string> clues_;
};

}  // namespace

int count_answers(const std::string& genre, const json& record) {
  static const std::map<std::string, void (Encoder::*)()> genres{
      {"futoshiki", &Encoder::futoshiki},   {"skyscrapers", &Encoder::skyscrapers},
      {"binairo", &Encoder::binairo},       {"akari", &Encoder::akari},
      {"tents", &Encoder::tents},           {"hitori", &Encoder::hitori},
      {"nurikabe", &Encoder::nurikabe},     {"masyu", &Encoder::masyu},
      {"hashi", &Encoder::hashi},           {"shikaku", &Encoder::shikaku},
      {"sudoku-samurai", &Encoder::samurai}};
  if (!genres.contains(genre)) throw std::invalid_argument("no plain solver for " + genre);
  Encoder encoder(record);
  (encoder.*genres.at(genre))();
  return encoder.count_to_two();
}

}  // namespace plain_shelf
