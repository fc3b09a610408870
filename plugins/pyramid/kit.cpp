#include "kit.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cluemill/sdk/call.hpp>
#include <set>

namespace pyramid {
namespace {

using cluemill::sdk::Invalid;
using cluemill::sdk::tr;

/// Two steps at right angles, along which a flat piece can lie.
using Plane = std::array<Point, 2>;

std::vector<Plane> planes(int layers, bool nested) {
  const Plane flat{{{2, 0, 0}, {0, 2, 0}}};
  if (layers == 1) return {flat};
  if (nested) return {flat, {{{1, 1, 1}, {-1, -1, 1}}}, {{{1, -1, 1}, {-1, 1, 1}}}};
  return {flat, {{{2, 0, 0}, {0, 0, 1}}}, {{{0, 2, 0}, {0, 0, 1}}}};
}

/// One of the eight turns and flips of a square.
std::pair<int, int> turned(int x, int y, int turn) {
  if ((turn & 4) != 0) std::swap(x, y);
  return {(turn & 1) != 0 ? -x : x, (turn & 2) != 0 ? -y : y};
}

bool flips(int turn) { return std::popcount(static_cast<unsigned>(turn)) % 2 != 0; }

Point shifted(Point point, Point from, Point to) {
  return {point.x - from.x + to.x, point.y - from.y + to.y, point.z - from.z + to.z};
}

/// With its least point at the origin.
std::vector<Point> at_origin(std::vector<Point> shape) {
  std::sort(shape.begin(), shape.end());
  const Point least = shape.front();
  for (Point& point : shape) point = shifted(point, least, {});
  return shape;
}

std::set<std::vector<Point>> flat_shapes(const Piece& piece, const std::vector<Plane>& planes) {
  std::set<std::vector<Point>> shapes;
  for (const auto& [one, other] : planes) {
    for (int turn = 0; turn < 8; ++turn) {
      if (piece.one_sided && flips(turn)) continue;
      std::vector<Point> shape;
      for (const Bead bead : piece.beads) {
        const auto [a, b] = turned(bead.column, bead.row, turn);
        shape.push_back({a * one.x + b * other.x, a * one.y + b * other.y, a * one.z + b * other.z});
      }
      shapes.insert(at_origin(shape));
    }
  }
  return shapes;
}

/// In the 24 ways that a cube can be turned.
std::set<std::vector<Point>> solid_shapes(const Piece& piece) {
  std::set<std::vector<Point>> shapes;
  for (int turn = 0; turn < 24; ++turn) {
    std::vector<Point> shape;
    for (const Bead bead : piece.beads) {
      std::array axes{bead.column, bead.row, bead.layer};
      std::rotate(axes.begin(), axes.begin() + turn / 8, axes.end());
      const auto [x, y] = turned(axes[0], axes[1], turn % 8);
      // A flip of the square is a turn only if it also puts the piece upside down.
      shape.push_back({2 * x, 2 * y, flips(turn % 8) ? -axes[2] : axes[2]});
    }
    shapes.insert(at_origin(shape));
  }
  return shapes;
}

std::vector<Bead> read_shape(const std::string& letter, const std::string& text) {
  std::vector<Bead> beads;
  Bead at{0, 0};
  char before = 0;
  for (const char character : text) {
    if (character == '#') beads.push_back(at);
    if (character != '/')
      ++at.column;
    else
      at = before == '/' ? Bead{0, 0, at.layer + 1} : Bead{at.row + 1, 0, at.layer};
    before = character;
  }
  if (beads.empty() || text.find_first_not_of("#. /") != std::string::npos)
    throw Invalid(
        tr("'pieces.{}' must be rows of '#' for a bead and '.' for none, such as \"#./##\"", letter));
  return beads;
}

std::uint32_t read_colour(const std::string& letter, const std::string& text) {
  std::uint32_t colour = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, colour, 16).ptr != end)
    throw Invalid(tr("'colours.{}' must be a colour such as \"#ff8800\"", letter));
  return colour;
}

constexpr std::array<std::uint32_t, 12> default_colours{0xe5484d, 0xf5902b, 0xf7d433, 0x9bd96b,
                                                        0x23874a, 0x3cc6b7, 0x8ecdf5, 0x2b59c3,
                                                        0x8e4ec6, 0xee5fa7, 0xa5733f, 0x9a9ea3};

}  // namespace

Kit::Kit(const Description& description) : blank_(description.board), nested_(description.nested) {
  read_board();
  read_pieces(description);
  lay_pieces();
}

void Kit::read_board() {
  if (blank_.find('.') == std::string::npos || blank_.find_first_not_of(".#/") != std::string::npos ||
      blank_.front() == '/' || blank_.back() == '/' || blank_.find("///") != std::string::npos)
    throw Invalid(
        tr("'board' must be rows of '.' for a hole and '#' for a gap, with '/' between rows and '//' between "
           "layers"));
  if (std::count(blank_.begin(), blank_.end(), '.') > most_holes)
    throw Invalid(tr("'board' has more than {} holes, the limit", most_holes));
  int layer = 0;
  int row = 0;
  int column = 0;
  for (int position = 0; position < std::ssize(blank_); ++position) {
    if (blank_[position] == '.') {
      const int inset = nested_ ? layer : 0;
      holes_.push_back({position, layer, row, column, {2 * column - inset, 2 * row - inset, layer}});
      grid_.resize(layer + 1);
      grid_[layer].resize(row + 1);
      grid_[layer][row].resize(column, -1);
      grid_[layer][row].push_back(static_cast<int>(holes_.size()) - 1);
    }
    ++column;
    if (blank_[position] != '/') continue;
    const bool ends_layer = blank_[position - 1] == '/';
    layer += ends_layer ? 1 : 0;
    row = ends_layer ? 0 : row + 1;
    column = 0;
  }
}

void Kit::read_pieces(const Description& description) {
  std::size_t beads = 0;
  for (const auto& [name, shape] : description.shapes) {
    if (name.size() != 1 || !((name[0] >= 'A' && name[0] <= 'Z') || (name[0] >= '1' && name[0] <= '9')))
      throw Invalid(tr("a piece is named '{}', but a name is one of A to Z or 1 to 9", name));
    const auto colour = description.colours.find(name);
    pieces_.push_back({name[0], read_shape(name, shape),
                       colour != description.colours.end()
                           ? read_colour(name, colour->second)
                           : default_colours[pieces_.size() % default_colours.size()],
                       description.one_sided.find(name) != std::string::npos});
    letters_ += name;
    beads += pieces_.back().beads.size();
  }
  if (description.one_sided.find_first_not_of(letters_) != std::string::npos)
    throw Invalid(tr("'one_sided' must be true, false, or some of the pieces {}", letters_));
  if (!description.one_sided.empty() && layer_count() > 1)
    throw Invalid(tr("'one_sided' is for a flat board, since among layers a turn can flip a piece"));
  if (beads != holes_.size())
    throw Invalid(tr("the [pieces] have {} beads, but the board has {} holes; the two must be equal", beads,
                     holes_.size()));
}

void Kit::lay_pieces() {
  for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
    const Piece& laid = pieces_[piece];
    if (laid.solid() && nested_ && layer_count() > 1)
      throw Invalid(tr("'pieces.{}' has layers, which needs nested = false", laid.letter));
    for (const auto& shape :
         laid.solid() ? solid_shapes(laid) : flat_shapes(laid, planes(layer_count(), nested_)))
      lay(piece, shape);
    if (placements_.empty() || placements_.back().piece != piece)
      throw Invalid(tr("piece {} fits nowhere on the board", letters_[piece]));
  }
}

void Kit::lay(int piece, const std::vector<Point>& shape) {
  const std::size_t before = placements_.size();
  std::vector<int> covered;
  for (const Hole& anchor : holes_) {
    covered.clear();
    for (const Point point : shape) {
      const int hole = hole_at(shifted(point, {}, anchor.point));
      if (hole < 0) break;
      covered.push_back(hole);
    }
    if (covered.size() < shape.size()) continue;
    std::sort(covered.begin(), covered.end());
    placements_.push_back({piece, orientation_count_, covered});
  }
  if (placements_.size() > before) ++orientation_count_;
}

int Kit::hole_at(Point point) const {
  const int inset = nested_ ? point.z : 0;
  if (((point.x + inset) | (point.y + inset)) % 2 != 0) return -1;
  // A negative index turns into a huge one.
  const std::size_t layer = point.z;
  const std::size_t row = (point.y + inset) / 2;
  const std::size_t column = (point.x + inset) / 2;
  const bool inside = layer < grid_.size() && row < grid_[layer].size() && column < grid_[layer][row].size();
  return inside ? grid_[layer][row][column] : -1;
}

bool Kit::keeps_placements(const std::vector<int>& mapping) const {
  std::set<std::pair<int, std::vector<int>>> handed;
  for (const Placement& placement : placements_)
    if (pieces_[placement.piece].solid() || pieces_[placement.piece].one_sided)
      handed.emplace(placement.piece, placement.holes);
  return std::all_of(handed.begin(), handed.end(), [&](auto image) {
    for (int& hole : image.second) hole = mapping[hole];
    std::sort(image.second.begin(), image.second.end());
    return handed.contains(image);
  });
}

std::vector<std::vector<int>> Kit::symmetries() const {
  std::vector<std::vector<int>> found;
  Point corner = holes_.front().point;
  for (const Hole& hole : holes_) corner = std::min(corner, hole.point);
  for (int turn = 0; turn < 8; ++turn) {
    std::vector<Point> images;
    for (const Hole& hole : holes_) {
      const auto [x, y] = turned(hole.point.x, hole.point.y, turn);
      images.push_back({x, y, hole.point.z});
    }
    const Point least = *std::min_element(images.begin(), images.end());
    std::vector<int> mapping;
    mapping.reserve(images.size());
    for (const Point image : images) mapping.push_back(hole_at(shifted(image, least, corner)));
    if (std::find(mapping.begin(), mapping.end(), -1) == mapping.end() && keeps_placements(mapping))
      found.push_back(std::move(mapping));
  }
  return found;
}

std::string Kit::hole_name(int hole) const {
  const Hole& at = holes_[hole];
  return (layer_count() > 1 ? "l" + std::to_string(at.layer + 1) : "") + "r" + std::to_string(at.row + 1) +
         "c" + std::to_string(at.column + 1);
}

}  // namespace pyramid
