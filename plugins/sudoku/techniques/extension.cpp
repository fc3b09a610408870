// Translates between the model's options and the finders' boards and steps.
#include "extension.hpp"

#include <cluemill/sdk/sudoku/finders/offer.hpp>

#include "explainer.hpp"
#include "ladder.hpp"

namespace sudoku {
namespace {

using techniques::Mark;
using techniques::Members;
using techniques::Promise;

constexpr std::int64_t most_work_a_rating = 2'000'000'000;

Promise promise_of(const Layout& layout, bool unique) {
  if (!unique || !layout.cages.empty()) return Promise::none;
  return layout.marks.empty() ? Promise::one_solution_from_givens : Promise::one_solution;
}

/// The step's units, each with the digits that the step is about there.
std::vector<int> items_of(const Variant& variant, const techniques::Board& board,
                          const techniques::Step& step) {
  std::vector<int> items;
  for (const int unit : step.units) {
    Digits digits = 0;
    for (const Mark mark : step.pattern.empty() ? step.place : step.pattern)
      if (board.in_unit(mark.cell, unit)) digits |= techniques::bit(mark.digit);
    for (const int digit : Members{digits}) items.push_back(variant.unit_item(unit, digit));
  }
  return items;
}

}  // namespace

std::span<const sdk::Technique> Techniques::techniques() {
  static const std::vector<sdk::Technique> table = [] {
    std::vector<sdk::Technique> rows;
    rows.reserve(std::size(techniques::ladder));
    for (const techniques::Technique& each : techniques::ladder)
      rows.push_back({each.name, each.title, nullptr, each.tier});
    return rows;
  }();
  return table;
}

techniques::Found find_step(sdk::Call& call, int technique, const techniques::Board& board) {
  return techniques::find_metered(call, techniques::ladder[technique].find, board);
}

std::optional<sdk::Step> Techniques::find(sdk::Call& call, int technique,
                                          const sdk::Position& position) const {
  const Layout& layout = variant().layout_of(position.puzzle);
  const techniques::Board board =
      techniques::board_at(layout.geometry, position, promise_of(layout, position.unique));
  const techniques::Found step = find_step(call, technique, board);
  if (!step) return {};

  sdk::Step told = techniques::told(call, *step, {layout.geometry, variant().symbols()}, position.worded);
  told.items = items_of(variant(), board, *step);
  return told;
}

std::optional<double> explainer_rating(sdk::Call& call, Variant& variant, std::string_view puzzle) {
  if (variant.size() != 9 || variant.kind() != Kind::plain) return {};
  Candidates candidates;
  variant.read(puzzle, candidates);
  CellSet filled;
  for (int cell = 0; cell < variant.cell_count(); ++cell) filled[cell] = variant.digit(puzzle[cell]) >= 0;

  const Layout& layout = variant.layout_of(puzzle);
  techniques::Work work = techniques::metered(call, most_work_a_rating);
  const std::optional<int> tenths = techniques::explainer_rating(
      {layout.geometry, std::move(candidates), filled, promise_of(layout, true)}, work);
  work.flush();
  return tenths ? std::optional(*tenths / 10.0) : std::nullopt;
}

}  // namespace sudoku
