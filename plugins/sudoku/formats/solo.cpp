#include "solo.hpp"

#include <cluemill/sdk/links.hpp>

#include <algorithm>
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

/// From what stands before the ':'.
Shape read_shape(std::string_view text) {
  const int rows = take_number(text);
  int columns = 1;
  if (text.size() > 1 && text[0] == 'x' && is_digit(text[1])) {
    text.remove_prefix(1);
    columns = std::min(take_number(text), 1000);
  }
  std::string flags;
  for (std::size_t at = 0; at < text.size(); at += text[at] == 'd' ? 2 : 1)
    flags += text[at];  // 'd' has a difficulty
  if (has(flags, 'j') && has(flags, 'k'))
    throw sdk::Invalid(tr("this Solo ID is both jigsaw and killer, which no type is"));
  return {has(flags, 'j')   ? Kind::jigsaw
          : has(flags, 'k') ? Kind::killer
                            : Kind::plain,
          rows * columns, rows, has(flags, 'x')};
}

std::string write_shape(const Variant& variant) {
  const Geometry& geometry = variant.geometry();
  return (variant.kind() == Kind::jigsaw
              ? std::to_string(geometry.size()) + 'j'
              : std::to_string(geometry.box_rows()) + 'x' + std::to_string(geometry.box_columns())) +
         (geometry.has_diagonals() ? "x" : "") + (variant.kind() == Kind::killer ? "k" : "");
}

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

std::vector<int> read_sums(const sdk::Regions& cages, std::string_view text) {
  const std::vector<int> numbers = read_numbers(text, cages.cell_count());
  std::vector<int> sums;
  for (int cage = 0; cage < cages.count(); ++cage) {
    std::vector<int> cells = cages.cells(cage);
    std::erase_if(cells, [&](int cell) { return numbers[cell] == 0; });
    if (cells.size() != 1) throw sdk::Invalid(tr("each cage of a Solo ID needs just one sum"));
    sums.push_back(numbers[cells[0]]);
  }
  return sums;
}

/// Whether so many different digits, from `lowest` up and without `left_out`, can add up to `sum`.
bool can_make(int sum, int count, int lowest, int size, int left_out) {
  if (count == 0) return sum == 0;
  for (int digit = lowest; digit <= size && digit <= sum; ++digit)
    if (digit != left_out && can_make(sum - digit, count - 1, digit + 1, size, left_out)) return true;
  return false;
}

/// Whether the digit of a cage of one cell can be in no other cell of this cage.
bool keeps_out(const Geometry& geometry, const Cage& cage, const Cage& lone, const std::vector<int>& givens) {
  const auto is_safe = [&](int cell) {
    return geometry.sees(cell, lone.cells[0]) || (givens[cell] != 0 && givens[cell] != lone.sum);
  };
  return std::ranges::all_of(cage.cells, is_safe) ||
         !can_make(cage.sum - lone.sum, static_cast<int>(cage.cells.size()) - 1, 1, geometry.size(),
                   lone.sum);
}

void join_lone_cages(const Geometry& geometry, std::vector<Cage>& cages, std::vector<int>& givens) {
  const int size = geometry.size();
  for (Cage& lone : cages) {
    if (lone.cells.size() != 1) continue;
    const int cell = lone.cells[0];
    const auto touches = [&](int other) {
      return std::abs(other / size - cell / size) + std::abs(other % size - cell % size) == 1;
    };
    const auto host = std::ranges::find_if(cages, [&](const Cage& cage) {
      return std::ranges::any_of(cage.cells, touches) && keeps_out(geometry, cage, lone, givens);
    });
    if (host == cages.end() || lone.sum > size || (givens[cell] != 0 && givens[cell] != lone.sum))
      throw sdk::Invalid(
          tr("Solo takes no cage of one cell, and that at {} cannot join another; {} makes none",
             geometry.cell_name(cell), sdk::Message::parameter("smallest_cage=2")));
    givens[cell] = lone.sum;
    host->cells.push_back(cell);
    host->sum += lone.sum;
    lone = {};
  }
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

bool read_solo(const Source& source) {
  const std::string_view id = solo_id_in(source.text);
  if (id.empty()) return false;
  const std::size_t colon = id.find_first_of(":#");
  if (id[colon] == '#')
    throw sdk::Invalid(
        tr("this is a random seed of Solo, not a puzzle; copy the game ID from its menu Game, Specific"));
  const Shape shape = read_shape(id.substr(0, colon));
  source.hand_on(shape, [&] {
    const Cells parts = fields_of(id.substr(colon + 1), ',');
    const std::size_t needed = shape.kind == Kind::killer ? 3 : shape.kind == Kind::jigsaw ? 2 : 1;
    if (parts.size() < needed)
      throw sdk::Invalid(tr("the Solo ID is cut short: it lacks its regions or sums"));
    std::string cells = cells_from(source.variant, read_numbers(parts[0], source.variant.cell_count()));
    if (shape.kind == Kind::plain) return cells;
    const sdk::Regions regions = sdk::GameId::regions(shape.size, parts[1], longest_run);
    return cells + (shape.kind == Kind::killer ? cages_from(regions, read_sums(regions, parts[2]))
                                               : ':' + regions.text());
  });
  return true;
}

std::string write_solo(Variant& variant, std::string_view puzzle) {
  std::vector<int> givens;
  for (const char cell : sdk::cells_of(puzzle)) givens.push_back(variant.digit(cell) + 1);
  const int size = variant.size();
  std::string layout;
  if (variant.kind() == Kind::jigsaw)
    layout = ',' + sdk::GameId::borders(sdk::Regions::read(size, size, sdk::layout_of(puzzle)), longest_run);
  if (variant.kind() == Kind::killer) {
    std::vector<Cage> cages = variant.layout_of(puzzle).cages;
    join_lone_cages(variant.geometry(), cages, givens);
    std::vector<int> labels(givens.size(), -1);
    std::vector<int> sums(givens.size());
    for (const Cage& cage : cages) {
      for (const int cell : cage.cells) labels[cell] = cage.cells[0];
      if (!cage.cells.empty()) sums[std::ranges::min(cage.cells)] = cage.sum;
    }
    if (std::ranges::count(labels, -1) > 0) throw sdk::Invalid(tr("Solo needs every cell to be in a cage"));
    layout = ',' + sdk::GameId::borders({size, labels}, longest_run) + ',' + write_numbers(sums);
  }
  return write_shape(variant) + ':' + write_numbers(givens) + layout;
}

}  // namespace sudoku::formats
