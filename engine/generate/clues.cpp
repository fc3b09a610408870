#include "clues.hpp"

#include <algorithm>
#include <set>

namespace cluemill {
namespace {

/// The next cell of an orbit on a rectangular board.
int image(const Board& board, int cell, Symmetry symmetry) {
  const int columns = board.columns();
  const int row = cell / columns;
  const int column = cell % columns;
  switch (symmetry) {
    case Symmetry::rotate180:
      return board.cell_count() - 1 - cell;
    case Symmetry::rotate90:
      return column * columns + columns - 1 - row;
    case Symmetry::mirror:
      return row * columns + columns - 1 - column;
    case Symmetry::diagonal:
      return column * columns + row;
    default:
      return cell;
  }
}

}  // namespace

std::vector<std::vector<int>> orbits_of(const Board& board, Symmetry symmetry) {
  std::vector<std::vector<int>> orbits;
  std::vector<bool> taken(board.cell_count());
  for (int first = 0; first < board.cell_count(); ++first) {
    if (!taken[first]) orbits.emplace_back();
    for (int cell = first; !taken[cell]; cell = image(board, cell, symmetry)) {
      taken[cell] = true;
      orbits.back().push_back(board.cells()[cell].position);
    }
  }
  return orbits;
}

Clues::Clues(Workspace& workspace, Symmetry symmetry)
    : workspace_(workspace),
      pieces_(workspace.play() == Play::pieces),
      orbits_(orbits_of(workspace.board, symmetry)),
      open_groups_(SettingsReader(workspace.type.settings).flag("generate.open_groups", false)) {}

/// A group is the cells among which an item must be placed.
void Clues::find_groups(std::string_view layout) {
  const std::shared_ptr<const Model> model = workspace_.model(layout);
  std::set<std::vector<int>> groups;
  std::vector<int> positions;
  for (int item = 0; item < model->item_count(); ++item) {
    positions.clear();
    for (const int option : model->options_of(item))
      for (const Mark mark : model->marks(option))
        positions.push_back(workspace_.board.cells()[mark.cell].position);
    if (!positions.empty() && positions.front() != positions.back()) groups.insert(positions);
  }
  groups_.assign(groups.begin(), groups.end());
}

int Clues::whole_groups() const {
  return static_cast<int>(std::ranges::count_if(groups_, [&](const std::vector<int>& group) {
    return std::ranges::none_of(group, [&](int position) { return puzzle_[position] == '.'; });
  }));
}

int Clues::spare_blocks(int without) const {
  if (!compact_) return 0;
  const auto placed = [&](int clue) { return shown(clue) && clue != without; };
  return std::max(blocks_.count(placed) - 1, 0) +
         std::max(blocks_.count([&](int clue) { return !placed(clue); }) - 1, 0);
}

void Clues::add(std::span<const int> positions, int givens) {
  const int begin = static_cast<int>(positions_.size());
  for (const int position : positions) positions_.push_back(position);
  if (count() % 64 == 0) shown_.push_back(~std::uint64_t{0});
  clues_.push_back({begin, static_cast<int>(positions_.size()), givens});
  givens_.shown += givens;
  layout_.shown += givens == 0 ? 1 : 0;
}

void Clues::reset(const Draft& draft, std::optional<Range> left) {
  full_ = draft.solution;
  if (!draft.layout.empty()) full_.append(1, ':').append(draft.layout);
  puzzle_ = full_;
  clues_.clear();
  positions_.clear();
  shown_.clear();
  rivals_.clear();
  givens_ = layout_ = {};
  if (!pieces_) {
    for (const std::vector<int>& orbit : orbits_)
      if (const auto givens =
              std::ranges::count_if(orbit, [&](int position) { return full_[position] != '.'; }))
        add(orbit, static_cast<int>(givens));
  } else {
    const Problem problem = workspace_.problem(full_);
    std::vector<std::vector<int>> pieces;
    for (const int option : problem.forced) {
      std::vector<int> positions;
      pieces.emplace_back();
      for (const Mark mark : problem.model->marks(option))
        positions.push_back(workspace_.board.cells()[pieces.back().emplace_back(mark.cell)].position);
      add(positions, 1);
    }
    blocks_ = Blocks(workspace_.board, pieces);
    compact_ = workspace_.board.layers() == 1 && draft.layout.empty() &&
               blocks_.count([](int) { return true; }) == 1 &&
               !SettingsReader(workspace_.type.settings).flag("generate.scattered", false);
  }
  if (open_groups_ && (groups_.empty() || !draft.layout.empty())) find_groups(draft.layout);
  const GenerateSettings& settings = workspace_.type.generate;
  givens_.allowed = {settings.givens.low,
                     std::min<double>(settings.givens.high, givens_.shown - settings.least_left)};
  if (left) givens_.allowed = {std::max(givens_.shown - left->high, 0.0), givens_.shown - left->low};
  layout_.allowed = settings.clues;
  if (draft.layout.empty() || !workspace_.offers.layout->erasable()) return;
  for (int position = static_cast<int>(draft.solution.size()) + 1; position < std::ssize(full_); ++position)
    if (full_[position] != '.') add({&position, 1}, 0);
}

void Clues::show(int clue, bool shown) {
  if (this->shown(clue) == shown) return;
  const Clue& changed = clues_[clue];
  shown_[clue / 64] ^= std::uint64_t{1} << clue % 64;
  if (changed.givens > 0)
    givens_.shown += shown ? changed.givens : -changed.givens;
  else
    layout_.shown += shown ? 1 : -1;
  for (int i = changed.begin; i < changed.end; ++i)
    puzzle_[positions_[i]] = shown ? full_[positions_[i]] : '.';
}

bool Clues::may_hide(int clue) const {
  if (spare_blocks(clue) > spare_blocks()) return false;
  const int givens = clues_[clue].givens;
  return givens > 0 ? givens_.shown - givens >= givens_.allowed.low : layout_.shown > layout_.allowed.low;
}

void Clues::note_rival(std::string_view rival) {
  if (full_.starts_with(rival)) return;
  const std::size_t start = rivals_.size();
  rivals_.resize(start + shown_.size());
  for (int clue = 0; clue < count(); ++clue) {
    const Clue& at = clues_[clue];
    // Only the plugin knows what a part of the layout says, so any that is hidden might rule the rival out.
    bool against = at.givens == 0 && !shown(clue);
    for (int i = at.begin; i < at.end && at.givens > 0; ++i)
      against |= rival[positions_[i]] != full_[positions_[i]];
    rivals_[start + clue / 64] |= std::uint64_t{against} << clue % 64;
  }
}

bool Clues::admits_rival() const {
  for (std::size_t start = 0; start < rivals_.size(); start += shown_.size()) {
    std::uint64_t against = 0;
    for (std::size_t word = 0; word < shown_.size(); ++word) against |= rivals_[start + word] & shown_[word];
    if (against == 0) return true;
  }
  return false;
}

void Clues::put_surplus_first(std::vector<int>& order) const {
  double layout_to_go = layout_.surplus();
  double givens_to_go = givens_.surplus();
  // With a bound on givens alone, the layout is meant to do the work, so all givens go before any of it.
  if (layout_.allowed.high == unbounded) {
    if (workspace_.type.generate.givens.high == unbounded) return;
    givens_to_go = unbounded;
  }
  std::vector<int> first;
  std::vector<int> later;
  for (const int clue : order) {
    double& to_go = clues_[clue].givens > 0 ? givens_to_go : layout_to_go;
    (to_go > 0 ? first : later).push_back(clue);
    to_go -= std::max(clues_[clue].givens, 1);
  }
  std::ranges::copy(later, std::ranges::copy(first, order.begin()).out);
}

std::vector<int> Clues::random_order() {
  std::vector<int> order;
  std::vector<int> hidden;
  order.reserve(clues_.size());
  for (int clue = 0; clue < count(); ++clue)
    if (shown(clue))
      order.push_back(clue);
    else if (pieces_)
      hidden.push_back(clue);
  workspace_.random.shuffle(order);
  if (workspace_.offers.layout) put_surplus_first(order);
  if (!pieces_) return order;
  for (auto next = order.begin(); next != order.end(); ++next) {
    const auto beside = std::find_if(next, order.end(), [&](int clue) {
      const auto touches = [&](int other) {
        return clues_[clue].givens == 0 || clues_[other].givens == 0 || blocks_.touch(clue, other);
      };
      const auto stays = [&](int other) { return other != clue && std::ranges::count(hidden, other) == 0; };
      return (hidden.empty() || std::ranges::any_of(hidden, touches)) &&
             (!compact_ || blocks_.count(stays) <= 1);
    });
    if (beside != order.end()) std::iter_swap(next, beside);
    hidden.push_back(*next);
  }
  return order;
}

}  // namespace cluemill
