// The puzzles of a page to play.
#include <fmt/format.h>

#include <map>
#include <utility>
#include <vector>

#include "cluemill/search/solve.hpp"
#include "constraints/lowering.hpp"
#include "deduce/explainer.hpp"
#include "draw/layout/typesetter.hpp"
#include "parts.hpp"
#include "play.hpp"

namespace cluemill::draw {
namespace {

Json use_data(Use one) {
  return one.colour == 0 ? Json::array({one.item}) : Json::array({one.item, one.colour});
}

/// With `named`, the items that a player scans for a move have their names.
Json model_data(const Workspace& workspace, const Model& model, bool named) {
  Json items = Json::array();
  for (int number = 0; number < model.item_count(); ++number) {
    const Item& item = model.item(number);
    Json& data = items.emplace_back(Json::array({item.least, item.most}));
    if (named && item.least > 0 && item.kind >= 0 && !item.unseen)
      data.push_back(workspace.board.item_name(model, number, workspace.language));
  }
  Json options = Json::array();
  for (int option = 0; option < model.option_count(); ++option)
    options.push_back(
        Json::array({json_list(model.uses(option), use_data), json_list(model.marks(option), mark_data)}));
  return {{"items", std::move(items)}, {"options", std::move(options)}, {"forbidden", model.forbidden()}};
}

class PlayData {
 public:
  PlayData(Workspace& workspace, Stored stored) : workspace_(workspace), stored_(stored) {}

  void add(const Figure& figure) {
    workspace_.budget.restart();
    const Board& board = workspace_.board;
    const std::vector<Level>& levels = workspace_.type.levels;
    const bool levelled = figure.level >= 0 && figure.level < std::ssize(levels);
    const Scene scene = scene_of(workspace_, figure.puzzle);
    // Browsers keep progress under the key, so it never changes.
    Json data{
        {"key", fmt::format("{:016x}", hash(figure.puzzle, hash(workspace_.type.name + board.symbols())))},
        {"level", levelled ? level_title(levels[figure.level], workspace_.language) : ""},
        {"scene", scene_number(figure.puzzle, scene)},
        {"givens", symbols_in(figure.puzzle)},
        {"notes", json_list(scene.notes, mark_data)}};

    const bool answers = stored_ != Stored::nothing;
    if (workspace_.offers.rules && !board.empty()) {
      if (const auto model = model_number(layout_of(figure.puzzle))) data["model"] = *model;
      if (answers) add_answer(data, figure.puzzle);
      if (!answers && !data.contains("model")) add_digest(data, figure.puzzle);
    } else if (answers && !figure.solution.empty() && board.empty()) {
      data["answer"] = scene_number(figure.puzzle, scene_of(workspace_, figure.puzzle, figure.solution));
    } else if (answers && !figure.solution.empty()) {
      board.check(figure.solution);
      data["solution"] = symbols_in(figure.solution);
    }
    puzzles_.push_back(std::move(data));
  }

  Json take() {
    return {{"scenes", std::move(scenes_)}, {"models", std::move(models_)}, {"puzzles", std::move(puzzles_)}};
  }

 private:
  std::vector<int> symbols_in(std::string_view text) const {
    std::vector<int> symbols(workspace_.board.cell_count());
    for (int cell = 0; cell < std::ssize(symbols); ++cell)
      symbols[cell] = workspace_.board.symbol_at(text, cell);
    return symbols;
  }

  std::size_t scene_number(std::string_view puzzle, const Scene& scene) {
    Json data = scene_data(workspace_, layout_of(puzzle), scene);
    const auto [at, added] = scene_numbers_.try_emplace(json_text(data), scenes_.size());
    if (added) scenes_.push_back(std::move(data));
    return at->second;
  }

  /// Nothing where the rules are no exact cover that a page can hold. The player then goes by the answer.
  std::optional<std::size_t> model_number(std::string_view layout) {
    constexpr int most_combinations = 20'000;
    const auto [at, added] = model_numbers_.try_emplace(std::string(layout));
    if (!added) return at->second;
    const std::shared_ptr<const Model> model = workspace_.model(layout);
    if (const auto cover = constraints::small_cover_of({model}, most_combinations, workspace_.budget)) {
      at->second = models_.size();
      models_.push_back(
          model_data(workspace_, *cover->model, stored_ == Stored::steps && model->network() == nullptr));
    }
    return at->second;
  }

  /// So that the page knows the answer when it sees it, and cannot give it away.
  void add_digest(Json& data, const std::string& puzzle) {
    const Solutions found = solve(workspace_, puzzle);
    if (found.count != 1) return;
    std::uint64_t digest = 0xcbf29ce484222325;
    for (const int symbol : symbols_in(found.texts.front())) digest = (digest ^ (symbol + 1)) * 0x100000001b3;
    data["digest"] = std::to_string(digest);
  }

  void add_answer(Json& data, const std::string& puzzle) {
    const Solutions found = solve(workspace_, puzzle);
    if (found.count == 0) return;
    data["unique"] = found.count == 1 && workspace_.type.identical.empty();
    if (stored_ != Stored::steps) {
      data["solution"] = symbols_in(found.texts.front());
      return;
    }
    Explainer explainer(workspace_, puzzle, "");
    data["path"] = path_data(workspace_, puzzle, explainer, true);
    const State& end = explainer.state();
    data["solution"] = symbols_in(workspace_.board.write(end.model(), end.chosen_options()));
  }

  Workspace& workspace_;
  Stored stored_;
  Json::array_t scenes_;
  Json::array_t models_;
  Json::array_t puzzles_;
  std::map<std::string, std::size_t> scene_numbers_;                 // by their JSON
  std::map<std::string, std::optional<std::size_t>> model_numbers_;  // by layout
};

}  // namespace

std::string play_data(Workspace& workspace, std::span<const Figure* const> puzzles, Stored stored) {
  PlayData gathered(workspace, stored);
  for (const Figure* figure : puzzles) gathered.add(*figure);
  return json_text(gathered.take());
}

}  // namespace cluemill::draw
