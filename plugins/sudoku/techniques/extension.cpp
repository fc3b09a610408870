// Translates between the model's options and the finders' boards and steps.
#include "extension.hpp"

#include "explainer.hpp"
#include "ladder.hpp"

namespace sudoku {
namespace {

using techniques::Mark;
using techniques::Members;
using techniques::Promise;

/// Some seconds' worth. The hardest 9×9 puzzles known take a third of it for all their steps together.
constexpr std::int64_t most_work_a_step = 200'000'000;
constexpr std::int64_t most_work_a_rating = 2'000'000'000;
constexpr int inferences_a_search_node = 16;

techniques::Work metered(sdk::Call& call, std::int64_t limit) {
  return techniques::Work(limit, [&call](std::int64_t work) { call.spend(work / inferences_a_search_node); });
}

Promise promise_of(const Layout& layout, bool unique) {
  if (!unique || !layout.cages.empty()) return Promise::none;
  return layout.marks.empty() ? Promise::one_solution_from_givens : Promise::one_solution;
}

techniques::Board board_at(Variant& variant, const sdk::Position& position) {
  Candidates candidates(variant.cell_count());
  CellSet filled;
  for (int cell = 0; cell < variant.cell_count(); ++cell) {
    for (int digit = 0; digit < variant.size(); ++digit) {
      const int option = variant.option(cell, digit);
      if (position.chosen(option)) filled.set(cell);
      if (position.chosen(option) || position.open(option)) candidates[cell] |= techniques::bit(digit);
    }
  }
  const Layout& layout = variant.layout_of(position.puzzle);
  return {layout.geometry, std::move(candidates), filled, promise_of(layout, position.unique)};
}

std::vector<int> options_of(const Variant& variant, const std::vector<Mark>& marks) {
  std::vector<int> options;
  options.reserve(marks.size());
  for (const Mark mark : marks) options.push_back(variant.option(mark.cell, mark.digit));
  return options;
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
  techniques::Work work = metered(call, most_work_a_step);
  techniques::Found step = techniques::ladder[technique].find(board, work);
  work.flush();
  return step;
}

std::optional<sdk::Step> Techniques::find(sdk::Call& call, int technique,
                                          const sdk::Position& position) const {
  const techniques::Board board = board_at(variant(), position);
  const techniques::Found step = find_step(call, technique, board);
  if (!step) return {};

  const techniques::Words words(board.geometry(), variant().symbols());
  return sdk::Step{.place = options_of(variant(), step->place),
                   .remove = options_of(variant(), step->remove),
                   .because = options_of(variant(), step->pattern),
                   .items = items_of(variant(), board, *step),
                   .text = position.worded ? techniques::spaced(call.text(step->text(words))) : ""};
}

std::optional<double> explainer_rating(sdk::Call& call, Variant& variant, std::string_view puzzle) {
  if (variant.size() != 9 || variant.kind() != Kind::plain) return {};
  Candidates candidates;
  variant.read(puzzle, candidates);
  CellSet filled;
  for (int cell = 0; cell < variant.cell_count(); ++cell) filled[cell] = variant.digit(puzzle[cell]) >= 0;

  const Layout& layout = variant.layout_of(puzzle);
  techniques::Work work = metered(call, most_work_a_rating);
  const std::optional<int> tenths = techniques::explainer_rating(
      {layout.geometry, std::move(candidates), filled, promise_of(layout, true)}, work);
  work.flush();
  return tenths ? std::optional(*tenths / 10.0) : std::nullopt;
}

}  // namespace sudoku
