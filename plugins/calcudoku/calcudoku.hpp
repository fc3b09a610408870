// Calcudoku: a Latin square cut into cages, each with a target and the operation that makes it.
#pragma once

#include <cluemill/sdk/constrained.hpp>

#include "cages.hpp"

namespace calcudoku {

/// A cage's cells and clue on a board, for the table of the ways to fill it.
struct Cage {
  int size;
  const std::vector<int>& cells;
  Clue clue;

  bool in_line(std::size_t one, std::size_t other) const {
    return cells[one] / size == cells[other] / size || cells[one] % size == cells[other] % size;
  }

  /// Cages with the same key have the same table.
  std::uint64_t key() const {
    std::uint64_t lines = 1;
    for (std::size_t one = 1; one < cells.size(); ++one)
      for (std::size_t other = 0; other < one; ++other) lines = 2 * lines + (in_line(one, other) ? 1 : 0);
    return sdk::table_key({lines, static_cast<unsigned>(size), static_cast<unsigned>(clue.op),
                           static_cast<unsigned>(clue.target)});
  }

  void list(sdk::Rows& rows, std::vector<int> digits = {}) const {
    if (digits.size() == cells.size()) return clue.fits(digits) ? rows.add(digits) : void();
    if (!clue.may_grow_from(digits)) return;
    const std::size_t next = digits.size();
    for (digits.push_back(1); digits[next] <= size; ++digits[next]) {
      bool fits = true;
      for (std::size_t other = 0; other < next; ++other)
        fits &= digits[other] != digits[next] || !in_line(next, other);
      if (fits) list(rows, digits);
    }
  }
};

struct Calcudoku {
  static constexpr const char* default_metric = "scan";  // as 1.0's type files expect
  static constexpr std::size_t longest_listed_sum = 5;

  int size;
  int largest_cage;
  std::string operations;

  explicit Calcudoku(const sdk::Parameters& parameters)
      : size(parameters.integer("size", 6, smallest, largest)),
        largest_cage(parameters.integer("largest_cage", 4, 3, 5)),
        operations(parameters.text("operations", "+-*/")) {
    if (operations.find_first_not_of("+-*/") != std::string::npos ||
        operations.find_first_of("+*") == std::string::npos)
      throw sdk::Invalid(
          tr("'operations' is {}, but must be some of +-*/, with + or * among them", operations));
  }

  sdk::Grid grid_of(std::string_view layout) const {
    const int side = Cages::size_of(layout, size);
    return {side, side, sdk::on_cells, side};
  }
  Cages read(std::string_view layout) const { return Cages::read(grid_of(layout).rows, layout); }

  void rules(sdk::Rules& rules, std::string_view layout) const {
    rules.latin_square();
    if (layout.empty()) return;
    const auto [regions, clues] = read(layout);
    for (int number = 0; number < regions.count(); ++number) {
      const Cage cage{regions.columns(), regions.cells(number), clues[number]};
      if (cage.clue.op == '+' && cage.cells.size() > longest_listed_sum)
        rules.sum(cage.cells, cage.clue.target);
      else
        rules.table(cage.cells, cage.key(), [&](sdk::Rows& rows) { cage.list(rows); });
      rules.called(sdk::tr_later("the {clue} cage at {cell}"), cage.cells[0])
          .shown(cage.clue.shown(), cage.clue.joiner());
    }
  }

  /// As in print, a pair is mostly a difference or a quotient, and a long cage a sum unless its product is
  /// small.
  Clue random_clue(sdk::Call& call, std::string_view solution, const std::vector<int>& cells) const {
    std::vector<int> digits(cells.size());
    std::ranges::transform(cells, digits.begin(), [&](int cell) { return solution[cell] - '0'; });
    std::string choices;
    for (const char op : std::string_view(result('*', digits) > 10 * size * size ? "+" : "++**----//////"))
      if (operations.find(op) != std::string::npos && result(op, digits) > 0) choices += op;
    const char op = cells.size() == 1 ? '=' : choices.empty() ? '*' : call.pick(choices);
    return {result(op, digits), op};
  }

  bool looks_right(const sdk::Regions& regions) const {
    return regions.count_sized(1, largest_cage) == regions.count() &&
           regions.count_sized(1, 1) <= (size + 1) / 3;
  }

  std::optional<std::string> propose(sdk::Call& call, std::string_view solution) const {
    const auto length = [&] { return call.below(2) == 0 ? 2 : 2 + call.below(largest_cage - 1); };
    Cages cages{sdk::Regions::grow(call, size, size, length, [](const auto&, int) { return true; })};
    cages.regions = cages.regions.with_fewer_singles(call, (size + 1) / 3, largest_cage);
    if (!looks_right(cages.regions)) return std::nullopt;
    for (int cage = 0; cage < cages.regions.count(); ++cage)
      cages.clues.push_back(random_clue(call, solution, cages.regions.cells(cage)));
    return cages.text();
  }

  /// Moves a border, or only picks another operation. Cages that stay as they were keep their clues.
  std::optional<std::string> perturb(sdk::Call& call, std::string_view solution, std::string_view layout,
                                     std::string_view rival) const {
    const Cages old = read(layout);
    const int cell = sdk::place_in_doubt(call, solution, rival);
    Cages cages{call.below(4) == 0 ? old.regions : old.regions.changed(call, cell)};
    if (!looks_right(cages.regions)) return std::nullopt;
    for (int cage = 0; cage < cages.regions.count(); ++cage) {
      const std::vector<int>& cells = cages.regions.cells(cage);
      const int before = old.regions.of(cells[0]);
      const bool kept = cells == old.regions.cells(before) && cage != cages.regions.of(cell);
      cages.clues.push_back(kept ? old.clues[before] : random_clue(call, solution, cells));
    }
    return cages.text();
  }

  void draw(sdk::Scene& scene, std::string_view puzzle) const {
    const std::string_view layout = sdk::layout_of(puzzle);
    scene.grid(grid_of(layout).rows, grid_of(layout).columns);
    if (layout.empty()) return;
    const auto [regions, clues] = read(layout);
    scene.borders(regions);
    for (int cage = 0; cage < regions.count(); ++cage)
      scene.label(regions.cells(cage)[0], clues[cage].shown());
  }
};

}  // namespace calcudoku
