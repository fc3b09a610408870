// Each connected group of the cells with some values has a given size, and where there are seeds, just one of
// them. It is obvious that a full group is fenced in, that one with a single way out takes it, and that two
// do not join if they must not; at full strength, a cell that no seed can reach is left out, and a seed that
// can reach just enough takes it all. A search also follows which stray groups each seed must take in.
#include <algorithm>
#include <utility>

#include "cell_graph.hpp"
#include "constraints/speech.hpp"
#include "territories.hpp"

namespace cluemill::constraints {
namespace {

class SizedRegions final : public Constraint {
 public:
  SizedRegions(Rule&& declared, const Network& network)
      : Constraint(std::move(declared)), graph_(network, rule.variables), seeded_(rule.numbers.size() != 1) {}

  bool propagate(Store& store, Strength strength) const override {
    Groups& groups = read(store);
    const auto take = [&](int cell, Values keep, Why /*why*/, int /*named*/) {
      store.keep(rule.variables[cell], keep);
    };
    if (deduce(groups, strength, take).first != Flaw::none) return false;
    return strength < Strength::utmost || !seeded_ || !store.pending().empty() || survey(store, groups);
  }

  bool holds(Answer answer) const override {
    const Groups& groups = read_sets([&](int variable) { return only(answer[variable]); });
    return groups.lost_seed < 0 && std::ranges::all_of(
                                       groups.all,
                                       [&](const Group& group) {
                                         return group.size == group.wanted &&
                                                group.seeds == (seeded_ ? 1 : 0);
                                       });
  }

  bool is_local() const override { return false; }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    std::pair first{Why::seed, -1};
    found.clear();
    deduce(read(store), strength, [&](int cell, Values keep, Why why, int named) {
      if ((store[rule.variables[cell]] & ~keep) == 0) return;
      if (!found.empty() && why < first.first) found.clear();
      if (found.empty()) first = {why, named};
      if (first == std::pair(why, named)) found.push_back({rule.variables[cell], keep, no_cause});
    });
    const auto [why, named] = first;
    switch (why) {
      case Why::seed:
        return tr("a number is part of its group");
      case Why::full:
        return tr("{} is complete", name(named, speech));
      case Why::apart:
        return tr("{} must not join", Speech::all_of(names_beside(named, read(store), speech)));
      case Why::one_way:
        return tr("{} has one way to grow", name(named, speech));
      case Why::no_room:
        return tr("{} is shut in", speech.sites({rule.variables[named]}));
      case Why::all_room:
        return tr("{} needs all that it can reach", name(named, speech));
      case Why::too_far:
        break;
    }
    return tr("no number can reach any further");
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const auto [flaw, cell] = deduce(read(store), Strength::full, [](int, Values, Why, int) {});
    static constexpr std::array words{tr_later("{} cannot have its size"), tr_later("{} holds two numbers"),
                                      tr_later("{} is too large"), tr_later("{} has too little room"),
                                      tr_later("no number can reach {}")};
    return cell < 0 ? tr("a group cannot have its size")
                    : tr(words[static_cast<int>(flaw)], name(cell, speech));
  }

 private:
  /// The plainest first.
  enum class Why : std::uint8_t { seed, full, apart, no_room, one_way, too_far, all_room };
  enum class Flaw : std::uint8_t { none, two_seeds, too_large, too_small, out_of_reach };

  static constexpr int out = -1;
  static constexpr int open = -2;
  static constexpr int in = -3;

  struct Group {
    int first;  // its seed, if it has one
    int size = 0;
    int seeds = 0;
    int wanted = 0;  // 0 where it has yet to find a seed
    int start = 0;   // of its cells
    int exits = 0;
    int last_exit = -1;
  };
  struct Groups {
    std::vector<Group> all;
    std::vector<int> of;     // by cell: its group, `out` or `open`
    std::vector<int> cells;  // group by group
    int lost_seed;           // one that is out, or -1

    std::span<const int> cells_of(const Group& group) const {
      return std::span(cells).subspan(group.start, group.size);
    }
  };

  bool is_seed(int cell) const { return seeded_ && rule.numbers[cell] > 0; }
  Message name(int cell, const Speech& speech) const {
    return speech.name(rule, rule.variables[cell], rule.numbers[seeded_ ? cell : 0]);
  }

  std::vector<Message> names_beside(int cell, const Groups& groups, const Speech& speech) const {
    std::vector<Message> names;
    for (int group = 0; group < std::ssize(groups.all); ++group)
      if (std::ranges::count(graph_.beside(cell), group, [&](int other) { return groups.of[other]; }) > 0)
        names.push_back(name(groups.all[group].first, speech));
    return names;
  }

  Groups& read(const Store& store) const {
    return read_sets([&](int variable) { return store[variable]; });
  }

  template <class Sets>
  Groups& read_sets(Sets sets_of) const {
    thread_local Groups kept;
    Groups& groups = kept;
    groups.all.clear();
    groups.of.resize(graph_.size());
    groups.cells.resize(graph_.size());
    groups.lost_seed = -1;
    for (int cell = 0; cell < graph_.size(); ++cell) {
      const Values values = sets_of(rule.variables[cell]);
      groups.of[cell] = (values & rule.values) == 0 ? out : (values & ~rule.values) == 0 ? in : open;
      if (!is_seed(cell)) continue;
      if (std::exchange(groups.of[cell], in) == out) groups.lost_seed = cell;
    }
    for (int first = 0, end = 0; first < graph_.size(); ++first) {
      if (groups.of[first] != in) continue;
      const int number = groups.of[first] = static_cast<int>(groups.all.size());
      Group& group = groups.all.emplace_back(
          Group{.first = first, .wanted = seeded_ ? 0 : rule.numbers[0], .start = end});
      for (groups.cells[end++] = first; group.start + group.size < end; ++group.size) {
        const int cell = groups.cells[group.start + group.size];
        if (is_seed(cell)) group = {cell, group.size, group.seeds + 1, rule.numbers[cell], group.start};
        for (const int other : graph_.beside(cell))
          if (groups.of[other] == in) groups.of[groups.cells[end++] = other] = number;
      }
    }
    return groups;
  }

  /// Calls `take(cell, keep, why, a cell to name)`. Returns what is wrong, and where.
  template <class Take>
  std::pair<Flaw, int> deduce(Groups& groups, Strength strength, Take take) const {
    if (groups.lost_seed >= 0) return {Flaw::too_small, groups.lost_seed};
    for (int cell = 0; cell < graph_.size(); ++cell) {
      if (groups.of[cell] != open) continue;
      Group joined{cell, 1, 0, seeded_ ? 0 : rule.numbers[0]};
      int touched = 0;
      bool shut = true;
      for (const int other : graph_.beside(cell)) {
        shut &= groups.of[other] == out;
        if (groups.of[other] < 0) continue;
        Group& group = groups.all[groups.of[other]];
        if (std::exchange(group.last_exit, cell) == cell) continue;
        ++group.exits;
        ++touched;
        joined = {cell, joined.size + group.size, joined.seeds + group.seeds,
                  std::max(joined.wanted, group.wanted)};
        if (group.size == group.wanted) take(cell, ~rule.values, Why::full, group.first);
      }
      if (touched > 1 && flaw_of(joined) != Flaw::none) take(cell, ~rule.values, Why::apart, cell);
      if (shut && joined.wanted != 1) take(cell, ~rule.values, Why::no_room, cell);
    }
    for (const Group& group : groups.all) {
      if (flaw_of(group) != Flaw::none) return {flaw_of(group), group.first};
      if (group.seeds > 0) take(group.first, rule.values, Why::seed, -1);
      if (group.size == group.wanted) continue;
      if (group.exits == 0) return {group.wanted > 0 ? Flaw::too_small : Flaw::out_of_reach, group.first};
      if (group.exits == 1) take(group.last_exit, rule.values, Why::one_way, group.first);
    }
    return strength == Strength::obvious || !seeded_ ? std::pair(Flaw::none, -1) : reach(groups, take);
  }

  static Flaw flaw_of(const Group& group) {
    return group.seeds > 1                                 ? Flaw::two_seeds
           : group.wanted > 0 && group.size > group.wanted ? Flaw::too_large
                                                           : Flaw::none;
  }

  /// Spreads each seeded group as far as its size allows, and never up to another.
  template <class Take>
  std::pair<Flaw, int> reach(const Groups& groups, Take take) const {
    constexpr int anyone = -1;
    constexpr int nobody = -2;
    struct Visit {
      int only_for;  // the group that may enter
      int visitor;
    };
    thread_local std::vector<Visit> kept_visits;
    thread_local std::vector<int> kept_found;
    kept_visits.resize(graph_.size());
    kept_found.resize(graph_.size());
    Visit* const visits = kept_visits.data();
    int* const found = kept_found.data();
    for (int cell = 0; cell < graph_.size(); ++cell)
      visits[cell] = {groups.of[cell] == out ? nobody : anyone, -1};
    for (int number = 0; number < std::ssize(groups.all); ++number) {
      if (groups.all[number].seeds == 0) continue;
      for (const int cell : groups.cells_of(groups.all[number])) {
        visits[cell] = {nobody, number};
        for (const int other : graph_.beside(cell))
          if (int& only_for = visits[other].only_for; only_for != number)
            only_for = only_for == anyone ? number : nobody;
      }
    }
    for (int number = 0; number < std::ssize(groups.all); ++number) {
      const Group& group = groups.all[number];
      if (group.seeds == 0 || group.size == group.wanted) continue;
      int end = static_cast<int>(std::ranges::copy(groups.cells_of(group), found).out - found);
      for (int steps = group.wanted - group.size, next = 0; steps > 0 && next < end; --steps)
        for (const int last = end; next < last; ++next)
          for (const int other : graph_.beside(found[next])) {
            Visit& visit = visits[other];
            if ((visit.only_for != anyone && visit.only_for != number) || visit.visitor == number) continue;
            visit.visitor = number;
            found[end++] = other;
          }
      if (end < group.wanted) return {Flaw::too_small, group.first};
      for (int at = group.size; at < end && end == group.wanted; ++at)
        take(found[at], rule.values, Why::all_room, group.first);
    }
    for (int cell = 0; cell < graph_.size(); ++cell) {
      if (visits[cell].visitor >= 0 || groups.of[cell] == out) continue;
      if (groups.of[cell] >= 0) return {Flaw::out_of_reach, cell};
      take(cell, ~rule.values, Why::too_far, -1);
    }
    return {Flaw::none, -1};
  }

  bool survey(Store& store, const Groups& groups) const {
    thread_local Territories territories;
    thread_local std::vector<Territories::Group> all;
    thread_local std::vector<bool> barred;
    all.clear();
    for (const Group& group : groups.all) all.push_back({groups.cells_of(group), group.wanted});
    if (std::ranges::count(all, 0, &Territories::Group::wanted) == 0) return true;
    barred.resize(graph_.size());
    for (int cell = 0; cell < graph_.size(); ++cell) barred[cell] = groups.of[cell] == out;
    if (!territories.survey(graph_, all, barred)) return false;
    for (int cell = 0; cell < graph_.size(); ++cell) {
      if (territories.is_reached(cell)) continue;
      if (groups.of[cell] >= 0) return false;
      store.keep(rule.variables[cell], ~rule.values);
    }
    return true;
  }

  CellGraph graph_;
  bool seeded_;
};

}  // namespace

void add_regions(Network& network, Rule&& rule) {
  demand((rule.numbers.size() == 1 ? rule.numbers[0] > 0 : rule.numbers.size() == rule.variables.size()),
         tr_later("regions need one size, or a number for each cell"));
  network.adopt(std::make_unique<SizedRegions>(std::move(rule), network));
}

}  // namespace cluemill::constraints
