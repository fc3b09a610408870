#include "same_rules.hpp"

#include <vector>

#include "cluemill/support/error.hpp"
#include "network.hpp"

namespace cluemill {
namespace {

/// All the numbers that say what a solution is; none where the layout is refused.
std::vector<std::int64_t> rules_of(Workspace& workspace, std::string_view layout) {
  std::vector<std::int64_t> all;
  const auto add = [&](const auto& numbers) {
    all.push_back(std::ssize(numbers));
    all.insert(all.end(), numbers.begin(), numbers.end());
  };
  std::shared_ptr<const Model> model;
  try {
    model = workspace.model(layout);
  } catch (const BadPuzzle&) {
    return all;
  }
  add(workspace.board.blank());
  add(workspace.board.symbols());
  for (int item = 0; item < model->item_count(); ++item) {
    all.insert(all.end(), {model->item(item).least, model->item(item).most});
    add(model->options_of(item));
    add(model->colours_of(item));
  }
  const constraints::Network* network = model->network();
  for (int number = 0; network != nullptr && number < network->size(); ++number) {
    const constraints::Rule& rule = (*network)[number].rule;
    all.insert(all.end(), {static_cast<int>(rule.kind), rule.values});
    for (const auto* numbers : {&rule.variables, &rule.numbers, &rule.target}) add(*numbers);
  }
  return all;
}

}  // namespace

bool same_rules(Workspace& one, Workspace& other, std::string_view layout) {
  if (!one.offers.rules || !other.offers.rules) return one.type.plugin == other.type.plugin;
  return rules_of(one, layout) == rules_of(other, layout);
}

}  // namespace cluemill
