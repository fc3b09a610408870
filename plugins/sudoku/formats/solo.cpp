#include "solo.hpp"

#include <cluemill/sdk/regions.hpp>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "spelling.hpp"

namespace sudoku::formats {
namespace {

constexpr int longest_run = 26;

int take_number(std::string_view& text) {
  constexpr int ceiling = 100'000;
  int number = 0;
  for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1))
    number = std::min(ceiling, number * 10 + text[0] - '0');
  return number;
}

/// What stands before the ':'.
struct Shape {
  int rows = 0;  // of a box
  int columns = 1;
  bool jigsaw = false;
  bool diagonals = false;
  bool killer = false;

  static Shape read(std::string_view text) {
    Shape shape{take_number(text)};
    if (text.size() > 1 && text[0] == 'x' && is_digit(text[1])) {
      text.remove_prefix(1);
      shape.columns = std::min(take_number(text), 1000);
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
      shape.jigsaw |= text[at] == 'j';
      shape.diagonals |= text[at] == 'x';
      shape.killer |= text[at] == 'k';
      if (text[at] == 'd') ++at;  // a difficulty
    }
    return shape;
  }

  static Shape of(const Variant& variant) {
    const Geometry& geometry = variant.geometry();
    return {geometry.box_rows(), geometry.box_columns(), variant.kind() == Kind::jigsaw,
            geometry.has_diagonals(), variant.kind() == Kind::killer};
  }

  std::string text() const {
    return (jigsaw ? std::to_string(rows * columns) + 'j'
                   : std::to_string(rows) + 'x' + std::to_string(columns)) +
           (diagonals ? "x" : "") + (killer ? "k" : "");
  }

  /// The type and parameters that take it.
  sdk::Message type() const {
    sdk::Message words(killer      ? "sudoku-killer"
                       : jigsaw    ? "sudoku-jigsaw"
                       : diagonals ? "sudoku-x"
                                   : "sudoku");
    const auto set = [&](const std::string& assignment) {
      words += sdk::Message(" ") + sdk::Message::parameter(assignment);
    };
    if (rows * columns != 9) set("size=" + std::to_string(rows * columns));
    if (!jigsaw && rows > columns) set("box_rows=" + std::to_string(rows));
    if (diagonals && (killer || jigsaw)) set("diagonals=true");
    return words;
  }
};

/// A number for each cell, 0 where it has none. Letters are runs of those, and '_' only parts two numbers.
std::vector<int> read_numbers(std::string_view text, int cell_count) {
  std::vector<int> numbers;
  while (!text.empty() && std::ssize(numbers) <= 2 * max_cells) {
    if (is_digit(text[0]) && text[0] != '0') {
      numbers.push_back(take_number(text));
      continue;
    }
    if (text[0] != '_' && (text[0] < 'a' || text[0] > 'z'))
      throw sdk::Invalid(tr("a Solo ID cannot hold '{}' there", text[0]));
    if (text[0] != '_') numbers.resize(numbers.size() + text[0] - 'a' + 1);
    text.remove_prefix(1);
  }
  if (std::ssize(numbers) != cell_count)
    throw sdk::Invalid(tr("the Solo ID has {} cells, but needs {}", numbers.size(), cell_count));
  return numbers;
}

std::string write_numbers(std::vector<int> numbers) {
  std::string text;
  int run = 0;
  numbers.push_back(-1);
  for (const int number : numbers) {
    if (number == 0) ++run;
    if (run == longest_run || (run > 0 && number != 0))
      text += static_cast<char>('a' - 1 + std::exchange(run, 0));
    if (number > 0)
      text.append(!text.empty() && is_digit(text.back()) ? "_" : "").append(std::to_string(number));
  }
  return text;
}

/// The pairs of touching cells: side by side along each row, then one above the other down each column.
std::vector<std::pair<int, int>> borders(int size) {
  std::vector<std::pair<int, int>> pairs;
  for (const auto& [row, column] : sdk::grid(size, size - 1))
    pairs.emplace_back(row * size + column, row * size + column + 1);
  for (const auto& [column, row] : sdk::grid(size, size - 1))
    pairs.emplace_back(row * size + column, (row + 1) * size + column);
  return pairs;
}

/// Each character is a run of open borders, from '_' for none, and then a wall; 'z' has no wall. One more
/// wall ends the list.
sdk::Regions read_walls(std::string_view text, int size) {
  const auto pairs = borders(size);
  std::vector<int> labels(static_cast<std::size_t>(size) * size);
  std::iota(labels.begin(), labels.end(), 0);
  std::size_t at = 0;
  for (const char run : text) {
    if (run != '_' && (run < 'a' || run > 'z'))
      throw sdk::Invalid(tr("the regions of a Solo ID take only letters and '_'"));
    for (int open = run == '_' ? 0 : run - 'a' + 1; open > 0; --open, ++at)
      if (at < pairs.size())
        std::replace(labels.begin(), labels.end(), int{labels[pairs[at].first]},
                     int{labels[pairs[at].second]});
    if (run != 'z') ++at;
  }
  if (at != pairs.size() + 1) throw sdk::Invalid(tr("the regions of the Solo ID do not fit its grid"));
  return {size, labels};
}

std::string write_walls(const sdk::Regions& regions) {
  std::string text;
  int run = 0;
  const auto wall = [&] { text += run == 0 ? '_' : static_cast<char>('a' - 1 + std::exchange(run, 0)); };
  for (const auto& [one, other] : borders(regions.columns()))
    if (regions.of(one) != regions.of(other) || ++run == longest_run) wall();
  wall();
  return text;
}

std::string read_sums(const sdk::Regions& cages, std::string_view text) {
  const std::vector<int> numbers = read_numbers(text, cages.cell_count());
  std::string sums;
  for (int cage = 0; cage < cages.count(); ++cage) {
    std::vector<int> cells = cages.cells(cage);
    std::erase_if(cells, [&](int cell) { return numbers[cell] == 0; });
    if (cells.size() != 1) throw sdk::Invalid(tr("each cage of a Solo ID needs just one sum"));
    sums.append(cage == 0 ? ":" : "+").append(std::to_string(numbers[cells[0]]));
  }
  return sums;
}

}  // namespace

std::string_view solo_id_in(std::string_view line) {
  if (line.find('x') == std::string_view::npos && line.find('j') == std::string_view::npos) return {};
  if (const std::size_t page = line.find("solo.html#"); page != std::string_view::npos)
    line.remove_prefix(line.find('#', page) + 1);
  for (std::string_view word : words_of(line, " \t\"")) {
    if (word.starts_with('#')) break;
    std::string_view shape = word.substr(0, word.find_first_of(":#"));
    if (shape.size() + 1 >= word.size() || shape.size() > 12 || take_number(shape) == 0) continue;
    const bool boxes = shape.size() > 1 && shape[0] == 'x' && is_digit(shape[1]);
    if (boxes || shape.starts_with('j')) return word;
  }
  return {};
}

std::string read_solo(const Variant& variant, std::string_view id) {
  const std::size_t colon = id.find_first_of(":#");
  if (id[colon] == '#')
    throw sdk::Invalid(
        tr("this is a random seed of Solo, not a puzzle; copy the game ID from its menu Game, Specific"));
  const Shape shape = Shape::read(id.substr(0, colon));
  if (shape.killer && shape.jigsaw)
    throw sdk::Invalid(tr("this Solo ID is both jigsaw and killer, which no type is"));
  if (shape.text() != Shape::of(variant).text())
    throw sdk::Invalid(tr("this Solo ID is {}, but the type is {}; use {}", shape.text(),
                          Shape::of(variant).text(), shape.type()));
  const Cells parts = fields_of(id.substr(colon + 1), ',');
  const std::size_t needed = shape.killer ? 3 : shape.jigsaw ? 2 : 1;
  if (parts.size() < needed) throw sdk::Invalid(tr("the Solo ID is cut short: it lacks its regions or sums"));

  std::string puzzle;
  for (const int number : read_numbers(parts[0], variant.cell_count())) {
    if (number > variant.size())
      throw sdk::Invalid(tr("the Solo ID has a {}, which is too high for its grid", number));
    puzzle += number == 0 ? '.' : variant.symbols()[number - 1];
  }
  if (needed == 1) return puzzle;
  const sdk::Regions regions = read_walls(parts[1], variant.size());
  return puzzle + ':' + regions.text() + (shape.killer ? read_sums(regions, parts[2]) : "");
}

std::string write_solo(Variant& variant, std::string_view puzzle) {
  std::vector<int> numbers;
  for (const char cell : sdk::cells_of(puzzle)) numbers.push_back(variant.digit(cell) + 1);
  std::string id = Shape::of(variant).text() + ':' + write_numbers(numbers);
  if (variant.kind() == Kind::plain) return id;
  id += ',' + write_walls(
                  sdk::Regions::read(variant.size(), variant.size(), sdk::cells_of(sdk::layout_of(puzzle))));
  if (variant.kind() == Kind::jigsaw) return id;
  std::vector<int> sums(numbers.size());
  for (const Cage& cage : variant.layout_of(puzzle).cages) sums[cage.cells[0]] = cage.sum;
  return id + ',' + write_numbers(sums);
}

}  // namespace sudoku::formats
