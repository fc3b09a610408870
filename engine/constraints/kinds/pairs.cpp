// Each partner has a marked cell of its own beside it, and each marked cell a partner. Marks that can belong
// to only one are paired off first. Then a partner with one cell left takes it, and a cell with none stays
// empty.
//
// Each group of partners that compete for cells is a constraint of its own.
#include <algorithm>
#include <array>
#include <utility>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

/// The nodes are the rule's variables and then its partners. Each has up to four neighbours; -1 ends the
/// list.
using Neighbours = std::array<int, 5>;

class Pairs final : public Constraint {
 public:
  Pairs(Rule&& declared, std::vector<Neighbours> beside)
      : Constraint(std::move(declared)),
        cells_(static_cast<int>(rule.variables.size())),
        beside_(std::move(beside)) {}

  bool propagate(Store& store, Strength /*strength*/) const override {
    std::vector<State>& states = read([&](int variable) { return store[variable]; });
    if (pair_off(states) >= 0) return false;
    each_find(states,
              [&](int cell, int partner) { store.keep(rule.variables[cell], only(partner >= 0 ? 1 : 0)); });
    return std::ranges::count(states, State::open) > 0 || can_pair_rest(states);
  }

  bool holds(Answer answer) const override {
    return can_pair_rest(read([&](int variable) { return only(answer[variable]); }));
  }

  bool is_local() const override { return false; }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    std::vector<State>& states = read([&](int variable) { return store[variable]; });
    pair_off(states);
    std::pair best{-1, -1};  // a partner and a cell
    each_find(states, [&](int cell, int partner) {
      if (best.second < 0 || (best.first < 0 && partner >= 0)) best = {partner, cell};
    });
    const auto [partner, cell] = best;
    found = {{rule.variables[cell], only(partner >= 0 ? 1 : 0), no_cause}};
    if (partner >= 0) return tr("{} has one place left", name(partner, speech));
    std::vector<Message> served;
    for (const int* other = beside_[cell].data(); *other >= 0; ++other)
      served.push_back(name(*other, speech));
    if (served.empty()) return tr("{} has nothing to belong to", speech.sites({rule.variables[cell]}));
    if (served.size() > 1)
      return tr("{} each have {} already", Speech::all_of(served), speech.things(rule, 1));
    for (int other = 0; other < cells_; ++other)
      if (other != cell && states[other] == State::open && beside_[other][0] == beside_[cell][0] &&
          beside_[other][1] < 0)
        found.push_back({rule.variables[other], only(0), no_cause});
    return tr("{} has {} already", served[0], speech.things(rule, 1));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const int lonely = pair_off(read([&](int variable) { return store[variable]; }));
    if (lonely >= cells_) return tr("{} has no room for {}", name(lonely, speech), speech.things(rule, 1));
    if (lonely >= 0) return tr("{} has nothing to belong to", speech.sites({rule.variables[lonely]}));
    return tr("the cells round {} cannot be paired off", name(cells_, speech));
  }

 private:
  /// A partner is `unpaired` at first. An empty cell is `done`, as are both of a pair.
  enum class State : std::uint8_t { done, unpaired, open };

  int nodes() const { return static_cast<int>(beside_.size()); }
  Message name(int partner, const Speech& speech) const {
    return speech.name(rule, rule.numbers[partner - cells_]);
  }

  template <class Sets>
  std::vector<State>& read(Sets sets_of) const {
    thread_local std::vector<State> states;
    states.assign(beside_.size(), State::unpaired);
    for (int cell = 0; cell < cells_; ++cell)
      states[cell] = static_cast<State>(sets_of(rule.variables[cell]) - 1);
    return states;
  }

  /// How many of a node's neighbours are not done, and one of them.
  std::pair<int, int> choices(const std::vector<State>& states, int node) const {
    std::pair found{0, -1};
    for (const int* other = beside_[node].data(); *other >= 0; ++other)
      if (states[*other] != State::done) found = {found.first + 1, *other};
    return found;
  }

  /// Returns a node that is left with no choice, or -1.
  int pair_off(std::vector<State>& states) const {
    for (bool changed = true; std::exchange(changed, false);) {
      for (int node = 0; node < nodes(); ++node) {
        if (states[node] != State::unpaired) continue;
        const auto [count, other] = choices(states, node);
        if (count == 0) return node;
        if (count > 1 || states[other] == State::open) continue;
        states[node] = states[other] = State::done;
        changed = true;
      }
    }
    return -1;
  }

  /// Calls `take(cell, the partner that takes it)`, with -1 for a cell that stays empty.
  template <class Take>
  void each_find(const std::vector<State>& states, Take take) const {
    for (int node = 0; node < nodes(); ++node) {
      if (states[node] != (node < cells_ ? State::open : State::unpaired)) continue;
      const auto [count, other] = choices(states, node);
      if (count == (node < cells_ ? 0 : 1)) node < cells_ ? take(node, -1) : take(other, node);
    }
  }

  /// By augmenting paths, where no cell is open.
  bool can_pair_rest(const std::vector<State>& states) const {
    const auto cells = std::count(states.begin(), states.begin() + cells_, State::unpaired);
    if (cells != std::count(states.begin() + cells_, states.end(), State::unpaired)) return false;
    if (cells == 0) return true;
    std::vector<int> owner(cells_, -1);
    std::vector<int> tried_for(cells_, -1);
    const auto place = [&](const auto& self, int partner, int first) -> bool {
      for (const int* cell = beside_[partner].data(); *cell >= 0; ++cell) {
        if (states[*cell] == State::done || std::exchange(tried_for[*cell], first) == first) continue;
        if (owner[*cell] >= 0 && !self(self, owner[*cell], first)) continue;
        owner[*cell] = partner;
        return true;
      }
      return false;
    };
    for (int partner = cells_; partner < nodes(); ++partner)
      if (states[partner] == State::unpaired && !place(place, partner, partner)) return false;
    return true;
  }

  int cells_;
  std::vector<Neighbours> beside_;
};

}  // namespace

void add_pairs(Network& network, Rule&& rule) {
  enum Role : std::uint8_t { none, cell, partner };
  const Grid& grid = network.grid();
  const char* const otherwise = tr_later("pairs are of cells that are marked or not, and of other cells");
  demand(network.are_marks(rule.variables), otherwise);
  std::vector<Role> roles(grid.cell_count(), none);
  for (const Role role : {cell, partner})
    for (const int each : role == cell ? rule.variables : rule.numbers)
      demand(each >= 0 && each < grid.cell_count() && grid.is_cell(each) &&
                 std::exchange(roles[each], role) == none,
             otherwise);
  const auto each_beside = [&](int one, auto take) {
    for (const Grid::Spot way : Grid::ways)
      if (const int other = grid.beside(one, way); other >= 0 && roles[other] + roles[one] == cell + partner)
        take(other);
  };

  rule.variables.clear();
  rule.numbers.clear();
  std::vector<int> node_of(roles.size(), -1);
  std::vector<int> group;
  for (const int first : grid.cells()) {
    if (roles[first] == none || std::exchange(node_of[first], std::max(node_of[first], 0)) >= 0) continue;
    group.assign(1, first);
    for (std::size_t next = 0; next < group.size(); ++next)
      each_beside(group[next], [&](int other) {
        if (std::exchange(node_of[other], 0) < 0) group.push_back(other);
      });
    std::ranges::sort(group, {}, [&](int each) { return std::pair(roles[each], each); });
    const auto partners = std::ranges::find(group, partner, [&](int each) { return roles[each]; });
    for (int node = 0; node < std::ssize(group); ++node) node_of[group[node]] = node;
    std::vector<Neighbours> beside(group.size(), {-1, -1, -1, -1, -1});
    for (const int each : group)
      each_beside(each, [&](int other) { *std::ranges::find(beside[node_of[each]], -1) = node_of[other]; });
    Rule part = rule;
    part.variables.assign(group.begin(), partners);
    part.numbers.assign(partners, group.end());
    network.adopt(std::make_unique<Pairs>(std::move(part), std::move(beside)));
  }
}

}  // namespace cluemill::constraints
