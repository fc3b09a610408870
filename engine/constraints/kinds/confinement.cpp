// What two families of exact counts say together, such as rows and regions: where a few of one family need
// all that a few of the other hold, the rest of those goes without. An all-different that takes each value
// once is such a count for each value, which makes this a fish.
//
// A family is the constraints that share a label and no variable.
#include <algorithm>
#include <array>

#include "constraints/speech.hpp"
#include "subsets.hpp"

namespace cluemill::constraints {
namespace {

constexpr std::size_t most_members = 32;
constexpr std::size_t most_families = 12;

struct Family {
  std::vector<const Rule*> members{};
  std::vector<std::int8_t> member_of{};  // by variable; -1 for none
};

class Confinement final : public Constraint {
 public:
  Confinement(Rule&& declared, const Family& one, const Family& other)
      : Constraint(std::move(declared)), sides_{one.members, other.members} {
    for (const int variable : rule.variables)
      crossings_.push_back({one.member_of[variable], other.member_of[variable]});
  }

  bool propagate(Store& store, Strength /*strength*/) const override {
    bool alive = true;
    each_find(store, [&](const Find& find) {
      alive &= find.spare == 0;
      each_loser(store, find, [&](int variable) { store.keep(variable, ~find.values); });
    });
    return alive;
  }

  bool holds(Answer /*answer*/) const override { return true; }
  Strength weakest() const override { return Strength::sets; }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    Find best{};
    std::vector<Narrowing> lost;
    each_find(store, [&](const Find& find) {
      lost.clear();
      each_loser(store, find, [&](int variable) { lost.push_back({variable, ~find.values, no_cause}); });
      if (lost.empty() || (best.confined != 0 && how_many(best.confined) <= how_many(find.confined))) return;
      best = find;
      found = lost;
    });
    const auto names = [&](int side, Values members) {
      std::vector<const Rule*> all;
      for (; members != 0; members &= members - 1) all.push_back(sides_[side][lowest(members)]);
      return speech.names(all);
    };
    const Message confined = names(best.side, best.confined);
    const Message holders = names(1 - best.side, best.holders);
    if (is_fish()) return tr("in {}, {} can only lie in {}", confined, speech.any_of(best.values), holders);
    return tr("the {} of {} fill {}", speech.things(*sides_[0][0], best.need), confined, holders);
  }

 private:
  struct Find {
    int side;
    Values values;
    Values confined;  // members of that side
    Values holders;   // members of the other
    int need;
    int spare;
  };

  bool is_fish() const { return sides_[0][0]->kind == Kind::all_different; }

  template <class Take>
  void each_find(const Store& store, Take take) const {
    if (!is_fish()) return each_find(store, rule.values, take);
    for (Values rest = rule.values; rest != 0; rest &= rest - 1) each_find(store, only(lowest(rest)), take);
  }

  template <class Take>
  void each_find(const Store& store, Values values, Take take) const {
    std::array<std::array<Member, most_members>, 2> members;
    for (int side = 0; side < 2; ++side)
      for (std::size_t at = 0; at < sides_[side].size(); ++at)
        members[side][at] = {0, is_fish() ? 1 : sides_[side][at]->target[0]};
    for (std::size_t at = 0; at < crossings_.size(); ++at) {
      const Values left = store[rule.variables[at]];
      if ((left & values) == 0) continue;
      const auto [one, other] = crossings_[at];
      if ((left & ~values) == 0) {
        --members[0][one].need;
        --members[1][other].need;
      } else {
        members[0][one].reach |= only(other);
        members[1][other].reach |= only(one);
      }
    }
    for (int side = 0; side < 2; ++side) {
      const auto own = std::span(members[side]).first(sides_[side].size());
      const auto needy = std::ranges::count_if(own, [](Member member) { return member.need > 0; });
      // A larger set is the rest of a smaller one on the other side.
      for (int size = 1; size <= std::min<int>(largest_hall_set, needy / 2); ++size)
        each_hall_set(own, members[1 - side], size, [&](Values confined, Values holders, int spare) {
          int need = 0;
          Values touching = 0;
          for (Values rest = confined; rest != 0; rest &= rest - 1) need += own[lowest(rest)].need;
          for (Values rest = holders; rest != 0; rest &= rest - 1)
            touching |= members[1 - side][lowest(rest)].reach;
          if (spare < 0 || touching != confined) take(Find{side, values, confined, holders, need, spare});
        });
    }
  }

  template <class Take>
  void each_loser(const Store& store, const Find& find, Take take) const {
    for (std::size_t at = 0; at < crossings_.size(); ++at) {
      const Values left = store[rule.variables[at]];
      if ((find.holders & only(crossings_[at][1 - find.side])) != 0 &&
          (find.confined & only(crossings_[at][find.side])) == 0 && (left & find.values) != 0 &&
          (left & ~find.values) != 0)
        take(rule.variables[at]);
    }
  }

  std::array<std::vector<const Rule*>, 2> sides_;
  std::vector<std::array<std::int8_t, 2>> crossings_;  // by position: its member on each side
};

bool is_exact(const Rule& rule) {
  if (rule.label < 0 || rule.pattern >= 0 || rule.clue >= 0 || rule.erasable) return false;
  if (rule.kind == Kind::count) return rule.target.size() == 1 && rule.target[0] > 0;
  return rule.kind == Kind::all_different && how_many(rule.values) == std::ssize(rule.variables);
}

bool alike(const Rule& one, const Rule& other) {
  return one.kind == other.kind && one.values == other.values;
}

std::vector<Family> families_of(const Network& network) {
  std::vector<Family> families;
  for (int number = 0; number < network.size(); ++number) {
    const Rule& rule = network[number].rule;
    if (!is_exact(rule)) continue;
    auto family = std::ranges::find_if(families, [&](const Family& each) {
      return each.members[0]->label == rule.label && alike(*each.members[0], rule);
    });
    if (family == families.end() && families.size() == most_families) continue;
    if (family == families.end())
      family = families.insert(family, {{}, std::vector<std::int8_t>(network.variable_count(), -1)});
    const auto is_taken = [&](int variable) { return family->member_of[variable] >= 0; };
    if (family->members.size() == most_members || std::ranges::any_of(rule.variables, is_taken)) continue;
    for (const int variable : rule.variables)
      family->member_of[variable] = static_cast<std::int8_t>(family->members.size());
    family->members.push_back(&rule);
  }
  return families;
}

}  // namespace

void add_confinements(Network& network) {
  const std::vector<Family> families = families_of(network);
  for (auto one = families.begin(); one != families.end(); ++one) {
    for (auto other = families.begin(); other != one; ++other) {
      Rule rule{.kind = Kind::confinement, .values = one->members[0]->values};
      bool same_ground = alike(*one->members[0], *other->members[0]);
      rule.variables.reserve(network.variable_count());
      for (int variable = 0; variable < network.variable_count(); ++variable) {
        same_ground &= (one->member_of[variable] < 0) == (other->member_of[variable] < 0);
        if (one->member_of[variable] >= 0) rule.variables.push_back(variable);
      }
      if (same_ground) network.adopt(std::make_unique<Confinement>(std::move(rule), *other, *one));
    }
  }
}

}  // namespace cluemill::constraints
