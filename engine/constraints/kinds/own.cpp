// An author's own constraint. Its obvious form is its glance, until one variable is left.
#include <algorithm>

#include "constraints/network.hpp"

namespace cluemill::constraints {
namespace {

class Own final : public Constraint {
 public:
  using Constraint::Constraint;

  bool propagate(Store& store, Strength strength) const override {
    thread_local std::vector<Values> sets;
    sets.clear();
    for (const int variable : rule.variables) sets.push_back(store[variable]);
    const bool glancing =
        strength == Strength::obvious && std::ssize(sets) - std::ranges::count_if(sets, is_settled) > 1;
    if (glancing && !rule.glance) return true;
    if (!(glancing ? rule.glance : rule.own)(sets)) return false;
    for (std::size_t at = 0; at < sets.size(); ++at) {
      if ((sets[at] & store[rule.variables[at]]) == 0) return false;
      store.keep(rule.variables[at], sets[at]);
    }
    return true;
  }

  bool holds(Answer answer) const override {
    std::vector<Values> sets(rule.variables.size());
    std::ranges::transform(rule.variables, sets.begin(),
                           [&](int variable) { return only(answer[variable]); });
    return rule.own(sets) && std::ranges::count(sets, 0U) == 0;
  }
};

}  // namespace

void add_own(Network& network, Rule&& rule) {
  demand(rule.own != nullptr, tr_later("an own constraint has no function"));
  network.adopt(std::make_unique<Own>(std::move(rule)));
}

}  // namespace cluemill::constraints
