#include "steps.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cluemill/io/steps.hpp"
#include "cluemill/support/escape.hpp"

namespace cluemill::api {
namespace {

using Json = nlohmann::ordered_json;

std::vector<Entry> entries_of(const Board& board, const Model& model, std::span<const int> options) {
  std::vector<Entry> entries;
  for (const int option : options) {
    if (model.marks(option).empty()) continue;
    auto& [cells, value] = entries.emplace_back();
    for (const Mark mark : model.marks(option)) {
      cells.push_back(board.cell_name(mark.cell));
      value += board.symbols()[mark.symbol];
    }
    if (std::ranges::count(value, value[0]) == std::ssize(value)) value.resize(1);
  }
  return entries;
}

Json json_entries(const std::vector<Entry>& entries) {
  Json list = Json::array();
  for (const auto& [cells, value] : entries) {
    Json& entry = list.emplace_back();
    if (cells.size() == 1)
      entry["cell"] = cells[0];
    else
      entry["cells"] = cells;
    entry["value"] = value;
  }
  return list;
}

}  // namespace

std::vector<Step> plain_steps(const Board& board, const Model& model, std::span<const cluemill::Step> steps) {
  std::vector<Step> plain;
  plain.reserve(steps.size());
  for (const cluemill::Step& step : steps) {
    plain.push_back({step.technique,
                     step.text,
                     entries_of(board, model, step.place),
                     entries_of(board, model, step.remove),
                     {},
                     entries_of(board, model, step.restore)});
    for (const int cell : step.cells) plain.back().because.push_back(board.cell_name(cell));
  }
  return plain;
}

std::string json_list(const std::vector<Step>& steps) {
  Json list = Json::array();
  for (const Step& step : steps) {
    Json& each = list.emplace_back();
    each["technique"] = harmless(step.technique);
    each["text"] = harmless(step.text, true);
    each["place"] = json_entries(step.place);
    each["remove"] = json_entries(step.remove);
    each["because"] = step.because;
    if (!step.restore.empty()) each["restore"] = json_entries(step.restore);
  }
  return list.dump();
}

std::string json_list(const std::vector<BrokenRule>& rules) {
  Json list = Json::array();
  for (const BrokenRule& rule : rules) list.push_back({{"text", harmless(rule.text)}, {"cells", rule.cells}});
  return list.dump();
}

}  // namespace cluemill::api

std::string cluemill::steps_as_json(const Board& board, const Model& model, std::span<const Step> steps) {
  return api::json_list(api::plain_steps(board, model, steps));
}
