#include "likeness.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "cluemill/support/random.hpp"
#include "constraints/source.hpp"
#include "model/grid_offer.hpp"
#include "model/item_cells.hpp"

namespace cluemill {
namespace {

/// On a larger board a solution does not come twice, so it needs no model to tell layouts apart.
constexpr int most_cells_for_groups = 49;

using Place = std::array<int, 3>;  // layer, y and x

std::vector<Place> places_of(const Workspace& workspace) {
  std::vector<Place> places;
  for (const Cell& cell : workspace.board.cells()) {
    const auto [y, x] = workspace.offers.grid
                            ? workspace.offers.grid->current.spot(static_cast<int>(places.size()))
                            : sdk::Grid::Spot{cell.row, cell.column};
    const bool second =
        workspace.offers.grid && workspace.offers.grid->current.is_second(static_cast<int>(places.size()));
    places.push_back({second ? 1 : cell.layer, y, x});
  }
  return places;
}

/// By one of the 48 turns and flips of a cube, the first eight of which are a square's. Each layer stays
/// within its own box.
std::vector<Place> turned_places(std::vector<Place> places, int turn) {
  std::map<int, Place> corners;
  for (Place& place : places) {
    std::ranges::rotate(place, place.begin() + turn / 16);
    auto& [layer, y, x] = place;
    if ((turn & 4) != 0) std::swap(y, x);
    place = {(turn & 8) != 0 ? -layer : layer, (turn & 1) != 0 ? -y : y, (turn & 2) != 0 ? -x : x};
    Place& corner = corners.try_emplace(layer, place).first->second;
    corner = {layer, std::min(corner[1], y), std::min(corner[2], x)};
  }
  for (Place& place : places)
    place = {place[0] - corners.begin()->first, place[1] - corners[place[0]][1],
             place[2] - corners[place[0]][2]};
  return places;
}

}  // namespace

Likeness::Likeness(Workspace& workspace)
    : workspace_(workspace), relabels_(workspace.play() != Play::shading) {}

void Likeness::fit_board() {
  const auto& grid = workspace_.offers.grid;
  const std::array size{workspace_.board.cell_count(), grid ? grid->current.rows : workspace_.board.rows()};
  if (std::exchange(size_, size) == size) return;

  const std::vector<Place> places = places_of(workspace_);
  std::vector<Place> first;
  for (int turn = 0; turn < (workspace_.board.layers() > 1 ? 48 : 8); ++turn) {
    std::vector<Place> turned = turned_places(places, turn);
    std::vector<int> image(places.size());
    std::iota(image.begin(), image.end(), 0);
    std::ranges::stable_sort(image, {}, [&](int cell) { return turned[cell]; });
    std::ranges::sort(turned);
    if (turn == 0 || turned < first) {
      images_.clear();
      first = turned;
    }
    if (turned == first) images_.push_back(std::move(image));
  }
  shape_ = 0;
  for (const Place& place : first)
    for (const int along : place) shape_ = mix(shape_ + along + 1);
}

std::vector<std::vector<int>> Likeness::groups_of(std::string_view layout) {
  std::vector<std::vector<int>> groups;
  if (workspace_.board.cell_count() > most_cells_for_groups) return groups;
  if (workspace_.offers.constraints) {
    const constraints::Network& network = *workspace_.offers.constraints->network(layout);
    for (int number = 0; number < network.size(); ++number) {
      const constraints::Rule& rule = network[number].rule;
      const auto is_site = [&](int variable) { return variable < network.site_count(); };
      const bool declared = rule.pattern < 0 && rule.kind < constraints::Kind::junction;
      if (declared && network[number].binds() && std::ranges::all_of(rule.variables, is_site))
        groups.push_back(rule.variables);
    }
  } else {
    const auto model = workspace_.model(layout);
    for (int item = 0; item < model->item_count(); ++item) groups.push_back(cells_of_item(*model, item));
  }
  return groups;
}

bool Likeness::spread_links(std::string_view layout, std::string& marks) {
  const auto& offer = workspace_.offers.grid;
  if (!offer || !workspace_.offers.constraints || (offer->current.sites & sdk::on_links) == 0) return false;
  const sdk::Grid& grid = offer->current;
  const auto network = workspace_.offers.constraints->network(layout);
  bool stretched = false;
  for (const int link : grid.lines()) {
    const auto [from, to] = network->ends(link);
    const sdk::Grid::Spot way{to.y > from.y ? 2 : 0, to.x > from.x ? 2 : 0};
    for (auto [y, x] = grid.spot(link); (y += way.y) <= to.y && (x += way.x) <= to.x;) {
      const int further = grid.site_at(y, x);
      marks[grid.is_second(link) ? grid.second(further) : further] = marks[link];
      stretched = true;
    }
  }
  return stretched;
}

std::uint64_t Likeness::of(std::string_view puzzle, std::string_view solution) {
  const std::string_view layout = layout_of(puzzle);
  workspace_.resize(layout);
  const Board& board = workspace_.board;
  if (board.empty()) return hash(puzzle);
  fit_board();
  std::string symbols(layout.empty() ? puzzle : solution);
  const std::vector<std::vector<int>> groups =
      layout.empty() || spread_links(layout, symbols) ? std::vector<std::vector<int>>() : groups_of(layout);

  std::uint64_t least = UINT64_MAX;
  std::string text(board.cell_count(), 0);
  std::string first;
  for (const std::vector<int>& image : images_) {
    // Symbols are numbered as they come, and a given has the top bit besides.
    std::array<char, 128> labels{};
    char next = 0;
    // With no groups to add, the first in order stands for all, and most others fall behind it at once.
    bool tied = groups.empty() && !first.empty();
    bool behind = false;
    for (int cell = 0; cell < board.cell_count() && !behind; ++cell) {
      const int at = board.cells()[image[cell]].position;
      char& label = labels[symbols[at] & 127];
      if (label == 0) label = relabels_ && symbols[at] != '.' ? ++next : relabels_ ? '\x7f' : symbols[at];
      text[cell] = static_cast<char>(label | (puzzle[at] != '.' ? 128 : 0));
      behind = tied && text[cell] > first[cell];
      tied = tied && text[cell] == first[cell];
    }
    if (groups.empty()) {
      if (!behind) first = text;
      continue;
    }
    std::uint64_t print = hash(text);
    std::vector<std::uint64_t> keys(image.size());
    for (std::size_t cell = 0; cell < keys.size(); ++cell) keys[image[cell]] = mix(cell + 1);
    for (const std::vector<int>& group : groups) {
      std::uint64_t sum = 0;
      for (const int cell : group) sum += keys[cell];
      print += mix(sum);
    }
    least = std::min(least, print);
  }
  return shape_ + (groups.empty() ? hash(first) : least);
}

}  // namespace cluemill
