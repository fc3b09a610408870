#include "piece_words.hpp"

#include "constraints/speech.hpp"
#include "model/item_cells.hpp"

namespace cluemill {
namespace {

Message place_name(const Board& board, int cell) {
  const auto [position, layer, row, column] = board.cells()[cell];
  if (board.layers() > 1)
    return tr("the hole in layer {}, row {}, column {}", layer + 1, row + 1, column + 1);
  const bool left = column == 0;
  if (cell == 0 && board.cell_count() > 1 && board.cells()[1].row > row &&
      board.cells().back().column > column + 1)
    return tr("the top corner");
  const bool at_side = board.rows() > 1 && (left || column == board.columns() - 1);
  if (at_side && row == 0) return left ? tr("the top left corner") : tr("the top right corner");
  if (at_side && row == board.rows() - 1)
    return left ? tr("the bottom left corner") : tr("the bottom right corner");
  return tr("the hole in row {}, column {}", row + 1, column + 1);
}

}  // namespace

Message piece_name(const Workspace& workspace, char letter) {
  const Words name = SettingsReader(workspace.type.settings).words(std::string("names.") + letter);
  return name.english.empty() ? tr_as("in a hint", "piece {}", letter)
                              : tr("the {} piece ({})", name, letter);
}

Message piece_names(const Workspace& workspace, const Model& model, std::span<const int> options) {
  std::vector<Message> names;
  for (const int option : options)
    names.push_back(piece_name(workspace, workspace.board.symbols()[model.marks(option)[0].symbol]));
  return constraints::Speech::all_of(names);
}

Message placing_words(const Workspace& workspace, const Model& model, const Step& step, int ways) {
  const Message piece = piece_names(workspace, model, step.place);
  const bool of_hole = !model.item(step.items[0]).unseen && cells_of_item(model, step.items[0]).size() == 1;
  const Message place = place_name(
      workspace.board, of_hole ? cells_of_item(model, step.items[0])[0] : model.marks(step.place[0])[0].cell);
  if (step.technique == "choice")
    return tr("There is more than one answer from here. In one of them, {} covers {}.", piece, place);
  if (ways == 1)
    return of_hole ? tr("Only {} fits {}.", piece, place)
                   : tr("There is just one place left for {}: over {}.", piece, place);
  const Message move = tr("Put {} over {}, as shown.", piece, place);
  if (step.technique == "conflict")
    return tr("{} Any other way leaves a hole or a piece that nothing fits.", move);
  if (step.technique == "trial") return tr("{} Any other way soon gets stuck.", move);
  return tr("{} Any other way gets stuck in the end.", move);
}

}  // namespace cluemill
