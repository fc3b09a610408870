// The packing plugin: pieces of joined beads that must fill a board of holes.
#include <algorithm>
#include <array>
#include <cluemill/sdk/plugin.hpp>
#include <memory>

#include "effort.hpp"
#include "kit.hpp"
#include "openings.hpp"
#include "solver.hpp"

namespace pyramid {
namespace {

namespace sdk = cluemill::sdk;

/// Rows may be given as a list, or as one text with '/' between them.
std::string rows(std::string text) {
  std::replace(text.begin(), text.end(), '\n', '/');
  return text;
}

Description describe(const sdk::Parameters& parameters, std::vector<Opening>& openings) {
  Description description{rows(parameters.text("board", "")), parameters.flag("nested", true)};
  openings = leave_open(parameters, description.board);
  std::string one_sided = parameters.text("one_sided", "false");
  std::erase(one_sided, '\n');
  if (one_sided != "true" && one_sided != "false") description.one_sided = one_sided;
  for (const std::string& name : parameters.keys("pieces")) {
    if (one_sided == "true") description.one_sided += name;
    description.shapes[name] = rows(parameters.text("pieces." + name, ""));
    if (const auto colour = parameters.find("colours." + name)) description.colours[name] = *colour;
  }
  return description;
}

class Packing : public sdk::Played<sdk::Play::pieces> {
 public:
  static constexpr const char* solver_name = "bitboard";

  explicit Packing(const sdk::Parameters& parameters) : kit_(describe(parameters, openings_)) {
    if (Bitboard::suits(kit_)) fast_ = std::make_unique<Fast>(kit_);
  }

  sdk::Board board() const { return {kit_.blank(), kit_.letters()}; }

  void rules(sdk::Model& model) const {
    model.label("hole", sdk::tr_later("hole {cell}"));
    model.label("piece", sdk::tr_later("piece {symbol}"));
    for (int hole = 0; hole < std::ssize(kit_.holes()); ++hole) model.once("hole", hole);
    for (const Placement& placement : kit_.placements()) {
      std::vector<sdk::Use> uses{model.once_unseen("piece", 0, placement.piece)};
      std::vector<sdk::Mark> marks;
      for (const int hole : placement.holes) {
        uses.push_back(model.once("hole", hole));
        marks.push_back({hole, placement.piece});
      }
      model.option(uses, marks);
    }
  }

  std::optional<std::uint64_t> count(sdk::Call& call, std::string_view puzzle, const sdk::Count& request) {
    if (!fast_) return std::nullopt;
    Wanted wanted{request.limit(), request.part(), request.parts()};
    if (request.wants_solutions()) wanted.found = [&](std::string_view solution) { request.put(solution); };
    return fast_->solver.count(call, puzzle, wanted);
  }

  std::optional<std::string> fill(sdk::Call& call) { return fast_ ? fast_->solver.fill(call) : std::nullopt; }

  static std::span<const sdk::Metric> metrics() {
    static constexpr std::array<sdk::Metric, 1> offered{{{"effort", nullptr, 0}}};
    return offered;
  }

  std::optional<double> measure(sdk::Call& call, int /*metric*/, const sdk::Measure& request) {
    if (!fast_) return std::nullopt;
    return fast_->effort.measure(call, fast_->board.read(request.puzzle), request.ceiling);
  }

  void draw(sdk::Scene& scene, std::string_view /*puzzle*/) const {
    draw_layers(scene);
    for (const auto& [row, column, label] : openings_)
      if (!label.empty())
        scene.text(sdk::Style::given, {1.0 * column, 1.0 * row}, 0.36,
                   scene.caption(sdk::tr_as("label", label.c_str())));
    for (int piece = 0; piece < std::ssize(kit_.pieces()); ++piece) {
      std::vector<sdk::Point> beads;
      // The layers of a solid piece stand side by side.
      const std::vector<Bead>& shape = kit_.pieces()[piece].beads;
      const double width = std::ranges::max(shape, {}, &Bead::column).column + 2;
      beads.reserve(shape.size());
      for (const Bead bead : shape) beads.push_back({bead.column + bead.layer * width, 1.0 * bead.row});
      scene.piece(piece, kit_.pieces()[piece].colour, beads);
    }
  }

 private:
  /// What a board of at most 64 holes gets. The engine solves and rates larger ones from the rules.
  struct Fast {
    explicit Fast(const Kit& kit) : board(kit), solver(board), effort(board) {}

    Bitboard board;
    Solver solver;
    Effort effort;
  };

  /// In reading order from the top one, in rows narrow enough for a phone or half a page.
  void draw_layers(sdk::Scene& scene) const {
    constexpr int widest_row = 12;
    int left = 0;
    int top = 0;
    int bottom = 0;
    for (int layer = 0; layer < kit_.layer_count(); ++layer) {
      int width = 0;
      for (const Hole& at : kit_.holes())
        if (at.layer == layer) width = std::max(width, at.column + 1);
      // A narrow layer has the room of its caption.
      const int room = kit_.layer_count() > 1 ? std::max(width, 3) : width;
      if (left > 0 && left + room > widest_row) {
        left = 0;
        top = bottom + 3;
      }
      for (int hole = 0; hole < std::ssize(kit_.holes()); ++hole) {
        const Hole& at = kit_.holes()[hole];
        if (at.layer != layer) continue;
        scene.hole(hole, {left + (room - width) / 2.0 + at.column, 1.0 * (top + at.row)});
        bottom = std::max(bottom, top + at.row);
      }
      if (kit_.layer_count() > 1)
        scene.text(sdk::Style::given, {left + (room - 1) / 2.0, top - 1.0}, 0.45,
                   scene.caption(sdk::tr("Layer {}", layer + 1)));
      left += room + 1;
    }
  }

  std::vector<Opening> openings_;
  Kit kit_;
  std::unique_ptr<Fast> fast_;
};

}  // namespace
}  // namespace pyramid

CLUEMILL_PLUGIN(pyramid::Packing)
