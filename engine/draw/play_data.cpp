// The puzzles of a page to play, in the form that apps/web/data.js describes.
#include <fmt/format.h>

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/search/solve.hpp"
#include "constraints/lowering.hpp"
#include "deduce/piece_words.hpp"
#include "draw/layout/drawing.hpp"
#include "draw/layout/typesetter.hpp"
#include "draw/svg/svg.hpp"
#include "play.hpp"

namespace cluemill::draw {
namespace {

using Json = nlohmann::json;

/// The side of a cell in the scene's SVG. Only the weight of the lines depends on it.
constexpr double unit = 40;

/// Bytes that are not UTF-8 become U+FFFD.
std::string text_of(const Json& data) { return data.dump(-1, ' ', false, Json::error_handler_t::replace); }

template <class Values, class Write>
Json list(const Values& values, Write write) {
  Json::array_t all;
  all.reserve(values.size());
  for (const auto& value : values) all.push_back(write(value));
  return all;
}

/// Five decimals are finer than any screen, and keep the page small.
double rounded(double length) { return std::round(length * 1e5) / 1e5; }

Json point(Point at) { return Json::array({rounded(at.x), rounded(at.y)}); }
Json mark(Mark one) { return Json::array({one.cell, one.symbol}); }
Json use(Use one) { return one.colour == 0 ? Json::array({one.item}) : Json::array({one.item, one.colour}); }

const char* play_name(Play play) {
  switch (play) {
    case Play::shading:
      return "shading";
    case Play::pieces:
      return "pieces";
    case Play::digits:
      break;
  }
  return "digits";
}

Json model_data(const Model& model) {
  Json items = Json::array();
  for (int item = 0; item < model.item_count(); ++item)
    items.push_back(Json::array({model.item(item).least, model.item(item).most}));
  Json options = Json::array();
  for (int option = 0; option < model.option_count(); ++option)
    options.push_back(Json::array({list(model.uses(option), use), list(model.marks(option), mark)}));
  return {{"items", std::move(items)}, {"options", std::move(options)}, {"forbidden", model.forbidden()}};
}

/// The view's shapes, without what stands in its cells.
std::string ink_of(const View& view, const Scale& scale) {
  const Drawing drawing(view);
  Page page;
  drawing.paint_shading(page, scale);
  drawing.paint_scene(page, scale);
  return svg_elements(page);
}

Json look_data(const Look& look) {
  return {{"glyph", look.glyph},
          {"colour", fmt::format("#{:06x}", look.colour)},
          {"edge", fmt::format("#{:06x}", darker(look.colour))},
          {"dark", is_dark(look.colour)},
          {"beads", list(lying_flat(look), point)}};
}

/// `model` is null where the type has none.
Json scene_data(const Board& board, const Scene& scene, Play play, const Model* model) {
  View view{.scene = scene, .cells = std::vector<Content>(scene.places.size()), .play = play};
  const Drawing whole(view);
  const Scale scale = whole.at({0, 0}, unit);
  const auto in_units = [&](Point at) { return point({scale(at).x / unit, scale(at).y / unit}); };

  note_shapes(view);
  Json extras = Json::array();
  for (Shape& shape : view.scene.shapes) {
    const bool is_entry = shape.style == Shape::entry;
    if (!is_entry && (shape.option < 0 || shape.style == Shape::cell_place)) continue;
    View alone{Scene(Board()), {{.role = Content::answer}}};
    Shape& extra = alone.scene.shapes.emplace_back(std::exchange(shape, {Shape::line}));
    Json marks = Json::array();
    if (is_entry)
      marks.push_back(mark({std::exchange(extra.cell, 0), 0}));
    else if (model != nullptr && extra.option < model->option_count())
      marks = list(model->marks(extra.option), mark);
    Page page;
    Drawing(std::move(alone)).paint_scene(page, scale);
    extras.push_back(Json::array({std::move(marks), svg_elements(page)}));
  }
  const auto cell = [&](int place) -> Json {
    const Shape& shape = scene.shapes[place];
    return {{"name", board.cell_name(shape.cell)},
            {"wall", view.cells[shape.cell].wall},
            {"drawn", view.cells[shape.cell].drawn},
            {"at", in_units(scene.centre(shape.cell))},
            {"radius", rounded(shape.size)},
            {"corners", shape.form == Shape::polygon ? list(shape.points, in_units) : Json::array()}};
  };
  return {{"play", play_name(play)},
          {"keys", board.symbols()},
          {"size", point({whole.extent().width, whole.extent().height})},
          {"unit", unit},
          {"ink", ink_of(view, scale)},
          {"extras", std::move(extras)},
          {"labelled", whole.labelled()},
          {"cells", list(scene.places, cell)},
          {"looks", list(scene.looks, look_data)}};
}

Json step_data(const View& view, const std::string& name, const std::string& text) {
  std::vector<Mark> placed;
  std::vector<Mark> removed;
  std::vector<Mark> reasons;
  std::vector<int> focus;
  for (int cell = 0; cell < std::ssize(view.cells); ++cell) {
    const Content& content = view.cells[cell];
    if (content.focus) focus.push_back(cell);
    if (content.role == Content::placed) placed.push_back({cell, content.symbol});
    for (const auto [symbol, role] : content.candidates)
      if (role != Candidate::plain)
        (role == Candidate::removed ? removed : reasons).push_back({cell, symbol});
  }
  return {{"name", name},
          {"text", text},
          {"place", list(placed, mark)},
          {"remove", list(removed, mark)},
          {"reason", list(reasons, mark)},
          {"focus", focus}};
}

class PlayData {
 public:
  PlayData(Workspace& workspace, bool answers) : workspace_(workspace), answers_(answers) {}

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
        {"notes", list(scene.notes, mark)}};

    if (workspace_.offers.rules && !board.empty()) {
      if (const auto model = model_number(layout_of(figure.puzzle))) data["model"] = *model;
      if (answers_) add_steps(data, figure.puzzle);
    } else if (answers_ && !figure.solution.empty() && board.empty()) {
      data["answer"] = scene_number(figure.puzzle, scene_of(workspace_, figure.puzzle, figure.solution));
    } else if (answers_ && !figure.solution.empty()) {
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
    const auto model = workspace_.offers.rules ? workspace_.model(layout_of(puzzle)) : nullptr;
    Json data = scene_data(workspace_.board, scene, play_on(workspace_, scene), model.get());
    for (std::size_t symbol = 0; workspace_.play() == Play::pieces &&
                                 symbol < std::min(scene.looks.size(), workspace_.board.symbols().size());
         ++symbol)
      data["looks"][symbol]["name"] =
          piece_name(workspace_, workspace_.board.symbols()[symbol]).in(workspace_.language);
    const auto [at, added] = scene_numbers_.try_emplace(text_of(data), scenes_.size());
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
      models_.push_back(model_data(*cover->model));
    }
    return at->second;
  }

  const std::string& title_of(const std::string& technique) {
    const auto [at, added] = titles_.try_emplace(technique);
    if (added) at->second = capitalised(technique_title(workspace_, technique));
    return at->second;
  }

  /// With the answer to which they lead.
  void add_steps(Json& data, const std::string& puzzle) {
    const std::uint64_t count = solve(workspace_, puzzle, {.keep = false}).count;
    if (count == 0) return;
    const Problem problem = workspace_.problem(puzzle);
    State state(problem);
    Json steps = Json::array();
    for (const Step& step : explain(workspace_, puzzle)) {
      const View view = view_of(workspace_, Figure::of_step(puzzle, step, state), false);
      steps.push_back(step_data(view, title_of(step.technique), step.text));
      apply(step, state);
    }
    data["unique"] = count == 1;
    data["solution"] = symbols_in(workspace_.board.write(*problem.model, state.chosen_options()));
    data["steps"] = std::move(steps);
  }

  Workspace& workspace_;
  bool answers_;
  Json::array_t scenes_;
  Json::array_t models_;
  Json::array_t puzzles_;
  std::map<std::string, std::size_t> scene_numbers_;                 // by their JSON
  std::map<std::string, std::optional<std::size_t>> model_numbers_;  // by layout
  std::map<std::string, std::string> titles_;                        // by technique
};

}  // namespace

std::string play_data(Workspace& workspace, std::span<const Figure* const> puzzles, bool answers,
                      const PlayerWords& words) {
  PlayData gathered(workspace, answers);
  for (const Figure* figure : puzzles) gathered.add(*figure);
  Json data = gathered.take();
  data["words"] = Json::object();
  for (const auto& [english, text] : words) data["words"][std::string(english)] = text;
  return text_of(data);
}

}  // namespace cluemill::draw
