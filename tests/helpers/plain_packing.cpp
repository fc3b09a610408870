#include "plain_packing.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "places.hpp"

namespace helpers {
namespace {

using Point = std::array<int, 3>;

/// The centres of the beads. Neighbours are 2 apart, and a step to the next layer counts as √2 down.
std::map<Point, std::size_t> centres(const std::string& text) {
  std::map<Point, std::size_t> places;
  Point at{};  // layer, row, column
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (text[place] != '/')
      places[{at[0], 2 * at[1] - at[0], 2 * at[2]++ - at[0]}] = place;
    else
      at = text[place - 1] == '/' ? Point{at[0] + 1, 0, 0} : Point{at[0], at[1] + 1, 0};
  }
  return places;
}

int dot(const Point& a, const Point& b) { return 2 * a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/// Every pair of steps from a bead to a neighbour that stand at right angles.
std::vector<std::pair<Point, Point>> frames() {
  std::vector<Point> steps;
  for (int code = 0; code < 125; ++code)
    if (const Point step{code / 25 - 2, code / 5 % 5 - 2, code % 5 - 2}; dot(step, step) == 4)
      steps.push_back(step);
  std::vector<std::pair<Point, Point>> pairs;
  for (const Point& down : steps)
    for (const Point& across : steps)
      if (dot(down, across) == 0) pairs.emplace_back(down, across);
  return pairs;
}

}  // namespace

const PlainPacking::Shapes PlainPacking::toy_pieces{
    {'A', "###/#"},    {'B', "###/##"}, {'C', "####/#"},  {'D', "####/.#"},
    {'E', "###/..##"}, {'F', "##/#"},   {'G', "###/#/#"}, {'H', "##/.##/..#"},
    {'I', "###/#.#"},  {'J', "####"},   {'K', "##/##"},   {'L', ".#/###/.#"}};
const PlainPacking::Shapes PlainPacking::pentominoes{
    {'F', "#/###/.#"},   {'I', "#####"},     {'L', "####/#"},  {'N', "###/..##"},
    {'P', "###/##"},     {'T', "#/###/#"},   {'U', "###/#.#"}, {'V', "###/#/#"},
    {'W', "##/.##/..#"}, {'X', ".#/###/.#"}, {'Y', "####/.#"}, {'Z', "#/###/..#"}};

PlainPacking::PlainPacking(const std::string& puzzle, const Shapes& shapes) {
  const auto places = centres(puzzle);
  for (const auto& [piece, shape] : shapes) {
    pieces_ += piece;
    std::vector<std::pair<int, int>> beads;
    const auto rows = split(shape, '/');
    for (int row = 0; row < std::ssize(rows); ++row)
      for (int column = 0; column < std::ssize(rows[row]); ++column)
        if (rows[row][column] == '#') beads.emplace_back(row, column - static_cast<int>(shape.find('#')));
    std::set<std::vector<std::size_t>> ways;
    for (const auto& [down, across] : frames()) {
      for (const auto& anchor : places) {
        std::set<std::size_t> covered;
        for (const auto& [row, column] : beads) {
          Point point = anchor.first;
          for (int axis = 0; axis < 3; ++axis) point[axis] += row * down[axis] + column * across[axis];
          if (places.contains(point)) covered.insert(places.at(point));
        }
        if (covered.size() == beads.size()) ways.emplace(covered.begin(), covered.end());
      }
    }
    for (const auto& way : ways) lies_[way.front()].push_back({piece, way});
  }
}

bool PlainPacking::answers(const std::string& solution, const std::string& puzzle) const {
  const auto kept = [](char given, char put) { return given == put || given == '.'; };
  if (!std::ranges::equal(puzzle, solution, kept) ||
      solution.find_first_not_of(pieces_ + '/') != std::string::npos)
    return false;
  return std::ranges::all_of(pieces_, [&](char piece) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < solution.size(); ++place)
      if (solution[place] == piece) places.push_back(place);
    const auto whole = [&](const Lie& lie) { return lie.piece == piece && lie.places == places; };
    return !places.empty() && lies_.contains(places[0]) && std::ranges::any_of(lies_.at(places[0]), whole);
  });
}

int PlainPacking::count(std::string puzzle, int limit) const {
  std::string left = pieces_;
  std::erase_if(left, [&](char piece) { return puzzle.find(piece) != std::string::npos; });
  return count_on(puzzle, left, limit);
}

std::vector<std::string> PlainPacking::moves(const std::string& puzzle) const {
  std::vector<std::string> boards;
  for (const auto& [first, lies] : lies_) {
    for (const auto& [piece, places] : lies) {
      if (puzzle.find(piece) != std::string::npos ||
          !std::ranges::all_of(places, [&](std::size_t place) { return puzzle[place] == '.'; }))
        continue;
      boards.push_back(puzzle);
      for (const std::size_t place : places) boards.back()[place] = piece;
    }
  }
  return boards;
}

int PlainPacking::count_on(std::string& text, std::string& left, int limit) const {
  const std::size_t first = text.find('.');
  if (first == std::string::npos) return 1;
  if (!lies_.contains(first)) return 0;
  int found = 0;
  for (const Lie& lie : lies_.at(first)) {
    if (found == limit) break;
    if (!std::ranges::all_of(lie.places, [&](std::size_t place) { return text[place] == '.'; })) continue;
    const std::size_t slot = left.find(lie.piece);
    if (slot == std::string::npos) continue;
    left[slot] = ' ';
    for (const std::size_t place : lie.places) text[place] = lie.piece;
    found += count_on(text, left, limit - found);
    for (const std::size_t place : lie.places) text[place] = '.';
    left[slot] = lie.piece;
  }
  return found;
}

}  // namespace helpers
