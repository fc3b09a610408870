#include "own_regions.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace cluemill::io {

bool are_own_regions(Workspace& workspace, std::string_view labels) {
  constexpr std::string_view between = " ,[]\"'";
  std::vector<std::string_view> words;
  std::vector<std::string_view> characters;
  for (std::size_t at = 0; (at = labels.find_first_not_of(between, at)) != std::string_view::npos;)
    for (const char& character :
         words.emplace_back(labels.substr(at, labels.find_first_of(between, at) - at))) {
      characters.emplace_back(&character, 1);
      ++at;
    }
  const auto& names = std::ssize(words) == workspace.board.cell_count() ? words : characters;
  if (!workspace.offers.rules || std::ssize(names) != workspace.board.cell_count()) return false;
  std::map<std::string_view, std::set<int>> regions;
  for (int cell = 0; cell < std::ssize(names); ++cell) regions[names[cell]].insert(cell);

  const std::shared_ptr<const Model> model = workspace.model("");
  for (int item = 0; item < model->item_count(); ++item) {
    std::set<int> cells;
    for (const int option : model->options_of(item))
      for (const Mark mark : model->marks(option)) cells.insert(mark.cell);
    if (cells.size() > 1) std::erase_if(regions, [&](const auto& region) { return region.second == cells; });
  }
  return regions.empty();
}

}  // namespace cluemill::io
