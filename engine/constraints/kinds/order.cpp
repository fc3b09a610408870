// Each variable is smaller than the next, or with a clue of 2 larger. Its obvious form looks at each pair
// alone.
#include <algorithm>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class Order final : public Constraint {
 public:
  explicit Order(Rule&& declared) : Constraint(std::move(declared)) { aim(); }

  bool propagate(Store& store, Strength strength) const override {
    if (rule.clue >= 0 && rule.target[0] != rising && rule.target[0] != falling) return false;
    const bool chained = strength > Strength::obvious;
    Values allowed = ~Values{0};
    for (const int variable : rising_) {
      if ((store[variable] & allowed) == 0) return false;
      store.keep(variable, allowed);
      allowed = between(lowest(store[variable] & (chained ? allowed : ~Values{0})) + 1, 31);
    }
    allowed = ~Values{0};
    for (auto variable = rising_.rbegin(); variable != rising_.rend(); ++variable) {
      if ((store[*variable] & allowed) == 0) return false;
      store.keep(*variable, allowed);
      allowed = between(0, highest(store[*variable] & (chained ? allowed : ~Values{0})) - 1);
    }
    return true;
  }

  bool holds(Answer answer) const override { return goes(rule.clue < 0 ? rising : rule.target[0], answer); }

  void aim() override {
    rising_ = rule.variables;
    if (rule.clue >= 0 && !rule.target.empty() && rule.target[0] == falling) std::ranges::reverse(rising_);
  }

  bool derive(Answer answer) override {
    rule.target.assign(1, goes(rising, answer) ? rising : falling);
    aim();
    return holds(answer);
  }

  Sameness sameness() const override { return Sameness::none; }
  bool idempotent(Strength strength) const override {
    return strength > Strength::obvious || rising_.size() == 2;
  }

  Message reason(const Store& /*store*/, Strength /*strength*/, std::vector<Narrowing>& /*found*/,
                 const Speech& speech) const override {
    if (rule.variables.size() != 2) return tr("{} must keep rising", speech.name(rule));
    return tr("{} is less than {}", speech.sites({rising_[0]}), speech.sites({rising_[1]}));
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    if (rule.variables.size() != 2) return tr("{} cannot keep rising", speech.name(rule));
    return tr("{} cannot be less than {}", speech.sites({rising_[0]}), speech.sites({rising_[1]}));
  }

 private:
  static constexpr int rising = 1;
  static constexpr int falling = 2;

  bool goes(int way, Answer answer) const {
    const auto strays = [&](int one, int next) {
      return way == rising ? answer[one] >= answer[next] : answer[one] <= answer[next];
    };
    return (way == rising || way == falling) &&
           std::ranges::adjacent_find(rule.variables, strays) == rule.variables.end();
  }

  std::vector<int> rising_;  // the variables, the smallest first
};

}  // namespace

void add_order(Network& network, Rule&& rule) { network.adopt(std::make_unique<Order>(std::move(rule))); }

}  // namespace cluemill::constraints
