// Scenes, and the drawing of a family that offers none.
#include "cluemill/model/scene.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace cluemill {
namespace {

/// Where each layer begins, with a gap of one cell after the one before.
std::vector<int> layer_starts(const Board& board) {
  std::vector<int> starts(board.layers() + 1, 0);
  for (const Cell& cell : board.cells())
    starts[cell.layer + 1] = std::max(starts[cell.layer + 1], starts[cell.layer] + cell.column + 2);
  return starts;
}

Scene plain_grid(const Board& board) {
  Scene scene(board);
  const std::vector<int> starts = layer_starts(board);
  std::set<std::pair<int, int>> taken;
  for (const Cell& cell : board.cells()) taken.emplace(starts[cell.layer] + cell.column, cell.row);

  for (int number = 0; number < board.cell_count(); ++number) {
    const Cell& cell = board.cells()[number];
    const int column = starts[cell.layer] + cell.column;
    const double x = column;
    const double y = cell.row;
    const std::vector<Point> corners{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
    scene.places[number] = static_cast<int>(scene.shapes.size());
    scene.shapes.push_back(
        {.form = Shape::polygon, .style = Shape::cell_place, .points = corners, .cell = number});

    int side = 0;
    for (const auto& [right, down] : {std::pair{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
      if (!taken.contains({column + right, cell.row + down}))
        scene.shapes.push_back({Shape::line, Shape::thick, {corners[side], corners[(side + 1) % 4]}});
      ++side;
    }
  }
  return scene;
}

/// With no board there is nothing to draw but the text itself, in lines of a few words.
Scene plain_text(const Board& board, std::string_view text) {
  constexpr std::size_t line_bytes = 40;
  Scene scene(board);
  for (double y = 0; !text.empty(); y += 0.6) {
    std::size_t end = std::min(text.size(), line_bytes);
    if (end < text.size()) end = std::min(text.rfind(' ', end), end - 1) + 1;
    while (end < text.size() && (text[end] & 0xc0) == 0x80) ++end;
    scene.shapes.push_back({Shape::text, Shape::label, {{0, y}}, 0.42, std::string(text.substr(0, end))});
    text.remove_prefix(end);
  }
  return scene;
}

}  // namespace

Scene::Scene(const Board& board) : places(board.cell_count(), -1) {
  for (const char symbol : board.symbols()) looks.push_back({std::string(1, symbol)});
}

Point Scene::centre(int cell) const {
  const std::vector<Point>& corners = shapes[places[cell]].points;
  Point sum;
  for (const Point& corner : corners) sum = {sum.x + corner.x, sum.y + corner.y};
  const auto count = static_cast<double>(corners.size());
  return {sum.x / count, sum.y / count};
}

bool Scene::has_pieces() const { return std::ranges::any_of(looks, &Look::piece); }

Scene scene_of(Workspace& workspace, std::string_view puzzle, std::string_view solution) {
  const Board& board = workspace.board;
  workspace.admit(puzzle);
  if (workspace.offers.scene)
    if (std::optional<Scene> drawn = workspace.offers.scene->draw(puzzle, solution)) return std::move(*drawn);
  return board.empty() ? plain_text(board, solution.empty() ? puzzle : solution) : plain_grid(board);
}

}  // namespace cluemill
