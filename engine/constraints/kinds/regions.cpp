// Each connected group of the cells with some values has a given size, and where there are seeds, just one of
// them. It is obvious that a full group is fenced in, that one with a single way out takes it, and that two
// do not join if they must not; at full strength, a cell that no seed can reach is left out.
#include <algorithm>
#include <utility>

#include "cell_graph.hpp"
#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class SizedRegions final : public Constraint {
 public:
  SizedRegions(Rule declared, const Grid& grid)
      : Constraint(std::move(declared)), graph_(grid, rule.variables), seeded_(rule.numbers.size() != 1) {}

  bool propagate(Store& store, Strength strength) const override {
    return deduce(store, strength, [&](int cell, Values keep, Why /*why*/, int /*group*/) {
      store.keep(rule.variables[cell], keep);
    });
  }

  bool holds(Answer answer) const override {
    const auto is_in = [&](int cell) { return (rule.values & only(answer[rule.variables[cell]])) != 0; };
    for (int cell = 0; cell < graph_.size(); ++cell)
      if (is_seed(cell) && !is_in(cell)) return false;
    return std::ranges::all_of(groups_of(is_in).all, [&](const Group& group) {
      return group.size == group.wanted && group.seeds == (seeded_ ? 1 : 0);
    });
  }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    std::pair first{Why::seed, -1};
    found.clear();
    deduce(store, strength, [&](int cell, Values keep, Why why, int group) {
      if ((store[rule.variables[cell]] & ~keep) == 0) return;
      if (found.empty()) first = {why, group};
      if (first == std::pair(why, group)) found.push_back({rule.variables[cell], keep, no_cause});
    });
    const Message where = speech.sites({rule.variables[std::max(first.second, 0)]});
    switch (first.first) {
      case Why::seed:
        return tr("a number is part of its group");
      case Why::full:
        return tr("the group at {} is complete", where);
      case Why::one_way:
        return tr("the group at {} has one way to grow", where);
      case Why::no_room:
        return tr("there is no room for a group at {}", where);
      case Why::apart:
        return tr("the groups beside {} must not join", where);
      case Why::too_far:
        break;
    }
    return tr("no group can reach any further");
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const auto is_in = [&](int cell) { return must_be_in(store, cell); };
    const Groups groups = groups_of(is_in);
    std::vector<bool> grows(groups.all.size());
    for (int cell = 0; cell < graph_.size(); ++cell)
      for (const int other : graph_.beside(cell))
        if (groups.of[cell] >= 0 && !is_in(other) && (store[rule.variables[other]] & rule.values) != 0)
          grows[groups.of[cell]] = true;
    for (const Group& group : groups.all) {
      const Message where = speech.sites({rule.variables[group.first]});
      if (is_spoilt(group)) return tr("the group at {} is too large", where);
      if (group.size != group.wanted && !grows[groups.of[group.first]])
        return tr("the group at {} is shut in too small", where);
    }
    return tr("a group cannot have its size");
  }

 private:
  enum class Why : std::uint8_t { seed, full, one_way, no_room, apart, too_far };

  struct Group {
    int first;
    int size;
    int seeds = 0;
    int wanted = 0;  // 0 where it has yet to find a seed
    std::vector<int> exits{};
  };
  struct Groups {
    std::vector<Group> all;
    std::vector<int> of;  // by cell; -1 for none
  };

  bool is_seed(int cell) const { return seeded_ && rule.numbers[cell] > 0; }
  bool must_be_in(const Store& store, int cell) const {
    return is_seed(cell) || (store[rule.variables[cell]] & ~rule.values) == 0;
  }

  template <class IsIn>
  Groups groups_of(IsIn is_in) const {
    Groups groups{{}, std::vector<int>(graph_.size(), -1)};
    std::vector<int> cells;
    const auto take = [&](int cell, int /*from*/) {
      if (groups.of[cell] >= 0 || !is_in(cell)) return false;
      groups.of[cell] = static_cast<int>(groups.all.size());
      return true;
    };
    for (int first = 0; first < graph_.size(); ++first) {
      if (!take(first, first)) continue;
      graph_.flood(first, cells, take);
      Group group{first, static_cast<int>(cells.size()), 0, seeded_ ? 0 : rule.numbers[0]};
      for (const int cell : cells)
        if (is_seed(cell)) group = {cell, group.size, group.seeds + 1, rule.numbers[cell]};
      groups.all.push_back(std::move(group));
    }
    return groups;
  }

  /// Calls `take(cell, keep, why, a cell to name)`.
  template <class Take>
  bool deduce(const Store& store, Strength strength, Take take) const {
    const auto may_be_in = [&](int cell) { return (store[rule.variables[cell]] & rule.values) != 0; };
    Groups groups = groups_of([&](int cell) { return must_be_in(store, cell); });
    for (int cell = 0; cell < graph_.size(); ++cell) {
      if (is_seed(cell) && !may_be_in(cell)) return false;
      if (is_seed(cell)) take(cell, rule.values, Why::seed, -1);
      if (groups.of[cell] >= 0 || !may_be_in(cell)) continue;
      Group joined{cell, 1, 0, seeded_ ? 0 : rule.numbers[0]};
      int touched = 0;
      int open = 0;
      for (const int other : graph_.beside(cell)) {
        open += may_be_in(other) ? 1 : 0;
        if (groups.of[other] < 0) continue;
        Group& group = groups.all[groups.of[other]];
        if (!group.exits.empty() && group.exits.back() == cell) continue;
        group.exits.push_back(cell);
        ++touched;
        joined = {cell, joined.size + group.size, joined.seeds + group.seeds,
                  std::max(joined.wanted, group.wanted)};
      }
      if (touched > 1 && is_spoilt(joined)) take(cell, ~rule.values, Why::apart, cell);
      if (open == 0 && joined.wanted != 1) take(cell, ~rule.values, Why::no_room, cell);
    }
    for (const Group& group : groups.all) {
      const bool full = group.size == group.wanted;
      if (is_spoilt(group) || (!full && group.exits.empty())) return false;
      for (const int exit : group.exits) {
        if (full) take(exit, ~rule.values, Why::full, group.first);
        if (!full && group.exits.size() == 1) take(exit, rule.values, Why::one_way, group.first);
      }
    }
    return strength == Strength::obvious || !seeded_ || reach(groups, may_be_in, take);
  }

  static bool is_spoilt(const Group& group) {
    return group.seeds > 1 || (group.wanted > 0 && group.size > group.wanted);
  }

  /// Spreads each seeded group as far as its size allows, and never up to another.
  template <class MayBeIn, class Take>
  bool reach(const Groups& groups, MayBeIn may_be_in, Take take) const {
    std::vector<int> visitor(graph_.size(), -1);
    std::vector<int> distance(graph_.size());
    std::vector<int> found;
    for (int number = 0; number < std::ssize(groups.all); ++number) {
      const Group& group = groups.all[number];
      if (group.seeds == 0) continue;
      const auto is_rival = [&](int cell) {
        return groups.of[cell] >= 0 && groups.of[cell] != number && groups.all[groups.of[cell]].seeds > 0;
      };
      const auto enter = [&](int cell, int from) {
        if (visitor[cell] == number || !may_be_in(cell) || distance[from] == group.wanted - group.size ||
            is_rival(cell) || std::ranges::any_of(graph_.beside(cell), is_rival))
          return false;
        visitor[cell] = number;
        distance[cell] = distance[from] + 1;
        return true;
      };
      graph_.flood(group.first, found, [&, own = visitor[group.first] = number](int cell, int /*from*/) {
        return groups.of[cell] == own && std::exchange(visitor[cell], own) != own;
      });
      for (const int cell : found) distance[cell] = 0;
      for (std::size_t next = 0; next < found.size(); ++next)
        for (const int other : graph_.beside(found[next]))
          if (enter(other, found[next])) found.push_back(other);
      if (std::ssize(found) < group.wanted) return false;
    }
    for (int cell = 0; cell < graph_.size(); ++cell) {
      if (visitor[cell] >= 0) continue;
      if (groups.of[cell] >= 0) return false;
      take(cell, ~rule.values, Why::too_far, -1);
    }
    return true;
  }

  CellGraph graph_;
  bool seeded_;
};

}  // namespace

void add_regions(Network& network, Rule rule) {
  demand((rule.numbers.size() == 1 ? rule.numbers[0] > 0 : rule.numbers.size() == rule.variables.size()),
         tr_later("regions need one size, or a number for each cell"));
  network.adopt(std::make_unique<SizedRegions>(std::move(rule), network.grid()));
}

}  // namespace cluemill::constraints
