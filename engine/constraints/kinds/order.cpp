// Each variable is smaller than the next. Its obvious form looks at each pair alone.
#include <algorithm>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class Order final : public Constraint {
 public:
  using Constraint::Constraint;

  bool propagate(Store& store, Strength strength) const override {
    const bool chained = strength > Strength::obvious;
    Values allowed = ~Values{0};
    for (const int variable : rule.variables) {
      if ((store[variable] & allowed) == 0) return false;
      store.keep(variable, allowed);
      allowed = between(lowest(store[variable] & (chained ? allowed : ~Values{0})) + 1, 31);
    }
    allowed = ~Values{0};
    for (auto variable = rule.variables.rbegin(); variable != rule.variables.rend(); ++variable) {
      if ((store[*variable] & allowed) == 0) return false;
      store.keep(*variable, allowed);
      allowed = between(0, highest(store[*variable] & (chained ? allowed : ~Values{0})) - 1);
    }
    return true;
  }

  bool holds(Answer answer) const override {
    const auto falls = [&](int one, int next) { return answer[one] >= answer[next]; };
    return std::ranges::adjacent_find(rule.variables, falls) == rule.variables.end();
  }

  Message reason(const Store& /*store*/, Strength /*strength*/, std::vector<Narrowing>& /*found*/,
                 const Speech& speech) const override {
    if (rule.variables.size() != 2) return tr("{} must keep rising", speech.name(rule));
    return tr("{} is less than {}", speech.sites({rule.variables[0]}), speech.sites({rule.variables[1]}));
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    if (rule.variables.size() != 2) return tr("{} cannot keep rising", speech.name(rule));
    return tr("{} cannot be less than {}", speech.sites({rule.variables[0]}),
              speech.sites({rule.variables[1]}));
  }
};

}  // namespace

void add_order(Network& network, Rule rule) { network.adopt(std::make_unique<Order>(std::move(rule))); }

}  // namespace cluemill::constraints
