// No value twice. Where there are just as many values as variables, each must also be somewhere.
#include <algorithm>
#include <array>

#include "constraints/speech.hpp"
#include "subsets.hpp"

namespace cluemill::constraints {
namespace {

class AllDifferent : public Constraint {
 public:
  AllDifferent(Rule&& declared, Values all) : Constraint(std::move(declared)) {
    rule.values = all;
    each_once_ = how_many(all) == std::ssize(rule.variables);
  }

  bool propagate(Store& store, Strength strength) const override {
    Values taken = 0;
    Values once = 0;
    Values twice = 0;
    Values doubled = 0;
    for (const int variable : rule.variables) {
      const Values values = store[variable];
      const Values settled = is_settled(values) ? values : 0;
      doubled |= taken & settled;
      taken |= settled;
      twice |= once & values;
      once |= values;
    }
    if (doubled != 0 || (each_once_ && once != rule.values)) return false;
    const Values lone = each_once_ ? once & ~twice & ~taken : 0;
    if (((taken & twice) | lone) != 0) {
      for (const int variable : rule.variables) {
        const Values values = store[variable];
        if (is_settled(values)) continue;
        const Values keep = (values & lone) != 0 ? values & lone : values & ~taken;
        if (keep == 0 || !is_settled(values & lone)) return false;
        store.keep(variable, keep);
      }
    }
    if (strength < Strength::sets) return true;
    bool alive = true;
    each_set(store, [&](Values positions, Values values, int spare) {
      alive &= spare == 0;
      for (int position = 0; position < std::ssize(rule.variables); ++position)
        if (!is_settled(store[rule.variables[position]]))
          store.keep(rule.variables[position], (positions & only(position)) != 0 ? values : ~values);
    });
    return alive;
  }

  bool holds(Answer answer) const override {
    Values seen = 0;
    for (const int variable : rule.variables) seen |= only(answer[variable]);
    return how_many(seen) == std::ssize(rule.variables);
  }

  Sameness sameness() const override { return Sameness::none; }
  bool requires_values() const override { return rule.variables.size() > 2; }
  Values required(const Store& store) const override {
    if (each_once_) return rule.values;
    Values all = 0;
    for (const int variable : rule.variables) all |= store[variable];
    return how_many(all) == std::ssize(rule.variables) ? all : 0;
  }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    if (strength >= Strength::sets)
      if (Message why = set_reason(store, found, speech); !why.empty()) return why;
    const Values taken = settled_values(store);
    const auto lone = std::ranges::find_if(
        found, [&](const Narrowing& each) { return (store[each.variable] & ~taken) != each.keep; });
    if (lone == found.end()) {
      const Values lost = store[found[0].variable] & taken;
      std::erase_if(found, [&](const Narrowing& each) { return (store[each.variable] & taken) != lost; });
      return tr("{} has {} already", speech.name(rule), speech.all_of(lost));
    }
    found = {*lone};
    return tr("{} fits nowhere else in {}", speech.any_of(found[0].keep), speech.name(rule));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    Values taken = 0;
    Values open = 0;
    Values twice = 0;
    for (const int variable : rule.variables) {
      const Values values = store[variable];
      twice |= open & values;
      if (is_settled(values) && (taken & values) != 0)
        return tr("{} has {} twice", speech.name(rule), speech.any_of(values));
      taken |= is_settled(values) ? values : 0;
      open |= values;
    }
    if (each_once_ && open != rule.values)
      return tr("{} has no place for {}", speech.name(rule),
                speech.any_of(only(lowest(rule.values & ~open))));
    for (const int variable : rule.variables)
      if (!is_settled(store[variable]) && (store[variable] & ~taken) == 0)
        return tr("nothing is left for {}", speech.sites({variable}));
    for (const int variable : rule.variables)
      if (const Values lone = store[variable] & ~twice; each_once_ && !is_settled(lone))
        return tr("{} has only {} left for {}", speech.name(rule), speech.sites({variable}),
                  speech.all_of(lone));
    return tr("{} cannot be filled", speech.name(rule));
  }

 private:
  Values settled_values(const Store& store) const {
    Values taken = 0;
    for (const int variable : rule.variables) taken |= is_settled(store[variable]) ? store[variable] : 0;
    return taken;
  }

  /// Calls `take(positions, values, spare)` where those positions hold just those values; the smallest first.
  template <class Take>
  void each_set(const Store& store, Take take) const {
    const Values taken = settled_values(store);
    std::array<Member, 32> positions{};
    std::array<Member, 32> values{};
    int open = 0;
    for (int position = 0; position < std::ssize(rule.variables); ++position) {
      if (is_settled(store[rule.variables[position]])) continue;
      positions[position] = {store[rule.variables[position]] & ~taken, 1};
      ++open;
      for (Values rest = positions[position].reach; rest != 0; rest &= rest - 1)
        values[lowest(rest)] = {values[lowest(rest)].reach | only(position), 1};
    }
    const auto some_positions = std::span(positions).first(rule.variables.size());
    const auto some_values = std::span(values).first(highest(rule.values) + 1);
    for (int size = 2; size <= std::min(largest_hall_set, each_once_ ? open / 2 : open - 1); ++size) {
      each_hall_set(some_positions, values, size, take);
      if (each_once_)
        each_hall_set(some_values, positions, size,
                      [&](Values those, Values where, int spare) { take(where, those, spare); });
    }
  }

  Message set_reason(const Store& store, std::vector<Narrowing>& found, const Speech& speech) const {
    Message why;
    each_set(store, [&](Values positions, Values values, int /*spare*/) {
      std::vector<int> inside;
      std::vector<Narrowing> lost;
      for (int position = 0; position < std::ssize(rule.variables); ++position) {
        const int variable = rule.variables[position];
        const bool member = (positions & only(position)) != 0;
        if (member) inside.push_back(variable);
        const Values keep = member ? values : ~values;
        if ((store[variable] & ~keep) != 0) lost.push_back({variable, keep, no_cause});
      }
      if (lost.empty() || !why.empty()) return;
      found = std::move(lost);
      why = tr("{} take the {} of {}", speech.sites(inside), speech.all_of(values), speech.name(rule));
    });
    return why;
  }

  bool each_once_;
};

/// The same for two variables, with more than two values between them.
class Differing final : public AllDifferent {
 public:
  Differing(Rule&& declared, Values all)
      : AllDifferent(std::move(declared), all), one_(rule.variables[0]), other_(rule.variables[1]) {}

  bool propagate(Store& store, Strength /*strength*/) const override {
    const Values one = store[one_];
    const Values other = store[other_];
    if (is_settled(one) && one == other) return false;
    if (is_settled(one)) store.keep(other_, ~one);
    if (is_settled(other)) store.keep(one_, ~other);
    return true;
  }

  bool idempotent(Strength /*strength*/) const override { return true; }

 private:
  int one_;
  int other_;
};

}  // namespace

void add_all_different(Network& network, Rule&& rule) {
  Values all = 0;
  for (const int variable : rule.variables) all |= network.domains()[variable];
  demand(rule.variables.size() <= 32, tr_later("more than 32 variables cannot all differ"));
  if (rule.variables.size() == 2 && how_many(all) > 2)
    network.adopt(std::make_unique<Differing>(std::move(rule), all));
  else if (!rule.variables.empty())
    network.adopt(std::make_unique<AllDifferent>(std::move(rule), all));
}

}  // namespace cluemill::constraints
