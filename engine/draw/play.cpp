// The page on which to play: the files of web/, and the data that web/data.js describes.
#include "play.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "draw/layout/drawing.hpp"
#include "draw/layout/typesetter.hpp"
#include "draw/svg/svg.hpp"

namespace cluemill::draw {
namespace {

constexpr std::size_t most_on_a_page = 1000;
/// The side of a cell in the scene's SVG. Only the weight of the lines depends on it.
constexpr double unit = 40;

constexpr std::string_view page_template =
#include "play_page.inc"
    ;

std::string json(std::string_view text) {
  std::string out;
  append_json(out, text);
  return out;
}

template <class Values, class Write>
std::string list(const Values& values, Write write) {
  std::string out = "[";
  for (const auto& value : values) out.append(out.size() > 1 ? "," : "").append(write(value));
  return out + ']';
}

template <class Values>
std::string numbers(const Values& values) {
  return list(values, [](auto value) { return fmt::format("{}", value); });
}

std::string point(Point at) { return fmt::format("[{:g},{:g}]", at.x, at.y); }
std::string mark(Mark one) { return fmt::format("[{},{}]", one.cell, one.symbol); }

/// Texts that many puzzles may share, each kept once.
class Pool {
 public:
  std::size_t add(const std::string& text) {
    const auto [at, added] = numbers_.try_emplace(text, texts_.size());
    if (added) texts_.push_back(text);
    return at->second;
  }
  std::string all() const { return '[' + join(texts_, ",") + ']'; }

 private:
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::string> texts_;
};

std::string model_data(const Model& model) {
  std::vector<std::string> items(model.item_count());
  for (int item = 0; item < model.item_count(); ++item)
    items[item] = fmt::format("[{},{}]", model.item(item).least, model.item(item).most);
  const auto use = [](Use one) {
    return one.colour == 0 ? fmt::format("[{}]", one.item) : fmt::format("[{},{}]", one.item, one.colour);
  };
  std::vector<std::string> options(model.option_count());
  for (int option = 0; option < model.option_count(); ++option)
    options[option] = fmt::format("[{},{}]", list(model.uses(option), use), list(model.marks(option), mark));
  return fmt::format(R"({{"items":[{}],"options":[{}],"forbidden":{}}})", join(items, ","),
                     join(options, ","), numbers(model.forbidden()));
}

/// The view's shapes, without what stands in its cells.
std::string ink_of(const View& view, const Scale& scale) {
  const Drawing drawing(view);
  Page page;
  drawing.paint_shading(page, scale);
  drawing.paint_scene(page, scale);
  return json(svg_elements(page));
}

std::string scene_data(const Scene& scene) {
  View view{scene, std::vector<Content>(scene.places.size())};
  const Drawing whole(view);
  const Scale scale = whole.at({0, 0}, unit, smallest_text);
  const auto in_units = [&](Point at) { return point({scale(at).x / unit, scale(at).y / unit}); };

  std::vector<std::string> extras;
  for (Shape& shape : view.scene.shapes) {
    if (shape.style == Shape::shaded && shape.cell >= 0) view.cells[shape.cell].shaded = true;
    if (shape.option < 0 || shape.style == Shape::cell_place) continue;
    View alone{Scene(Board())};
    alone.scene.shapes.push_back(std::exchange(shape, {Shape::line}));
    extras.push_back(fmt::format("[{},{}]", alone.scene.shapes[0].option, ink_of(alone, scale)));
  }
  const auto cell = [&](int place) {
    const Shape& shape = scene.shapes[place];
    return fmt::format(R"({{"at":{},"radius":{:g},"corners":{}}})", in_units(scene.centre(shape.cell)),
                       shape.size, shape.form == Shape::polygon ? list(shape.points, in_units) : "[]");
  };
  const auto look = [](const Look& one) {
    return fmt::format(R"({{"glyph":{},"colour":"#{:06x}","edge":"#{:06x}","dark":{},"beads":{}}})",
                       json(one.glyph), one.colour, darker(one.colour), is_dark(one.colour),
                       list(lying_flat(one), point));
  };
  return fmt::format(R"({{"size":{},"unit":{},"ink":{},"extras":[{}],"labelled":{},"cells":{},"looks":{}}})",
                     point({whole.extent().width, whole.extent().height}), unit, ink_of(view, scale),
                     join(extras, ","), whole.labelled(), list(scene.places, cell), list(scene.looks, look));
}

std::string step_data(const View& view, const std::string& name, const std::string& text) {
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
  return fmt::format(R"({{"name":{},"text":{},"place":{},"remove":{},"reason":{},"focus":{}}})", json(name),
                     json(text), list(placed, mark), list(removed, mark), list(reasons, mark),
                     numbers(focus));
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
    std::string fields =
        fmt::format(R"("key":"{:016x}","level":{},"scene":{},"givens":{},"notes":{})",
                    hash(figure.puzzle, hash(workspace_.type.name + board.symbols())),
                    json(levelled ? level_title(levels[figure.level], workspace_.language) : ""),
                    scenes_.add(scene_data(scene)), symbols_in(figure.puzzle), list(scene.notes, mark));

    if (workspace_.offers.rules && !board.empty()) {
      fields += fmt::format(R"(,"model":{})", model_number(layout_of(figure.puzzle)));
      if (answers_) fields += solving_data(figure.puzzle);
    } else if (answers_ && !figure.solution.empty() && board.empty()) {
      fields += fmt::format(R"(,"answer":{})",
                            scenes_.add(scene_data(scene_of(workspace_, figure.puzzle, figure.solution))));
    } else if (answers_ && !figure.solution.empty()) {
      board.check(figure.solution);
      fields += fmt::format(R"(,"solution":{})", symbols_in(figure.solution));
    }
    puzzles_.push_back('{' + fields + '}');
  }

  std::string all() const {
    const Board& board = workspace_.board;
    std::vector<std::string> names(board.cell_count());
    for (int cell = 0; cell < board.cell_count(); ++cell) names[cell] = board.cell_name(cell);
    return fmt::format(R"({{"keys":{},"names":{},"scenes":{},"models":{},"puzzles":[{}]}})",
                       json(board.symbols()), list(names, json), scenes_.all(), models_.all(),
                       join(puzzles_, ","));
  }

 private:
  std::string symbols_in(std::string_view text) const {
    std::vector<int> symbols(workspace_.board.cell_count());
    for (int cell = 0; cell < std::ssize(symbols); ++cell)
      symbols[cell] = workspace_.board.symbol_at(text, cell);
    return numbers(symbols);
  }

  std::size_t model_number(std::string_view layout) {
    const auto [at, added] = model_numbers_.try_emplace(std::string(layout));
    if (added) at->second = models_.add(model_data(*workspace_.model(layout)));
    return at->second;
  }

  const std::string& title_of(const std::string& technique) {
    const auto [at, added] = titles_.try_emplace(technique);
    if (added) at->second = capitalised(technique_title(workspace_, technique));
    return at->second;
  }

  /// The steps, and the answer to which they lead.
  std::string solving_data(const std::string& puzzle) {
    const std::uint64_t count = solve(workspace_, puzzle, {.keep = false}).count;
    if (count == 0) return "";
    const Problem problem = workspace_.problem(puzzle);
    State state(problem);
    std::vector<std::string> steps;
    for (const Step& step : explain(workspace_, puzzle)) {
      const View view = view_of(workspace_, Figure::of_step(puzzle, step, state), false);
      steps.push_back(step_data(view, title_of(step.technique), step.text));
      apply(step, state);
    }
    return fmt::format(R"(,"unique":{},"solution":{},"steps":[{}])", count == 1,
                       symbols_in(workspace_.board.write(*problem.model, state.chosen_options())),
                       join(steps, ","));
  }

  Workspace& workspace_;
  bool answers_;
  Pool scenes_;
  Pool models_;
  std::map<std::string, std::size_t> model_numbers_;  // by layout
  std::map<std::string, std::string> titles_;         // by technique
  std::vector<std::string> puzzles_;
};

/// JSON that cannot end the <script> element around it.
std::string for_script(std::string_view data) {
  std::string safe;
  for (const char byte : data) safe += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
  return safe;
}

/// In one pass, so that a value is never taken for a {{name}}.
std::string filled(std::string_view text, const std::map<std::string_view, std::string>& values) {
  std::string out;
  for (std::size_t open = text.find("{{"); open != text.npos; open = text.find("{{")) {
    const std::size_t close = text.find("}}", open);
    const auto value = values.find(text.substr(open + 2, close - open - 2));
    const bool known = value != values.end();
    out.append(text.substr(0, open)).append(known ? value->second : "{{");
    text.remove_prefix((known ? close : open) + 2);
  }
  return out.append(text);
}

}  // namespace

std::string play_page(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet) {
  std::vector<const Figure*> puzzles;
  for (const Figure& figure : figures)
    if (!figure.step || puzzles.empty() || puzzles.back()->puzzle != figure.puzzle)
      puzzles.push_back(&figure);
  if (puzzles.size() > most_on_a_page)
    throw Error(fmt::format("one page to play holds at most {} puzzles, not {}; make several", most_on_a_page,
                            puzzles.size()));

  PlayData data(workspace, sheet.answers != Answers::none);
  try {
    for (const Figure* figure : puzzles) data.add(*figure);
  } catch (const GaveUp& error) {
    throw Error(
        fmt::format("working out the hints: {}; --no-answers makes a page without them", error.what()));
  }
  return filled(page_template, {{"language", workspace.language == Language::chinese ? "zh" : "en"},
                                {"title", escape_markup(sheet.title)},
                                {"rules", escape_markup(workspace.type.rules.in(workspace.language))},
                                {"data", for_script(data.all())}});
}

}  // namespace cluemill::draw
