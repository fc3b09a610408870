#include "item_cells.hpp"

#include <map>
#include <set>

namespace cluemill {
namespace {

std::vector<int> cells_written_for(const Model& model, int item) {
  std::map<int, int> writers;
  std::vector<int> singles;
  int writing = 0;
  for (const int option : model.options_of(item)) {
    const auto marks = model.marks(option);
    writing += marks.empty() ? 0 : 1;
    for (const Mark mark : marks)
      if (++writers[mark.cell] == 1 && marks.size() == 1) singles.push_back(mark.cell);
  }
  std::vector<int> shared;
  for (const auto& [cell, count] : writers)
    if (count == writing) shared.push_back(cell);
  return shared.empty() ? singles : shared;
}

}  // namespace

std::vector<int> cells_of_item(const Model& model, int item) {
  std::set<int> others;
  for (const int option : model.options_of(item)) {
    if (!model.marks(option).empty()) return cells_written_for(model, item);
    for (const Use use : model.uses(option)) others.insert(use.item);
  }
  std::set<int> cells;
  for (const int other : others)
    for (const int cell : cells_written_for(model, other)) cells.insert(cell);
  return {cells.begin(), cells.end()};
}

}  // namespace cluemill
