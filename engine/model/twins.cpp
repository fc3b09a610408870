#include "twins.hpp"

#include <algorithm>
#include <memory>
#include <set>

namespace cluemill {

void check_twins(Workspace& workspace) {
  const SettingsReader reader(workspace.type.settings);
  std::set<char> seen;
  for (const std::string& kind : workspace.type.identical) {
    if (workspace.play() != Play::pieces || workspace.offers.constraints)
      reader.refuse("identical", tr("is for pieces, which this type does not have"));
    const auto model = workspace.model("");
    std::set<std::set<std::set<int>>> placements;
    for (const char letter : kind) {
      const int symbol = workspace.board.symbol_of(letter);
      if (symbol < 0 || kind.size() < 2 || !seen.insert(letter).second)
        reader.refuse("identical", tr("must be a list such as [\"BC\", \"DEF\"] that names no piece twice; "
                                      "the pieces are {}",
                                      workspace.board.symbols()));
      std::set<std::set<int>> own;
      for (int option = 0; option < model->option_count(); ++option) {
        std::set<int> cells;
        for (const Mark mark : model->marks(option))
          if (mark.symbol == symbol) cells.insert(mark.cell);
        own.insert(cells);
      }
      placements.insert(own);
    }
    if (placements.size() != 1) reader.refuse("identical", tr("has {}, but these pieces differ", kind));
  }
}

Twins::Twins(const Workspace& workspace, const Model& model, std::span<const int> placed)
    : board_(workspace.board), model_(model) {
  for (const std::string& kind : workspace.type.identical) {
    std::vector<int> left;
    for (const char letter : kind) left.push_back(board_.symbol_of(letter));
    for (const int option : placed) std::erase(left, symbol_of(option));
    if (left.size() > 1) kinds_.push_back(std::move(left));
  }
}

bool Twins::is_spare(int option) const {
  return std::ranges::any_of(kinds_, [&](const std::vector<int>& kind) {
    return std::find(kind.begin() + 1, kind.end(), symbol_of(option)) != kind.end();
  });
}

Problem Twins::merged(Problem problem) const {
  if (kinds_.empty()) return problem;
  std::vector<int> options_with(board_.symbols().size());
  for (int option = 0; option < model_.option_count(); ++option) {
    if (symbol_of(option) >= 0) ++options_with[symbol_of(option)];
    if (is_spare(option)) problem.forbidden.push_back(option);
  }
  Model model;
  for (int number = 0; number < model_.item_count(); ++number) {
    Item item = model_.item(number);
    item.kind = -1;
    const std::span<const int> options = model_.options_of(number);
    const int symbol = options.empty() ? -1 : symbol_of(options[0]);
    // A piece's own item is used by all its options, and by no others.
    if (symbol >= 0 && std::ssize(options) == options_with[symbol] &&
        std::ranges::all_of(options, [&](int option) { return symbol_of(option) == symbol; })) {
      if (is_spare(options[0])) item.least = 0;
      for (const std::vector<int>& kind : kinds_)
        if (kind[0] == symbol) item.least = item.most = static_cast<int>(kind.size());
    }
    model.add_item(item);
  }
  for (int option = 0; option < model_.option_count(); ++option)
    model.add_option(model_.uses(option), model_.marks(option));
  model.finish_as_declared();
  problem.model = std::make_shared<const Model>(std::move(model));
  return problem;
}

std::string Twins::write(std::span<const int> options) const {
  std::string text = board_.write(model_, options);
  for (const std::vector<int>& kind : kinds_) {
    std::set<int> laid;
    for (const int option : options)
      if (symbol_of(option) == kind[0]) laid.insert(option);
    for (std::size_t next = 0; const int option : laid) {
      for (const Mark mark : model_.marks(option))
        text[board_.cells()[mark.cell].position] = board_.symbols()[kind.at(next)];
      ++next;
    }
  }
  return text;
}

}  // namespace cluemill
