// The `scene` table as a SceneOffer.
#include <cluemill/sdk/abi/scene.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "adapters.hpp"
#include "cluemill/model/scene.hpp"

namespace cluemill::host {
namespace {

constexpr std::size_t most_points = 2'000'000;
constexpr std::size_t most_text_bytes = 200;
constexpr double farthest = 10'000;

static_assert(static_cast<int>(Shape::key) == CLUEMILL_STYLE_KEY);

/// Takes one drawing from the plugin, and checks each part of it.
class Canvas {
 public:
  explicit Canvas(Instance& instance) : instance_(instance), scene_(instance.workspace().board) {}
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas() = default;

  const cluemill_canvas* get() const { return &table_; }

  Scene finish() {
    const auto missing = std::ranges::find(scene_.places, -1);
    if (missing != scene_.places.end())
      instance_.fault(tr_later("plugin {} drew no place for cell {}"), missing - scene_.places.begin());
    return std::move(scene_);
  }

 private:
  template <auto Add, class... Arguments>
  static void take(void* host, Arguments... arguments) {
    Canvas& self = *static_cast<Canvas*>(host);
    self.instance_.hold([&] { (self.*Add)(arguments...); });
  }

  void demand(bool holds, const char* otherwise) const {
    if (!holds) instance_.fault(otherwise);
  }
  bool is_cell(int cell) const { return cell >= 0 && cell < std::ssize(scene_.places); }
  bool is_symbol(int symbol) const { return symbol >= 0 && symbol < std::ssize(scene_.looks); }

  std::vector<Point> copy(const cluemill_point* points, std::size_t count) {
    demand(count <= most_points - points_ && (points != nullptr || count == 0),
           tr_later("plugin {} drew too many points"));
    points_ += count;
    std::vector<Point> copied;
    for (const auto& [x, y] : std::span(points, count)) {
      demand(std::abs(x) <= farthest && std::abs(y) <= farthest,
             tr_later("plugin {} drew a point more than 10,000 cells away"));
      copied.push_back({x, y});
    }
    return copied;
  }

  std::string copy(cluemill_text words) const {
    demand(words.size <= most_text_bytes, tr_later("plugin {} drew a text of more than 200 bytes"));
    return std::string(view(words));
  }

  void add_shape(const cluemill_shape* shape) {
    static constexpr std::array<std::size_t, 4> fewest_points{3, 2, 1, 1};
    demand(shape != nullptr && shape->form >= 0 && shape->form <= CLUEMILL_FORM_TEXT,
           tr_later("plugin {} drew a shape of no known form"));
    demand(shape->style >= 0 && shape->style <= CLUEMILL_STYLE_KEY,
           tr_later("plugin {} drew a shape in no known style"));
    demand(shape->point_count >= fewest_points[shape->form],
           tr_later("plugin {} drew a shape with too few points"));
    const bool sized = shape->form >= CLUEMILL_FORM_CIRCLE ||
                       (shape->form == CLUEMILL_FORM_LINE && shape->style >= CLUEMILL_STYLE_PALE);
    demand(!sized || (shape->size > 0 && shape->size <= farthest),
           tr_later("plugin {} drew a circle or text with no size"));
    demand(shape->cell == -1 || is_cell(shape->cell),
           tr_later("plugin {} drew on a cell that is not on the board"));
    const bool doubled = shape->style == CLUEMILL_STYLE_DOUBLE;
    if (shape->style == CLUEMILL_STYLE_FIXED) {
      // A wall with nothing to paint.
      scene_.shapes.push_back({.style = Shape::solid, .cell = shape->cell});
      return;
    }
    const auto style = doubled ? Shape::entry : static_cast<Shape::Style>(shape->style);
    demand(style != Shape::entry || shape->cell >= 0,
           tr_later("plugin {} drew on a cell that is not on the board"));
    if (style == Shape::cell_place || style == Shape::unseen_place) {
      demand(shape->form == CLUEMILL_FORM_POLYGON || shape->form == CLUEMILL_FORM_CIRCLE,
             tr_later("plugin {} drew a cell that is neither a polygon nor a circle"));
      demand(is_cell(shape->cell) && scene_.places[shape->cell] < 0,
             tr_later("plugin {} drew a cell twice, or one with no number"));
      scene_.places[shape->cell] = static_cast<int>(scene_.shapes.size());
    }
    scene_.shapes.push_back({static_cast<Shape::Form>(shape->form), style,
                             copy(shape->points, shape->point_count), sized ? shape->size : 0,
                             copy(shape->text), shape->cell, shape->item, shape->option, doubled});
  }

  void add_look(const cluemill_look* given) {
    demand(given != nullptr && is_symbol(given->symbol),
           tr_later("plugin {} drew a symbol that the board does not have"));
    Look& look = scene_.looks[given->symbol];
    if (given->glyph.size > 0) look.glyph = copy(given->glyph);
    look.colour = given->colour & 0xffffff;
    look.beads = copy(given->beads, given->bead_count);
  }

  void add_note(std::int32_t cell, std::int32_t symbol) {
    demand(is_cell(cell) && is_symbol(symbol),
           tr_later("plugin {} drew a pencil mark that is not on the board"));
    demand(points_++ < most_points, tr_later("plugin {} drew too many pencil marks"));
    scene_.notes.push_back({cell, symbol});
  }

  Instance& instance_;
  Scene scene_;
  std::size_t points_ = 0;
  cluemill_canvas table_{this, take<&Canvas::add_shape>, take<&Canvas::add_look>, take<&Canvas::add_note>};
};

class SceneAdapter : public SceneOffer {
 public:
  SceneAdapter(InstancePtr instance, const cluemill_scene_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.draw != nullptr, "scene/1 draw");
  }

  std::optional<Scene> draw(std::string_view puzzle, std::string_view solution) override {
    Canvas canvas(*instance_);
    if (!instance_->call(table_.draw, text(puzzle), text(solution), canvas.get())) return std::nullopt;
    return canvas.finish();
  }

 private:
  InstancePtr instance_;
  const cluemill_scene_table& table_;
};

}  // namespace

std::shared_ptr<SceneOffer> adapt_scene(const InstancePtr& instance) {
  const auto* table = instance->table<cluemill_scene_table>(CLUEMILL_SCENE);
  return table == nullptr ? nullptr : std::make_shared<SceneAdapter>(instance, *table);
}

}  // namespace cluemill::host
