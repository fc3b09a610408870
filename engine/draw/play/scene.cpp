// A scene for the player: its ink, its cells, and how it is played.
#include <fmt/format.h>

#include <cmath>
#include <utility>
#include <vector>

#include "constraints/source.hpp"
#include "constraints/speech.hpp"
#include "deduce/piece_words.hpp"
#include "draw/layout/drawing.hpp"
#include "draw/svg/svg.hpp"
#include "model/grid_offer.hpp"
#include "parts.hpp"

namespace cluemill::draw {
namespace {

/// The side of a cell in the scene's SVG. Only the weight of the lines depends on it.
constexpr double svg_unit = 40;

/// Five decimals are finer than any screen, and keep the page small.
double rounded(double length) { return std::round(length * 1e5) / 1e5; }

Json point_data(Point at) { return Json::array({rounded(at.x), rounded(at.y)}); }

std::string_view input_of(Play play, const GridOffer* grid) {
  if (play == Play::pieces) return "pieces";
  if (play == Play::digits) return "digits";
  const unsigned sites = grid == nullptr ? sdk::on_cells : grid->current.sites;
  if ((sites & sdk::on_edges) != 0) return grid->rectangles ? "rectangles" : "edges";
  if ((sites & sdk::on_links) != 0) return (sites & CLUEMILL_SITES_SECOND_LINKS) != 0 ? "bridges" : "paths";
  return "shading";
}

class SceneData {
 public:
  SceneData(Workspace& workspace, std::string_view layout, const Scene& scene)
      : workspace_(workspace),
        scene_(scene),
        grid_(workspace.offers.grid.get()),
        model_(workspace.offers.rules ? workspace.model(layout) : nullptr),
        view_{.scene = scene,
              .cells = std::vector<Content>(scene.places.size()),
              .play = play_on(workspace, scene)},
        whole_(view_),
        scale_(whole_.at({0, 0}, svg_unit)) {
    note_shapes(view_);
  }

  Json take() && {
    cells_ = json_list(scene_.places, [&](int place) { return cell_data(scene_.shapes[place]); });
    Json extras = Json::array();
    for (Shape& shape : view_.scene.shapes)
      if (shape.style == Shape::entry || (shape.option >= 0 && shape.style != Shape::cell_place))
        extras.push_back(extra_data(std::exchange(shape, {Shape::line})));
    Json looks = Json::array();
    for (std::size_t symbol = 0; symbol < scene_.looks.size(); ++symbol) looks.push_back(look_data(symbol));
    const Drawing still(view_);
    Page ink;
    still.paint_shading(ink, scale_);
    still.paint_scene(ink, scale_);
    Json data{{"input", input_of(view_.play, grid_)},
              {"keys", workspace_.board.symbols()},
              {"size", point_data({whole_.extent().width, whole_.extent().height})},
              {"unit", svg_unit},
              {"ink", svg_elements(ink)},
              {"extras", std::move(extras)},
              {"labelled", whole_.labelled()},
              {"cells", std::move(cells_)},
              {"looks", std::move(looks)}};
    if (grid_ != nullptr)
      data["grid"] = {
          {"origin", in_units({0, 0})}, {"rows", grid_->current.rows}, {"columns", grid_->current.columns}};
    return data;
  }

 private:
  Json in_units(Point at) const { return point_data({scale_(at).x / svg_unit, scale_(at).y / svg_unit}); }

  Json cell_data(const Shape& place) const {
    const int cell = place.cell;
    const Content& content = view_.cells[cell];
    const auto corner = [&](Point at) { return in_units(at); };
    Json data{{"name", name_of(cell)},
              {"at", in_units(scene_.centre(cell))},
              {"radius", rounded(place.size)},
              {"corners", place.form == Shape::polygon ? json_list(place.points, corner) : Json::array()}};
    if (content.wall || (model_ && model_->options_on(cell).empty())) data["wall"] = true;
    if (content.drawn) data["drawn"] = true;
    if (content.numbered) data["numbered"] = true;
    if (grid_ != nullptr && grid_->current.is_second(cell)) data["doubles"] = cell - grid_->current.second(0);
    return data;
  }

  /// As hints have it.
  std::string name_of(int cell) const {
    if (!model_ || model_->network() == nullptr || grid_->current.is_cell(cell))
      return workspace_.board.cell_name(cell);
    return constraints::Speech(*model_->network(), workspace_.language)
        .sites(std::vector{cell})
        .in(workspace_.language);
  }

  /// The corner or the middle of a cell at which a line ends, or short of which it stops.
  Json node_near(Point end) const {
    const double offset = (grid_->current.sites & sdk::on_links) != 0 ? 0.5 : 0;
    return in_units({std::round(end.x - offset) + offset, std::round(end.y - offset) + offset});
  }

  Json extra_data(Shape shape) {
    const int cell = shape.cell;
    View alone{Scene(Board()), {{.role = Content::answer}}};
    std::vector<Shape>& shapes = alone.scene.shapes;
    Json marks = Json::array();
    if (shape.style == Shape::entry) {
      marks.push_back(mark_data({cell, 0}));
      if (shape.form == Shape::line && grid_ != nullptr && grid_->current.is_line(cell))
        cells_[cell]["ends"] = Json::array({node_near(shape.points.front()), node_near(shape.points.back())});
      // A clue stays in sight on the area that covers it.
      alone.cells[0].covered = shape.form == Shape::polygon && view_.cells[cell].numbered;
      const auto is_clue = [&](const Shape& other) {
        return other.cell == cell && other.form == Shape::text;
      };
      if (alone.cells[0].covered) std::ranges::copy_if(scene_.shapes, std::back_inserter(shapes), is_clue);
      for (Shape& clue : shapes) clue.cell = 0;
      shape.cell = 0;
    } else if (model_ && shape.option < model_->option_count()) {
      marks = json_list(model_->marks(shape.option), mark_data);
    }
    shapes.push_back(std::move(shape));
    Page page;
    Drawing(std::move(alone)).paint_scene(page, scale_);
    return Json::array({std::move(marks), svg_elements(page)});
  }

  Json look_data(std::size_t symbol) const {
    const Look& look = scene_.looks[symbol];
    Json data{{"glyph", look.glyph},
              {"colour", fmt::format("#{:06x}", look.colour)},
              {"edge", fmt::format("#{:06x}", darker(look.colour))},
              {"dark", is_dark(look.colour)},
              {"beads", json_list(lying_flat(look), point_data)}};
    if (const std::string& symbols = workspace_.board.symbols();
        workspace_.play() == Play::pieces && symbol < symbols.size())
      data["name"] = piece_name(workspace_, symbols[symbol]).in(workspace_.language);
    return data;
  }

  Workspace& workspace_;
  const Scene& scene_;
  const GridOffer* grid_;                     // null where the type has none,
  const std::shared_ptr<const Model> model_;  // and this too
  View view_;                                 // without the extras, once they are taken out
  const Drawing whole_;
  const Scale scale_;
  Json cells_;
};

}  // namespace

Json scene_data(Workspace& workspace, std::string_view layout, const Scene& scene) {
  return SceneData(workspace, layout, scene).take();
}

}  // namespace cluemill::draw
