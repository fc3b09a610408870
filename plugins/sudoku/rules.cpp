#include "rules.hpp"

namespace sudoku {
namespace {

std::string_view kind_name(const Geometry& geometry, const Unit& unit) {
  switch (unit.kind) {
    case UnitKind::row:
      return "row";
    case UnitKind::column:
      return "column";
    case UnitKind::diagonal:
      return "diagonal";
    default:
      return geometry.has_regions() ? "region" : "box";
  }
}

/// Calls `take` with each set of `count` digits from `lowest` up that, counted from 1, add up to `sum`.
template <class Take>
void digit_sets(int size, int lowest, int count, int sum, Digits set, const Take& take) {
  if (count == 0 && sum == 0) take(set);
  if (count == 0 || sum > count * size - count * (count - 1) / 2) return;
  for (int digit = lowest; digit < size && count * (digit + 1) + count * (count - 1) / 2 <= sum; ++digit)
    digit_sets(size, digit + 1, count - 1, sum - digit - 1, set | Digits{1} << digit, take);
}

/// A cage's digit is covered either by one of its cells or by a digit set that leaves it out. A set fixes no
/// cell's value, so this is no Model::cage: the deductions on sums are those of killer/logic.cpp.
void add_digit_sets(sdk::Model& model, const Cage& cage, int number, int size) {
  const sdk::Use sum = model.once_unseen("sum", cage.cells[0]);
  digit_sets(size, 0, static_cast<int>(cage.cells.size()), cage.sum, 0, [&](Digits set) {
    std::vector<sdk::Use> uses{sum};
    for (int digit = 0; digit < size; ++digit)
      if ((set >> digit & 1) == 0) uses.push_back(model.once_unseen("cage", number, digit));
    model.option(uses);
  });
}

}  // namespace

void Rules::rules(sdk::Model& model, std::string_view layout) const {
  const auto& [geometry, cages, marks] = variant().layout(layout);
  const int size = geometry.size();
  for (int cell = 0; cell < geometry.cell_count(); ++cell) model.once("cell", cell);
  // Regions and cages bear no numbers on the page, so each goes by its first cell.
  model.label("region", tr_later("the {symbol} of the region of {cell}"));
  for (const Unit& unit : geometry.units()) {
    const std::string_view kind = kind_name(geometry, unit);
    for (int digit = 0; digit < size; ++digit)
      model.once(kind, kind == "region" ? unit.cells[0] : unit.number, digit);
  }

  model.label("sum", tr_later("the cage at {cell}"));
  model.label("cage", tr_later("the {symbol} of the cage at {cell}"));
  std::vector<int> cage_of(geometry.cell_count(), -1);
  for (const Cage& cage : cages)
    for (const int cell : cage.cells) cage_of[cell] = cage.cells[0];

  std::vector<sdk::Use> uses;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (int digit = 0; digit < size; ++digit) {
      uses = {{Variant::cell_item(cell), 0}};
      for (const int unit : geometry.units_of(cell)) uses.push_back({variant().unit_item(unit, digit), 0});
      if (cage_of[cell] >= 0) uses.push_back(model.once_unseen("cage", cage_of[cell], digit));
      const int option = model.option(uses, sdk::Mark{cell, digit});
      if (!marks.empty() && (marks[cell] >> digit & 1) == 0) model.forbid(option);
    }
  }
  for (const Cage& cage : cages) add_digit_sets(model, cage, cage.cells[0], size);
}

}  // namespace sudoku
